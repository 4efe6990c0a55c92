//! What a kubb does on grass when it is thrown in.

use kubb::physics::{Cut, Loft};
use kubb::pieces::Piece;
use kubb::pitch::Surface;
use kubb::space::{Magnitude, Metres, Offset, Seconds};

use super::lawn::Lawn;
use super::{Row, Table, Target, Unit, median, percentile, share};

const KUBB: Piece = Piece::kubb(0);

/// One cut kubb on an empty pitch, from its first touch to its rest.
pub struct Touchdown {
    /// Towards the chosen side.
    pub kick: Metres,
    /// Along the throw.
    pub run: Metres,
    time: Seconds,
    upright: bool,
}

impl Touchdown {
    pub fn travel(&self) -> Metres {
        Offset::new(self.kick, self.run).magnitude()
    }
}

pub fn touchdowns(lawn: &mut Lawn, loft: Loft, throws: usize) -> Vec<Touchdown> {
    lawn.stand(&[]);
    let cuts = [(Cut::Left, -1.0), (Cut::Right, 1.0)];
    let throw_in = |(cut, side): (Cut, f32)| {
        let spot = lawn.field_spot();
        lawn.throw_in(KUBB, spot, loft, cut);
        let (travel, time) = lawn.aftermath();
        let upright = lawn.rest(KUBB).long_axis().z.abs() > 0.9;
        Touchdown { kick: travel.x * side, run: travel.y, time, upright }
    };
    cuts.into_iter().cycle().take(throws).map(throw_in).collect()
}

pub fn table(throws: usize) -> Table {
    let lawn = &mut Lawn::new(2, Surface::Grass);
    let all = touchdowns(lawn, Loft::Middle, throws);
    let middle = |figure: fn(&Touchdown) -> f32| median(all.iter().map(figure));
    let kick = middle(|kubb| kubb.kick);
    let crowd = crowd(lawn, throws);
    let rows = vec![
        Row::new(
            "Travel after landing, median",
            middle(Touchdown::travel),
            Unit::Metres,
            Target::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Row::new(
            "Travel after landing, 9 in 10",
            percentile(all.iter().map(Touchdown::travel), 0.9),
            Unit::Metres,
            Target::None,
        )
        .real("0.50 m"),
        Row::new(
            "Along the throw, median",
            middle(|kubb| kubb.run),
            Unit::Metres,
            Target::Between(-0.12, 0.12),
        )
        .real("0.02 m"),
        Row::new("Kick to the chosen side, median", kick, Unit::Metres, Target::AtLeast(0.10)),
        Row::new(
            "Time to rest, median",
            middle(|kubb| kubb.time),
            Unit::Seconds,
            Target::AtMost(0.7),
        )
        .real("0.37 s"),
        Row::new(
            "Ends upright",
            share(all.iter().map(|kubb| kubb.upright)),
            Unit::Share,
            Target::None,
        )
        .real("1%"),
        Row::new(
            "Six thrown in at one spot: those that touch another",
            share(crowd.iter().map(|kubb| kubb.0)),
            Unit::Share,
            Target::None,
        )
        .real("61%"),
        Row::new(
            "Their travel after landing, median",
            median(crowd.iter().map(|kubb| kubb.1)),
            Unit::Metres,
            Target::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Row::new(
            "Their travel after landing, 9 in 10",
            percentile(crowd.iter().map(|kubb| kubb.1), 0.9),
            Unit::Metres,
            Target::AtMost(0.55),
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
