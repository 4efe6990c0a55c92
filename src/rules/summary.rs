//! A game in a few figures, for the card that ends it.

use super::options::PerSide;
use super::record::Record;
use super::rota::PlayerNumber;
use super::stats::Rate;
use super::tally::Mark;
use crate::world::pitch::Side;

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Felling {
    FieldKubb,
    BaseKubb,
    King,
    /// Two kubbs or more with one baton.
    Several(u8),
}

/// One side's batons. Of two equal throws, the later is the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub kubbs_felled: u16,
    /// Batons that felled anything that counted.
    pub hits: Rate,
    /// With its turn.
    pub best: Option<(Felling, u16)>,
}

impl Summary {
    pub fn of(record: &Record) -> PerSide<Self> {
        let (mut sides, mut side) = (PerSide::<Self>::default(), record.first());
        for (number, turn) in (1..).zip(record.turns()) {
            turn.marks().for_each(|mark| sides[side].add(mark, number));
            side = side.other();
        }
        sides
    }

    /// Of one player's batons.
    pub fn by(record: &Record, side: Side, player: PlayerNumber) -> Self {
        let mut summary = Self::default();
        for (number, (_, turn)) in (1..).zip(record.turns_by_side()).filter(|it| it.1.0 == side) {
            let own = turn.batons().filter(|&(thrower, _)| thrower == player);
            own.for_each(|(_, mark)| summary.add(mark, number));
        }
        summary
    }

    fn add(&mut self, mark: Mark, turn: u16) {
        let (field, base) = mark.kubbs();
        let feat = match (mark, field + base) {
            (Mark::King, _) => Some(Felling::King),
            (Mark::EarlyKing { .. }, _) | (_, 0) => None,
            (_, 1) if base == 1 => Some(Felling::BaseKubb),
            (_, 1) => Some(Felling::FieldKubb),
            (_, kubbs) => Some(Felling::Several(kubbs)),
        };
        self.kubbs_felled += u16::from(field + base);
        self.hits.tries += 1;
        self.hits.hits += u32::from(feat.is_some());
        self.best = self.best.max(feat.map(|feat| (feat, turn)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_beats_the_king_and_an_early_king_is_no_hit() {
        let mut summary = Summary::default();
        let early = Mark::EarlyKing { field: 3, base: 0 };
        for (mark, turn) in
            [Mark::MISS, Mark::Kubbs { field: 1, base: 1 }, early, Mark::King].into_iter().zip(1..)
        {
            summary.add(mark, turn);
        }
        let hits = Rate { hits: 2, tries: 4 };
        assert_eq!(
            summary,
            Summary { kubbs_felled: 5, hits, best: Some((Felling::Several(2), 2)) }
        );
    }
}
