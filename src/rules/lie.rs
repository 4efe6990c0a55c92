//! How well a thrown kubb has joined its group.

use super::game::{Game, PieceRole};
use crate::base::space::{Magnitude, Metres};
use crate::world::pieces::{Layout, Piece};
use crate::world::pitch;

/// From centre to centre.
const TOUCHING: Metres = 0.17;
const GROUPED: Metres = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lie {
    Out,
    /// With no other to join, this far past the centre line.
    First(Metres),
    Tight,
    /// This far from the nearest.
    Close(Metres),
    Stray(Metres),
}

impl Game {
    /// Where the kubb in hand has stopped. Ask before [`judge`](Self::judge) picks anything up.
    pub(crate) fn lie(&self, kubb: Piece, rest: &Layout) -> Lie {
        let Some(pose) = rest[kubb].filter(|pose| self.would_be_in(pose)) else { return Lie::Out };
        let others = self
            .with_role(PieceRole::Field(self.defender()))
            .iter()
            .filter_map(|other| rest[other]);
        match others.map(|other| (other.spot() - pose.spot()).magnitude()).min_by(f32::total_cmp) {
            Some(apart) if apart < TOUCHING => Lie::Tight,
            Some(apart) if apart < GROUPED => Lie::Close(apart),
            Some(apart) => Lie::Stray(apart),
            None => Lie::First((self.attacker().view(pose.spot()).y - pitch::CENTRE_LINE).max(0.0)),
        }
    }
}
