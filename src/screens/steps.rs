//! Held buttons and a turning crank, as whole steps.

use crate::base::platform::Button;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::play::Tick;
use crate::throw::Slack;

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

/// Counts a turning crank in whole notches, which jitter never completes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notches {
    slack: Slack,
    turned: Degrees,
}

impl Notches {
    pub const NEW: Self = Self { slack: Slack::NEW, turned: 0.0 };

    /// Call once a frame. Gives the notches passed in it.
    pub fn step(&mut self, tick: &Tick, notch: Degrees) -> i32 {
        self.turned += self.slack.turn(tick.input.crank_change, tick.elapsed);
        let notches = (self.turned / notch) as i32;
        self.turned -= notches as f32 * notch;
        notches
    }
}
