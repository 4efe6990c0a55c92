//! The game's figures beside those of real play. See docs/calibration.md.

mod batons;
mod games;
mod hands;
mod lawn;
mod opponents;
mod pace;
mod practice;
mod soak;
mod surfaces;
mod table;
mod tactics;
mod throw_ins;

pub use practice::first_hit;
pub use table::{Row, Table, Target, Unit, median, percentile, share};

/// The throws behind each figure, unless more or fewer are asked for.
pub const THROWS: usize = 500;

/// A table that can be asked for by name.
pub struct Section {
    pub name: &'static str,
    /// Measures it from this many seeded throws a figure.
    pub measure: fn(usize) -> Table,
}

pub const SECTIONS: &[Section] = &[
    Section { name: "batons", measure: batons::table },
    Section { name: "throw-ins", measure: throw_ins::table },
    Section { name: "tactics", measure: tactics::table },
    Section { name: "surfaces", measure: surfaces::table },
    Section { name: "hands", measure: hands::table },
    Section { name: "self-play", measure: opponents::self_play },
    Section { name: "levels", measure: opponents::levels },
    Section { name: "tour", measure: opponents::tour },
    Section { name: "lesson", measure: practice::lesson },
    Section { name: "medals", measure: practice::medals },
    Section { name: "quick", measure: pace::table },
    Section { name: "controls", measure: pace::controls },
    Section { name: "soak", measure: soak::table },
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
