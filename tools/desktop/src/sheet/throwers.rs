//! Hit rates by thrower, for a sheet whose tokens name them.

use std::collections::HashMap;
use std::fmt;

use kubb::pitch::Side;
use kubb::probe::rules::sheet::SheetReader;
use kubb::probe::rules::{PerSide, Rate, Stats};

use super::rates::{percentage, ratio};

const COLUMNS: [&str; 7] =
    ["All batons", "From 8 m", "Advantage", "Field", "A baton", "King", "Thrown in"];
/// A longer name pushes its own row out, and no other.
const WIDEST_NAME: usize = 40;

#[derive(Default)]
struct TeamThrowers {
    /// Those that the header lists, and then the others as they first throw.
    throwers: Vec<NamedThrower>,
    places_by_id: HashMap<String, usize>,
}

struct NamedThrower {
    id: String,
    name: String,
    stats: Stats,
}

/// Both teams may use the same id. It prints nothing if no throw has one.
pub struct Throwers(PerSide<TeamThrowers>);

impl Throwers {
    pub fn listed_in(sheet: &SheetReader) -> Self {
        Self(PerSide(Side::BOTH.map(|side| {
            let mut team = TeamThrowers::default();
            let list = sheet.players(side).map(|list| list.to_string()).unwrap_or_default();
            for (name, id) in list.split([',', ';']).filter_map(name_and_id) {
                team.with_id(id).name = name.replace(char::is_control, " ");
            }
            team
        })))
    }

    pub fn credit(&mut self, side: Side, id: &str, share: Stats) {
        self.0[side].with_id(id).stats += share;
    }
}

/// Of `Ann Berg (a)`.
fn name_and_id(entry: &str) -> Option<(&str, &str)> {
    let (name, id) = entry.rsplit_once(')')?.0.rsplit_once('(')?;
    Some((name.trim(), id.trim())).filter(|(_, id)| !id.is_empty())
}

impl TeamThrowers {
    fn with_id(&mut self, id: &str) -> &mut NamedThrower {
        let id = id.to_lowercase().replace(char::is_control, " ");
        let place = *self.places_by_id.entry(id.clone()).or_insert(self.throwers.len());
        if place == self.throwers.len() {
            self.throwers.push(NamedThrower { id, name: String::new(), stats: Stats::default() });
        }
        &mut self.throwers[place]
    }
}

impl NamedThrower {
    fn label(&self) -> String {
        match (self.name.as_str(), self.id.as_str()) {
            (_, "") => "Not named".into(),
            ("", id) => id.into(),
            (name, id) => format!("{name} ({id})"),
        }
    }

    fn cells(&self) -> [String; COLUMNS.len()] {
        let Stats { eight_metres, from_advantage, field, kubbs_a_baton, king, thrown_in } =
            self.stats;
        let batons = [eight_metres, from_advantage, field, king];
        let all = Rate {
            hits: batons.iter().map(|rate| rate.hits).sum(),
            tries: batons.iter().map(|rate| rate.tries).sum(),
        };
        let [all, eight_metres, from_advantage, field, king, thrown_in] =
            [all, eight_metres, from_advantage, field, king, thrown_in].map(percentage);
        [all, eight_metres, from_advantage, field, ratio(kubbs_a_baton), king, thrown_in]
    }
}

impl fmt::Display for Throwers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let teams = Side::BOTH.into_iter();
        let all = teams.flat_map(|side| self.0[side].throwers.iter().map(move |it| (side, it)));
        if all.clone().all(|(_, it)| it.id.is_empty() || it.stats == Stats::default()) {
            return Ok(());
        }
        let labels = all.clone().map(|(_, thrower)| thrower.label().chars().count());
        let width = labels.max().unwrap_or(0).clamp("Thrower".len(), WIDEST_NAME);
        let mut line = |team: &str, label: &str, cells: [String; COLUMNS.len()]| {
            write!(f, "\n{team:<6}{label:<width$}")?;
            cells.iter().try_for_each(|cell| write!(f, " {cell:>11}"))
        };
        line("Team", "Thrower", COLUMNS.map(String::from))?;
        for (side, thrower) in all {
            line(&format!("{side:?}"), &thrower.label(), thrower.cells())?;
        }
        writeln!(f)
    }
}
