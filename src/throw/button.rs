//! The docked throw: hold A to wind, let go to swing, tap at the bottom.

use core::f32::consts::FRAC_PI_2;

use super::swing::{ArmStage, FULL_WIND, LEAST_WIND, Pace, Swing, held_cut};
use crate::base::math;
use crate::base::platform::{Button, Input};
use crate::base::space::Degrees;

pub(super) const WIND_PER_MS: Degrees = 0.075;
/// Every docked swing takes this long to reach the bottom, as a pendulum's would.
pub(super) const SWING_MS: u32 = 520;
/// A tap counts this long before or after the bottom. With none, the arm is let down.
pub(super) const TAP_WINDOW_MS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ButtonArm {
    Resting,
    Winding { angle: Degrees },
    Swinging { wind_back: Degrees, age_ms: u32 },
}

impl ButtonArm {
    pub fn update(&mut self, input: &Input, elapsed_ms: u32) -> Option<Swing> {
        let (pushed, held) = (input.pushed.has(Button::A), input.held.has(Button::A));
        *self = match *self {
            _ if input.pushed.has(Button::B) => Self::Resting,
            Self::Resting if pushed && held => Self::Winding { angle: 0.0 },
            Self::Resting => Self::Resting,
            Self::Winding { angle } => {
                let angle = (angle + WIND_PER_MS * elapsed_ms as f32).min(FULL_WIND);
                if held {
                    Self::Winding { angle }
                } else if angle >= LEAST_WIND {
                    Self::Swinging { wind_back: angle, age_ms: 0 }
                } else {
                    Self::Resting
                }
            }
            Self::Swinging { wind_back, age_ms } => {
                let age_ms = age_ms + elapsed_ms;
                if age_ms > SWING_MS + TAP_WINDOW_MS {
                    Self::Resting
                } else if pushed && age_ms >= SWING_MS - TAP_WINDOW_MS {
                    *self = Self::Resting;
                    let pace = Pace::Tapped { late: (age_ms as f32 - SWING_MS as f32) * 0.001 };
                    return Some(Swing { wind_back, pace, tilt: 0.0, cut: held_cut(input) });
                } else {
                    Self::Swinging { wind_back, age_ms }
                }
            }
        };
        None
    }

    pub const fn stage(&self) -> ArmStage {
        match self {
            Self::Resting => ArmStage::Resting,
            Self::Winding { .. } => ArmStage::Winding,
            Self::Swinging { .. } => ArmStage::Swinging,
        }
    }

    pub fn angle(&self) -> Degrees {
        match *self {
            Self::Swinging { wind_back, age_ms } => {
                let share = age_ms as f32 / SWING_MS as f32;
                wind_back * math::sin_cos(share * FRAC_PI_2).1.max(0.0)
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
}
