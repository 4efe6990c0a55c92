//! Keeps a card up while the device goes from one pair of hands to the next.

use crate::base::platform::Buttons;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::play::Tick;

/// Longer than the gaps in anyone's mashing, and shorter than it takes to read a name.
const CALM: Millis = 300;
/// More than this in a frame is a knock to the crank, and not a hand resting on it.
const JOLT: Degrees = 6.0;

/// A press counts only by itself, and after a moment with no other press and no turn of the crank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Passing {
    left: Millis,
}

impl Passing {
    /// For a card that follows play.
    pub const BEGUN: Self = Self { left: CALM };
    /// For a card that follows a menu.
    pub const SETTLED: Self = Self { left: 0 };

    /// Call in every frame of the card. Gives the press that was meant, if any.
    pub fn press(&mut self, tick: &Tick) -> Buttons {
        let (pushed, held) = (tick.input.pushed, tick.input.held);
        let is_jolted = tick.input.crank_change.abs() > JOLT;
        let is_alone = (pushed.0 | held.0).count_ones() == 1;
        if self.left == 0 && pushed.any() && is_alone && !is_jolted {
            return pushed;
        }
        let is_stirred = is_jolted || pushed.any();
        self.left = if is_stirred { CALM } else { self.left.saturating_sub(tick.elapsed) };
        Buttons(0)
    }
}
