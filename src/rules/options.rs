//! What the teams agree before a game.

use core::ops::{Index, IndexMut};

use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written};
use crate::world::pieces::{BATONS, KUBBS};
use crate::world::pitch::Side;

/// A value for side A and one for side B.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSide<T>(pub [T; 2]);

impl<T: Copy> PerSide<T> {
    pub const fn both(value: T) -> Self {
        Self([value; 2])
    }

    pub(super) const fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Two batons in turn 1, four in turn 2.
    TwoFourSix,
    Six,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub opening: Opening,
    /// An early king costs the rest of the turn's batons instead of the game.
    pub resurrection_king: bool,
    /// A kubb felled a second time leaves play.
    pub short_game: bool,
    /// The kubbs on each side's baseline, for the other side to fell. Held to 1 to 5.
    pub base_kubbs: PerSide<u8>,
    /// The batons each side throws in a full turn. Held to 1 to 6.
    pub batons: PerSide<u8>,
}

impl Options {
    pub const MOST_BASE_KUBBS: u8 = KUBBS as u8 / 2;
    pub const MOST_BATONS: u8 = BATONS as u8;

    pub const TOURNAMENT: Self = Self {
        opening: Opening::TwoFourSix,
        resurrection_king: false,
        short_game: false,
        base_kubbs: PerSide::both(Self::MOST_BASE_KUBBS),
        batons: PerSide::both(Self::MOST_BATONS),
    };

    pub const QUICK: Self =
        Self { short_game: true, base_kubbs: PerSide::both(3), ..Self::TOURNAMENT };

    pub(super) const fn in_range(self) -> Self {
        const fn held(count: u8, most: u8) -> u8 {
            match count {
                0 => 1,
                _ if count > most => most,
                _ => count,
            }
        }
        const fn both_held(PerSide([a, b]): PerSide<u8>, most: u8) -> PerSide<u8> {
            PerSide([held(a, most), held(b, most)])
        }
        Self {
            base_kubbs: both_held(self.base_kubbs, Self::MOST_BASE_KUBBS),
            batons: both_held(self.batons, Self::MOST_BATONS),
            ..self
        }
    }

    /// Handicaps follow their teams to the other end.
    pub(super) const fn with_ends_swapped(self) -> Self {
        Self { base_kubbs: self.base_kubbs.swapped(), batons: self.batons.swapped(), ..self }
    }

    pub(super) const fn batons_in_turn(&self, turn: u16, side: Side) -> u8 {
        let full = self.batons.0[side as usize];
        match (self.opening, turn) {
            (Opening::TwoFourSix, 1) if full > 2 => 2,
            (Opening::TwoFourSix, 2) if full > 4 => 4,
            _ => full,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::TOURNAMENT
    }
}

impl<T: Blank> Blank for PerSide<T> {
    const BLANK: Self = Self(Blank::BLANK);
}

impl<T: Stored> Stored for PerSide<T> {
    fn store(&self, out: &mut Encoder) -> Written {
        self.0.store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        self.0.load(from)
    }
}

stored!(enum Opening { 0 => TwoFourSix, 1 => Six });
stored!(struct Options { 0: opening, 1: resurrection_king, 2: short_game, 3: base_kubbs, 4: batons }
    if |options| options.in_range() == *options);
