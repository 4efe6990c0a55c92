//! What a drilled kubb does on grass.

use kubb::physics::{Cut, Loft};
use kubb::pieces::Piece;
use kubb::pitch::Surface;
use kubb::space::{Magnitude, Metres, Offset, Seconds};

use super::lawn::Lawn;
use super::{Row, Table, Target, Unit, median, percentile, share};

const KUBB: Piece = Piece::kubb(0);

/// One cut kubb on an empty pitch, from its first touch to its rest.
pub struct Drill {
    /// Towards the chosen side.
    pub kick: Metres,
    /// Along the throw.
    pub run: Metres,
    time: Seconds,
    upright: bool,
}

impl Drill {
    pub fn travel(&self) -> Metres {
        Offset::new(self.kick, self.run).magnitude()
    }
}

pub fn drills(lawn: &mut Lawn, loft: Loft, throws: usize) -> Vec<Drill> {
    lawn.stand(&[]);
    let cuts = [(Cut::Left, -1.0), (Cut::Right, 1.0)];
    let drill = |(cut, side): (Cut, f32)| {
        let spot = lawn.field_spot();
        lawn.drill(KUBB, spot, loft, cut);
        let (travel, time) = lawn.aftermath();
        let upright = lawn.rest(KUBB).long_axis().z.abs() > 0.9;
        Drill { kick: travel.x * side, run: travel.y, time, upright }
    };
    cuts.into_iter().cycle().take(throws).map(drill).collect()
}

pub fn table(throws: usize) -> Table {
    let lawn = &mut Lawn::new(2, Surface::Grass);
    let all = drills(lawn, Loft::Middle, throws);
    let middle = |figure: fn(&Drill) -> f32| median(all.iter().map(figure));
    let kick = middle(|drill| drill.kick);
    let crowd = crowd(lawn, throws);
    let rows = vec![
        Row::new(
            "Travel after landing, median",
            middle(Drill::travel),
            Unit::Metres,
            Target::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Row::new(
            "Travel after landing, 9 in 10",
            percentile(all.iter().map(Drill::travel), 0.9),
            Unit::Metres,
            Target::None,
        )
        .real("0.50 m"),
        Row::new(
            "Along the throw, median",
            middle(|drill| drill.run),
            Unit::Metres,
            Target::Between(-0.12, 0.12),
        )
        .real("0.02 m"),
        Row::new("Kick to the chosen side, median", kick, Unit::Metres, Target::AtLeast(0.10)),
        Row::new(
            "Time to rest, median",
            middle(|drill| drill.time),
            Unit::Seconds,
            Target::AtMost(0.7),
        )
        .real("0.37 s"),
        Row::new(
            "Ends upright",
            share(all.iter().map(|drill| drill.upright)),
            Unit::Share,
            Target::None,
        )
        .real("1%"),
        Row::new(
            "Six drilled at one spot: those that touch another",
            share(crowd.iter().map(|drill| drill.0)),
            Unit::Share,
            Target::None,
        )
        .real("61%"),
        Row::new(
            "Their travel after landing, median",
            median(crowd.iter().map(|drill| drill.1)),
            Unit::Metres,
            Target::Between(0.12, 0.35),
        )
        .real("0.22 m"),
        Row::new(
            "Their travel after landing, 9 in 10",
            percentile(crowd.iter().map(|drill| drill.1), 0.9),
            Unit::Metres,
            Target::AtMost(0.55),
        )
        .real("0.50 m"),
    ];
    Table { title: "Drilled kubbs on grass", rows }
}

/// For each kubb of groups of six: whether it touched another, and how far it went.
fn crowd(lawn: &mut Lawn, throws: usize) -> Vec<(bool, Metres)> {
    const AIM_ERROR: Metres = 0.08;
    let mut drills = Vec::new();
    while drills.len() < throws {
        lawn.stand(&[]);
        let spot = lawn.field_spot();
        for kubb in Piece::kubbs().take(6) {
            let error = Offset::new(lawn.random.normal(), lawn.random.normal()) * AIM_ERROR;
            lawn.drill(kubb, spot + error, Loft::Middle, Cut::Right);
            drills.push((lawn.touched_any(), lawn.aftermath().0.magnitude()));
            lawn.layout = lawn.simulation.outcome().rest;
        }
    }
    drills
}
