//! One turn, in as much detail as a score sheet holds.

use core::ops::RangeInclusive;

use super::options::Options;
use super::rota::{MOST_PLAYERS, PlayerNumber};
use super::tally::Mark;
use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written};
use crate::world::pieces::{BATONS, KUBBS};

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

/// Three bits for each baton's thrower, and then for whoever threw in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedThrowers(u32);

impl PackedThrowers {
    const THROW_IN: usize = BATONS;

    const fn get(self, place: usize) -> PlayerNumber {
        (self.0 >> (3 * place) & 7) as PlayerNumber
    }

    const fn set(&mut self, place: usize, player: PlayerNumber) {
        self.0 = self.0 & !(7 << (3 * place)) | (player as u32 & 7) << (3 * place);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub throw_in: ThrowIn,
    /// A field kubb stood in the attacker's own half.
    pub advantage: bool,
    batons: [PackedMark; BATONS],
    throwers: PackedThrowers,
}

impl Turn {
    pub(super) const fn new(advantage: bool) -> Self {
        let (batons, throwers) = ([PackedMark::NOT_THROWN; BATONS], PackedThrowers(0));
        Self { throw_in: ThrowIn::NONE, advantage, batons, throwers }
    }

    /// One for each baton thrown.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone + use<> {
        self.batons.into_iter().map_while(PackedMark::mark)
    }

    /// The same, each with its thrower.
    pub fn batons(&self) -> impl Iterator<Item = (PlayerNumber, Mark)> + Clone + use<> {
        let throwers = self.throwers;
        (0..BATONS).map(move |baton| throwers.get(baton)).zip(self.marks())
    }

    /// Who threw the kubbs in, if any were.
    pub const fn thrower_in(&self) -> PlayerNumber {
        self.throwers.get(PackedThrowers::THROW_IN)
    }

    pub(super) const fn name_thrower_in(&mut self, player: PlayerNumber) {
        self.throwers.set(PackedThrowers::THROW_IN, player);
    }

    /// Of the baton that is about to be marked.
    pub(super) fn name_thrower(&mut self, player: PlayerNumber) {
        self.throwers.set(self.marks().count().min(BATONS - 1), player);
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

/// A [`Turn`] in twelve bytes, since a record has room for hundreds. It is stored as a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedTurn {
    batons: [PackedMark; BATONS],
    /// From the lowest bit: the king, the advantage, four counts of six bits, and the throwers.
    rest: [u8; 6],
}

impl PackedTurn {
    pub fn new(turn: &Turn) -> Self {
        let ThrowIn { kubbs, second_throws, punished, rescued, king } = turn.throw_in;
        let counts = [rescued, punished, second_throws, kubbs].into_iter();
        let bits = counts.fold(u64::from(turn.throwers.0), |bits, it| bits << 6 | u64::from(it));
        let [rest @ .., _, _] =
            (bits << 2 | u64::from(turn.advantage) << 1 | u64::from(king)).to_le_bytes();
        Self { batons: turn.batons, rest }
    }

    pub fn turn(&self) -> Turn {
        let bits = self.rest.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let [kubbs, second_throws, punished, rescued] =
            [2, 8, 14, 20].map(|place| (bits >> place) as u8 & 63);
        Turn {
            throw_in: ThrowIn { kubbs, second_throws, punished, rescued, king: bits & 1 != 0 },
            advantage: bits & 2 != 0,
            batons: self.batons,
            throwers: PackedThrowers((bits >> 26) as u32),
        }
    }
}

impl Blank for PackedTurn {
    const BLANK: Self = Self { batons: [PackedMark::NOT_THROWN; BATONS], rest: [0; 6] };
}

impl Stored for PackedTurn {
    fn store(&self, out: &mut Encoder) -> Written {
        self.turn().store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let mut turn = Turn::BLANK;
        turn.load(from)?;
        *self = Self::new(&turn);
        Ok(())
    }
}

const KUBB_COUNTS: RangeInclusive<u8> = 0..=KUBBS as u8;

stored!(struct ThrowIn {
    0: kubbs in KUBB_COUNTS, 1: second_throws in KUBB_COUNTS, 2: punished in KUBB_COUNTS,
    3: rescued in KUBB_COUNTS, 4: king,
});
stored!(struct PackedMark(code) if |packed| {
    let (field, base) = packed.mark().map_or((0, 0), Mark::kubbs);
    KUBB_COUNTS.contains(&field) && base <= Options::MOST_BASE_KUBBS
});
stored!(struct PackedThrowers(bits) if |packed| {
    (0..=PackedThrowers::THROW_IN).all(|place| usize::from(packed.get(place)) < MOST_PLAYERS)
});
stored!(struct Turn { 0: throw_in, 1: advantage, 2: batons, 3: throwers } if |turn| {
    turn.batons[turn.marks().count()..].iter().all(|&rest| rest == PackedMark::NOT_THROWN)
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_turn_loses_nothing() {
        for flag in [false, true] {
            let mut turn = Turn::new(flag);
            turn.throw_in =
                ThrowIn { kubbs: 10, second_throws: 9, punished: 3, rescued: 7, king: !flag };
            turn.name_thrower_in(5);
            for player in [5, 0, 4, 1, 3, 2] {
                turn.name_thrower(player);
                turn.push(Mark::Kubbs { field: player, base: 1 });
                assert_eq!(PackedTurn::new(&turn).turn(), turn);
            }
        }
    }

    #[test]
    fn a_stored_turn_with_a_gap_among_its_batons_is_refused() {
        let loads = |batons: [u8; 6]| {
            stored::round_trip(&Turn { batons: batons.map(PackedMark), ..Turn::new(false) }).is_ok()
        };
        assert!(loads([2, 1, 15, 15, 15, 15]));
        assert!(!loads([2, 15, 1, 15, 15, 15]));
    }
}
