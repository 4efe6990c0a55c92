//! One try at an arrangement: what lies where, what is down, and which baton is next.

use super::{Arrangement, Placed};
use crate::base::space::{Metres, Seconds};
use crate::rules::{self, Legality, Reason, Verdict};
use crate::throw::Lineup;
use crate::world::pieces::{Layout, Outcome, PerPiece, Piece, PieceSet, Pose};
use crate::world::pitch::Side;

/// A piece that ends this much lower than it was placed has been knocked off its perch.
const KNOCKED_OFF: Metres = 0.05;

/// Nothing is stood back or picked up: wood stays where it stops. It is too big for the stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    arrangement: Arrangement,
    layout: Layout,
    /// The height of each piece's centre as it was placed.
    heights: PerPiece<Metres>,
    placed: PieceSet,
    placed_lying: PieceSet,
    targets: PieceSet,
    down: PieceSet,
    thrown: u8,
}

impl Default for Try {
    fn default() -> Self {
        Self::new()
    }
}

impl Try {
    pub const fn new() -> Self {
        Self {
            arrangement: Arrangement::BARE,
            layout: Layout::EMPTY,
            heights: PerPiece::filled(0.0),
            placed: PieceSet::EMPTY,
            placed_lying: PieceSet::EMPTY,
            targets: PieceSet::EMPTY,
            down: PieceSet::EMPTY,
            thrown: 0,
        }
    }

    #[inline(never)]
    pub fn start(&mut self, arrangement: &Arrangement) {
        *self = const { Self::new() };
        (self.arrangement, self.layout.yard) = (*arrangement, arrangement.yard);
        arrangement.pieces.iter().for_each(|placed| self.place(placed));
    }

    /// Adds a piece to the arrangement's own, before the first throw.
    pub fn place(&mut self, placed: &Placed) {
        let Placed { piece, placing, is_target } = *placed;
        self.layout.put(piece, placing);
        self.heights[piece] = self.layout[piece].map_or(0.0, |pose| pose.centre.z);
        self.placed.insert(piece);
        if placing.is_lying {
            self.placed_lying.insert(piece);
        }
        if is_target {
            self.targets.insert(piece);
        }
    }

    /// Brings a try that has just been laid out to where it was left, and says whether it could.
    /// What was left may come from a release that laid it out otherwise.
    pub fn resume(&mut self, layout: &Layout, down: PieceSet, thrown: u8) -> bool {
        let spent: PieceSet =
            (0..thrown.min(self.arrangement.batons).into()).map(Piece::baton).collect();
        let present: PieceSet = layout.placed().map(|(piece, _)| piece).collect();
        let fits = thrown < self.arrangement.batons
            && present.union(down).without(self.placed).without(spent).is_empty()
            && self.placed.without(down).without(present).is_empty()
            && (self.targets.is_empty() || !self.targets.without(down).is_empty());
        if fits {
            self.layout.clone_from(layout);
            (self.layout.yard, self.down, self.thrown) = (self.arrangement.yard, down, thrown);
        }
        fits
    }

    pub const fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Standing or down.
    pub const fn targets(&self) -> PieceSet {
        self.targets
    }

    /// The pieces that bear the mark of what must not be hit, standing or down.
    pub fn spared(&self) -> PieceSet {
        self.placed.iter().filter(|&piece| self.layout.yard.spares(piece)).collect()
    }

    /// Targets or not.
    pub const fn down(&self) -> PieceSet {
        self.down
    }

    /// The targets that are still up.
    pub const fn left(&self) -> PieceSet {
        self.targets.without(self.down)
    }

    pub const fn batons_thrown(&self) -> u8 {
        self.thrown
    }

    pub const fn batons_left(&self) -> u8 {
        self.arrangement.batons.saturating_sub(self.thrown)
    }

    /// The next throw, while there is a baton for it.
    pub fn lineup(&self) -> Option<Lineup> {
        (self.batons_left() > 0).then(|| Lineup {
            side: Side::A,
            piece: Piece::baton(self.thrown.into()),
            line: self.arrangement.line,
            targets: self.left(),
        })
    }

    /// When a throw felled a piece that was up. One that is only found to be down afterwards goes
    /// last of all.
    pub fn felled_at(&self, outcome: &Outcome, piece: Piece) -> Option<Seconds> {
        if !self.placed.without(self.down).contains(piece) {
            return None;
        }
        let toppled =
            rules::toppled_at(outcome, piece).filter(|_| !self.placed_lying.contains(piece));
        let is_off = |pose: Pose| pose.centre.z < self.heights[piece] - KNOCKED_OFF;
        let is_down =
            outcome.rest.broken.has_piece(piece) || outcome.rest[piece].is_some_and(is_off);
        toppled.or(is_down.then_some(f32::MAX))
    }

    /// Counts a baton. An illegal one is spent, and moves nothing.
    #[inline(never)]
    pub fn judge(&mut self, outcome: &Outcome, legality: Legality) -> Verdict {
        let mut verdict = Verdict::NOTHING;
        let Some(Lineup { piece: baton, .. }) = self.lineup() else { return verdict };
        self.thrown += 1;
        let felled = self.placed.iter().filter(|&piece| self.felled_at(outcome, piece).is_some());
        let felled = felled.collect();
        if let Some(fault) = legality.fault() {
            (verdict.reasons[baton], verdict.stood_back) = (Some(fault), felled);
            return verdict;
        }
        (verdict.counted, self.down) = (felled, self.down.union(felled));
        self.layout.clone_from(&outcome.rest);
        for piece in self.down.without(self.layout.yard.prop_pieces()).iter() {
            // What is down must not look like a target, and there may be no room to lay it flat.
            if self.layout[piece].is_some_and(|pose| rules::would_stand(piece.kind(), &pose)) {
                self.layout[piece] = None;
                let went_over = outcome.levelled[piece].is_some();
                let reason = if went_over { Reason::WentOver } else { Reason::KnockedOff };
                verdict.reasons[piece] = felled.contains(piece).then_some(reason);
            }
        }
        verdict
    }
}
