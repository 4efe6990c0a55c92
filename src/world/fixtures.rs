//! What stands on the lawn and never moves, and the parts that it is made of.

use super::fixture_kinds::{Carving, FixtureForm, FixtureKind, FixtureShape};
use crate::base::math;
use crate::base::space::{Metres, Offset, Point, Radians, Spot, UP, Vector};

/// The most that one fixture has.
pub const MOST_PARTS: u8 = 8;
/// How far a gate's bar reaches past each post.
const OVERHANG: Metres = 0.07;
const GLASS: Metres = 0.008;
/// The thickness of a table's top and legs, and how far in from the edge the legs' middles are.
const BOARD: Metres = 0.05;
const LEG_INSET: Metres = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixture {
    pub kind: &'static FixtureKind,
    pub spot: Spot,
    /// The way that its length runs: a unit vector.
    along: Offset,
    /// The height of its foot.
    pub lift: Metres,
    pub length: Metres,
    pub height: Metres,
    /// Whether it carries the mark of what must not be hit.
    pub is_spared: bool,
}

impl Fixture {
    /// On the ground at its usual size, with its length across the pitch.
    pub const fn new(kind: &'static FixtureKind, spot: Spot) -> Self {
        let (length, height) = (kind.length, kind.height);
        let is_spared = matches!(kind.form, FixtureForm::Pane);
        Self { kind, spot, along: Offset::new(1.0, 0.0), lift: 0.0, length, height, is_spared }
    }

    /// With its length `heading` anticlockwise from +x.
    pub const fn turned(self, heading: Radians) -> Self {
        let (sin, cos) = math::sin_cos(heading);
        Self { along: Offset::new(cos, sin), ..self }
    }

    /// Clear of the ground, as a pane on a wall is.
    pub const fn raised(self, lift: Metres) -> Self {
        Self { lift, ..self }
    }

    /// Of a round one, this is the diameter.
    pub const fn long(self, length: Metres) -> Self {
        Self { length, ..self }
    }

    pub const fn high(self, height: Metres) -> Self {
        Self { height, ..self }
    }

    pub const fn spared(self) -> Self {
        Self { is_spared: true, ..self }
    }

    pub const fn top(&self) -> Metres {
        self.whole().top()
    }

    pub const fn part_count(&self) -> u8 {
        match self.kind.form {
            FixtureForm::Whole(_) => 1,
            FixtureForm::Gate => 3,
            FixtureForm::Pane => 4,
            FixtureForm::Table => 5,
        }
    }

    /// The one shape that holds all its parts.
    #[inline]
    pub const fn whole(&self) -> FixturePart {
        let (length, width, height) = (self.length, self.kind.width, self.height);
        let (shape, length, width, height) = match self.kind.form {
            FixtureForm::Whole(FixtureShape::Box) | FixtureForm::Table => {
                (FixtureShape::Box, length, width, height)
            }
            FixtureForm::Whole(round) => (round, length, length, height),
            FixtureForm::Gate => {
                (FixtureShape::Box, length + 2.0 * (width + OVERHANG), width, height + width)
            }
            FixtureForm::Pane => (FixtureShape::Box, length + 2.0 * width, width, height + width),
        };
        let half_size = Vector::new(length / 2.0, width / 2.0, height / 2.0);
        let Self { spot, along, lift, .. } = *self;
        FixturePart { shape, carving: self.kind.carving, spot, along, lift, half_size }
    }

    /// `number` is under [`Self::part_count`].
    #[inline(never)]
    pub fn part(&self, number: u8) -> FixturePart {
        let (whole, height) = (self.whole(), self.height);
        let half = whole.half_size;
        let side = |bit: u8| if number >> bit & 1 == 0 { -1.0 } else { 1.0 };
        let upright = |out: Metres, across: Metres, half_width: Metres, height: Metres| {
            let aside = Offset::new(-self.along.y, self.along.x) * (side(1) * across);
            FixturePart {
                spot: self.spot + self.along * (side(0) * out) + aside,
                half_size: Vector::new(half_width, half_width, height / 2.0),
                ..whole
            }
        };
        let cap = |thickness: Metres| FixturePart {
            lift: whole.top() - thickness,
            half_size: Vector::new(half.x, half.y, thickness / 2.0),
            ..whole
        };
        match (self.kind.form, number) {
            (FixtureForm::Whole(_), _) => whole,
            (FixtureForm::Table, 0..4) => {
                upright(half.x - LEG_INSET, half.y - LEG_INSET, BOARD / 2.0, height - BOARD)
            }
            (FixtureForm::Table, _) => cap(BOARD),
            (_, 0..2) => upright(self.length / 2.0 + half.y, 0.0, half.y, height),
            (_, 2) => cap(self.kind.width),
            _ => FixturePart {
                carving: Carving::Glass,
                half_size: Vector::new(self.length, GLASS, height) / 2.0,
                ..whole
            },
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = FixturePart> {
        (0..self.part_count()).map(|number| self.part(number))
    }

    /// Whether this part is the glass of a pane.
    pub const fn is_glass(&self, part: u8) -> bool {
        matches!(self.kind.form, FixtureForm::Pane) && part == 3
    }
}

/// One upright box or cylinder of a fixture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FixturePart {
    pub shape: FixtureShape,
    pub carving: Carving,
    pub spot: Spot,
    along: Offset,
    /// The height of its foot.
    pub lift: Metres,
    /// Along each of its axes.
    pub half_size: Vector,
}

impl FixturePart {
    pub const fn top(&self) -> Metres {
        self.lift + 2.0 * self.half_size.z
    }

    pub const fn centre(&self) -> Point {
        Point::new(self.spot.x, self.spot.y, self.lift + self.half_size.z)
    }

    /// Along its length, across it, and up.
    pub const fn axes(&self) -> [Vector; 3] {
        let Offset { x, y, .. } = self.along;
        [Vector::new(x, y, 0.0), Vector::new(-y, x, 0.0), UP]
    }

    /// How far a spot is from its middle, along its length and across it.
    pub fn offset_of(&self, spot: Spot) -> Offset {
        let apart = spot - self.spot;
        Offset::new(apart.dot(self.along), self.along.cross(apart))
    }

    /// The corners of the rectangle that it stands in, anticlockwise.
    pub fn corners(&self) -> [Spot; 4] {
        let along = self.along * self.half_size.x;
        let across = Offset::new(-self.along.y, self.along.x) * self.half_size.y;
        [along + across, across - along, -along - across, along - across].map(|it| self.spot + it)
    }

    /// Its footprint is a rectangle or a point, grown by a radius. Gives the square of the distance
    /// from `spot` to that core, and the radius.
    #[inline]
    pub(crate) fn footprint_from(&self, spot: Spot) -> (f32, Metres) {
        if self.shape == FixtureShape::Box {
            let beyond = self.offset_of(spot).abs() - self.half_size.xy();
            (beyond.max(Offset::zero()).square_length(), 0.0)
        } else {
            ((self.spot - spot).square_length(), self.half_size.x)
        }
    }

    /// Whether its footprint comes within `reach` of a spot.
    pub fn is_within(&self, reach: Metres, spot: Spot) -> bool {
        let (square, radius) = self.footprint_from(spot);
        square <= (radius + reach) * (radius + reach)
    }
}
