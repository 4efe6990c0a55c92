//! Everyone who plays on this device. Results and habits are theirs, whichever side they take.

use heapless::Vec;

use super::likeness::Likeness;
use super::rating::Rating;
use super::records::{Records, Score};
use super::roster::{GUESTS_NAME, Name, is_name};
use crate::base::stored;
use crate::throw::{Difficulty, Habit};

/// Eight teams of six.
pub const MOST_PEOPLE: usize = 48;
/// Until the owner picks a name.
const OWNERS_NAME: &str = "ASH";

/// Stays the same through a change of name, and is never given to anyone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonId(u32);

impl PersonId {
    pub const OWNER: Self = Self(0);
    pub const NOBODY: Self = Self(u32::MAX);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    id: PersonId,
    name: Name,
    pub records: Records,
    pub rating: Rating,
    pub habit: Habit,
    /// In games with other people. `None` follows the options.
    pub difficulty: Option<Difficulty>,
    pub is_child: bool,
    /// Whether they throw with the buttons in a match or a party. `None` goes by the crank.
    pub docked: Option<bool>,
    /// `None` until they pick one.
    likeness: Option<Likeness>,
    /// Games won against each person, in the order of [`People::iter`]. Missing ones are 0.
    wins_over: Vec<u16, MOST_PEOPLE>,
}

impl Person {
    const NEW: Self = Self {
        id: PersonId::OWNER,
        name: Name::new(),
        records: Records::new(),
        rating: Rating::NEW,
        habit: Habit::NEW,
        difficulty: None,
        is_child: false,
        docked: None,
        likeness: None,
        wins_over: Vec::new(),
    };

    pub const fn id(&self) -> PersonId {
        self.id
    }

    pub fn name(&self) -> &str {
        if self.name.is_empty() { OWNERS_NAME } else { &self.name }
    }

    /// Whether they still go by a name that the game gave them.
    pub fn is_unnamed(&self) -> bool {
        [OWNERS_NAME, GUESTS_NAME].contains(&self.name())
    }

    pub const fn likeness(&self) -> Likeness {
        match self.likeness {
            Some(picked) => picked,
            None => Likeness::given(self.id.0, self.is_child),
        }
    }

    pub const fn pick_likeness(&mut self, likeness: Likeness) {
        self.likeness = Some(likeness);
    }

