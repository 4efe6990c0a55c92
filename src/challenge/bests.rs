//! The owner's best score at each drill.

use super::{Challenge, Day};
use crate::base::codec::stored;

/// Room for more drills, so that a new one leaves the save's layout alone.
const PLACES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// By drill.
    scores: [Option<u8>; PLACES],
    /// The day on which the daily challenge's best was set.
    day: u16,
}

stored!(struct Bests { scores, day });

fn place(drill: &Challenge) -> usize {
    Challenge::ALL.iter().position(|other| other == drill).unwrap_or(0)
}

impl Bests {
    pub const NONE: Self = Self { scores: [None; PLACES], day: 0 };

    pub fn of(&self, drill: &Challenge, day: Day) -> Option<u8> {
        self.scores[place(drill)].filter(|_| !drill.is_daily() || day.0 == self.day)
    }

    /// Keeps a score if it is the best so far.
    pub fn note(&mut self, drill: &Challenge, day: Day, score: u8) {
        self.scores[place(drill)] = self.of(drill, day).max(Some(score));
        if drill.is_daily() {
            self.day = day.0;
        }
    }
}
