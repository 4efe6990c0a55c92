//! What the arm did, whether the crank or the button moved it.

use crate::base::platform::{Button, Input};
use crate::base::space::Degrees;
use crate::physics::Cut;

/// From 6 o'clock to 10 o'clock.
pub const FULL_WIND: Degrees = 120.0;
/// A smaller wind-back throws nothing.
pub(super) const LEAST_WIND: Degrees = 24.0;
/// A still crank's readings wander by less than this.
pub(super) const JITTER: Degrees = 2.5;

/// Milliseconds with their fraction, for moments that fall between two frames.
pub(super) type FineMillis = f32;
pub(super) type DegreesASecond = f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmStage {
    Resting,
    Winding,
    Swinging,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Swing {
    /// Where the forward swing began.
    pub wind_back: Degrees,
    /// From the start of the sway to the moment that set the line.
    pub beat: FineMillis,
    /// How far hitches have tilted the spin from the vertical.
    pub tilt: Degrees,
    pub cut: Cut,
}

/// Why a motion threw nothing. None of them costs a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dud {
    /// A flick with no wind-back.
    Unwound,
    BarelyWound,
    /// Out and back, quicker than any throw.
    Knock,
    TooSlow,
    StoppedShort,
    /// A whole turn back, or more.
    Spun,
    /// Wound forward and flicked back.
    WrongWay,
    /// The same again, so the crank now works the other way round for this person.
    Reversed,
    /// The crank has not stopped since the step before.
    StillTurning,
    /// A pause, docking, a jump of the clock or a wild reading.
    Interrupted,
    BarelyHeld,
    TappedTooSoon,
    NoTap,
}

/// How a motion ended.
pub(super) type Attempted = Result<Swing, Dud>;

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
