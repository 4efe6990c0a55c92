//! The people who play on this device: their names and handicaps.

use crate::base::codec::stored;
use crate::rules::{Options, Team};
use crate::throw::Difficulty;

/// Ten capitals; an accented one takes two bytes.
pub type Name = heapless::String<20>;

pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÜÉ0123456789 ";
const MOST_LETTERS: usize = 10;
/// Pixels of the label font.
const WIDEST_NAME: i32 = 120;

/// One side of pass and play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Empty until one is chosen.
    pub name: Name,
    /// The base kubbs that this side must fell.
    pub targets: u8,
    pub batons: u8,
    /// `None` follows the options.
    pub difficulty: Option<Difficulty>,
}

impl Entrant {
    const LEVEL: Self = Self {
        name: Name::new(),
        targets: Options::MOST_BASE_KUBBS,
        batons: Options::MOST_BATONS,
        difficulty: None,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// By team. The first is the owner.
    pub entrants: [Entrant; 2],
    /// The latest first.
    pub recent: heapless::Vec<Name, 6>,
}

impl Roster {
    pub const fn new() -> Self {
        Self { entrants: [Entrant::LEVEL; 2], recent: heapless::Vec::new() }
    }

    pub fn name(&self, team: Team) -> &str {
        match self.entrants[team as usize].name.as_str() {
            "" => ["ASH", "BIRCH"][team as usize],
            name => name,
        }
    }

    /// A blank name changes nothing. Taking the other side's name swaps the two.
    pub fn rename(&mut self, team: Team, name: &str) {
        let Some(name) = Name::try_from(name.trim()).ok().filter(|name| !name.is_empty()) else {
            return;
        };
        if name == self.name(team.other()) {
            let own = Name::try_from(self.name(team)).unwrap_or_default();
            self.entrants[team.other() as usize].name = own;
        }
        self.recent.retain(|known| *known != name);
        self.recent.truncate(self.recent.capacity() - 1);
        let _ = self.recent.insert(0, name.clone());
        self.entrants[team as usize].name = name;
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

stored!(struct Entrant {
    name,
    targets in 1..=Options::MOST_BASE_KUBBS,
    batons in 1..=Options::MOST_BATONS,
    difficulty,
} if |entrant| is_name(&entrant.name));
stored!(struct Roster { entrants, recent } if |roster| roster.recent.iter().all(|name| is_name(name)));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::RAIL_NAME;

    #[test]
    fn the_last_six_names_are_kept_once_each() {
        let mut roster = Roster::new();
        for name in ["A", "B", "C", "D", "E", "F", "G", " C ", " "] {
            roster.rename(Team::Two, name);
        }
        assert_eq!(roster.recent, ["C", "G", "F", "E", "D", "B"]);
        assert_eq!(roster.name(Team::Two), "C");
        roster.rename(Team::One, "C");
        assert_eq!(Team::BOTH.map(|team| roster.name(team)), ["C", "ASH"]);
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
