//! What a challenge is made of. No other code knows one challenge from another.

use super::{Medal, Round, drills};
use crate::base::space::Metres;
use crate::world::pitch::Surface;

#[derive(Debug)]
pub struct Challenge {
    /// Its name in saves and for `--open`, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What to do, and how it scores.
    pub brief: [&'static str; 2],
    pub(super) rounds: Rounds,
    pub goal: Goal,
    pub(super) scoring: Scoring,
    /// The least scores for bronze, silver and gold.
    pub(super) medals: Option<[u8; 3]>,
}

#[derive(Debug)]
pub(super) enum Rounds {
    Listed(&'static [Round]),
    /// One round, repeated without end. The kubbs felled in each are thrown in at the start of the
    /// next. It uses the player's own options, and keeps no best.
    Open(Round),
}

/// What clears a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every kubb, and then the king.
    King,
    Kubbs,
    /// Throwing each kubb in, with no second throws.
    ThrowIn,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scoring {
    pub kubb: KubbPoints,
    pub king: KingPoints,
    /// For each baton left when a round is cleared.
    pub spare_baton: u8,
    /// For a thrown kubb that stops tight in the group, and for one close to it or the first.
    pub tight: u8,
    pub close: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum KubbPoints {
    Each(u8),
    /// Its distance from the baseline.
    Metres,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum KingPoints {
    Each(u8),
    /// One more for each king in a row, from a step further back.
    Streak {
        step_back: Metres,
    },
}

impl Scoring {
    pub const A_POINT_EACH: Self = Self {
        kubb: KubbPoints::Each(1),
        king: KingPoints::Each(1),
        spare_baton: 0,
        tight: 0,
        close: 0,
    };
}

impl PartialEq for Challenge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Challenge {
    pub const ALL: &[Self] = drills::ALL;

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|challenge| challenge.id == id)
    }

    /// `None` for a challenge with no end.
    pub const fn rounds(&self) -> Option<u8> {
        match self.rounds {
            Rounds::Listed(rounds) => Some(rounds.len() as u8),
            Rounds::Open(_) => None,
        }
    }

    pub const fn steps_back(&self) -> bool {
        matches!(self.scoring.king, KingPoints::Streak { .. })
    }

    pub const fn has_medals(&self) -> bool {
        self.medals.is_some()
    }

    /// The least score that earns a medal.
    pub fn score_for(&self, medal: Medal) -> Option<u8> {
        self.medals.map(|scores| scores[medal as usize - 1])
    }

    pub fn medal(&self, score: u8) -> Option<Medal> {
        let earned = |medal: &Medal| self.score_for(*medal).is_some_and(|least| score >= least);
        Medal::ALL.into_iter().rfind(earned)
    }

    /// `None` where the player's own options hold.
    pub const fn surface(&self) -> Option<Surface> {
        match self.rounds {
            Rounds::Listed(_) => Some(Surface::Grass),
            Rounds::Open(_) => None,
        }
    }

    /// Round `number`, counted from 0, after a round in which `felled` kubbs fell.
    pub(super) fn round(&self, number: u8, felled: u8) -> Round {
        match self.rounds {
            Rounds::Listed(rounds) => rounds[usize::from(number)],
            Rounds::Open(round) => round.in_hand(felled.min(round.base)),
        }
    }
}
