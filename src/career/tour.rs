//! How far the owner has come on the tour, and what each rival has shown.

use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Variants, Written};
use crate::career::records::Score;
use crate::opponent::Rival;
use crate::rules::Stats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// The owner's matches against this rival.
    pub score: Score,
    /// The rival's own throwing in them.
    pub throwing: Stats,
    /// The owner won and took a rematch, so the parting has still to be shown.
    pub parting_due: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    /// By rival.
    pub rivalries: [Rivalry; Rival::ALL.len()],
}

impl Tour {
    pub const fn new() -> Self {
        Self {
            rivalries: [Rivalry { score: Score::NONE, throwing: Stats::NONE, parting_due: false };
                _],
        }
    }

    pub const fn with(&self, rival: Rival) -> &Rivalry {
        &self.rivalries[rival as usize]
    }

    pub const fn has_beaten(&self, rival: Rival) -> bool {
        self.with(rival).score.won > 0
    }

    /// The first rival still to beat. `None` once the tour is won.
    pub fn next(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|&rival| !self.has_beaten(rival))
    }

    pub fn parting_due(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|&rival| self.with(rival).parting_due)
    }

    pub const fn set_parting_due(&mut self, rival: Rival, is_due: bool) {
        self.rivalries[rival as usize].parting_due = is_due;
    }

    pub fn has_reached(&self, rival: Rival) -> bool {
        self.next().is_none_or(|next| rival <= next)
    }
}

stored!(struct Rivalry { 0: score, 1: throwing, 2: parting_due });

impl Blank for Tour {
    const BLANK: Self = Self::new();
}

/// Stored by each rival's own number, so that a new one can join anywhere on the ladder.
impl Stored for Tour {
    fn store(&self, out: &mut Encoder) -> Written {
        stored::store_fields(out, &Rival::ALL.map(|rival| (rival.number(), self.with(rival) as _)))
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let rivalries = Rival::ALL.iter().zip(&mut self.rivalries);
        let mut fields: heapless::Vec<(u8, &mut dyn Stored), { Rival::ALL.len() }> =
            rivalries.map(|(rival, rivalry)| (rival.number(), rivalry as _)).collect();
        stored::load_fields(from, &mut fields)
    }
}
