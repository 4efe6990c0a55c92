//! Fixtures as collision detection sees them.

use super::body::Collider;
use super::cylinders::Drum;
use crate::base::space::{Metres, Spot};
use crate::world::fixture_kinds::FixtureShape;
use crate::world::fixtures::FixturePart;

pub enum AnyCollider {
    /// A box or a rod, as every piece is.
    Usual(Collider),
    Drum(Drum),
}

impl AnyCollider {
    /// A part on the ground is mirrored below it, so that nothing can collide with its bottom
    /// end.
    #[inline(never)]
    pub fn of(part: &FixturePart) -> Self {
        let (half, axes) = (part.half_size, part.axes());
        let (centre, half_height) = if part.lift > 0.0 {
            (part.centre(), half.z)
        } else {
            (part.spot.extend(0.0), part.top())
        };
        let (core, radius) = match part.shape {
            FixtureShape::Box => ([half.x, half.y, half_height], 0.0),
            FixtureShape::Post => ([0.0, 0.0, half_height - half.x], half.x),
            FixtureShape::Cylinder => {
                return Self::Drum(Drum { centre, radius: half.x, half_height });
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
