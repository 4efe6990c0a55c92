//! What each kind of frame may cost.

use kubb::probe::FrameKind;

use crate::{Measurements, Revision, Sample};

#[derive(Clone, Debug)]
pub struct Target {
    pub name: &'static str,
    pub limit: f64,
    /// `None` if no script has such a frame.
    pub measured: Option<f64>,
}

impl Target {
    pub fn is_met(&self) -> bool {
        self.measured.is_some_and(|measured| measured <= self.limit)
    }
}

/// Both must have been measured with the caches modelled.
pub fn targets(game: &Measurements, baseline: &Measurements) -> Vec<Target> {
    use FrameKind::{Stalled, Still, WindUp};
    let worst = |kinds: &[FrameKind], figure: fn(&Sample) -> f64| {
        kinds.iter().flat_map(|&kind| &game.frames(kind).samples).map(figure).reduce(f64::max)
    };
    let median = |measurements: &Measurements, kind, figure: fn(&Sample) -> f64| {
        let series = measurements.frames(kind);
        (!series.samples.is_empty()).then(|| series.spread(figure).median)
    };
    let instructions = |sample: &Sample| sample.cost.instructions as f64;
    let rows = |sample: &Sample| sample.rows_sent as f64;
    let rev_a = |sample: &Sample| sample.cost.modelled_ms(Revision::A);
    let rev_b = |sample: &Sample| sample.cost.modelled_ms(Revision::B);
    let of_period =
        |sample: &Sample| 100.0 * sample.cost.modelled_ms(Revision::A) / sample.period_ms;
    let of_baseline = (median(game, WindUp, rev_a).zip(median(baseline, WindUp, rev_a)))
        .map(|(cached, uncached)| 100.0 * cached / uncached);
    let launch = game.launches.samples.iter().map(rev_a).reduce(f64::max);
    [
        ("Worst frame on Rev A, % of its period", 100.0, worst(FrameKind::ALL, of_period)),
        ("Worst frame on Rev B, ms", 14.0, worst(FrameKind::ALL, rev_b)),
        ("Frames that wait for the physics", 0.0, Some(game.frames(Stalled).samples.len() as f64)),
        ("Worst still aim view or menu, instructions", 5000.0, worst(&[Still], instructions)),
        ("Worst still aim view or menu, rows", 0.0, worst(&[Still], rows)),
        ("Worst wind-up, rows", 80.0, worst(&[WindUp], rows)),
        ("Median wind-up on Rev A, % of the baseline", 20.0, of_baseline),
        ("Launch to title on Rev A, ms", 150.0, launch),
    ]
    .map(|(name, limit, measured)| Target { name, limit, measured })
    .into()
}
