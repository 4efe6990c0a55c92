//! What stands on the lawn and never moves. docs/physics.md says how to add a kind.

use crate::base::math;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Offset, Point, Radians, Spot, UP, Vector};
use crate::world::pitch;

/// All that the physics, the sound and the picture know of a fixture.
#[derive(Debug, PartialEq)]
pub struct FixtureKind {
    pub shape: FixtureShape,
    pub height: Metres,
    pub material: Material,
    /// Of a soft knock, and of a hard one.
    pub sounds: [Sound; 2],
    pub carving: Carving,
}

/// The table of kinds.
impl FixtureKind {
    pub const STAKE: &Self = &Self {
        shape: FixtureShape::Post { radius: pitch::STAKE_RADIUS },
        height: pitch::STAKE_HEIGHT,
        material: Material::WOOD,
        sounds: [Sound::StakeSoft, Sound::StakeHard],
        carving: Carving::NONE,
    };
    pub const WALL: &Self = &Self {
        shape: FixtureShape::Box { length: 1.2, width: 0.12 },
        height: 0.45,
        material: Material { friction: 0.45, restitution: 0.55 },
        sounds: [Sound::KubbKubbSoft, Sound::KubbKubbHard],
        carving: Carving { courses: 3, has_seams: true, cut_spacing: Some(0.3), rings: 0 },
    };
    pub const STUMP: &Self = &Self {
        shape: FixtureShape::Cylinder { radius: 0.2 },
        height: 0.25,
        material: Material { friction: 0.5, restitution: 0.35 },
        sounds: [Sound::KingSoft, Sound::KingHard],
        carving: Carving { courses: 2, has_seams: false, cut_spacing: Some(0.08), rings: 2 },
    };
}

/// Every shape is upright.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FixtureShape {
    Box {
        length: Metres,
        width: Metres,
    },
    /// Flat on top, so that things can stand on it.
    Cylinder {
        radius: Metres,
    },
    /// A thin cylinder with a round head. It is drawn black, with a painted cap.
    Post {
        radius: Metres,
    },
}

/// Friction and bounce, for a piece that hits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub friction: f32,
    pub restitution: f32,
}

impl Material {
    pub const WOOD: Self = Self { friction: 0.25, restitution: 0.72 };
}

/// The lines that are drawn on a box or a cylinder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carving {
    /// The level bands into which the sides are divided.
    pub courses: u8,
    /// Whether a line runs between one course and the next.
    pub has_seams: bool,
    /// Between the upright cuts of a course. Every other course is staggered.
    pub cut_spacing: Option<Metres>,
    /// On the top.
    pub rings: u8,
}

impl Carving {
    pub const NONE: Self = Self { courses: 1, has_seams: false, cut_spacing: None, rings: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixture {
    pub kind: &'static FixtureKind,
    pub spot: Spot,
    /// The way that its length runs: a unit vector.
    along: Offset,
    /// The height of its foot.
    pub lift: Metres,
}

impl Fixture {
    /// On the ground, with its length across the pitch.
    pub const fn new(kind: &'static FixtureKind, spot: Spot) -> Self {
        Self { kind, spot, along: Offset::new(1.0, 0.0), lift: 0.0 }
    }

    /// With its length `heading` anticlockwise from +x.
    pub const fn turned(self, heading: Radians) -> Self {
        let (sin, cos) = math::sin_cos(heading);
        Self { along: Offset::new(cos, sin), ..self }
    }

    /// Clear of the ground, as a rail or a table top is.
    pub const fn raised(self, lift: Metres) -> Self {
        Self { lift, ..self }
    }

    pub const fn top(&self) -> Metres {
        self.lift + self.kind.height
    }

    pub const fn centre(&self) -> Point {
        Point::new(self.spot.x, self.spot.y, self.lift + self.kind.height / 2.0)
    }

    /// Along its length, across it, and up.
    pub const fn axes(&self) -> [Vector; 3] {
        let Offset { x, y, .. } = self.along;
        [Vector::new(x, y, 0.0), Vector::new(-y, x, 0.0), UP]
    }

    /// Half its size along each of its axes.
    pub const fn half_size(&self) -> Vector {
        let half_height = self.kind.height / 2.0;
        match self.kind.shape {
            FixtureShape::Box { length, width } => {
                Vector::new(length / 2.0, width / 2.0, half_height)
            }
            FixtureShape::Cylinder { radius } | FixtureShape::Post { radius } => {
                Vector::new(radius, radius, half_height)
            }
        }
    }

    /// Its footprint is a rectangle or a point, grown by a radius. Gives the square of the distance
    /// from `spot` to that core, and the radius.
    pub(crate) fn footprint_from(&self, spot: Spot) -> (f32, Metres) {
        let apart = self.spot - spot;
        match self.kind.shape {
            FixtureShape::Box { length, width } => {
                let own = Offset::new(apart.dot(self.along), apart.cross(self.along)).abs();
                ((own - Offset::new(length, width) / 2.0).max(Offset::zero()).square_length(), 0.0)
            }
            FixtureShape::Cylinder { radius } | FixtureShape::Post { radius } => {
                (apart.square_length(), radius)
            }
        }
    }
}

/// Limited because drawing keeps a few bytes on the stack for each.
pub const MOST_FIXTURES: usize = 64;

/// The fixtures of a layout.
#[derive(Clone, Copy, Debug)]
pub struct Fixtures(&'static [Fixture]);

impl Fixtures {
    /// Those of a tournament pitch.
    pub const STAKES: Self = Self(&STAKES);

    /// In a `const`, too many is an error of the build.
    pub const fn new(fixtures: &'static [Fixture]) -> Self {
        assert!(fixtures.len() <= MOST_FIXTURES, "there are more than MOST_FIXTURES fixtures");
        Self(fixtures)
    }

    /// Each with its number, which is its place in the list.
    pub fn iter(self) -> impl Iterator<Item = (u8, &'static Fixture)> {
        (0..).zip(self.0)
    }

    pub const fn get(self, number: u8) -> &'static Fixture {
        &self.0[number as usize]
    }
}

/// Scenes are compared every frame, and nearly always hold the very same list.
impl PartialEq for Fixtures {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

static STAKES: [Fixture; pitch::STAKES.len()] = {
    let mut stakes = [Fixture::new(FixtureKind::STAKE, pitch::CENTRE); _];
    let mut number = 0;
    while number < stakes.len() {
        stakes[number].spot = pitch::STAKES[number];
        number += 1;
    }
    stakes
};
