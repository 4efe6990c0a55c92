//! The turns of a game, kept as it is played.

use super::game::{Game, Phase};
use super::options::{Options, PerSide};
use super::stats::Stats;
use super::tally::Tally;
use super::turn::Turn;
use crate::base::codec::{Loaded, Reader, Stored, Writer};
use crate::world::pitch::Side;

/// The turns of one game, in 12 bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    options: Options,
    first: Side,
    turns: [Turn; Self::CAPACITY],
    played: u16,
    winner: Option<Side>,
}

impl Record {
    /// A longer game keeps its first turns, its length and its winner.
    pub const CAPACITY: usize = 200;

    pub const fn new() -> Self {
        Self {
            options: Options::TOURNAMENT,
            first: Side::A,
            turns: [Turn::new(false); Self::CAPACITY],
            played: 0,
            winner: None,
        }
    }

    /// Catches up with the game. Call it after each [`Game::judge`], or at least once between a
    /// turn's last throw and [`Game::next_turn`]. Extra calls do no harm, and a new game starts
    /// the record afresh.
    pub fn note(&mut self, game: &Game) {
        let (turn, log) = (game.turn(), game.turn_so_far());
        // A sheet cannot show half a throw-in.
        let begun = log.marks().next().is_some()
            || matches!(game.phase(), Phase::TurnOver | Phase::Over { .. });
        self.options = *game.options();
        self.first = game.first();
        self.winner = game.winner();
        self.played = turn - u16::from(!begun);
        if let Some(slot) = self.turns.get_mut(usize::from(turn) - 1) {
            *slot = *log;
        }
    }

    pub const fn options(&self) -> &Options {
        &self.options
    }

    pub const fn first(&self) -> Side {
        self.first
    }

    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns[..usize::from(self.played).min(Self::CAPACITY)]
    }

    /// Each side's throwing in the turns kept.
    pub fn stats(&self) -> PerSide<Stats> {
        let mut stats = PerSide::<Stats>::default();
        let mut tally = Tally::new(self.options, self.first);
        // Only a game that was arranged, or noted too seldom, fails to add up.
        let _ = self.turns().iter().try_for_each(|turn| {
            let stats = &mut stats[tally.attacker()];
            tally.throw_in(turn.throw_in.kubbs)?;
            stats.add_throw_in(&turn.throw_in);
            for mark in turn.marks() {
                stats.add_baton(&tally, mark);
                tally.baton(mark)?;
            }
            tally.next_turn()
        });
        stats
    }

    /// The turns that were played after the record filled.
    pub fn turns_lost(&self) -> usize {
        usize::from(self.played).saturating_sub(Self::CAPACITY)
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new()
    }
}

/// Only the turns played are stored.
impl Stored for Record {
    const BLANK: Self = Self::new();

    fn store(&self, out: &mut Writer) {
        let Self { options, first, turns: _, played, winner } = self;
        ((*options, *first), (*played, *winner)).store(out);
        self.turns().iter().for_each(|turn| turn.store(out));
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        ((self.options, self.first), (self.played, self.winner)) = from.value()?;
        self.turns.fill(Turn::new(false));
        self.turns.iter_mut().take(self.played.into()).try_for_each(|turn| turn.load(from))
    }
}
