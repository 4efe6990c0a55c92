//! The game's figures beside those of real play. See docs/calibration.md.

mod batons;
mod children;
mod games;
mod gauntlets;
mod hands;
mod hours;
mod lawn;
mod lofts;
mod meetings;
mod opponents;
mod pace;
mod party;
mod practice;
mod puzzles;
mod ratings;
mod soak;
mod surfaces;
mod table;
mod tactics;
mod throw_ins;

pub use gauntlets::can_be_cleared;
pub use practice::first_hit;
pub use table::{Criterion, Measure, Table, Unit, median, percentile, share};

/// The throws behind each figure, unless more or fewer are asked for.
pub const THROWS: usize = 500;

/// A table that can be asked for by name.
pub struct Study {
    pub name: &'static str,
    /// Measures it from this many seeded throws a figure.
    pub measure: fn(usize) -> Table,
}

pub const STUDIES: &[Study] = &[
    Study { name: "batons", measure: batons::table },
    Study { name: "throw-ins", measure: throw_ins::table },
    Study { name: "tactics", measure: tactics::table },
    Study { name: "surfaces", measure: surfaces::table },
    Study { name: "lofts", measure: lofts::table },
    Study { name: "hands", measure: hands::table },
    Study { name: "child", measure: children::table },
    Study { name: "self-play", measure: opponents::self_play },
    Study { name: "levels", measure: opponents::levels },
    Study { name: "tour", measure: opponents::tour },
    Study { name: "ratings", measure: ratings::table },
    Study { name: "goals", measure: hours::goals },
    Study { name: "hours", measure: hours::table },
    Study { name: "puzzle-hours", measure: hours::puzzles },
    Study { name: "lesson", measure: practice::lesson },
    Study { name: "medals", measure: practice::medals },
    Study { name: "puzzles", measure: puzzles::table },
    Study { name: "daily", measure: gauntlets::daily },
    Study { name: "days", measure: gauntlets::days },
    Study { name: "endless", measure: gauntlets::endless },
    Study { name: "stunts", measure: party::stunts },
    Study { name: "party", measure: party::drama },
    Study { name: "party-length", measure: party::length },
    Study { name: "quick", measure: pace::table },
    Study { name: "controls", measure: pace::controls },
    Study { name: "soak", measure: soak::table },
];

#[cfg(test)]
mod tests {
    use super::*;

    /// These take a few seconds at their full size. Whole games are left to `calibrate`.
    #[test]
    fn the_tables_of_the_physics_meet_their_targets() {
        for measure in [batons::table, throw_ins::table, tactics::table, surfaces::table] {
            let table = measure(THROWS);
            assert!(table.is_met(), "{table}");
        }
    }
}
