//! How the three grounds differ.

use kubb::physics::Loft;
use kubb::pitch::{self, Surface};
use kubb::space::{Magnitude, Metres, Spot};

use super::lawn::{BASELINE, Lawn, Scatter};
use super::throw_ins::{Aftermath, aftermaths};
use super::{Criterion, Measure, Table, Unit, median};

/// One figure differs clearly from another when it is at most this share of it.
const CLEARLY: f32 = 0.75;

pub fn table(throws: usize) -> Table {
    let [grass, sand, snow] = Surface::ALL.map(|surface| {
        let lawn = &mut Lawn::new(3, surface);
        let skid = skid(lawn, throws);
        let kubbs = aftermaths(lawn, Loft::Middle, throws);
        let kick = median(kubbs.iter().map(|kubb| kubb.kick));
        [skid, kick, median(kubbs.iter().map(Aftermath::travel))]
    });
    let less = |figure: usize| Criterion::AtMost(grass[figure] * CLEARLY);
    let more = |figure: usize| Criterion::AtLeast(grass[figure] / CLEARLY);
    let rows = [
        ("A baton's skid from 8 m: grass", grass[0], Criterion::None),
        ("A baton's skid: sand", sand[0], less(0)),
        ("A baton's skid: snow", snow[0], more(0)),
        ("A cut kubb's kick: grass", grass[1], Criterion::None),
        ("A cut kubb's kick: sand", sand[1], less(1)),
        ("A cut kubb's kick: snow", snow[1], more(1)),
        ("A cut kubb's whole travel: sand", sand[2], less(2)),
        ("A cut kubb's whole travel: snow", snow[2], more(2)),
    ];
    let rows = rows.map(|(name, ours, target)| Measure::new(name, ours, Unit::Metres, target));
    Table { title: "Surfaces, medians", rows: rows.into() }
}

fn skid(lawn: &mut Lawn, throws: usize) -> Metres {
    median((0..throws).map(|_| {
        lawn.throw_baton(BASELINE, Spot::new(0.0, pitch::LENGTH), Loft::Middle, Scatter::PLAYER);
        lawn.aftermath().0.magnitude()
    }))
}
