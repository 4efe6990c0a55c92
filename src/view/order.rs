//! Which of two things hides the other.

use heapless::Vec;

use super::solid::Section;
use super::{Lens, fixture};
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Point, Vector};
use crate::world::fixture_kinds::FixtureShape;
use crate::world::pieces::{Layout, PIECES, Piece};
use crate::world::yard::MOST_YARD_PARTS;

pub const THINGS: usize = PIECES + MOST_YARD_PARTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Piece(Piece),
    /// By its fixture's number in the yard, and its own.
    Part(u8, u8),
}

impl Thing {
    pub fn centre(self, layout: &Layout) -> Option<Point> {
        match self {
            Self::Piece(piece) => layout[piece].map(|pose| pose.centre),
            Self::Part(number, part) => Some(layout.yard.fixture(number).part(part).centre()),
        }
    }
}

/// A thing that is in view, as the sphere round it.
struct Sighting {
    thing: Thing,
    depth: Metres,
    radius: Metres,
    /// Its place in the view and its radius there, in metres for each metre of depth.
    across: f32,
    down: f32,
    spread: f32,
}

impl Sighting {
    fn of(thing: Thing, layout: &Layout, lens: &Lens) -> Option<Self> {
        let centre = thing.centre(layout)?;
        let radius = match thing {
            Thing::Piece(piece) => layout.half_size(piece).z * 1.2,
            Thing::Part(number, part) => {
                let fixture = &layout.yard.fixture(number).part(part);
                fixture::may_show(fixture, lens).then(|| fixture.half_size.magnitude())?
            }
        };
        let (sight, depth) = (centre - lens.camera.eye, lens.depth(centre));
        // What has rolled beyond the horizon would hang among the trees.
        (depth > -radius && !lens.is_beyond_horizon(centre)).then(|| Self {
            thing,
            depth,
            radius,
            across: sight.dot(lens.right) / depth.max(radius),
            down: sight.dot(lens.down) / depth.max(radius),
            spread: radius / (depth - radius).max(f32::EPSILON),
        })
    }

    fn may_overlap(&self, other: &Self) -> bool {
        let (across, down) = (self.across - other.across, self.down - other.down);
        let reach = self.spread + other.spread;
        across * across + down * down < reach * reach
    }
}

/// A bit for each sighting.
#[derive(Clone, Copy, Default)]
struct SightingSet([u32; THINGS.div_ceil(32)]);

impl SightingSet {
    fn contains(&self, index: usize) -> bool {
        self.0[index / 32] >> (index % 32) & 1 == 1
    }

    fn insert(&mut self, index: usize) {
        self.0[index / 32] |= 1 << (index % 32);
    }

    fn is_within(&self, other: &Self) -> bool {
        (0..self.0.len()).all(|word| self.0[word] & !other.0[word] == 0)
    }
}

struct Extent {
    centre: Point,
    axes: [Vector; 3],
    half_size: Vector,
    section: Section,
}

impl Extent {
    #[inline(never)]
    fn of(thing: Thing, layout: &Layout) -> Option<Self> {
        Some(match thing {
            Thing::Piece(piece) => Self {
                centre: layout[piece]?.centre,
                axes: space::axes(&layout[piece]?.rotation),
                half_size: layout.half_size(piece),
                section: Section::of(piece, layout),
            },
            Thing::Part(number, part) => {
                let fixture = &layout.yard.fixture(number).part(part);
                let is_box = fixture.shape == FixtureShape::Box;
                Self {
                    centre: fixture.centre(),
                    axes: fixture.axes(),
                    half_size: fixture.half_size,
                    section: if is_box { Section::Square } else { Section::Round },
                }
            }
        })
    }

    /// How far it reaches from its centre along a direction, times that direction's length.
    fn reach(&self, direction: Vector) -> Metres {
        let [x, y, z] = self.axes.map(|axis| axis.dot(direction).abs());
        let Vector { x: wide, y: thick, z: long, .. } = self.half_size;
        z * long
            + match self.section {
                Section::Round => math::sqrt(x * x + y * y) * wide,
                Section::Square => x * wide + y * thick,
            }
    }

    /// Whether their outlines may meet, seen along the line to this one. Out to the far side of the
    /// other, its shadow from the eye grows by up to `growth` times.
    fn overlaps(&self, other: &Self, eye: Point, growth: f32) -> bool {
        self.axes.iter().chain(&other.axes).all(|edge| {
            let across = edge.cross(self.centre - eye);
            let reach = self.reach(across) * growth + other.reach(across);
            across.dot(other.centre - self.centre).abs() <= reach
        })
    }

