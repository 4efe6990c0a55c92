//! Who takes each side in pass and play, with what handicap, and what a name may be.

use super::people::{People, Person, PersonId};
use super::seat::Occupant;
use super::squad::{self, Member, Squad};
use crate::base::stored;
use crate::rules::{Options, Team};

/// Ten capitals; an accented one takes two bytes.
pub type Name = heapless::String<20>;

pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÜÉ0123456789 ";
const MOST_LETTERS: usize = 10;
/// Pixels of the label font.
const WIDEST_NAME: i32 = 120;

/// The first guest's name, until someone picks another.
pub const GUESTS_NAME: &str = "BIRCH";

/// One side of pass and play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub squad: Squad,
    /// The base kubbs that this side must fell.
    pub targets: u8,
    pub batons: u8,
}

impl Entrant {
    const LEVEL: Self = Self {
        squad: Squad::EMPTY,
        targets: Options::MOST_BASE_KUBBS,
        batons: Options::MOST_BATONS,
    };

    const fn level(&mut self) {
        (self.targets, self.batons) = (Options::MOST_BASE_KUBBS, Options::MOST_BATONS);
    }

    pub fn is_sound(&self) -> bool {
        (1..=Options::MOST_BASE_KUBBS).contains(&self.targets)
            && (1..=Options::MOST_BATONS).contains(&self.batons)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// By team.
    pub entrants: [Entrant; 2],
}

impl Roster {
    pub const fn new() -> Self {
        Self { entrants: [Entrant::LEVEL; 2] }
    }

    pub const fn squad(&self, team: Team) -> &Squad {
        &self.entrants[team as usize].squad
    }

    pub fn team_of(&self, occupant: Occupant) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.squad(team).has(occupant))
    }

    pub fn players(&self) -> usize {
        self.entrants.iter().map(|side| side.squad.members().len()).sum()
    }

    /// The first, if they are the same size.
    pub fn smaller_team(&self) -> Team {
        let [one, two] = Team::BOTH.map(|team| self.squad(team).members().len());
        if two < one { Team::Two } else { Team::One }
    }

    pub fn has_handicap(&self) -> bool {
        let [one, two] = &self.entrants;
        (one.targets, one.batons) != (two.targets, two.batons)
    }

    /// Moves a player to the end of a team, or out of both, and says whether there was room.
    pub fn put(&mut self, occupant: Occupant, team: Option<Team>, people: &People) -> bool {
        if team.is_some_and(|team| self.squad(team).is_full()) {
            return false;
        }
        self.entrants.iter_mut().for_each(|side| side.squad.retain(|it| it != occupant));
        let member = Member::of(occupant, people);
        team.is_none_or(|team| self.entrants[team as usize].squad.add(member))
    }

    /// Fair teams need no handicap.
    pub fn deal(&mut self, people: &People, seed: u32) {
        self.entrants.iter_mut().for_each(Entrant::level);
        squad::deal(&mut self.entrants.each_mut().map(|side| &mut side.squad), people, seed);
    }

    /// Takes up changes of name, and drops anyone who has been deleted.
    pub fn follow(&mut self, people: &People) {
        let [one, two] = &mut self.entrants;
        one.squad.retain(|it| it.rating(people).is_some());
        two.squad.retain(|it| it.rating(people).is_some() && !one.squad.has(it));
        self.entrants.iter_mut().for_each(|side| side.squad.follow(people));
    }

    /// The same, and makes sure that a person plays and that each side has somebody. One who is
    /// put into an empty side has no handicap.
    #[inline(never)]
    pub fn fill(&mut self, people: &mut People) {
        self.follow(people);
        for team in Team::BOTH {
            if self.squad(team).members().is_empty() {
                let newcomer = self.free_person(people, team);
                self.entrants[team as usize].level();
                self.put(newcomer, Some(team), people);
            }
        }
        let is_computer =
            |side: &Entrant| side.squad.occupants().all(|it| it.character().is_some());
        if self.entrants.iter().all(is_computer) {
            let team = self.smaller_team();
            if self.squad(team).is_full() {
                self.entrants[team as usize].squad.pop();
            }
            self.put(Occupant::Person(PersonId::OWNER), Some(team), people);
        }
    }

    /// Somebody for an empty side: one of several on the other side, or whoever is not playing, or
    /// else a new guest.
    fn free_person(&self, people: &mut People, team: Team) -> Occupant {
        let other = self.squad(team.other());
        let free = people.iter().map(Person::id).map(Occupant::Person).find(|&it| !other.has(it));
        let spare = other.occupants().skip(1).last();
        spare.or(free).unwrap_or_else(|| {
            let guest = people.add(GUESTS_NAME).or_else(|_| people.add("ASH"));
            Occupant::Person(guest.unwrap_or(PersonId::NOBODY))
        })
    }
}

