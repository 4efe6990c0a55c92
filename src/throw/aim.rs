//! Where a throw is meant to go, and the power that takes it there.

use super::swing::FULL_WIND;
use crate::base::math;
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Spot};
use crate::physics::Loft;
use crate::world::pieces::Kind;
use crate::world::pitch;

/// Half the band's width. The whole band is five pixels at the rim of the gauge.
pub(super) const HALF_BAND: Degrees = 5.0;
const WIND_PER_METRE: Degrees = 4.5;
/// From much nearer, a baton drops on top of a kubb and leaves it standing.
const LEAST_RANGE: Metres = 2.5;
/// A baton needs pace to carry through a group, so between these it flattens until it is level.
const LEVEL_RANGE: Metres = 3.0;
const FULL_LOFT_RANGE: Metres = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub from: Spot,
    pub to: Spot,
    pub loft: Loft,
}

impl Aim {
    pub fn distance(&self) -> Metres {
        (self.to - self.from).magnitude()
    }

    /// The angle at which the piece leaves the hand. A lob stays a lob at any range.
    pub fn loft_degrees(&self, kind: Kind) -> Degrees {
        let share = (self.distance() - LEVEL_RANGE) / (FULL_LOFT_RANGE - LEVEL_RANGE);
        let flattens = kind == Kind::Baton && self.loft != Loft::High;
        self.loft.degrees(kind) * if flattens { share.clamp(0.0, 1.0) } else { 1.0 }
    }

    /// The same aim from where the thrower really stands: at point-blank range, a step straight
    /// back from the line, as the rules allow.
    pub fn with_room(&self) -> Self {
        let Offset { x, y, .. } = self.to - self.from;
        let needed = math::sqrt((LEAST_RANGE * LEAST_RANGE - x * x).max(0.0));
        if y.abs() >= needed {
            return *self;
        }
        let forward = if y == 0.0 { pitch::CENTRE_LINE - self.from.y } else { y };
        Self { from: Spot::new(self.from.x, self.to.y - needed.copysign(forward)), ..*self }
    }
}

/// A range of power, which runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f32,
    pub high: f32,
}

impl Band {
    pub fn middle(self) -> f32 {
        (self.low + self.high) / 2.0
    }

    /// About the same middle, and never past full power.
    pub(super) fn widened(self, times: f32) -> Self {
        let more = ((self.high - self.low) * (times - 1.0) / 2.0).min(1.0 - self.high);
        Self { low: self.low - more, high: self.high + more }
    }

    pub fn contains(self, power: f32) -> bool {
        (self.low..=self.high).contains(&power)
    }
}

/// The range of power that reaches the aim point. Even a short throw needs about half, because
/// people wind far back for those too.
pub fn band(aim: &Aim, kind: Kind) -> Band {
    let heft = if kind == Kind::Baton { 60.0 } else { 66.0 };
    let middle =
        (heft + WIND_PER_METRE * aim.with_room().distance()).min(FULL_WIND - 2.0 * HALF_BAND);
    Band { low: (middle - HALF_BAND) / FULL_WIND, high: (middle + HALF_BAND) / FULL_WIND }
}
