//! Who is in a team: one to six people or computer players.

use heapless::Vec;

pub use super::dealing::deal;
use super::likeness::Likeness;
use super::people::{People, PersonId};
use super::rating::{Points, Rating};
use super::roster::{self, Name};
use super::seat::Occupant;
use crate::art::FarFigure;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written, require};
use crate::base::{stored, text};
use crate::rules::MOST_PLAYERS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub occupant: Occupant,
    /// A copy, so that a match or a table can still name someone who has been deleted.
    pub name: Name,
    pub likeness: Likeness,
}

impl Member {
    pub const NOBODY: Self = Self {
        occupant: Occupant::Person(PersonId::NOBODY),
        name: Name::new(),
        likeness: Likeness::FIRST,
    };

    pub fn of(occupant: Occupant, people: &People) -> Self {
        let mut member = Self { occupant, ..Self::NOBODY };
        member.follow(people);
        member
    }

    pub fn figure(&self) -> &'static FarFigure {
        self.occupant.character().map_or(self.likeness.figure(), |it| it.looks.far)
    }

    /// Takes up any change of name. Someone who has been deleted stays as they were.
    pub fn follow(&mut self, people: &People) {
        if let Some(character) = self.occupant.character() {
            self.name = text!("{}", character.short_name);
        } else if let Some(person) = people.get(self.occupant.person()) {
            self.name = text!("{}", person.name());
            self.likeness = person.likeness();
        }
    }
}

/// In the order in which they throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squad(Vec<Member, MOST_PLAYERS>);

impl Squad {
    /// A match cannot start with it.
    pub const EMPTY: Self = Self(Vec::new());

    /// Of the first six.
    pub fn of(occupants: impl IntoIterator<Item = Occupant>, people: &People) -> Self {
        let members = occupants.into_iter().map(|occupant| Member::of(occupant, people));
        Self(members.take(MOST_PLAYERS).collect())
    }

    pub fn members(&self) -> &[Member] {
        &self.0
    }

    pub fn occupants(&self) -> impl Iterator<Item = Occupant> + Clone {
        self.0.iter().map(|member| member.occupant)
    }

    pub fn has(&self, occupant: Occupant) -> bool {
        self.occupants().any(|own| own == occupant)
    }

    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// Says whether there was room for someone new.
    pub fn add(&mut self, member: Member) -> bool {
        !self.has(member.occupant) && self.0.push(member).is_ok()
    }

    pub fn pop(&mut self) -> Option<Member> {
        self.0.pop()
    }

    pub fn retain(&mut self, stays: impl Fn(Occupant) -> bool) {
        self.0.retain(|member| stays(member.occupant));
    }

    pub fn members_mut(&mut self) -> &mut [Member] {
        &mut self.0
    }

    pub fn follow(&mut self, people: &People) {
        self.0.iter_mut().for_each(|member| member.follow(people));
    }

    pub fn name(&self) -> Name {
        team_name(self.0.iter().map(|member| member.name.as_str()))
    }

    pub fn rating(&self, people: &People) -> Points {
        team_rating(self.occupants(), people)
    }
}

/// One player's own name, or ASH & BO, or ASH & CO. It fits wherever a person's name does.
pub fn team_name<'a>(mut names: impl Iterator<Item = &'a str>) -> Name {
    let first = names.next().unwrap_or_default();
    let joined = |first: &str, second: &str| {
        let mut name = Name::new();
        let mut letters = first.trim_end().chars().chain(" & ".chars()).chain(second.chars());
        letters.all(|letter| roster::extend(&mut name, letter)).then_some(name)
    };
    let Some(second) = names.next() else { return text!("{first}") };
    let shortenings = (1..=first.len()).rev().filter_map(|end| first.get(..end));
    (names.next().is_none().then(|| joined(first, second)).flatten())
        .or_else(|| shortenings.filter_map(|first| joined(first, "CO")).next())
        .unwrap_or_default()
}

/// The mean, since everyone has an equal share of the batons. Someone who has been deleted counts
/// as a newcomer.
pub fn team_rating(occupants: impl Iterator<Item = Occupant>, people: &People) -> Points {
    let ratings = occupants.map(|it| it.rating(people).unwrap_or(Rating::NEW.points()));
    let (sum, count) = ratings.fold((0, 0), |(sum, count), it| (sum + u32::from(it), count + 1));
    sum.checked_div(count).unwrap_or(0) as Points
}

stored!(struct Member from (Self::NOBODY) { 0: occupant, 1: name, 2: likeness }
    if |member| member.occupant.character().is_some() || roster::is_name(&member.name));

impl Blank for Squad {
    const BLANK: Self = Self::EMPTY;
}

/// An array of members. A person's id alone is a team of one.
impl Stored for Squad {
    fn store(&self, out: &mut Encoder) -> Written {
        self.0.store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        if from.datatype()? != minicbor::data::Type::Array {
            let mut person = PersonId::NOBODY;
            person.load(from)?;
            self.0.clear();
            self.add(Member { occupant: Occupant::Person(person), ..Member::NOBODY });
            return Ok(());
        }
        self.0.load(from)?;
        require(self.occupants().enumerate().all(|(place, occupant)| {
            self.occupants().position(|other| other == occupant) == Some(place)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_teams_name_fits_where_a_persons_does() {
        let name = |names: &[&str]| team_name(names.iter().copied());
        assert_eq!(name(&["MAXIMILIAN"]), "MAXIMILIAN");
        assert_eq!(name(&["ASH", "BO"]), "ASH & BO");
        assert_eq!(name(&["ASH", "BO", "CY"]), "ASH & CO");
        assert_eq!(name(&["MAXIMILIAN", "BO"]), "MAXIM & CO");
        assert_eq!(name(&["ÅÄÖÅ ÄÖ", "BIRCH"]), "ÅÄÖÅ & CO");
    }
}
