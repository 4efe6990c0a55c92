//! How a player lines up. It is kept from one throw to the next.

use super::Aim;
use crate::base::space::{Metres, Spot};
use crate::base::stored;
use crate::physics::Loft;
use crate::world::pieces::{Kind, Piece, PieceSet};
use crate::world::pitch::{self, Side};

/// On a far-advanced line the thrower steps back to leave room for a swing.
const SHORTEST_THROW: Metres = 1.5;

/// What a throw is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lineup {
    pub side: Side,
    pub piece: Piece,
    /// How far the throwing line is from the thrower's baseline.
    pub line: Metres,
    pub targets: PieceSet,
}

/// How a player has lined up, as seen from their own end. It stays put between throws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub across: Metres,
    pub aim: Spot,
    pub loft: Loft,
    pub close_look: bool,
}

impl Stance {
    pub const FOR_BATONS: Self = Self::aimed_at(Spot::new(0.0, pitch::LENGTH));
    /// Short of the king and beside him, since a baton runs on.
    pub const FOR_TOSS: Self = Self::aimed_at(Spot::new(0.4, pitch::CENTRE_LINE - 0.5));
    /// Players build their group near a corner of the centre line and a sideline, and face it.
    pub const FOR_KUBBS: Self =
        Self { across: 1.4, ..Self::aimed_at(Spot::new(1.4, pitch::CENTRE_LINE + 0.6)) };

    pub const fn aimed_at(aim: Spot) -> Self {
        Self { across: 0.0, aim, loft: Loft::Middle, close_look: false }
    }

    pub fn aim(&self, lineup: &Lineup) -> Aim {
        let from = Spot::new(self.across, lineup.line.min(self.aim.y - SHORTEST_THROW));
        Aim { from: lineup.side.view(from), to: lineup.side.view(self.aim), loft: self.loft }
    }
}

/// A player has one stance for batons and another for kubbs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stances {
    pub batons: Stance,
    pub kubbs: Stance,
}

impl Stances {
    pub const OPENING: Self = Self { batons: Stance::FOR_BATONS, kubbs: Stance::FOR_KUBBS };

    pub const fn of(&self, kind: Kind) -> &Stance {
        if matches!(kind, Kind::Kubb) { &self.kubbs } else { &self.batons }
    }

    pub const fn of_mut(&mut self, kind: Kind) -> &mut Stance {
        if matches!(kind, Kind::Kubb) { &mut self.kubbs } else { &mut self.batons }
    }

    /// Moves the batons' aim to where the kubbs were thrown.
    pub const fn follow_throw_ins(&mut self) {
        self.batons.aim = self.kubbs.aim;
    }
}

stored!(struct Stances { 0: batons, 1: kubbs });
stored!(struct Stance { 0: across in -pitch::HALF_WIDTH..=pitch::HALF_WIDTH, 1: aim, 2: loft, 3: close_look });
