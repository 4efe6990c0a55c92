//! The prizes that people on this device have earned, and which of them are in use.

mod feat;
mod prizes;
#[cfg(test)]
mod tests;
mod total;

pub use feat::Deed;
pub use prizes::{PRIZES, Prize};

use super::profile::Profile;
use crate::base::stored;
use crate::world::livery::Livery;

/// A bit for each [`Prize::id`]. Bits that this release does not know are kept as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrizeSet([u32; 2]);

impl PrizeSet {
    pub const EMPTY: Self = Self([0; 2]);

    pub const fn contains(self, prize: &Prize) -> bool {
        self.0[prize.id as usize / 32] >> (prize.id % 32) & 1 == 1
    }

    pub const fn insert(&mut self, prize: &Prize) {
        self.0[prize.id as usize / 32] |= 1 << (prize.id % 32);
    }

    pub const fn remove(&mut self, prize: &Prize) {
        self.0[prize.id as usize / 32] &= !(1 << (prize.id % 32));
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// In the order of the shelves.
    pub fn iter(self) -> impl Iterator<Item = &'static Prize> {
        let candidates = if self.is_empty() { &[] } else { PRIZES };
        candidates.iter().filter(move |prize| self.contains(prize))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    earned: PrizeSet,
    /// Earned, and not yet announced.
    pub untold: PrizeSet,
    /// Earned, and not yet looked at in the cabinet.
    pub unseen: PrizeSet,
    in_use: PrizeSet,
}

impl Collection {
    pub const EMPTY: Self = Self {
        earned: PrizeSet::EMPTY,
        untold: PrizeSet::EMPTY,
        unseen: PrizeSet::EMPTY,
        in_use: PrizeSet::EMPTY,
    };

    pub const fn has(&self, prize: &Prize) -> bool {
        self.earned.contains(prize)
    }

    pub fn count(&self) -> usize {
        self.earned.iter().count()
    }

    pub const fn uses(&self, prize: &Prize) -> bool {
        self.in_use.contains(prize)
    }

    /// Once earned, a prize stays, whatever becomes of the person or the record that earned it.
    pub const fn grant(&mut self, prize: &Prize) {
        if !self.has(prize) {
            self.earned.insert(prize);
            self.untold.insert(prize);
            self.unseen.insert(prize);
        }
    }

    /// Grants what somebody has just done in a match.
    #[inline(never)]
    pub fn hear(&mut self, deed: &Deed) {
        for prize in PRIZES.iter().filter(|prize| prize.feat.is_done_by(deed)) {
            self.grant(prize);
        }
    }

    /// Takes a prize's trim into use or out of it, and says whether it has one to use.
    pub fn toggle(&mut self, prize: &Prize) -> bool {
        let Some(trim) = prize.trim.filter(|_| self.has(prize)) else { return false };
        let was_in_use = self.uses(prize);
        for other in self.in_use.iter() {
            if other.trim.is_some_and(|other| other.clashes_with(trim)) {
                self.in_use.remove(other);
            }
        }
        if !was_in_use {
            self.in_use.insert(prize);
        }
        true
    }

    pub fn livery(&self) -> Livery {
        self.in_use.iter().filter_map(|prize| prize.trim).fold(Livery::PLAIN, Livery::with)
    }
}

impl Profile {
    /// Grants each prize that the records prove. Call it before every save, so that a result and
    /// its prize are written together.
    #[inline(never)]
    pub fn review_feats(&mut self) {
        for prize in PRIZES {
            if !self.collection.has(prize) && prize.feat.is_proved_by(self) {
                self.collection.grant(prize);
            }
        }
    }
}

stored!(struct PrizeSet(bits));
stored!(struct Collection { 0: earned, 1: untold, 2: unseen, 3: in_use });
