//! Hit rates, from a record or a score sheet.

use core::ops::AddAssign;

use super::tally::{Mark, Tally, Target};
use super::turn::ThrowIn;
use crate::base::stored;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub hits: u32,
    pub tries: u32,
}

impl Rate {
    /// Hits in a hundred tries, to the nearest; `None` with no tries.
    pub fn percent(self) -> Option<u32> {
        self.hits.saturating_mul(100).saturating_add(self.tries / 2).checked_div(self.tries)
    }

    fn add(&mut self, hits: impl Into<u32>, tries: impl Into<u32>) {
        self.hits = self.hits.saturating_add(hits.into());
        self.tries = self.tries.saturating_add(tries.into());
    }
}

/// One side's throwing. An illegal throw is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Batons at base kubbs from the baseline that felled one.
    pub eight_metres: Rate,
    /// Batons at base kubbs from an advantage line that felled one.
    pub from_advantage: Rate,
    /// Batons at field kubbs that felled any.
    pub field: Rate,
    /// Field kubbs felled, over batons at field kubbs.
    pub kubbs_a_baton: Rate,
    pub king: Rate,
    /// Kubbs that needed no second throw.
    pub thrown_in: Rate,
}

impl Stats {
    pub(crate) const NONE: Self = {
        let none = Rate { hits: 0, tries: 0 };
        Self {
            eight_metres: none,
            from_advantage: none,
            field: none,
            kubbs_a_baton: none,
            king: none,
            thrown_in: none,
        }
    };

    pub(super) fn add_throw_in(&mut self, throw_in: &ThrowIn) {
        let kubbs = throw_in.kubbs.saturating_add(throw_in.rescued);
        self.thrown_in.add(kubbs.saturating_sub(throw_in.second_throws), kubbs);
    }

    /// `before` is the tally as the baton was thrown.
    pub(super) fn add_baton(&mut self, before: &Tally, mark: Mark) {
        let (field, base) = mark.kubbs();
        match before.target() {
            Target::Field => {
                self.field.add(field > 0, 1u8);
                self.kubbs_a_baton.add(field, 1u8);
            }
            Target::Base if before.has_advantage() => self.from_advantage.add(base > 0, 1u8),
            Target::Base => self.eight_metres.add(base > 0, 1u8),
            Target::King => self.king.add(mark == Mark::King, 1u8),
        }
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        for (sum, rate) in [
            (&mut self.eight_metres, other.eight_metres),
            (&mut self.from_advantage, other.from_advantage),
            (&mut self.field, other.field),
            (&mut self.kubbs_a_baton, other.kubbs_a_baton),
            (&mut self.king, other.king),
            (&mut self.thrown_in, other.thrown_in),
        ] {
            sum.add(rate.hits, rate.tries);
        }
    }
}

stored!(struct Rate { 0: hits, 1: tries });
stored!(struct Stats {
    0: eight_metres, 1: from_advantage, 2: field, 3: kubbs_a_baton, 4: king, 5: thrown_in,
});
