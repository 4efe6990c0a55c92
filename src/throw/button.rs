//! The docked throw: hold A to wind, let go to swing, tap at the bottom.

use core::f32::consts::FRAC_PI_2;

use super::swing::{ArmStage, Attempted, Dud, FULL_WIND, FineMillis, LEAST_WIND, Swing, held_cut};
use crate::base::math;
use crate::base::platform::{Button, Input};
use crate::base::space::Degrees;
use crate::base::time::Millis;

const WIND_PER_MS: Degrees = 0.075;
/// A press that winds less than this is a tap, which jumps the aim and is no dud.
const TAPPED: Degrees = 15.0;
/// Every docked swing takes this long to reach the bottom, where the sway passes the middle.
pub(super) const DOCKED_BEAT: Millis = 520;
/// A tap counts this long before or after the bottom. With none, the arm is let down.
const TAP_WINDOW: Millis = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ButtonArm {
    Resting,
    Winding { angle: Degrees },
    Swinging { wind_back: Degrees, age: Millis },
}

impl ButtonArm {
    pub fn update(
        &mut self,
        input: &Input,
        elapsed: Millis,
        is_forgiving: bool,
    ) -> Option<Attempted> {
        let (pushed, held) = (input.pushed.has(Button::A), input.held.has(Button::A));
        let ending;
        (*self, ending) = match *self {
            _ if input.pushed.has(Button::B) => (Self::Resting, None),
            Self::Resting if pushed && held => (Self::Winding { angle: 0.0 }, None),
            Self::Resting => (Self::Resting, None),
            Self::Winding { angle } => {
                let angle = (angle + WIND_PER_MS * elapsed as f32).min(FULL_WIND);
                if held {
                    (Self::Winding { angle }, None)
                } else if angle >= LEAST_WIND {
                    (Self::Swinging { wind_back: angle, age: 0 }, None)
                } else {
                    (Self::Resting, (!self.is_tapped()).then_some(Err(Dud::BarelyHeld)))
                }
            }
            Self::Swinging { wind_back, age } => {
                let age = age + elapsed;
                let swing =
                    |age| Swing { wind_back, beat: age as f32, tilt: 0.0, cut: held_cut(input) };
                if is_forgiving && (pushed || age > DOCKED_BEAT + TAP_WINDOW) {
                    (Self::Resting, Some(Ok(swing(age))))
                } else if age > DOCKED_BEAT + TAP_WINDOW {
                    (Self::Resting, Some(Err(Dud::NoTap)))
                } else if !pushed {
                    (Self::Swinging { wind_back, age }, None)
                } else if age < DOCKED_BEAT - TAP_WINDOW {
                    (Self::Resting, Some(Err(Dud::TappedTooSoon)))
                } else {
                    (Self::Resting, Some(Ok(swing(age))))
                }
            }
        };
        ending
    }

    pub fn is_tapped(&self) -> bool {
        self.wind_back() < TAPPED
    }

    pub const fn stage(&self) -> ArmStage {
        match self {
            Self::Resting => ArmStage::Resting,
            Self::Winding { .. } => ArmStage::Winding,
            Self::Swinging { .. } => ArmStage::Swinging,
        }
    }

    /// It swings as a pendulum would.
    pub fn angle(&self) -> Degrees {
        match *self {
            Self::Swinging { wind_back, age } => {
                wind_back * math::sin_cos(age as f32 / DOCKED_BEAT as f32 * FRAC_PI_2).1
            }
            _ => self.wind_back(),
        }
    }

    pub const fn wind_back(&self) -> Degrees {
        match *self {
            Self::Resting => 0.0,
            Self::Winding { angle } => angle,
            Self::Swinging { wind_back, .. } => wind_back,
        }
    }

    pub const fn sway_age(&self) -> Option<FineMillis> {
        match *self {
            Self::Swinging { age, .. } => Some(age as f32),
            _ => None,
        }
    }
}
