//! The turns of a game, kept as it is played.

use super::game::{Game, Phase};
use super::options::{Options, PerSide};
use super::rota::PlayerNumber;
use super::stats::Stats;
use super::tally::{Ending, Mark, Tally};
use super::turn::{PackedTurn, Turn};
use crate::base::stored;
use crate::world::pitch::Side;

/// The turns of one game, in 12 bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    options: Options,
    first: Side,
    turns: heapless::Vec<PackedTurn, { Game::MOST_TURNS as usize }>,
    played: u16,
    winner: Option<Side>,
    was_resigned: bool,
}

impl Record {
    pub const fn new() -> Self {
        Self {
            options: Options::TOURNAMENT,
            first: Side::A,
            turns: heapless::Vec::new(),
            played: 0,
            winner: None,
            was_resigned: false,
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
        self.was_resigned = matches!(game.tally().result(), Some((_, Ending::Resigned)));
        self.played = turn - u16::from(!begun);
        let earlier = usize::from(turn) - 1;
        self.turns.truncate(earlier);
        if begun && self.turns.len() == earlier {
            _ = self.turns.push(PackedTurn::new(log));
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

    /// The side that gave the game up. The last turn is then kept as far as it went.
    pub fn resigner(&self) -> Option<Side> {
        self.winner.filter(|_| self.was_resigned).map(Side::other)
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + Clone {
        self.turns.iter().map(PackedTurn::turn)
    }

    /// Counted from 1.
    pub fn turn(&self, number: u16) -> Option<Turn> {
        self.turns.get(usize::from(number).checked_sub(1)?).map(PackedTurn::turn)
    }

    /// Each turn, with the side that threw in it.
    pub fn turns_by_side(&self) -> impl Iterator<Item = (Side, Turn)> {
        [self.first, self.first.other()].into_iter().cycle().zip(self.turns())
    }

    /// The kubbs that there were to throw in as a turn began, which is counted from 1.
    pub fn kubbs_due(&self, turn: u16) -> u8 {
        let before = self.turn(turn.saturating_sub(1));
        let felled = before.into_iter().flat_map(|turn| turn.marks()).map(Mark::kubbs);
        felled.map(|(field, base)| if self.options.short_game { base } else { field + base }).sum()
    }

    /// One for each baton that a side has thrown.
    pub fn marks_of(&self, side: Side) -> impl Iterator<Item = Mark> {
        let own = self.turns().skip(usize::from(side != self.first)).step_by(2);
        own.flat_map(|turn| turn.marks())
    }

    /// One for each baton that a player has thrown.
    pub fn marks_by(&self, side: Side, player: PlayerNumber) -> impl Iterator<Item = Mark> {
        let own = self.turns().skip(usize::from(side != self.first)).step_by(2);
        own.flat_map(|turn| turn.batons())
            .filter(move |baton| baton.0 == player)
            .map(|(_, mark)| mark)
    }

    /// Whether it ran to the last turn allowed, and was decided with the king standing.
    pub fn was_called(&self) -> bool {
        let last = self.turn(Game::MOST_TURNS);
        self.winner.is_some() && !self.was_resigned && last.is_some_and(|turn| !turn.felled_king())
    }

    /// Each side's throwing in the turns kept.
    pub fn stats(&self) -> PerSide<Stats> {
        self.stats_of(None)
    }

    /// The same, of one player's throws alone.
    pub fn stats_by(&self, side: Side, player: PlayerNumber) -> Stats {
        self.stats_of(Some(player))[side]
    }

    fn stats_of(&self, only: Option<PlayerNumber>) -> PerSide<Stats> {
        let counts = |player| only.is_none_or(|only| only == player);
        let mut stats = PerSide::<Stats>::default();
        let mut tally = Tally::new(self.options, self.first);
        // This fails only for a game that began from an arranged position, or for which `note` was
        // missed.
        let _ = self.turns().try_for_each(|turn| {
            let stats = &mut stats[tally.attacker()];
            tally.throw_in(turn.throw_in.kubbs)?;
            if counts(turn.thrower_in()) {
                stats.add_throw_in(&turn.throw_in);
            }
            for (player, mark) in turn.batons() {
                if counts(player) {
                    stats.add_baton(&tally, mark);
                }
                tally.baton(mark)?;
            }
            tally.next_turn()
        });
        stats
    }

    /// The turns after the 200th of a game begun in release 0.1.0, which kept no more.
    pub fn turns_lost(&self) -> usize {
        usize::from(self.played).saturating_sub(self.turns.len())
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new()
    }
}

stored!(struct Record { 0: options, 1: first, 2: played, 3: winner, 4: turns, 5: was_resigned });
