//! What a baton does to kubbs on grass.

use std::ops::RangeInclusive;

use kubb::physics::{Against, Loft};
use kubb::pieces::Piece;
use kubb::pitch::{self, Surface};
use kubb::space::{Magnitude, Metres, Offset, Spot};

use super::lawn::{BASELINE, Lawn, Scatter, samples};
use super::{Criterion, Measure, Table, Unit, median, percentile, share};

const KUBB: Piece = Piece::kubb(0);
const BASE_KUBB: Spot = Spot::new(0.0, pitch::LENGTH);

pub fn table(throws: usize) -> Table {
    let lawn = &mut Lawn::new(1, Surface::Grass);
    let base = travels(lawn, |_| BASE_KUBB, throws);
    let rows = vec![
        Measure::new(
            "A lone kubb hit squarely falls",
            square_hits(lawn, throws),
            Unit::Share,
            Criterion::AtLeast(0.93),
        )
        .real("97%"),
        Measure::new(
            "A struck field kubb's travel, median",
            median(travels(lawn, Lawn::field_spot, throws)),
            Unit::Metres,
            Criterion::Between(0.35, 0.75),
        )
        .real("0.52 m"),
        Measure::new(
            "Share of a tight group of 3 to 6 that one hit fells",
            group(lawn, 3..=6, throws),
            Unit::Share,
            Criterion::Between(0.45, 0.75),
        )
        .real("60%"),
        Measure::new(
            "The same of 6 to 8",
            group(lawn, 6..=8, throws),
            Unit::Share,
            Criterion::None,
        )
        .real("38 to 47%, top teams"),
        Measure::new(
            "A struck base kubb's travel, median",
            median(base.iter().copied()),
            Unit::Metres,
            Criterion::None,
        ),
        Measure::new(
            "A struck base kubb's travel, 9 in 10",
            percentile(base, 0.9),
            Unit::Metres,
            Criterion::AtMost(2.39),
        )
        .real("2.39 m, longest field kubb"),
        Measure::new(
            "A baton on line that lands up to 0.4 m short of a base kubb fells it",
            short(lawn, throws),
            Unit::Share,
            Criterion::AtLeast(0.6),
        )
        .real("never sticks"),
        Measure::new(
            "A miss from 8 m, landing to rest, 9 in 10",
            miss(lawn, throws),
            Unit::Seconds,
            Criterion::AtMost(1.5),
        ),
    ];
    Table { title: "Batons on grass", rows }
}

/// Square: the kubb is the first thing touched, by a baton aimed within its width.
fn square_hits(lawn: &mut Lawn, throws: usize) -> f32 {
    share(samples(throws, || {
        let spot = Spot::new(0.0, lawn.random.between(4.0, 8.0));
        let error = Offset::new(lawn.random.between(-0.035, 0.035), lawn.random.between(-0.1, 0.1));
        let loft = Loft::ALL[lawn.random.below(3) as usize];
        lawn.stand(&[spot]);
        lawn.throw_baton(BASELINE, spot + error, loft, Scatter::NONE);
        (lawn.simulation.landing()?.against == Against::Piece(KUBB)).then(|| lawn.fell(KUBB))
    }))
}

fn travels(lawn: &mut Lawn, place: fn(&mut Lawn) -> Spot, throws: usize) -> Vec<Metres> {
    samples(throws, || {
        let spot = place(lawn);
        lawn.stand(&[spot]);
        lawn.throw_baton(BASELINE, spot, Loft::Middle, Scatter::PLAYER);
        lawn.touched_any().then(|| (lawn.rest(KUBB).spot() - spot).magnitude())
    })
}

/// Gaps are up to 5 cm. The thrower faces the middle of the front.
fn group(lawn: &mut Lawn, sizes: RangeInclusive<u32>, throws: usize) -> f32 {
    let hits = samples(throws, || {
        let centre = lawn.field_spot();
        let count = (sizes.start() + lawn.random.below(sizes.end() - sizes.start() + 1)) as usize;
        lawn.stand_group(centre, count, (0.0, 0.05));
        let middle = lawn.spots().map(|spot| spot.x).sum::<f32>() / count as f32;
        let front = lawn.spots().map(|spot| spot.y).fold(f32::MAX, f32::min);
        lawn.throw_baton(
            Spot::new(middle, 0.0),
            Spot::new(middle, front),
            Loft::Middle,
            Scatter::PLAYER,
        );
        lawn.touched_any().then(|| lawn.felled() as f32 / count as f32)
    });
    hits.iter().sum::<f32>() / hits.len() as f32
}

fn short(lawn: &mut Lawn, throws: usize) -> f32 {
    share(samples(throws, || {
        let error = Offset::new(lawn.random.between(-0.02, 0.02), lawn.random.between(-0.4, 0.0));
        lawn.stand(&[BASE_KUBB]);
        lawn.throw_baton(BASELINE, BASE_KUBB + error, Loft::Middle, Scatter::NONE);
        (lawn.simulation.landing()?.against == Against::Ground).then(|| lawn.fell(KUBB))
    }))
}

fn miss(lawn: &mut Lawn, throws: usize) -> f32 {
    lawn.stand(&[]);
    let times = (0..throws).map(|throw| {
        lawn.throw_baton(BASELINE, BASE_KUBB, Loft::ALL[throw % 3], Scatter::PLAYER);
        lawn.aftermath().1
    });
    percentile(times, 0.9)
}
