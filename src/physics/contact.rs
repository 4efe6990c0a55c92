//! Points at which two things touch, or soon may.

use super::body::{Movement, ZERO};
use crate::base::space::{Metres, Point, Vector};
use crate::world::fixtures::MOST_PARTS;
use crate::world::pieces::{PIECES, PerPiece, Piece};

pub type Motions = PerPiece<Movement>;

/// A crowded heap has about 80 contacts. Any beyond the limit wait for a later step.
pub const MOST_CONTACTS: usize = 192;
pub type Contacts = heapless::Vec<Contact, MOST_CONTACTS>;

/// Surfaces this close count as touching.
pub const SKIN: Metres = 0.0015;

/// What a piece touches: another piece, a part of a fixture or the ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Other(u8);

impl Other {
    pub const GROUND: Self = Self(PIECES as u8);
    const FIRST_FIXTURE: u8 = PIECES as u8 + 1;

    pub const fn of(piece: Piece) -> Self {
        Self(piece.index() as u8)
    }

    pub const fn of_part(fixture: u8, part: u8) -> Self {
        Self(Self::FIRST_FIXTURE + fixture * MOST_PARTS + part)
    }

    /// The fixture's number, and the part's.
    pub fn part(self) -> Option<(u8, u8)> {
        self.0.checked_sub(Self::FIRST_FIXTURE).map(|it| (it / MOST_PARTS, it % MOST_PARTS))
    }

    pub fn fixture(self) -> Option<u8> {
        self.part().map(|(fixture, _)| fixture)
    }

    pub const fn piece(self) -> Option<Piece> {
        Piece::from_index(self.0 as usize)
    }
}

/// Identifies a contact, so that it can be found again in the next step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    pub piece: Piece,
    pub other: Other,
    pub feature: u8,
}

/// The geometry of a contact.
#[derive(Clone, Copy)]
pub struct Touch {
    pub point: Point,
    /// Towards the first of the two solids.
    pub normal: Vector,
    /// Negative where they overlap.
    pub gap: Metres,
    pub feature: u8,
}

/// Takes the touches of one pair of solids.
pub type Sink<'a> = &'a mut dyn FnMut(&Touch);

pub struct Contact {
    pub label: Label,
    pub point: Point,
    /// From the other thing towards the piece.
    pub normal: Vector,
    pub gap: Metres,
    /// How fast the gap was closing when the step began.
    pub closing: f32,
    /// The least speed at which the gap must open when the step ends.
    pub target: f32,
    pub friction: f32,
    pub normal_mass: f32,
    pub sliding_mass: f32,
    /// The impulse along the normal.
    pub press: f32,
    /// The impulse across it.
    pub grip: Vector,
}

impl Contact {
    pub fn new(piece: Piece, other: Other, touch: &Touch, motions: &Motions) -> Self {
        let mut contact = Self {
            label: Label { piece, other, feature: touch.feature },
            point: touch.point,
            normal: touch.normal,
            gap: touch.gap,
            closing: 0.0,
            target: 0.0,
            friction: 0.0,
            normal_mass: 0.0,
            sliding_mass: 0.0,
            press: 0.0,
            grip: ZERO,
        };
        contact.closing = -contact.velocity(motions).dot(touch.normal);
        contact
    }

    pub fn is_on_ground(&self) -> bool {
        self.label.other == Other::GROUND
    }

    /// The piece's velocity at the point, relative to the other thing.
    #[inline(always)]
    pub fn velocity(&self, motions: &Motions) -> Vector {
        let own = motions[self.label.piece].velocity_at(self.point);
        match self.label.other.piece() {
            Some(other) => own - motions[other].velocity_at(self.point),
            None => own,
        }
    }

    #[inline(always)]
    pub fn push(&self, motions: &mut Motions, impulse: Vector) {
        motions[self.label.piece].push(self.point, impulse);
        if let Some(other) = self.label.other.piece() {
            motions[other].push(self.point, -impulse);
        }
    }

    /// The speed along `direction` that a unit impulse that way gives to the contact.
    #[inline(never)]
    pub fn mobility(&self, motions: &Motions, direction: Vector) -> f32 {
        let own = motions[self.label.piece].mobility(self.point, direction);
        match self.label.other.piece() {
            Some(other) => own + motions[other].mobility(self.point, direction),
            None => own,
        }
    }
}
