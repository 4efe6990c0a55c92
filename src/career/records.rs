//! A person's results and throwing, over all games and the last few.

use crate::base::stored;
use crate::rules::{Rate, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub won: u16,
    pub lost: u16,
}

impl Score {
    pub const NONE: Self = Self { won: 0, lost: 0 };

    pub const fn add(&mut self, won: bool) {
        let count = if won { &mut self.won } else { &mut self.lost };
        *count = count.saturating_add(1);
    }

    pub const fn played(self) -> u32 {
        self.won as u32 + self.lost as u32
    }
}

/// The ways to play that keep a score of their own. Saves keep the scores in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Quick,
    VsPlaydate,
    /// Any match against a rival.
    Tour,
    PassAndPlay,
}

/// One game's figures, for the charts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showing {
    pub won: bool,
    pub eight_metres: Rate,
    pub kubbs_a_baton: Rate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records {
    /// Games, by [`Mode`].
    pub scores: [Score; 4],
    pub throwing: Stats,
    /// The oldest first.
    pub recent: heapless::Vec<Showing, { Self::RECENT }>,
}

impl Records {
    pub const RECENT: usize = 16;

    pub const fn new() -> Self {
        Self { scores: [Score::NONE; 4], throwing: Stats::NONE, recent: heapless::Vec::new() }
    }

    /// In every way of playing.
    pub fn games_played(&self) -> u32 {
        self.scores.iter().map(|score| score.played()).sum()
    }

    pub fn games_won(&self) -> u32 {
        self.scores.iter().map(|score| u32::from(score.won)).sum()
    }

    pub fn add_game(&mut self, mode: Mode, won: bool, stats: &Stats) {
        self.scores[mode as usize].add(won);
        self.throwing += *stats;
        if self.recent.is_full() {
            self.recent.remove(0);
        }
        let Stats { eight_metres, kubbs_a_baton, .. } = *stats;
        let _ = self.recent.push(Showing { won, eight_metres, kubbs_a_baton });
    }
}

stored!(struct Score { 0: won, 1: lost });
stored!(struct Showing { 0: won, 1: eight_metres, 2: kubbs_a_baton });
stored!(struct Records { 0: scores, 1: throwing, 2: recent });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_games_leave_the_charts_and_stay_in_the_totals() {
        let mut records = Records::new();
        for hits in 0..20 {
            let stats = Stats { eight_metres: Rate { hits, tries: 20 }, ..Stats::NONE };
            records.add_game(Mode::Tour, hits < 5, &stats);
        }
        assert!(records.recent.iter().map(|game| game.eight_metres.hits).eq(4..20));
        assert_eq!(records.throwing.eight_metres, Rate { hits: 190, tries: 400 });
        assert_eq!(records.scores[Mode::Tour as usize], Score { won: 5, lost: 15 });
    }
}
