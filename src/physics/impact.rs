//! The knocks of a throw.

use super::contact::Contact;
use crate::base::space::{Point, Seconds};
use crate::world::pieces::Piece;
use crate::world::route::Against;

/// Slower than this, in m/s, a touch makes no sound.
const QUIETEST: f32 = 0.35;
/// Knocks between the same two things that come closer together than this are heard as one.
const ECHO: Seconds = 0.07;
const MOST_IMPACTS: usize = 128;
/// Thuds on the ground are dropped beyond this count, to leave room for wood on wood.
const MOST_WITH_THUDS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// Since the release.
    pub time: Seconds,
    /// The thrown piece, whenever it is one of the two.
    pub piece: Piece,
    pub against: Against,
    pub point: Point,
    /// How fast the two surfaces closed, in m/s.
    pub speed: f32,
}

impl Impact {
    pub(super) fn at(contact: &Contact, time: Seconds, thrown: Piece) -> Self {
        let piece = contact.label.piece;
        let (piece, against) = match contact.label.other.piece() {
            Some(other) if other == thrown => (other, Against::Piece(piece)),
            Some(other) => (piece, Against::Piece(other)),
            None => {
                (piece, contact.label.other.fixture().map_or(Against::Ground, Against::Fixture))
            }
        };
        Self { time, piece, against, point: contact.point, speed: contact.closing.max(0.0) }
    }
}

pub(super) struct Impacts(heapless::Vec<Impact, MOST_IMPACTS>);

impl Impacts {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn all(&self) -> &[Impact] {
        &self.0
    }

    pub fn is_audible(contact: &Contact) -> bool {
        contact.closing > QUIETEST
    }

    #[inline(never)]
    pub fn note(&mut self, impact: Impact) {
        let mut recent = self.0.iter().rev().take_while(|old| impact.time - old.time < ECHO);
        let is_echo = recent.any(|old| {
            (old.piece, old.against) == (impact.piece, impact.against)
                && (old.time == impact.time || impact.speed < 2.0 * old.speed)
        });
        if !is_echo && (impact.against != Against::Ground || self.0.len() < MOST_WITH_THUDS) {
            let _ = self.0.push(impact);
        }
    }
}
