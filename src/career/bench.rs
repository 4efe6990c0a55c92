//! One team in a match: a seat for each of its players.

use heapless::Vec;

use super::people::{People, PersonId};
use super::rating::Points;
use super::roster::Name;
use super::seat::{DifficultyRule, Occupant, Seat};
use super::squad::{self, Member};
use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written};
use crate::rules::{MOST_PLAYERS, PlayerNumber, Team};

/// One player of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId {
    pub team: Team,
    pub number: PlayerNumber,
}

/// It has at least one seat in any match that has started.
#[derive(Clone, Debug, PartialEq)]
pub struct Bench(Vec<Seat, MOST_PLAYERS>);

impl Bench {
    pub const EMPTY: Self = Self(Vec::new());

    #[inline(never)]
    pub fn fill(&mut self, members: &[Member], people: &People, rule: DifficultyRule) {
        self.0.clear();
        let nobody = [Member::NOBODY];
        for member in if members.is_empty() { &nobody } else { members } {
            _ = self.0.push(Seat::EMPTY);
            if let Some(seat) = self.0.last_mut() {
                (seat.occupant, seat.name) = (member.occupant, member.name.clone());
                seat.likeness = member.likeness;
                seat.difficulty = rule.of(people.at(seat.person()));
                seat.follow(people, rule);
            }
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.0
    }

    pub fn seats_mut(&mut self) -> &mut [Seat] {
        &mut self.0
    }

    pub fn size(&self) -> u8 {
        self.0.len() as u8
    }

    /// Each person's number and seat.
    pub fn people(&self) -> impl Iterator<Item = (PlayerNumber, &Seat)> + Clone {
        (0..).zip(&self.0).filter(|(_, seat)| !seat.is_computer())
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    pub fn has(&self, person: PersonId) -> bool {
        self.0.iter().any(|seat| seat.occupant == Occupant::Person(person))
    }

    pub fn name(&self) -> Name {
        squad::team_name(self.0.iter().map(|seat| seat.name.as_str()))
    }

    pub fn rating(&self, people: &People) -> Points {
        squad::team_rating(self.0.iter().map(|seat| seat.occupant), people)
    }
}

stored!(struct SeatId { 0: team, 1: number });

impl Blank for Bench {
    const BLANK: Self = Self::EMPTY;
}

/// An array of seats. A seat alone is a team of one.
impl Stored for Bench {
    fn store(&self, out: &mut Encoder) -> Written {
        self.0.store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        if from.datatype()? == minicbor::data::Type::Array {
            return self.0.load(from);
        }
        self.0.clear();
        _ = self.0.push(Seat::EMPTY);
        self.0[0].load(from)
    }
}
