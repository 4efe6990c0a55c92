//! Whether good tactics pay: each figure stands beside that of the worse choice.

use kubb::physics::Loft;
use kubb::pieces::{Kind, Piece, Pose};
use kubb::pitch::{self, Surface};
use kubb::space::{Magnitude, Metres, Offset, Spot};

use super::lawn::{BASELINE, Lawn, Scatter};
use super::throw_ins::{Aftermath, aftermaths};
use super::{Criterion, Measure, Table, Unit, median, share};

/// A better choice must be at least this many times as good.
const PAYS: f32 = 1.2;
/// A group that still stands after this many batons counts as taking that many.
const MOST_BATONS: usize = 20;

pub fn table(throws: usize) -> Table {
    let lawn = &mut Lawn::new(4, Surface::Grass);
    let [scattered, tight] =
        [(0.3, 0.6), (0.0, 0.05)].map(|gaps| batons_to_clear(lawn, gaps, throws));
    let [from_middle, lined_up] = [false, true].map(|walks| doubles(lawn, walks, throws));
    let [open_high, open_low] = [Loft::High, Loft::Low].map(|loft| base_kubb(lawn, loft, throws));
    let [hidden_low, hidden_high] =
        [Loft::Low, Loft::High].map(|loft| behind_king(lawn, loft, throws));
    let [travel_low, travel_high] = [Loft::Low, Loft::High]
        .map(|loft| median(aftermaths(lawn, loft, throws).iter().map(Aftermath::travel)));
    let more = |worse: f32| Criterion::AtLeast(worse * PAYS);
    let less = |worse: f32| Criterion::AtMost(worse / PAYS);
    let rows = vec![
        Measure::new(
            "Batons to clear five scattered kubbs",
            scattered,
            Unit::Number,
            Criterion::None,
        ),
        Measure::new("Batons to clear five in a tight group", tight, Unit::Number, less(scattered))
            .real("4.72, any group"),
        Measure::new(
            "Doubles on a pair, from the middle of the baseline",
            from_middle,
            Unit::Share,
            Criterion::None,
        ),
        Measure::new(
            "The same after walking to line the pair up",
            lined_up,
            Unit::Share,
            more(from_middle),
        ),
        Measure::new("A base kubb falls to a high loft", open_high, Unit::Share, Criterion::None),
        Measure::new("A base kubb falls to a low loft", open_low, Unit::Share, more(open_high))
            .real("33%, any loft"),
        Measure::new(
            "A kubb behind the king falls and he does not: low loft",
            hidden_low,
            Unit::Share,
            Criterion::None,
        ),
        Measure::new(
            "The same with a high loft",
            hidden_high,
            Unit::Share,
            Criterion::AtLeast(hidden_low + 0.1),
        ),
        Measure::new("A low throw-in's travel, median", travel_low, Unit::Metres, Criterion::None),
        Measure::new(
            "A high throw-in's travel, median",
            travel_high,
            Unit::Metres,
            less(travel_low),
        ),
    ];
    Table { title: "Tactics on grass", rows }
}

/// The thrower aims at the nearest kubb that stands; what has fallen stays in the way.
fn batons_to_clear(lawn: &mut Lawn, gaps: (Metres, Metres), throws: usize) -> f32 {
    let (mut groups, mut batons) = (0, 0);
    while batons < throws {
        let centre = lawn.field_spot();
        lawn.stand_group(centre, 5, gaps);
        let mut standing: Vec<Piece> = Piece::kubbs().take(5).collect();
        for _ in 0..MOST_BATONS {
            let spots = standing.iter().filter_map(|&kubb| Some(lawn.layout[kubb]?.spot()));
            let Some(target) = spots.min_by(|a, b| a.y.total_cmp(&b.y)) else { break };
            lawn.throw_baton(Spot::new(centre.x, 0.0), target, Loft::Middle, Scatter::PLAYER);
            standing.retain(|&kubb| !lawn.fell(kubb) && lawn.rest(kubb).long_axis().z.abs() > 0.9);
            lawn.layout = lawn.simulation.outcome().rest;
            batons += 1;
        }
        groups += 1;
    }
    batons as f32 / groups as f32
}

/// Two kubbs 20 to 40 cm apart, which line up from a place on the baseline at least a metre from
/// its middle. The thrower aims at the nearer.
fn doubles(lawn: &mut Lawn, walks: bool, throws: usize) -> f32 {
    share([-1.0, 1.0].into_iter().cycle().take(throws).map(|side| {
        let in_line = Spot::new(side * lawn.random.between(1.0, pitch::HALF_WIDTH - 0.15), 0.0);
        let near = lawn.field_spot();
        let far = near + (near - in_line).unit_or(Offset::zero()) * lawn.random.between(0.2, 0.4);
        lawn.stand(&[near, far]);
        let from = if walks { in_line } else { BASELINE };
        lawn.throw_baton(from, near, Loft::Middle, Scatter::PLAYER);
        lawn.felled() == 2
    }))
}

fn base_kubb(lawn: &mut Lawn, loft: Loft, throws: usize) -> f32 {
    let spot = Spot::new(0.0, pitch::LENGTH);
    share((0..throws).map(|_| {
        lawn.stand(&[spot]);
        lawn.throw_baton(BASELINE, spot, loft, Scatter::PLAYER);
        lawn.felled() == 1
    }))
}

fn behind_king(lawn: &mut Lawn, loft: Loft, throws: usize) -> f32 {
    share((0..throws).map(|_| {
        let spot = pitch::CENTRE + Offset::new(0.0, lawn.random.between(0.35, 0.6));
        lawn.stand(&[spot]);
        lawn.layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
        lawn.throw_baton(BASELINE, spot, loft, Scatter::PLAYER);
        lawn.felled() == 1 && !lawn.fell(Piece::KING)
    }))
}
