//! What the arm did, whether the crank or the button moved it.

use crate::base::platform::{Button, Input};
use crate::base::space::{Degrees, Seconds};
use crate::physics::Cut;

/// From 6 o'clock to 10 o'clock.
pub const FULL_WIND: Degrees = 120.0;
/// Anything less is a nudge.
pub(super) const LEAST_WIND: Degrees = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmStage {
    Resting,
    Winding,
    Swinging,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The wind-back over the fitted speed, so that long and short swings can be compared.
    Cranked { duration: Seconds },
    /// How long after the bottom of a docked swing the tap came. An early tap is negative.
    Tapped { late: Seconds },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// Where the forward swing began.
    pub wind_back: Degrees,
    pub pace: Pace,
    /// How far hitches have tilted the spin from the vertical.
    pub tilt: Degrees,
    pub cut: Cut,
}

/// The cut that the buttons ask for in this frame.
pub fn held_cut(input: &Input) -> Cut {
    let (left, right) =
        if input.docked { (Button::Left, Button::Right) } else { (Button::B, Button::A) };
    match (input.held.has(left), input.held.has(right)) {
        (true, false) => Cut::Left,
        (false, true) => Cut::Right,
        _ => Cut::Straight,
    }
}
