//! A thrower's rules of thumb for the flight: a parabola, and the wind's push on it.

use super::Aim;
use crate::base::math;
use crate::base::space::{Metres, Offset};
use crate::physics::GRAVITY;
use crate::world::pieces::Kind;
use crate::world::yard::{PatchKind, Yard};

/// How far a piece comes down from the hand to its target, and its height there.
const FALL: Metres = 0.7;
const ARRIVAL: Metres = 0.1;

impl Aim {
    /// How far the middle of the flight is above a straight line from the hand to the target.
    pub fn rise(&self, kind: Kind) -> Metres {
        let (sin, cos) = math::sin_cos(self.loft_degrees(kind).to_radians());
        (FALL + sin / cos * self.with_room().distance()) / 4.0
    }

    /// Above the ground, this share of the way there.
    pub fn height_at(&self, kind: Kind, share: f32) -> Metres {
        ARRIVAL + (1.0 - share) * (FALL + 4.0 * share * self.rise(kind))
    }

    /// The fall for each metre forward at the end of the flight.
    pub fn descent(&self, kind: Kind) -> f32 {
        (FALL + 4.0 * self.rise(kind)) / self.with_room().distance()
    }

    /// How far the wind will carry this throw: the change in drag, held over a parabola's time.
    pub fn drift(&self, kind: Kind, wind: Offset) -> Offset {
        let line = self.to - self.with_room().from;
        let time = math::sqrt(8.0 * self.rise(kind) / GRAVITY);
        let through_air = line / time - wind;
        let climb_squared = GRAVITY * time * GRAVITY * time / 12.0;
        let push = |air: Offset| air * math::sqrt(air.square_length() + climb_squared);
        (push(line / time) - push(through_air)) * (kind.drag() * time * time / 2.0)
    }

    /// How much further the gusts on its way will carry it. An early push has longest to tell.
    #[inline(never)]
    pub fn gust_drift(&self, kind: Kind, yard: &Yard) -> Offset {
        let mut drift = Offset::zero();
        for patch in yard.patches() {
            if let PatchKind::Gust(air) = patch.kind
                && let Some((enters, leaves)) = patch.crossing(self.with_room().from, self.to)
            {
                drift += self.drift(kind, air) * ((leaves - enters) * (2.0 - enters - leaves));
            }
        }
        drift
    }
}