/// Adds a letter if the name would still fit on the rail, and says whether it did. The system's
/// font cannot be measured away from the device, so each letter is allowed more than it needs.
pub fn extend(name: &mut Name, letter: char) -> bool {
    let room = |letter| if matches!(letter, 'M' | 'W') { 14 } else { 11 };
    let fits = name.chars().chain([letter]).map(room).sum::<i32>() <= WIDEST_NAME
        && name.chars().count() < MOST_LETTERS;
    let is_stray_space = letter == ' ' && (name.is_empty() || name.ends_with(' '));
    fits && !is_stray_space && name.push(letter).is_ok()
}

/// Whether the picker could have made it, and so whether it fits wherever a name is drawn.
pub fn is_name(text: &str) -> bool {
    let mut name = Name::new();
    text.chars().all(|letter| LETTERS.contains(letter) && extend(&mut name, letter))
}

/// A letter as it stands in a name, or `?` if names have no such letter.
pub fn capital(letter: char) -> char {
    let capital = match u8::try_from(letter) {
        // Latin-1 keeps its accented capitals as far from their small letters as ASCII does.
        Ok(small @ 0xe0..) => char::from(small - 0x20),
        _ => letter.to_ascii_uppercase(),
    };
    if LETTERS.contains(capital) { capital } else { '?' }
}

/// As much of a name from a file as the screen can show.
pub fn printable(text: &str) -> Name {
    let mut name = Name::new();
    text.chars().take(MOST_LETTERS).for_each(|letter| _ = extend(&mut name, capital(letter)));
    name
}

stored!(struct Entrant { 0: squad, 1: targets, 2: batons } if Self::is_sound);
stored!(struct Roster { 0: entrants });

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::RAIL_NAME;
    use crate::opponent::Level;

    #[test]
    fn each_side_always_has_somebody_and_one_side_a_person() {
        let (mut roster, mut people) = (Roster::new(), People::new());
        let sides = |roster: &mut Roster, people: &mut People| {
            roster.fill(people);
            roster.entrants.each_ref().map(|side| format!("{} {}", side.squad.name(), side.batons))
        };
        roster.fill(&mut people);
        let [owner, guest] = Team::BOTH.map(|team| roster.squad(team).members()[0].occupant);
        roster.entrants.iter_mut().for_each(|side| side.batons = 3);
        assert_eq!(sides(&mut roster, &mut people), ["ASH 3", "BIRCH 3"]);
        roster.put(guest, Some(Team::One), &people);
        assert_eq!(sides(&mut roster, &mut people), ["ASH 3", "BIRCH 6"]);
        people.delete(guest.person());
        people.rename(PersonId::OWNER, "BIRCH").unwrap();
        assert_eq!(sides(&mut roster, &mut people), ["BIRCH 3", "ASH 6"]);

        roster.entrants[1].squad.pop();
        roster.put(owner, None, &people);
        for (team, level) in Team::BOTH.into_iter().zip([Level::Club, Level::Beginner]) {
            roster.put(Occupant::Level(level), Some(team), &people);
        }
        assert_eq!(sides(&mut roster, &mut people), ["BOSSE & CO 3", "NISSE 6"]);
        assert_eq!(roster.team_of(owner), Some(Team::One));
    }

    #[test]
    fn a_name_stops_growing_at_ten_letters_or_the_rails_width() {
        let typed = |letters: &str| {
            let mut name = Name::new();
            letters.chars().for_each(|letter| _ = extend(&mut name, letter));
            name
        };
        assert_eq!(typed("WWWWWWWWWW"), "WWWWWWWW");
        assert_eq!(typed("ÅÄÖÅÄÖÅÄÖÜÉ"), "ÅÄÖÅÄÖÅÄÖÜ");
        assert_eq!(typed("MAXIMILIAN"), "MAXIMILIAN");
        assert_eq!(typed(" BO  2"), "BO 2");
        assert_eq!(printable("Grå Ekar ☃x"), "GRÅ EKAR ?");
        assert!(is_name("BO 2") && is_name("") && !is_name("PLAYDAtE") && !is_name("WWWWWWWWW"));
        const _: () = assert!(WIDEST_NAME <= RAIL_NAME.max.x - RAIL_NAME.min.x);
    }
}
