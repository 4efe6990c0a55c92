//! All of a set-up that never moves: its fixtures, its ice and gusts, and which pieces are props.

use super::fixture_kinds::{FixtureKind, FixtureShape};
use super::fixtures::Fixture;
use super::pieces::{KUBBS, Piece, PieceSet};
use super::pitch;
use super::props::PropKind;
use crate::base::space::{Metres, Offset, Spot};

/// With the props, one bit each of a word.
pub const MOST_FIXTURES: usize = 24;
pub const MOST_PROPS: usize = 8;
pub const MOST_PATCHES: usize = 4;
/// Of all its fixtures together. Drawing keeps a few bytes on the stack for each.
pub const MOST_YARD_PARTS: usize = 47;

#[derive(Debug)]
pub struct Yard {
    fixtures: &'static [Fixture],
    props: &'static [PropKind],
    patches: &'static [Patch],
    spared: PieceSet,
}

impl Yard {
    /// A tournament pitch, with its six stakes.
    pub const PITCH: &Self = &PITCH;

    /// In a `const`, too many of anything is an error of the build.
    pub const fn new(
        fixtures: &'static [Fixture],
        props: &'static [PropKind],
        patches: &'static [Patch],
    ) -> Self {
        assert!(fixtures.len() <= MOST_FIXTURES, "there are more than MOST_FIXTURES fixtures");
        assert!(props.len() <= MOST_PROPS, "there are more than MOST_PROPS props");
        assert!(patches.len() <= MOST_PATCHES, "there are more than MOST_PATCHES patches");
        let (mut number, mut parts) = (0, 0);
        while number < fixtures.len() {
            parts += fixtures[number].part_count() as usize;
            number += 1;
        }
        assert!(parts <= MOST_YARD_PARTS, "the fixtures have more than MOST_YARD_PARTS parts");
        Self { fixtures, props, patches, spared: PieceSet::EMPTY }
    }

    /// With the mark of what must not be hit on these pieces.
    pub const fn sparing(self, spared: PieceSet) -> Self {
        Self { spared, ..self }
    }

    /// A match skips all the work that only other yards need.
    pub fn is_pitch(&self) -> bool {
        core::ptr::eq(self, Self::PITCH)
    }

    /// Each with its number, which is its place in the list.
    pub fn fixtures(&self) -> impl Iterator<Item = (u8, &'static Fixture)> + Clone + use<> {
        (0..).zip(self.fixtures)
    }

    pub const fn fixture(&self, number: u8) -> &'static Fixture {
        &self.fixtures[number as usize]
    }

    pub const fn patches(&self) -> &'static [Patch] {
        self.patches
    }

    /// What a piece is, if it is not what its slot says.
    #[inline]
    pub fn prop(&self, piece: Piece) -> Option<PropKind> {
        self.props.get((KUBBS - 1).wrapping_sub(piece.index())).copied()
    }

    pub fn prop_pieces(&self) -> PieceSet {
        (0..self.props.len()).map(Piece::prop).collect()
    }

    /// Whether a piece carries the mark of what must not be hit.
    pub fn spares(&self, piece: Piece) -> bool {
        self.spared.contains(piece) || self.prop(piece) == Some(PropKind::Pot)
    }

    pub fn is_icy(&self, spot: Spot) -> bool {
        self.patches.iter().any(|patch| patch.kind == PatchKind::Ice && patch.holds(spot))
    }

    /// What the gusts add to the wind over a spot, in m/s.
    pub fn gust_at(&self, spot: Spot) -> Offset {
        let here = self.patches.iter().filter(|patch| patch.holds(spot));
        here.fold(Offset::zero(), |sum, patch| match patch.kind {
            PatchKind::Gust(air) => sum + air,
            PatchKind::Ice => sum,
        })
    }

    /// The highest flat top over a spot that is no higher than `ceiling`, or else the ground.
    #[inline(never)]
    pub fn top_at(&self, spot: Spot, ceiling: Metres) -> Metres {
        let mut highest = 0.0;
        for fixture in self.fixtures.iter().filter(|it| it.whole().is_within(0.0, spot)) {
            for part in fixture.parts().filter(|it| it.shape != FixtureShape::Post) {
                if part.is_within(0.0, spot) && part.top() <= ceiling {
                    highest = part.top().max(highest);
                }
            }
        }
        highest
    }
}

