//! What happened in each turn, at the grain of a score sheet.

use core::ops::RangeInclusive;

use super::game::{Game, Phase};
use super::options::{Options, PerSide};
use super::stats::Stats;
use super::tally::{Mark, Tally};
use crate::codec::{Loaded, Reader, Stored, Writer, stored};
use crate::pieces::{BATONS, KUBBS};
use crate::pitch::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThrowIn {
    /// Kubbs thrown in, not counting rescued ones.
    pub kubbs: u8,
    pub second_throws: u8,
    pub punished: u8,
    pub rescued: u8,
    /// A thrown kubb felled the king.
    pub king: bool,
}

impl ThrowIn {
    pub const NONE: Self =
        Self { kubbs: 0, second_throws: 0, punished: 0, rescued: 0, king: false };
}

/// A [`Mark`] in one byte: field kubbs in bits 0 to 3, base kubbs in 4 to 6, an early king in 7.
/// No baton fells more than ten field kubbs, which leaves codes for the other marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedMark(u8);

impl PackedMark {
    const KING: Self = Self(12);
    const KING_MISSED: Self = Self(13);
    const ILLEGAL: Self = Self(14);
    const NOT_THROWN: Self = Self(15);

    fn new(mark: Mark) -> Self {
        match mark {
            Mark::Kubbs { field, base } => Self(field | base << 4),
            Mark::EarlyKing { field, base } => Self(field | base << 4 | 0x80),
            Mark::King => Self::KING,
            Mark::KingMissed => Self::KING_MISSED,
            Mark::Illegal => Self::ILLEGAL,
        }
    }

    fn mark(self) -> Option<Mark> {
        let (field, base) = (self.0 & 15, self.0 >> 4 & 7);
        Some(match self {
            Self::NOT_THROWN => return None,
            Self::KING => Mark::King,
            Self::KING_MISSED => Mark::KingMissed,
            Self::ILLEGAL => Mark::Illegal,
            Self(0x80..) => Mark::EarlyKing { field, base },
            _ => Mark::Kubbs { field, base },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub throw_in: ThrowIn,
    /// A field kubb stood in the attacker's own half.
    pub advantage: bool,
    batons: [PackedMark; BATONS],
}

impl Turn {
    pub(super) const fn new(advantage: bool) -> Self {
        Self { throw_in: ThrowIn::NONE, advantage, batons: [PackedMark::NOT_THROWN; BATONS] }
    }

    /// One for each baton thrown.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        self.batons.into_iter().map_while(PackedMark::mark)
    }

    /// Whether the king's fall ended the turn.
    pub fn felled_king(&self) -> bool {
        self.throw_in.king
            || self.marks().any(|mark| matches!(mark, Mark::King | Mark::EarlyKing { .. }))
    }

    /// Adds a mark that the tally has accepted.
    pub(super) fn push(&mut self, mark: Mark) {
        if let Some(free) = self.batons.iter_mut().find(|slot| **slot == PackedMark::NOT_THROWN) {
            *free = PackedMark::new(mark);
        }
    }
}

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

const KUBB_COUNTS: RangeInclusive<u8> = 0..=KUBBS as u8;

stored!(struct ThrowIn {
    kubbs in KUBB_COUNTS, second_throws in KUBB_COUNTS, punished in KUBB_COUNTS,
    rescued in KUBB_COUNTS, king,
});
stored!(struct PackedMark(code) if |packed| {
    let (field, base) = packed.mark().map_or((0, 0), Mark::kubbs);
    KUBB_COUNTS.contains(&field) && base <= Options::MOST_BASE_KUBBS
});
stored!(struct Turn { throw_in, advantage, batons });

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
