//! Fixtures as collision detection sees them.

use super::body::Collider;
use super::cylinders::Drum;
use crate::base::space::{Metres, Spot};
use crate::world::fixtures::{Fixture, FixtureShape};

pub enum AnyCollider {
    /// A box or a rod, as every piece is.
    Usual(Collider),
    Drum(Drum),
}

impl AnyCollider {
    /// A fixture on the ground is mirrored below it, so that nothing can collide with its bottom
    /// end.
    #[inline(never)]
    pub fn of(fixture: &Fixture) -> Self {
        let (half, axes) = (fixture.half_size(), fixture.axes());
        let (centre, half_height) = if fixture.lift > 0.0 {
            (fixture.centre(), half.z)
        } else {
            (fixture.spot.extend(0.0), fixture.top())
        };
        let (core, radius) = match fixture.kind.shape {
            FixtureShape::Box { .. } => ([half.x, half.y, half_height], 0.0),
            FixtureShape::Post { radius } => ([0.0, 0.0, half_height - radius], radius),
            FixtureShape::Cylinder { radius } => {
                return Self::Drum(Drum { centre, radius, half_height });
            }
        };
        Self::Usual(Collider { centre, axes, core, radius })
    }
}

/// A circle of ground with no fixture in it. A piece inside it is not tested against any.
#[derive(Clone, Copy)]
pub struct Clearing {
    pub centre: Spot,
    pub radius: Metres,
}

impl Clearing {
    pub const NONE: Self = Self { centre: Spot::new(0.0, 0.0), radius: 0.0 };

    pub fn holds(&self, spot: Spot, reach: Metres) -> bool {
        /// Keeps rounding from deciding whether a fixture is looked at.
        const SPARE: Metres = 0.001;
        let room = self.radius - reach - SPARE;
        room > 0.0 && (spot - self.centre).square_length() < room * room
    }
}
