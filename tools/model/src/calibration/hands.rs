//! The model hands and the computer's levels from 8 m, from crank samples to a fallen kubb.

use kubb::physics::{Cut, Loft};
use kubb::pieces::{Kind, Piece, Pose};
use kubb::pitch::{self, Side, Surface};
use kubb::probe::opponent::{Level, Opponent};
use kubb::probe::rules::{Game, Options};
use kubb::probe::throw::{Aim, Attempt, Habit};
use kubb::space::Spot;

use super::lawn::{BASELINE, Lawn};
use super::{Criterion, Measure, Table, Unit, share};
use crate::hand::{Control, Hand, HandMemory};

/// A level's band is 8 points wide, which 500 throws cannot resolve.
const SAMPLES_A_THROW: usize = 4;

pub fn table(throws: usize) -> Table {
    let hands = [
        ("Novice", Hand::NOVICE, Criterion::Between(0.25, 0.40)),
        ("Practised", Hand::PRACTISED, Criterion::Between(0.48, 0.65)),
        ("Expert", Hand::EXPERT, Criterion::Between(0.72, 0.90)),
    ];
    let mut rows = Vec::new();
    for (name, hand, target) in hands {
        for (how, control) in [("crank", Control::Crank), ("docked", Control::Docked)] {
            let hits = hit_rate(&hand, control, throws);
            rows.push(Measure::new(format!("{name} hand, {how}"), hits, Unit::Share, target));
        }
    }
    let levels = [
        (0.12, "7 to 13%, a guess"),
        (0.23, "23%, low third"),
        (0.33, "33%, all"),
        (0.44, "44%, top third"),
        (0.60, ""),
    ];
    for (level, (rate, real)) in Level::ALL.into_iter().zip(levels) {
        let hits = level_hit_rate(level, throws);
        let target = Criterion::Between(rate - 0.04, rate + 0.04);
        rows.push(Measure::new(format!("{level:?} level"), hits, Unit::Share, target).real(real));
    }
    Table { title: "A base kubb from 8 m", rows }
}

/// A swing that lets the arm down costs no baton, and a helicopter is a miss.
fn hit_rate(hand: &Hand, control: Control, throws: usize) -> f32 {
    let aim = Aim { from: BASELINE, to: Spot::new(0.0, pitch::LENGTH), loft: Loft::Middle };
    let (mut thrower, mut habit) = (HandMemory::new(1), Habit::SETTLED);
    let attempt = Attempt::plain(aim, Kind::Baton);
    let mut lawn = Lawn::new(1, Surface::Grass);
    lawn.layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, aim.to, 0.0));
    share((0..throws * SAMPLES_A_THROW).filter_map(|_| {
        let throw = thrower.throw(hand, &attempt, Cut::Straight, control, &mut habit)?;
        lawn.throw(Piece::baton(0), &throw.delivery);
        Some(!throw.helicopter && lawn.felled() == 1)
    }))
}

/// The first baton of a game, over and over.
fn level_hit_rate(level: Level, throws: usize) -> f32 {
    let (mut opponent, mut game) = (Opponent::new(level.skill(), 1), Game::new());
    game.start(Options::TOURNAMENT, Some(Side::A));
    let mut lawn = Lawn::new(1, Surface::Grass);
    lawn.layout = *game.layout();
    share((0..throws * SAMPLES_A_THROW).filter_map(|_| {
        let throw = opponent.throw(&game, lawn.conditions)?;
        lawn.throw(Piece::baton(0), &throw.delivery);
        Some(!throw.helicopter && lawn.felled() > 0)
    }))
}