    pub fn difficulty_or(&self, of_options: Difficulty) -> Difficulty {
        if self.is_child { Difficulty::Child } else { self.difficulty.unwrap_or(of_options) }
    }
}

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameRefusal {
    /// It is blank, or the picker could not have made it.
    NoName,
    Taken(PersonId),
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub struct People {
    owner: Person,
    /// In the order in which they joined.
    guests: Vec<Person, { MOST_PEOPLE - 1 }>,
    last_id: PersonId,
    /// Takes the place of someone who was deleted in the middle of a match.
    stand_in: Person,
}

impl People {
    pub const fn new() -> Self {
        Self {
            owner: Person::NEW,
            guests: Vec::new(),
            last_id: PersonId::OWNER,
            stand_in: Person::NEW,
        }
    }

    pub(super) fn clear(&mut self) {
        self.guests.clear();
        self.last_id = PersonId::OWNER;
        self.owner = Person::NEW;
        self.stand_in = Person::NEW;
    }

    pub const fn owner(&self) -> &Person {
        &self.owner
    }

    pub const fn owner_mut(&mut self) -> &mut Person {
        &mut self.owner
    }

    /// The owner comes first.
    pub fn iter(&self) -> impl Iterator<Item = &Person> + Clone {
        [&self.owner].into_iter().chain(&self.guests)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        [&mut self.owner].into_iter().chain(&mut self.guests)
    }

    pub fn count(&self) -> usize {
        1 + self.guests.len()
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.iter().find(|person| person.id == id)
    }

    pub fn named(&self, name: &str) -> Option<&Person> {
        self.iter().find(|person| person.name() == name)
    }

    /// The person, or a stand-in of whom nothing is saved.
    pub fn at(&self, id: PersonId) -> &Person {
        self.get(id).unwrap_or(&self.stand_in)
    }

    pub fn at_mut(&mut self, id: PersonId) -> &mut Person {
        let mut everyone = [&mut self.owner].into_iter().chain(&mut self.guests);
        everyone.find(|person| person.id == id).unwrap_or(&mut self.stand_in)
    }

    #[inline(never)]
    pub fn add(&mut self, name: &str) -> Result<PersonId, NameRefusal> {
        let name = self.free_name(name, None)?;
        let next = self.last_id.0.checked_add(1).map(PersonId);
        let id = next.filter(|&id| id != PersonId::NOBODY).ok_or(NameRefusal::Full)?;
        self.guests.push(Person { id, name, ..Person::NEW }).or(Err(NameRefusal::Full))?;
        self.last_id = id;
        Ok(id)
    }

    pub fn rename(&mut self, id: PersonId, name: &str) -> Result<(), NameRefusal> {
        self.at_mut(id).name = self.free_name(name, Some(id))?;
        Ok(())
    }

    /// The owner cannot be deleted.
    pub fn delete(&mut self, id: PersonId) {
        let Some(place) = self.place_of(id).filter(|&place| place > 0) else { return };
        self.guests.remove(place - 1);
        for person in self.iter_mut().filter(|person| place < person.wins_over.len()) {
            person.wins_over.remove(place);
        }
    }

    /// Counts a game between two people. One who has been deleted counts for nothing.
    pub fn add_win(&mut self, winner: PersonId, loser: PersonId) {
        let (Some(_), Some(place)) = (self.get(winner), self.place_of(loser)) else { return };
        let wins = &mut self.at_mut(winner).wins_over;
        _ = wins.resize(wins.len().max(place + 1), 0);
        wins[place] = wins[place].saturating_add(1);
    }

    /// The games in which these two were on opposite sides.
    pub fn score_against(&self, own: PersonId, other: PersonId) -> Score {
        let wins = |winner, loser| self.get(winner)?.wins_over.get(self.place_of(loser)?).copied();
        Score { won: wins(own, other).unwrap_or(0), lost: wins(other, own).unwrap_or(0) }
    }

    fn place_of(&self, id: PersonId) -> Option<usize> {
        self.iter().position(|person| person.id == id)
    }

    fn free_name(&self, name: &str, asker: Option<PersonId>) -> Result<Name, NameRefusal> {
        let name = name.trim();
        match self.named(name).map(Person::id) {
            Some(holder) if Some(holder) != asker => Err(NameRefusal::Taken(holder)),
            _ if name.is_empty() || !is_name(name) => Err(NameRefusal::NoName),
            _ => name.try_into().or(Err(NameRefusal::NoName)),
        }
    }

    fn is_sound(&self) -> bool {
        self.owner.id == PersonId::OWNER
            && self.iter().is_sorted_by(|earlier, later| earlier.id.0 < later.id.0)
            && self.iter().all(|person| person.id.0 <= self.last_id.0)
            && self.iter().all(|person| person.wins_over.len() <= self.count())
    }
}

stored!(struct PersonId(number));
stored!(struct Person from (Self::NEW) {
    0: id, 1: name, 2: records, 3: habit, 5: difficulty, 6: rating, 7: likeness, 8: is_child,
    9: docked, 10: wins_over,
} if |person| is_name(&person.name));
stored!(struct People { 0: owner, 1: guests, 2: last_id; stand_in = Person::NEW }
    if Self::is_sound);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_belongs_to_one_person() {
        let mut people = People::new();
        let bo = people.add(" BO ").unwrap();
        assert_eq!(people.add("BO"), Err(NameRefusal::Taken(bo)));
        assert_eq!(people.rename(bo, "ASH"), Err(NameRefusal::Taken(PersonId::OWNER)));
        assert_eq!(["", " ", "bo"].map(|name| people.add(name)), [Err(NameRefusal::NoName); 3]);
        assert_eq!(["BO", "ÅSA"].map(|name| people.rename(bo, name)), [Ok(()); 2]);
        assert!(people.iter().map(Person::name).eq(["ASH", "ÅSA"]));
    }

    #[test]
    fn scores_between_people_outlast_a_new_name_and_anyone_elses_deletion() {
        let mut people = People::new();
        let [bo, cy, di] = ["BO", "CY", "DI"].map(|name| people.add(name).unwrap());
        for (winner, loser) in [(bo, di), (di, bo), (di, bo), (cy, di), (di, cy), (bo, cy)] {
            people.add_win(winner, loser);
        }
        people.rename(di, "DAG").unwrap();
        people.delete(cy);
        [(cy, bo), (bo, cy)].into_iter().for_each(|(winner, loser)| people.add_win(winner, loser));
        let mut people = stored::round_trip(&people).unwrap();
        assert_eq!(people.score_against(bo, di), Score { won: 1, lost: 2 });
        let newcomer = people.add("CY").unwrap();
        for (own, other) in [(bo, cy), (bo, newcomer), (di, newcomer), (PersonId::OWNER, di)] {
            assert_eq!(people.score_against(own, other), Score::NONE);
        }
    }

    #[test]
    fn the_first_eight_look_different_and_a_picked_face_stays() {
        let mut people = People::new();
        (1..8).for_each(|number| _ = people.add(&number.to_string()));
        assert!(people.iter().map(Person::likeness).eq(Likeness::all().take(8)));
        people.owner_mut().is_child = true;
        assert_eq!(people.owner().likeness().name(), "FLOWERS");
        people.owner_mut().pick_likeness(Likeness::FIRST.turned(-1));
        people.owner_mut().is_child = false;
        assert_eq!(stored::round_trip(&people).unwrap().owner().likeness().name(), "BEAR CUB");
    }

    #[test]
    fn a_newcomer_inherits_nothing_from_someone_deleted() {
        let mut people = People::new();
        let ids: std::vec::Vec<_> =
            (1..MOST_PEOPLE).map(|number| people.add(&number.to_string()).unwrap()).collect();
        assert_eq!(people.add("BO"), Err(NameRefusal::Full));
        let last = ids[ids.len() - 1];
        [last, PersonId::OWNER].into_iter().for_each(|id| people.delete(id));
        people.at_mut(last).habit.reversed = true;

        let mut people = stored::round_trip(&people).unwrap();
        assert!(!ids.contains(&people.add("BO").unwrap()));
        assert_eq!((people.count(), people.get(last)), (MOST_PEOPLE, None));
        assert!(people.iter().all(|person| !person.habit.reversed));
    }
}
