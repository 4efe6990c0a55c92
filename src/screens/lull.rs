//! Keeps a result on the screen until the presses that hurried the throw have stopped.

use crate::base::platform::Buttons;
use crate::base::time::Millis;
use crate::play::Tick;

/// Longer than the gaps in anyone's mashing, and shorter than it takes to read a card.
const QUIET: Millis = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lull {
    left: Millis,
}

impl Lull {
    pub const AWAITED: Self = Self { left: QUIET };
    pub const OVER: Self = Self { left: 0 };

    /// This frame's presses, once there has been a lull. Until then each one starts the wait again.
    pub fn presses(&mut self, tick: &Tick) -> Buttons {
        let pushed = tick.input.pushed;
        if self.left == 0 {
            return pushed;
        }
        self.left = if pushed.any() { QUIET } else { self.left.saturating_sub(tick.elapsed) };
        Buttons(0)
    }
}
