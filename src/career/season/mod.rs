//! The season: a league of the owner and seven rivals, then a knock-out for the shield.
//!
//! Only the draw and the results are kept. The table and the bracket are worked out from them.

mod schedule;
mod table;

#[cfg(test)]
mod tests;

pub use schedule::{CONTENDERS, LEAGUE_ROUNDS, QUALIFIERS, ROUNDS, SEEDED, Tie, TieResult};
pub use table::TableRow;

use heapless::Vec;

use super::purpose::Purpose;
use super::rating::chance_of_winning;
use crate::base::random::Random;
use crate::base::stored;
use crate::opponent::Rival;
use crate::rules::Options;
use schedule::TIES;

/// How many past seasons are kept.
pub const ROLL: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Owner,
    Rival(Rival),
}

/// Which round of which season a match is for, so that it can count for no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonRound {
    pub season: u16,
    /// Counted from 0.
    pub round: u8,
}

/// How far the owner got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    League,
    PlayOff,
    SemiFinal,
    Final,
    Champion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastSeason {
    pub number: u16,
    pub champion: Contender,
    pub finish: Finish,
    /// The owner's in the league, counted from 1.
    pub place: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    /// Counted from 1, and 0 before the first.
    number: u16,
    /// The owner comes first. It sets the fixtures.
    draw: [Contender; CONTENDERS],
    /// Of whole rounds, in the order of the schedule.
    results: Vec<TieResult, TIES>,
    /// Decides the rivals' games among themselves.
    random: Random,
    /// The latest last.
    roll: Vec<PastSeason, ROLL>,
    shields: u16,
}

impl Season {
    pub const NONE: Self = Self {
        number: 0,
        draw: [Contender::Owner; CONTENDERS],
        results: Vec::new(),
        random: Random::new(0),
        roll: Vec::new(),
        shields: 0,
    };

    pub const fn number(&self) -> u16 {
        self.number
    }

    /// The seasons that the owner has won.
    pub const fn shields(&self) -> u16 {
        self.shields
    }

    /// The seasons played to their end.
    pub fn finished(&self) -> u16 {
        self.roll.last().map_or(0, |latest| latest.number)
    }

    pub fn roll(&self) -> &[PastSeason] {
        &self.roll
    }

    /// How this season ended, once it has.
    pub fn ending(&self) -> Option<&PastSeason> {
        self.roll.last().filter(|_| self.round() == ROUNDS)
    }

    /// Draws the next season, unless one is under way.
    #[inline(never)]
    pub fn begin(&mut self, seed: u32) {
        if self.number > 0 && self.round() < ROUNDS {
            return;
        }
        (self.number, self.random) = (self.number.saturating_add(1), Random::new(seed));
        self.results.clear();
        // The champion of the tour sits the first season out, and then each does in turn.
        let (count, turn) = (Rival::ALL.len(), usize::from(self.number - 1));
        let rivals = (0..).map(|next| Rival::ALL[(3 * turn + next) % count]);
        for (place, rival) in (1..CONTENDERS).zip(rivals) {
            self.draw[place] = Contender::Rival(rival);
            self.draw.swap(place, 1 + self.random.below(place as u32) as usize);
        }
    }

    /// The rival who sits this season out.
    pub fn referee(&self) -> Option<Rival> {
        Rival::ALL.into_iter().rfind(|&rival| !self.draw.contains(&Contender::Rival(rival)))
    }

    /// The owner's next match. There always is one while a season is under way.
    pub fn next_match(&self) -> Option<Purpose> {
        let round = self.round();
        let rival = self.ties(round).find_map(|tie| tie.owners_opponent())?;
        Some(Purpose::Season(rival, SeasonRound { season: self.number, round: round as u8 }))
    }