    /// Finds the plane that best parts the two: what is on the eye's side of it is in front.
    /// Any plane will do that they reach across by less than `sunk`.
    fn is_behind(&self, other: &Self, eye: Point, sunk: Metres) -> bool {
        let apart = other.centre - self.centre;
        let (mut widest, mut behind) = (f32::MIN, false);
        let mut try_normal = |normal: Vector| {
            let normal = normal * 1f32.copysign(normal.dot(apart));
            let reach = self.reach(normal);
            let gap = normal.dot(apart) - reach - other.reach(normal);
            if gap > widest {
                (widest, behind) = (gap, normal.dot(eye - self.centre) > reach + gap / 2.0);
            }
            widest > -sunk
        };
        let faces = self.axes.into_iter().chain(other.axes);
        let edges = (0..9)
            .map(|pair| self.axes[2 - pair / 3].cross(other.axes[2 - pair % 3]).unit_or(space::UP));
        // The side of an upright cylinder faces every way.
        let sideways = apart.xy().extend(0.0).unit_or(space::UP);
        let _parted = faces.chain(edges).chain([sideways]).any(&mut try_normal);
        behind
    }
}

/// Of two that are near each other, whether the one whose centre is nearer the eye is behind all
/// the same. `None` if their outlines do not meet.
#[inline(never)]
fn is_swapped(near: &Sighting, far: &Sighting, layout: &Layout, eye: Point) -> Option<bool> {
    if let (Thing::Part(own, first), Thing::Part(theirs, second)) = (near.thing, far.thing)
        && own == theirs
    {
        // Parts either stand side by side, or one lies on top of the other.
        let [first, second] = [first, second].map(|part| layout.yard.fixture(own).part(part).lift);
        return Some(first != second && (first < second) == (eye.z > first.max(second)));
    }
    let reach = near.radius + far.radius;
    if (near.thing.centre(layout)? - far.thing.centre(layout)?).square_length() > reach * reach {
        return Some(false);
    }
    let (front, back) = (Extent::of(near.thing, layout)?, Extent::of(far.thing, layout)?);
    let growth = |small: &Sighting, large: &Sighting| {
        (large.depth + large.radius) / (small.depth - small.radius).max(f32::EPSILON)
    };
    let overlaps = if near.radius <= far.radius {
        front.overlaps(&back, eye, growth(near, far))
    } else {
        back.overlaps(&front, eye, growth(far, near))
    };
    // In a yard much stands right on top of something else, and no plane would quite part them.
    let sunk = if layout.yard.is_pitch() { 0.0 } else { 0.002 };
    overlaps.then(|| front.is_behind(&back, eye, sunk))
}

/// Everything in view, each after all that it hides. Depth alone is wrong in a pile, and beside
/// anything long.
#[inline(never)]
pub fn far_to_near(layout: &Layout, lens: &Lens) -> Vec<Thing, THINGS> {
    let fixtures = layout.yard.fixtures().flat_map(|(number, fixture)| {
        (0..fixture.part_count()).map(move |part| Thing::Part(number, part))
    });
    let mut seen: Vec<Sighting, THINGS> = Vec::new();
    for thing in Piece::all().map(Thing::Piece).chain(fixtures) {
        if let Some(sighting) = Sighting::of(thing, layout, lens) {
            let place = seen.iter().position(|other| other.depth < sighting.depth);
            let _has_room = seen.insert(place.unwrap_or(seen.len()), sighting);
        }
    }

    // For each, those that must be drawn before it.
    let mut hides: Vec<SightingSet, THINGS> = Vec::new();
    for (near, front) in seen.iter().enumerate() {
        let _has_room = hides.push(SightingSet::default());
        // Two that cannot overlap on the screen get no order, which could only make a circle.
        for (far, back) in seen[..near].iter().enumerate() {
            if !front.may_overlap(back) {
                continue;
            }
            let are_close = back.depth - front.depth < front.radius + back.radius;
            match if are_close {
                is_swapped(front, back, layout, lens.camera.eye)
            } else {
                Some(false)
            } {
                Some(true) => hides[far].insert(near),
                Some(false) => hides[near].insert(far),
                None => {}
            }
        }
    }

    let (mut drawn, mut farthest) = (SightingSet::default(), 0);
    (0..seen.len())
        .map(|_| {
            while drawn.contains(farthest) {
                farthest += 1;
            }
            let is_ready =
                |&index: &usize| !drawn.contains(index) && hides[index].is_within(&drawn);
            // Three pieces can each lie over the next. Then the farthest goes first.
            let next = (farthest..seen.len()).find(is_ready).unwrap_or(farthest);
            drawn.insert(next);
            seen[next].thing
        })
        .collect()
}

#[cfg(test)]
mod tests;