#[cfg(test)]
impl Yard {
    pub fn leaked(fixtures: &[Fixture]) -> &'static Self {
        Box::leak(Box::new(Self::new(fixtures.to_vec().leak(), &[], &[])))
    }
}

/// Scenes are compared every frame, and nearly always hold the very same yard.
impl PartialEq for Yard {
    fn eq(&self, other: &Self) -> bool {
        let all = |it: &Self| (it.fixtures, it.props, it.patches, it.spared);
        core::ptr::eq(self, other) || all(self) == all(other)
    }
}

static PITCH: Yard = Yard::new(&STAKES, &[], &[]);

static STAKES: [Fixture; pitch::STAKES.len()] = {
    let mut stakes = [Fixture::new(FixtureKind::STAKE, pitch::CENTRE); _];
    let mut number = 0;
    while number < stakes.len() {
        stakes[number].spot = pitch::STAKES[number];
        number += 1;
    }
    stakes
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatchKind {
    Ice,
    /// The air's velocity, in m/s. It blows only on wood in flight.
    Gust(Offset),
}

/// A rectangle of ground, square to the pitch, where the ground or the air is different.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub kind: PatchKind,
    pub centre: Spot,
    pub size: Offset,
}

impl Patch {
    pub const fn ice(centre: Spot, size: Offset) -> Self {
        Self { kind: PatchKind::Ice, centre, size }
    }

    pub const fn gust(centre: Spot, size: Offset, air: Offset) -> Self {
        Self { kind: PatchKind::Gust(air), centre, size }
    }

    pub fn holds(&self, spot: Spot) -> bool {
        let apart = (spot - self.centre).abs() * 2.0;
        apart.x <= self.size.x && apart.y <= self.size.y
    }

    /// The shares of the way at which a straight line enters it and leaves it.
    pub fn crossing(&self, from: Spot, to: Spot) -> Option<(f32, f32)> {
        let [near, far] =
            [-1.0, 1.0].map(|side| (self.at(side, side) - from).component_div(to - from));
        let enters = near.x.min(far.x).max(near.y.min(far.y)).max(0.0);
        let leaves = near.x.max(far.x).min(near.y.max(far.y)).min(1.0);
        (enters < leaves).then_some((enters, leaves))
    }

    /// A spot of it, each coordinate from -1 to 1.
    pub fn at(&self, x: f32, y: f32) -> Spot {
        self.centre + Offset::new(self.size.x * x, self.size.y * y) / 2.0
    }
}

/// Fixtures, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FixtureSet(u32);

impl FixtureSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(numbers: &[u8]) -> Self {
        let (mut set, mut index) = (Self::EMPTY, 0);
        while index < numbers.len() {
            set.insert(numbers[index]);
            index += 1;
        }
        set
    }

    pub const fn contains(self, number: u8) -> bool {
        self.0 >> number & 1 == 1
    }

    pub const fn insert(&mut self, number: u8) {
        self.0 |= 1 << number;
    }
}

/// The panes and pots that are broken. It is one word, since layouts are copied about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakage(u32);

impl Breakage {
    pub const NONE: Self = Self(0);

    pub const fn of_fixture(number: u8) -> Self {
        Self(1 << number)
    }

    /// Nothing, for a piece that cannot be a prop.
    pub const fn of_piece(piece: Piece) -> Self {
        let prop = (KUBBS - 1).wrapping_sub(piece.index());
        Self(if prop < MOST_PROPS { 1 << (MOST_FIXTURES + prop) } else { 0 })
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_fixture(self, number: u8) -> bool {
        self.0 & Self::of_fixture(number).0 != 0
    }

    pub const fn has_piece(self, piece: Piece) -> bool {
        self.0 & Self::of_piece(piece).0 != 0
    }

    pub const fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }
}
