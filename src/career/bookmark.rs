//! How a round of the daily, of endless or of a party stands, so that it can be taken up again.

use crate::base::stored;
use crate::challenge::puzzle::Try;
use crate::throw::{Stance, Throw};
use crate::world::pieces::{Layout, PieceSet};

#[derive(Clone, Debug, PartialEq)]
pub struct RunBookmark {
    /// The rest means nothing until a baton of the round has left the hand.
    is_set: bool,
    layout: Layout,
    down: PieceSet,
    thrown: u8,
    stance: Stance,
    /// Released, and not yet judged.
    in_air: Option<Throw>,
}

impl RunBookmark {
    pub const UNSET: Self = Self {
        is_set: false,
        layout: Layout::EMPTY,
        down: PieceSet::EMPTY,
        thrown: 0,
        stance: Stance::FOR_BATONS,
        in_air: None,
    };

    /// The next round is as it is dealt.
    pub fn clear(&mut self) {
        *self = Self::UNSET;
    }

    pub const fn batons_thrown(&self) -> u8 {
        self.thrown
    }

    pub const fn has_throw_in_air(&self) -> bool {
        self.in_air.is_some()
    }

    pub fn set(&mut self, lawn: &Try, stance: Stance, in_air: Option<Throw>) {
        self.layout.clone_from(lawn.layout());
        (self.is_set, self.down, self.thrown) = (true, lawn.down(), lawn.batons_thrown());
        (self.stance, self.in_air) = (stance, in_air);
    }

    /// Brings a round that has just been laid out to where it was left, and gives any throw that
    /// was in the air.
    pub fn restore(&self, lawn: &mut Try, stance: &mut Stance) -> Option<Throw> {
        if !(self.is_set && lawn.resume(&self.layout, self.down, self.thrown)) {
            return None;
        }
        *stance = self.stance;
        self.in_air.map(|throw| Throw { lift: lawn.layout().aim_height(stance.aim), ..throw })
    }
}

stored!(struct RunBookmark from (Self::UNSET) {
    0: is_set, 1: layout, 2: down, 3: thrown, 4: stance, 5: in_air,
});
