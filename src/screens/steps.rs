//! Held buttons and a turning crank, as whole steps.

use crate::base::platform::Button;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::play::Tick;

const FIRST_REPEAT: Millis = 400;
const BETWEEN_REPEATS: Millis = 130;

/// Times how long a pair of buttons has been held, so that they repeat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat(Millis);

impl Repeat {
    pub const IDLE: Self = Self(0);

    /// Call once a frame. Gives -1, 0 or 1.
    pub fn step(&mut self, tick: &Tick, [less, more]: [Button; 2]) -> i32 {
        let input = &tick.input;
        let held = input.held.has(less) || input.held.has(more);
        self.0 = if held { self.0 + tick.elapsed } else { 0 };
        let repeats = self.0 >= FIRST_REPEAT;
        if repeats {
            self.0 -= BETWEEN_REPEATS;
        }
        let pressed =
            |button| i32::from(input.pushed.has(button) || repeats && input.held.has(button));
        pressed(more) - pressed(less)
    }
}

/// Adds a turn of the crank to `cranked`, and takes the whole notches out of it.
pub fn notches(cranked: &mut Degrees, change: Degrees, notch: Degrees) -> i32 {
    *cranked += change;
    let notches = (*cranked / notch) as i32;
    *cranked -= notches as f32 * notch;
    notches
}
