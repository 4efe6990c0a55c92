//! What a kubb does on grass when it is thrown in.

use kubb::physics::{Cut, Loft};
use kubb::pieces::Piece;
use kubb::pitch::Surface;
use kubb::space::{Magnitude, Metres, Offset, Seconds};

use super::lawn::Lawn;
use super::{Criterion, Measure, Table, Unit, median, percentile, share};

const KUBB: Piece = Piece::kubb(0);

/// One cut kubb on an empty pitch, from its first touch to its rest.
pub struct Aftermath {
    /// Towards the chosen side.
    pub kick: Metres,
    /// Along the throw.
    pub run: Metres,
    time: Seconds,
    upright: bool,
}

impl Aftermath {
    pub fn travel(&self) -> Metres {
        Offset::new(self.kick, self.run).magnitude()
    }
}

pub fn aftermaths(lawn: &mut Lawn, loft: Loft, throws: usize) -> Vec<Aftermath> {
    lawn.stand(&[]);
    let cuts = [(Cut::Left, -1.0), (Cut::Right, 1.0)];
    let throw_in = |(cut, side): (Cut, f32)| {
        let spot = lawn.field_spot();
        lawn.throw_in(KUBB, spot, loft, cut);
        let (travel, time) = lawn.aftermath();
        let upright = lawn.rest(KUBB).long_axis().z.abs() > 0.9;
        Aftermath { kick: travel.x * side, run: travel.y, time, upright }
    };
    cuts.into_iter().cycle().take(throws).map(throw_in).collect()
}

pub fn table(throws: usize) -> Table {
    let lawn = &mut Lawn::new(2, Surface::Grass);
    let all = aftermaths(lawn, Loft::Middle, throws);
    let middle = |figure: fn(&Aftermath) -> f32| median(all.iter().map(figure));
    let kick = middle(|kubb| kubb.kick);
    let crowd = crowd(lawn, throws);
    let rows = vec![
        Measure::new(
            "Travel after landing, median",
            middle(Aftermath::travel),
            Unit::Metres,
            Criterion::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Measure::new(
            "Travel after landing, 9 in 10",
            percentile(all.iter().map(Aftermath::travel), 0.9),
            Unit::Metres,
            Criterion::None,
        )
        .real("0.50 m"),
        Measure::new(
            "Along the throw, median",
            middle(|kubb| kubb.run),
            Unit::Metres,
            Criterion::Between(-0.12, 0.12),
        )
        .real("0.02 m"),
        Measure::new(
            "Kick to the chosen side, median",
            kick,
            Unit::Metres,
            Criterion::AtLeast(0.10),
        ),
        Measure::new(
            "Time to rest, median",
            middle(|kubb| kubb.time),
            Unit::Seconds,
            Criterion::AtMost(0.7),
        )
        .real("0.37 s"),
        Measure::new(
            "Ends upright",
            share(all.iter().map(|kubb| kubb.upright)),
            Unit::Share,
            Criterion::None,
        )
        .real("1%"),
        Measure::new(
            "Six thrown in at one spot: those that touch another",
            share(crowd.iter().map(|kubb| kubb.0)),
            Unit::Share,
            Criterion::None,
        )
        .real("61%"),
        Measure::new(
            "Their travel after landing, median",
            median(crowd.iter().map(|kubb| kubb.1)),
            Unit::Metres,
            Criterion::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Measure::new(
            "Their travel after landing, 9 in 10",
            percentile(crowd.iter().map(|kubb| kubb.1), 0.9),
            Unit::Metres,
            Criterion::AtMost(0.55),
        )
        .real("0.50 m"),
    ];
    Table { title: "Kubbs thrown in on grass", rows }
}

/// For each kubb of groups of six: whether it touched another, and how far it went.
fn crowd(lawn: &mut Lawn, throws: usize) -> Vec<(bool, Metres)> {
    const AIM_ERROR: Metres = 0.08;
    let mut kubbs = Vec::new();
    while kubbs.len() < throws {
        lawn.stand(&[]);
        let spot = lawn.field_spot();
        for kubb in Piece::kubbs().take(6) {
            let error = Offset::new(lawn.random.normal(), lawn.random.normal()) * AIM_ERROR;
            lawn.throw_in(kubb, spot + error, Loft::Middle, Cut::Right);
            kubbs.push((lawn.touched_any(), lawn.aftermath().0.magnitude()));
            lawn.layout = lawn.simulation.outcome().rest;
        }
    }
    kubbs
}
