//! Who is in a team: one to six people or computer players.

use heapless::Vec;

use super::people::{People, PersonId};
use super::rating::{Points, Rating};
use super::roster::{self, Name};
use super::seat::Occupant;
use crate::base::random::Random;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written, require};
use crate::base::{stored, text};
use crate::rules::MOST_PLAYERS;

/// A deal tries this many exchanges for each player.
const EXCHANGES_A_PLAYER: usize = 24;
/// Teams this near in rating are as good as even, which leaves room for the next deal to differ.
const EVEN_ENOUGH: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub occupant: Occupant,
    /// A copy, so that a match or a table can still name someone who has been deleted.
    pub name: Name,
}

impl Member {
    pub const NOBODY: Self =
        Self { occupant: Occupant::Person(PersonId::NOBODY), name: Name::new() };

    pub fn of(occupant: Occupant, people: &People) -> Self {
        let mut member = Self { occupant, ..Self::NOBODY };
        member.follow(people);
        member
    }

    /// Takes up any change of name. Someone who has been deleted stays as they were.
    pub fn follow(&mut self, people: &People) {
        if let Some(character) = self.occupant.character() {
            self.name = text!("{}", character.short_name);
        } else if let Some(person) = people.get(self.occupant.person()) {
            self.name = text!("{}", person.name());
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

/// Deals everyone in these squads again, into teams whose sizes differ by at most one and whose
/// ratings are near. Another seed gives another fair deal, if there is one.
#[inline(never)]
pub fn deal(squads: &mut [Squad], people: &People, seed: u32) {
    even_out_sizes(squads);
    let mut random = Random::new(seed);
    let mut ratings: Vec<Vec<Points, MOST_PLAYERS>, 8> = Vec::new();
    for squad in squads.iter().take(ratings.capacity()) {
        let rating = |occupant| team_rating([occupant].into_iter(), people);
        _ = ratings.push(squad.occupants().map(rating).collect());
    }
    let players: usize = ratings.iter().map(|team| team.len()).sum();
    for exchange in 0..players * (2 + EXCHANGES_A_PLAYER) {
        let is_shuffling = exchange < 2 * players;
        if !is_shuffling && exchange % players == 0 && spread(&ratings) <= EVEN_ENOUGH {
            return;
        }
        let teams = [(); 2].map(|()| random.below(ratings.len() as u32) as usize);
        let [a, b] = teams.map(|team| random.below(ratings[team].len() as u32) as usize);
        let (Ok([one, two]), Ok([first, second])) =
            (ratings.get_disjoint_mut(teams), squads.get_disjoint_mut(teams))
        else {
            continue;
        };
        if a >= one.len() || b >= two.len() {
            continue;
        }
        let before = mean(one).abs_diff(mean(two));
        core::mem::swap(&mut one[a], &mut two[b]);
        if is_shuffling || mean(one).abs_diff(mean(two)) < before {
            core::mem::swap(&mut first.0[a], &mut second.0[b]);
        } else {
            core::mem::swap(&mut one[a], &mut two[b]);
        }
    }
}

fn even_out_sizes(squads: &mut [Squad]) {
    for _ in 0..squads.len() * MOST_PLAYERS {
        let sizes = squads.iter().map(|squad| squad.0.len()).zip(0..);
        if let (Some((fewest, to)), Some((most, from))) = (sizes.clone().min(), sizes.max())
            && most > fewest + 1
            && let Some(member) = squads[from].0.pop()
        {
            squads[to].add(member);
        }
    }
}

fn mean(ratings: &[Points]) -> u32 {
    ratings.iter().map(|&it| u32::from(it)).sum::<u32>() / ratings.len().max(1) as u32
}

fn spread(teams: &[Vec<Points, MOST_PLAYERS>]) -> u32 {
    let means = teams.iter().map(|team| mean(team));
    means.clone().max().unwrap_or(0) - means.min().unwrap_or(0)
}

stored!(struct Member from (Self::NOBODY) { 0: occupant, 1: name }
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
    use crate::opponent::{Level, Rival};

    #[test]
    fn a_teams_name_fits_where_a_persons_does() {
        let name = |names: &[&str]| team_name(names.iter().copied());
        assert_eq!(name(&["MAXIMILIAN"]), "MAXIMILIAN");
        assert_eq!(name(&["ASH", "BO"]), "ASH & BO");
        assert_eq!(name(&["ASH", "BO", "CY"]), "ASH & CO");
        assert_eq!(name(&["MAXIMILIAN", "BO"]), "MAXIM & CO");
        assert_eq!(name(&["ÅÄÖÅ ÄÖ", "BIRCH"]), "ÅÄÖÅ & CO");
    }

    #[test]
    fn a_deal_is_fair_keeps_everyone_and_varies() {
        let people = People::new();
        let everyone = Rival::ALL.map(Occupant::Rival).into_iter();
        let everyone: std::vec::Vec<_> = everyone.chain(Level::ALL.map(Occupant::Level)).collect();
        for (teams, players, widest) in [(2, 7, 40), (2, 12, 15), (4, 12, 60)] {
            let mut firsts = std::collections::BTreeSet::new();
            for seed in 0..20 {
                let mut lopsided = everyone[..players].chunks(MOST_PLAYERS);
                let mut next = || lopsided.next().unwrap_or_default().iter().copied();
                let mut squads: std::vec::Vec<_> =
                    (0..teams).map(|_| Squad::of(next(), &people)).collect();
                deal(&mut squads, &people, seed);
                let places = |it| squads.iter().filter(|squad| squad.has(it)).count();
                assert!(everyone[..players].iter().all(|&it| places(it) == 1));
                assert!(squads.iter().all(|squad| squad.0.len() - players / teams < 2));
                let ratings = squads.iter().map(|squad| squad.rating(&people));
                let gap = ratings.clone().max().unwrap() - ratings.min().unwrap();
                assert!(gap <= widest, "{teams} teams of {players} players: {gap}");
                firsts.insert(format!("{:?}", squads[0]));
            }
            assert!(firsts.len() > 3);
        }
    }
}
