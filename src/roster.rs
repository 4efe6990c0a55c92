//! The people who play on this device: their names and handicaps.

use crate::codec::stored;
use crate::rules::{Options, Team};
use crate::throw::Difficulty;

/// Ten capitals; an accented one takes two bytes.
pub type Name = heapless::String<20>;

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

    /// An empty name brings the team's default back.
    pub fn rename(&mut self, team: Team, name: &str) {
        let name = Name::try_from(name.trim()).unwrap_or_default();
        if !name.is_empty() {
            self.recent.retain(|known| *known != name);
            self.recent.truncate(self.recent.capacity() - 1);
            let _ = self.recent.insert(0, name.clone());
        }
        self.entrants[team as usize].name = name;
    }
}

stored!(struct Entrant {
    name,
    targets in 1..=Options::MOST_BASE_KUBBS,
    batons in 1..=Options::MOST_BATONS,
    difficulty,
});
stored!(struct Roster { entrants, recent });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_six_names_are_kept_once_each() {
        let mut roster = Roster::new();
        for name in ["A", "B", "C", "D", "E", "F", "G", " C ", " "] {
            roster.rename(Team::Two, name);
        }
        assert_eq!(roster.recent, ["C", "G", "F", "E", "D", "B"]);
        assert_eq!(roster.name(Team::Two), "BIRCH");
    }
}
