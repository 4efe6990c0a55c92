//! The party's table.

use heapless::Vec;

use super::{GuestNumber, MOST_GUESTS, Party};
use crate::challenge::stunt::PartyPoints;

/// Points, and then not having lost a toss.
type TableScore = (PartyPoints, bool);

/// The best first. Those who are level keep the order of the first round, and share a place.
pub struct Standings(Vec<(u8, TableScore), MOST_GUESTS>);

impl Party {
    /// Over the first so many rounds.
    pub fn standings(&self, rounds: usize) -> Standings {
        let mut rows = Vec::<(u8, TableScore), _>::new();
        for (number, guest) in (0..).zip(&self.guests) {
            let score = (guest.total(rounds), rounds < self.rounds() || !guest.has_lost_toss);
            let row = rows.iter().take_while(|(_, other)| *other >= score).count();
            _ = rows.insert(row, (number, score));
        }
        Standings(rows)
    }
}

impl Standings {
    pub fn order(&self) -> impl Iterator<Item = GuestNumber> {
        self.0.iter().map(|&(number, _)| number.into())
    }

    pub fn leaders(&self) -> impl Iterator<Item = GuestNumber> {
        self.order().filter(|&number| self.place(number) == 1)
    }

    /// Counted from 0.
    pub fn row(&self, number: GuestNumber) -> usize {
        self.order().take_while(|&other| other != number).count()
    }

    /// Counted from 1.
    pub fn place(&self, number: GuestNumber) -> u8 {
        1 + self.0.iter().filter(|(_, other)| *other > self.score(number)).count() as u8
    }

    /// Alone in the lead.
    pub fn has_crown(&self, number: GuestNumber) -> bool {
        self.leaders().eq([number])
    }

    /// Alone at the foot.
    pub fn has_spoon(&self, number: GuestNumber) -> bool {
        usize::from(self.place(number)) == self.0.len()
    }

    fn score(&self, number: GuestNumber) -> TableScore {
        self.0[self.row(number)].1
    }
}
