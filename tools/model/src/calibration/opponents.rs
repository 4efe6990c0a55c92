//! The computer's levels and rivals in whole games on grass.

use kubb::physics::Conditions;
use kubb::probe::opponent::{Level, Rival, Skill};

use super::games::{self, Figures, Mean};
use super::{Criterion, Measure, Table, Unit};

/// A trait shows when one rival's figure is this many times another's.
const SHOWS: f32 = 1.15;
/// So that a figure near 0 is not beaten by any other.
const LEAST_GAP: f32 = 0.03;

/// 200 games at the usual 500 throws.
fn play(players: [Skill; 2], throws: usize) -> [Figures; 2] {
    games::play(players, (throws * 2).div_ceil(5), Conditions::CALM)
}

pub fn self_play(throws: usize) -> Table {
    let [club, _] = play([Level::Club.skill(); 2], throws);
    let rows = vec![
        Measure::new(
            "Turns a game",
            club.turns.mean(),
            Unit::Number,
            Criterion::Between(7.0, 12.0),
        )
        .real("8.9"),
        Measure::new(
            "Field kubbs a baton",
            club.field_kubbs.mean(),
            Unit::Number,
            Criterion::Between(1.0, 1.4),
        )
        .real("1.16"),
        Measure::new(
            "King shots that hit",
            club.kings.mean(),
            Unit::Share,
            Criterion::Between(0.7, 0.95),
        )
        .real("84%"),
        Measure::new(
            "Kubbs that need a second throw",
            club.second_throws.mean(),
            Unit::Share,
            Criterion::Between(0.08, 0.2),
        )
        .real("14%"),
        Measure::new("Base kubbs from 8 m", club.eight_metres.mean(), Unit::Share, Criterion::None)
            .real("33%"),
        Measure::new(
            "Games lost by an early king",
            club.early_kings.mean(),
            Unit::Share,
            Criterion::None,
        )
        .real("0 of 150"),
    ];
    Table { title: "Club level against itself", rows }
}

pub fn levels(throws: usize) -> Table {
    let rows = Level::ALL.windows(2).map(|pair| {
        let [_, upper] = play([pair[0].skill(), pair[1].skill()], throws);
        let name = format!("{:?} beats {:?}", pair[1], pair[0]);
        Measure::new(name, upper.wins.mean(), Unit::Share, Criterion::AtLeast(0.65))
    });
    Table { title: "Level against level", rows: rows.collect() }
}

/// Each rival plays the one before, in half as many games. Traits are compared from those games.
pub fn tour(throws: usize) -> Table {
    use Rival::{Bjorn, DoktorEk, DrottningSigrid, PastorMarta, Sixten, Ylva};
    let games: Vec<[Figures; 2]> = (Rival::ALL.windows(2))
        .map(|pair| play([pair[0].skill(), pair[1].skill()], throws.div_ceil(2)))
        .collect();
    let mut rows = Vec::new();
    for (pair, [_, later]) in Rival::ALL.windows(2).zip(&games) {
        let name = format!("{} beats {}", pair[1].name(), pair[0].name());
        rows.push(Measure::new(name, later.wins.mean(), Unit::Share, Criterion::AtLeast(0.5)));
    }
    let mut compare = |what: &str, unit, rivals: [Rival; 2], figure: fn(&Figures) -> Mean| {
        let earlier = rivals[0].min(rivals[1]) as usize;
        let [low, high] =
            rivals.map(|rival| figure(&games[earlier][rival as usize - earlier]).mean());
        let [lesser, greater] = rivals.map(|rival| format!("{what}: {}", rival.name()));
        rows.push(Measure::new(lesser, low, unit, Criterion::None));
        rows.push(Measure::new(
            greater,
            high,
            unit,
            Criterion::AtLeast((low * SHOWS).max(low + LEAST_GAP)),
        ));
    };
    compare("Second throws", Unit::Share, [PastorMarta, Sixten], |of| of.second_throws);
    compare("Field kubbs a baton", Unit::Number, [Ylva, Bjorn], |of| of.field_kubbs);
    compare("Hits from 8 m", Unit::Share, [Bjorn, Ylva], |of| of.eight_metres);
    compare("King shots", Unit::Share, [DoktorEk, DrottningSigrid], |of| of.kings);
    Table { title: "The tour", rows }
}
