//! Held buttons and a turning crank, as whole steps.

use crate::base::platform::{Button, Input};
use crate::base::space::Degrees;

/// Frames before a held button repeats, and between repeats.
const REPEAT: (u8, u8) = (12, 4);

/// Counts the frames that a pair of buttons has been held, so that they repeat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat(u8);

impl Repeat {
    pub const IDLE: Self = Self(0);

    /// Call once a frame. Gives -1, 0 or 1.
    pub fn step(&mut self, input: &Input, [less, more]: [Button; 2]) -> i32 {
        self.0 = if input.held.has(less) || input.held.has(more) { self.0 + 1 } else { 0 };
        let repeats = self.0 == REPEAT.0;
        if repeats {
            self.0 -= REPEAT.1;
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
