//! Glass and pots.

use super::body::Build;
use super::contact::{Contact, SKIN};
use super::world::World;
use crate::base::space::{Point, Seconds};
use crate::world::pieces::Piece;
use crate::world::route::Against;
use crate::world::yard::Breakage;

/// Slower than this, in m/s, a knock breaks nothing.
pub const BREAKING_SPEED: f32 = 0.6;
/// The share of its speed that a piece keeps on its way through a pane.
const THROUGH_GLASS: f32 = 0.85;

/// The moment at which a pane or a pot broke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Smash {
    pub time: Seconds,
    /// A fixture or a piece.
    pub what: Against,
    pub point: Point,
}

impl Smash {
    pub const fn breakage(&self) -> Breakage {
        match self.what {
            Against::Piece(pot) => Breakage::of_piece(pot),
            Against::Fixture(pane) => Breakage::of_fixture(pane),
            Against::Ground => Breakage::NONE,
        }
    }
}

impl World {
    /// Breaks a pane that is about to be struck, before the solver can stop the piece at it. Gives
    /// that piece, the pane's number and the place.
    #[inline(never)]
    pub fn break_glass(&mut self, step: Seconds) -> Option<(Piece, u8, Point)> {
        let yard = self.yard;
        let breaks = |contact: &&Contact| {
            contact.closing > BREAKING_SPEED
                && contact.gap < SKIN + contact.closing * step
                && contact
                    .label
                    .other
                    .part()
                    .is_some_and(|(it, part)| yard.fixture(it).is_glass(part))
        };
        let &Contact { label, point, .. } = self.contacts.iter().find(breaks)?;
        let pane = label.other.fixture()?;
        self.contacts.retain(|contact| contact.label.other != label.other);
        self.broken.add(Breakage::of_fixture(pane));
        self.motions[label.piece].velocity *= THROUGH_GLASS;
        // Whatever leant on it must fall, from the next step on.
        let frame = yard.fixture(pane).whole();
        for piece in self.present.iter() {
            let Build { reach, .. } = *self.builds[piece];
            if frame.is_within(reach, self.motions[piece].centre.xy()) {
                self.unsettled.insert(piece);
            }
        }
        Some((label.piece, pane, point))
    }
}