    /// Counts a match if it is the one that is due, and plays the rivals' games up to the owner's
    /// next. The owner is first in `result`.
    #[inline(never)]
    pub fn count(&mut self, purpose: Purpose, result: TieResult) {
        if self.next_match() != Some(purpose) {
            return;
        }
        self.play_round(result);
        while self.round() < ROUNDS && self.next_match().is_none() {
            self.play_round(result);
        }
        if self.round() == ROUNDS {
            self.enter_on_roll();
        }
    }

    fn play_round(&mut self, owners: TieResult) {
        let ties: Vec<Tie, { CONTENDERS / 2 }> = self.ties(self.round()).collect();
        for tie in ties {
            let result = match tie.sides {
                [Some(Contender::Rival(first)), Some(Contender::Rival(second))] => {
                    modelled_game([first, second], &mut self.random)
                }
                [Some(Contender::Owner), _] => owners,
                _ => owners.reversed(),
            };
            _ = self.results.push(result);
        }
    }

    /// Whether the owner has played a match of this season's knock-out.
    pub fn played_knock_out(&self) -> bool {
        let mut ties = (LEAGUE_ROUNDS..self.round()).flat_map(|round| self.ties(round));
        ties.any(|tie| tie.owners_opponent().is_some())
    }

    fn enter_on_roll(&mut self) {
        let Some(champion) = self.ties(ROUNDS - 1).find_map(|tie| tie.winner()) else { return };
        let knock_out = (LEAGUE_ROUNDS..).zip([Finish::PlayOff, Finish::SemiFinal, Finish::Final]);
        let reached = knock_out
            .filter(|&(round, _)| self.ties(round).any(|tie| tie.owners_opponent().is_some()));
        let finish = match champion {
            Contender::Owner => Finish::Champion,
            Contender::Rival(_) => reached.last().map_or(Finish::League, |(_, finish)| finish),
        };
        let place = self.place_of(Contender::Owner, LEAGUE_ROUNDS);
        if self.roll.is_full() {
            self.roll.remove(0);
        }
        _ = self.roll.push(PastSeason { number: self.number, champion, finish, place });
        self.shields = self.shields.saturating_add((finish == Finish::Champion).into());
    }

    /// Whether play can go on from here.
    fn is_sound(&self) -> bool {
        if self.number == 0 {
            return *self == Self::NONE;
        }
        let is_drawn_once = |place: usize| !self.draw[..place].contains(&self.draw[place]);
        self.draw[0] == Contender::Owner
            && (1..CONTENDERS).all(is_drawn_once)
            && self.results.len() == schedule::first_tie(self.round())
            && (self.next_match().is_some() || self.ending().is_some())
    }
}

/// A game between two rivals, by their ratings. The wider the gap, the fewer kubbs an underdog
/// fells in losing.
fn modelled_game(rivals: [Rival; 2], random: &mut Random) -> TieResult {
    let [first, second] = rivals.map(|rival| rival.character().rating);
    let chance = chance_of_winning(first, second);
    let first_won = random.between(0.0, 1.0) < chance;
    let losers_chance = if first_won { 1.0 - chance } else { chance };
    let each_kubb = 0.3 + 0.6 * losers_chance.min(0.7);
    let felled = (0..Options::MOST_BASE_KUBBS - 1).filter(|_| random.between(0.0, 1.0) < each_kubb);
    let kubbs = [Options::MOST_BASE_KUBBS, felled.count() as u8];
    let result = TieResult { first_won: true, kubbs };
    if first_won { result } else { result.reversed() }
}

stored!(enum Contender { 0 => Owner, 1 => Rival(rival) });
stored!(enum Finish { 0 => League, 1 => PlayOff, 2 => SemiFinal, 3 => Final, 4 => Champion });
stored!(struct SeasonRound { 0: season, 1: round in 0..ROUNDS as u8 });
stored!(struct PastSeason { 0: number, 1: champion, 2: finish, 3: place in 1..=CONTENDERS as u8 });
stored!(struct Season from (Self::NONE) {
    0: number, 1: draw, 2: results, 3: random, 4: roll, 5: shields,
} if Self::is_sound);
