//! The league table.

use super::schedule::{CONTENDERS, LEAGUE_ROUNDS, league_pair};
use super::{Contender, Season};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub contender: Contender,
    /// A bit for each round that they won.
    rounds_won: u8,
    /// Base kubbs felled, less those lost.
    pub margin: i8,
    felled: u8,
}

impl TableRow {
    pub const fn wins(&self) -> u8 {
        self.rounds_won.count_ones() as u8
    }

    pub const fn won_round(&self, round: usize) -> bool {
        self.rounds_won >> round & 1 == 1
    }

    const fn merit(&self) -> (u8, i8, u8) {
        (self.wins(), self.margin, self.felled)
    }
}

impl Season {
    /// As it stood after at most this many rounds: by wins, margin, kubbs felled, and the draw.
    #[inline(never)]
    pub fn table(&self, rounds: usize) -> [TableRow; CONTENDERS] {
        let mut rows =
            self.draw.map(|contender| TableRow { contender, rounds_won: 0, margin: 0, felled: 0 });
        for round in 0..rounds.min(LEAGUE_ROUNDS) {
            for number in 0..CONTENDERS / 2 {
                let Some(result) = self.result(round, number) else { continue };
                for (side, place) in league_pair(round, number).into_iter().enumerate() {
                    let row = &mut rows[place];
                    row.rounds_won |= u8::from(side == result.winning_side()) << round;
                    row.margin += result.kubbs[side] as i8 - result.kubbs[1 - side] as i8;
                    row.felled += result.kubbs[side];
                }
            }
        }
        // `core` has no stable sort.
        for end in 1..CONTENDERS {
            for place in (1..=end).rev() {
                if rows[place].merit() > rows[place - 1].merit() {
                    rows.swap(place, place - 1);
                }
            }
        }
        rows
    }

    /// In that table, counted from 1.
    pub fn place_of(&self, contender: Contender, rounds: usize) -> u8 {
        self.table(rounds).iter().take_while(|row| row.contender != contender).count() as u8 + 1
    }
}
