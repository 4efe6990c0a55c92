//! Forward motion of a wound arm, which may be a flick or only an easing off.

use super::swing::{DegreesASecond, JITTER};
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::physics::Cut;

/// Slower forward motion only takes power off.
const EASING_SPEED: DegreesASecond = 40.0;
/// A stroke is a swing once it is this far ahead of one at [`EASING_SPEED`].
const SWING_LEAD: Degrees = 4.0;
/// A slower swing lets the arm down.
const LEAST_SPEED: DegreesASecond = 70.0;
/// The line is set with this share of the wind-back still to go, since many flicks stop short.
const MARK: f32 = 0.25;
/// A swing that gains no ground for this long is over, and the player is winding again.
const STALL: Millis = 120;
/// The same for a swing that has turned back, which takes longer to recover.
const HITCH: Millis = 260;
/// Turning back nearer the top than this is only fidgeting.
const LEAST_HITCH_DEPTH: Degrees = 15.0;
const TILT_PER_DEGREE_OF_HITCH: f32 = 4.0;
const GREATEST_TILT: Degrees = 85.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CrankStroke {
    top: Degrees,
    /// The top, less any last cock of the wrist.
    pub wind_back: Degrees,
    pub cut: Cut,
    pub is_swing: bool,
    pub peak_speed: DegreesASecond,
    age: Millis,
    /// The last angle that was clearly further on than those before it, and the age there.
    gained: (Degrees, Millis),
    lowest: Degrees,
    /// The furthest the arm has gone back from `lowest`.
    rebound: Degrees,
    hitches: Degrees,
}

impl CrankStroke {
    pub const fn from(top: Degrees, wind_back: Degrees) -> Self {
        Self {
            top,
            wind_back,
            cut: Cut::Straight,
            is_swing: false,
            peak_speed: 0.0,
            age: 0,
            gained: (top, 0),
            lowest: top,
            rebound: 0.0,
            hitches: 0.0,
        }
    }

    /// A cut counts if it is held all through the swing.
    pub fn follow(&mut self, angle: Degrees, speed: DegreesASecond, elapsed: Millis, cut: Cut) {
        self.age += elapsed;
        self.peak_speed = self.peak_speed.max(-speed);
        if angle < self.gained.0 - JITTER {
            self.gained = (angle, self.age);
        }
        if angle < self.lowest {
            if self.is_hitching() {
                self.hitches += (self.rebound - JITTER).max(0.0);
            }
            (self.lowest, self.rebound) = (angle, 0.0);
        }
        self.rebound = self.rebound.max(angle - self.lowest);
        if !self.is_swing {
            self.cut = cut;
        } else if self.cut != cut {
            self.cut = Cut::Straight;
        }
        self.is_swing |= self.lead_over_easing(angle) > SWING_LEAD;
    }

    /// The angle at which a swing becomes a throw.
    pub fn mark(&self) -> Degrees {
        self.top * MARK
    }

    pub fn is_fast_enough(&self) -> bool {
        self.top - self.lowest >= LEAST_SPEED * 0.001 * self.age as f32
    }

    pub fn is_over(&self, angle: Degrees) -> bool {
        let idle = self.age - self.gained.1;
        angle >= self.top
            || if self.is_hitching() {
                idle > HITCH
            } else {
                idle > STALL || self.lead_over_easing(angle) <= 0.0
            }
    }

    pub fn tilt(&self) -> Degrees {
        (self.hitches * TILT_PER_DEGREE_OF_HITCH).min(GREATEST_TILT)
    }

    fn lead_over_easing(&self, angle: Degrees) -> Degrees {
        self.top - angle - EASING_SPEED * 0.001 * self.age as f32
    }

    fn is_hitching(&self) -> bool {
        (self.rebound > JITTER || self.hitches > 0.0) && self.top - self.lowest > LEAST_HITCH_DEPTH
    }
}
