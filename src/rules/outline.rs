//! The ground seen from above: bounds, outlines, and the nearest clear spot.

use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Offset, Spot};
use crate::world::pieces::{Kind, Layout, PIECES, PieceSet, Pose};
use crate::world::pitch::{self, Side};

/// Lines and contacts are judged in whole millimetres, so that rounding decides nothing.
pub const SLACK: Metres = 0.0005;

const ACROSS: Offset = Offset::new(1.0, 0.0);

/// The nearest spot in a side's half, lines included.
pub fn held_in(half: Side, spot: Spot) -> Spot {
    let near = half.baseline().min(pitch::CENTRE_LINE);
    Spot::new(
        spot.x.clamp(-pitch::HALF_WIDTH, pitch::HALF_WIDTH),
        spot.y.max(near).min(near + pitch::CENTRE_LINE),
    )
}

pub fn is_in(half: Side, spot: Spot) -> bool {
    let beyond = (spot - held_in(half, spot)).abs();
    beyond.x < SLACK && beyond.y < SLACK
}

/// Where a straight slide from inside a half to outside it crosses the line.
pub fn crossing(half: Side, from: Spot, to: Spot) -> Spot {
    let held = held_in(half, to);
    let share = |from: f32, held: f32, to: f32| {
        if held == to || from == to { 1.0 } else { (held - from) / (to - from) }
    };
    let share = share(from.x, held.x, to.x).min(share(from.y, held.y, to.y));
    held_in(half, from.lerp(to, share.clamp(0.0, 1.0)))
}

fn left_of(direction: Offset) -> Offset {
    Offset::new(-direction.y, direction.x)
}

/// The rectangle of ground that a piece covers.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub centre: Spot,
    along: Offset,
    half_length: Metres,
    half_width: Metres,
}

impl Outline {
    pub fn of(kind: Kind, pose: &Pose) -> Self {
        let [x, y, z] = space::axes(&pose.rotation).map(|axis| axis.xy());
        let half = kind.half_size();
        let steep = z.square_length() < 0.25;
        let along = if steep { x } else { z }.unit_or(ACROSS);
        let reach = |way: Offset| {
            let (x, y) = (x.dot(way).abs(), y.dot(way).abs());
            let girth = if kind == Kind::Baton { math::sqrt(x * x + y * y) } else { x + y };
            half.x * girth + half.z * z.dot(way).abs()
        };
        Self {
            centre: pose.spot(),
            along,
            half_length: reach(along),
            half_width: reach(left_of(along)),
        }
    }

    /// The ground under an upright kubb.
    pub fn foot(centre: Spot, along: Offset) -> Self {
        Self::square(centre, along, pitch::KUBB_SIDE / 2.0)
    }

    pub fn stake(centre: Spot) -> Self {
        Self::square(centre, ACROSS, pitch::STAKE_RADIUS)
    }

    fn square(centre: Spot, along: Offset, half: Metres) -> Self {
        Self { centre, along, half_length: half, half_width: half }
    }

    /// How far it stretches from its centre along a unit direction.
    pub fn reach(&self, way: Offset) -> Metres {
        self.half_length * self.along.dot(way).abs() + self.half_width * self.along.cross(way).abs()
    }

    fn separating_axes(&self, other: &Self) -> [Offset; 4] {
        [self.along, left_of(self.along), other.along, left_of(other.along)]
    }

    /// Whether the two come closer than `margin`; a negative margin asks for an overlap.
    pub fn is_within(&self, margin: Metres, other: &Self) -> bool {
        let apart = other.centre - self.centre;
        let bound = self.half_length + self.half_width + other.half_length + other.half_width;
        apart.square_length() < (bound + margin) * (bound + margin)
            && self
                .separating_axes(other)
                .iter()
                .all(|&axis| apart.dot(axis).abs() < self.reach(axis) + other.reach(axis) + margin)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_within(-SLACK, other)
    }

    /// The shortest distance from wood to wood.
    pub fn gap(&self, other: &Self) -> Metres {
        if self.overlaps(other) { 0.0 } else { self.corner_gap(other).min(other.corner_gap(self)) }
    }

    fn corner_gap(&self, other: &Self) -> Metres {
        let (along, across) =
            (self.along * self.half_length, left_of(self.along) * self.half_width);
        let gaps =
            [along + across, along - across, across - along, -along - across].map(|corner| {
                let apart = self.centre + corner - other.centre;
                let along = apart.dot(other.along).abs() - other.half_length;
                let across = apart.cross(other.along).abs() - other.half_width;
                Offset::new(along.max(0.0), across.max(0.0)).magnitude()
            });
        gaps.into_iter().fold(f32::MAX, f32::min)
    }

    /// How far to slide along `way` to come clear of something that it overlaps.
    fn exit(&self, way: Offset, other: &Self) -> Metres {
        let apart = other.centre - self.centre;
        let exits = self.separating_axes(other).map(|axis| {
            let pace = way.dot(axis);
            let ahead = apart.dot(axis) * pace.signum();
            (self.reach(axis) + other.reach(axis) + ahead) / pace.abs().max(1e-6)
        });
        exits.into_iter().fold(f32::MAX, f32::min)
    }
}

/// The wood that something must keep clear of, stakes included.
pub struct Obstacles(heapless::Vec<Outline, { PIECES + pitch::STAKES.len() }>);

impl Obstacles {
    /// Those of `pieces` that could matter to something put down near `spot`.
    pub fn near(spot: Spot, layout: &Layout, pieces: PieceSet) -> Self {
        // Making room for a piece practically never moves it farther than this.
        const RANGE: Metres = 2.0;
        let is_near = |other: Spot| (other - spot).square_length() < RANGE * RANGE;
        let wood = layout
            .placed()
            .filter(|&(piece, pose)| pieces.contains(piece) && is_near(pose.spot()))
            .map(|(piece, pose)| Outline::of(piece.kind(), pose));
        let stakes = pitch::STAKES.into_iter().filter(|&stake| is_near(stake)).map(Outline::stake);
        Self(wood.chain(stakes).collect())
    }

    pub fn blocker(&self, outline: &Outline) -> Option<&Outline> {
        self.0.iter().find(|other| outline.overlaps(other))
    }

    /// The nearest allowed spot at which the outline is clear, of those reached by a straight
    /// slide. It ends up touching the last thing in its way.
    pub fn clear_spot(&self, outline: &Outline, allowed: impl Fn(Spot) -> bool) -> Spot {
        let Some(blocker) = self.blocker(outline) else { return outline.centre };
        let slant = (outline.along + left_of(outline.along)) * core::f32::consts::FRAC_1_SQRT_2;
        let (mut shortest, mut best) = (f32::MAX, outline.centre);
        for axis in [outline.along, blocker.along, ACROSS, slant] {
            for way in [axis, -axis, left_of(axis), -left_of(axis)] {
                if let Some((distance, spot)) = self.slide(outline, blocker, way, shortest)
                    && allowed(spot)
                {
                    (shortest, best) = (distance, spot);
                }
            }
        }
        best
    }

    fn slide<'a>(
        &'a self,
        outline: &Outline,
        mut blocker: &'a Outline,
        way: Offset,
        limit: Metres,
    ) -> Option<(Metres, Spot)> {
        let (mut moved, mut distance) = (*outline, 0.0);
        for _ in 0..self.0.len() {
            distance += moved.exit(way, blocker);
            if distance >= limit - SLACK {
                return None;
            }
            moved.centre = outline.centre + way * distance;
            match self.blocker(&moved) {
                Some(next) => blocker = next,
                None => return Some((distance, moved.centre)),
            }
        }
        None
    }
}
