//! Who meets whom in each round.

use super::{Contender, Season};
use crate::base::stored;
use crate::opponent::Rival;
use crate::rules::Options;

pub const CONTENDERS: usize = 8;
pub const LEAGUE_ROUNDS: usize = CONTENDERS - 1;
/// The league, the play-offs, the semi-finals and the final.
pub const ROUNDS: usize = LEAGUE_ROUNDS + 3;
/// This many go on from the league, and the first [`SEEDED`] of them straight to the semi-finals.
pub const QUALIFIERS: usize = 6;
pub const SEEDED: usize = 2;
pub(super) const TIES: usize = first_tie(ROUNDS);

const fn ties_in(round: usize) -> usize {
    match round {
        ..LEAGUE_ROUNDS => CONTENDERS / 2,
        ROUNDS.. => 0,
        _ if round == ROUNDS - 1 => 1,
        _ => 2,
    }
}

/// Where a round's results begin.
pub(super) const fn first_tie(round: usize) -> usize {
    let (mut earlier, mut count) = (0, 0);
    while earlier < round {
        count += ties_in(earlier);
        earlier += 1;
    }
    count
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TieResult {
    pub first_won: bool,
    /// The base kubbs that each side felled.
    pub kubbs: [u8; 2],
}

impl TieResult {
    pub(super) const fn reversed(self) -> Self {
        Self { first_won: !self.first_won, kubbs: [self.kubbs[1], self.kubbs[0]] }
    }

    /// 0 or 1.
    pub const fn winning_side(self) -> usize {
        !self.first_won as usize
    }
}

/// One match of a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    /// `None` until an earlier round has decided who.
    pub sides: [Option<Contender>; 2],
    pub result: Option<TieResult>,
}

impl Tie {
    pub fn winner(&self) -> Option<Contender> {
        self.sides[self.result?.winning_side()]
    }

    pub const fn owners_opponent(&self) -> Option<Rival> {
        match self.sides {
            [Some(Contender::Owner), Some(Contender::Rival(rival))]
            | [Some(Contender::Rival(rival)), Some(Contender::Owner)] => Some(rival),
            _ => None,
        }
    }
}

impl Season {
    /// The round to be played next, counted from 0. It is [`ROUNDS`] once the season is over.
    pub fn round(&self) -> usize {
        (1..=ROUNDS).take_while(|&round| first_tie(round) <= self.results.len()).count()
    }

    /// While the league goes on, the knock-out is as the table would draw it now.
    pub fn ties(&self, round: usize) -> impl Iterator<Item = Tie> {
        let mut seeds = [Contender::Owner; CONTENDERS];
        if round >= LEAGUE_ROUNDS {
            seeds = self.table(LEAGUE_ROUNDS).map(|row| row.contender);
        }
        (0..ties_in(round)).map(move |number| match round {
            ..LEAGUE_ROUNDS => {
                let sides = league_pair(round, number).map(|place| Some(self.draw[place]));
                Tie { sides, result: self.result(round, number) }
            }
            _ => self.knock_out(&seeds, round - LEAGUE_ROUNDS, number),
        })
    }

    pub(super) fn result(&self, round: usize, number: usize) -> Option<TieResult> {
        self.results.get(first_tie(round) + number).copied()
    }

    /// The fourth and fifth play off to meet the first, and the third and sixth to meet the second.
    fn knock_out(&self, seeds: &[Contender; CONTENDERS], stage: usize, number: usize) -> Tie {
        let tie = |stage, number, sides| Tie {
            sides,
            result: self.result(LEAGUE_ROUNDS + stage, number),
        };
        let play_off = |half: usize| tie(0, half, [Some(seeds[3 - half]), Some(seeds[4 + half])]);
        let semi_final = |half: usize| tie(1, half, [Some(seeds[half]), play_off(half).winner()]);
        match stage {
            0 => play_off(number),
            1 => semi_final(number),
            _ => tie(2, 0, [semi_final(0).winner(), semi_final(1).winner()]),
        }
    }
}

/// Two places in the draw. The first place stays put, and the rest turn round it.
pub(super) const fn league_pair(round: usize, number: usize) -> [usize; 2] {
    let behind = 1 + (round + LEAGUE_ROUNDS - number) % LEAGUE_ROUNDS;
    [if number == 0 { 0 } else { 1 + (round + number) % LEAGUE_ROUNDS }, behind]
}

stored!(struct TieResult { 0: first_won, 1: kubbs }
    if |result| result.kubbs.iter().all(|&kubbs| kubbs <= Options::MOST_BASE_KUBBS));
