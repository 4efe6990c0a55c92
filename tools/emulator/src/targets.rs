//! What each kind of frame may cost.

use kubb::probe::FrameKind;

use crate::{FrameCost, Measurements, Revision, ThinkingSpell};

#[derive(Clone, Debug)]
pub struct Budget {
    pub name: &'static str,
    pub limit: f64,
    /// `None` if no script has such a frame.
    pub measured: Option<f64>,
}

impl Budget {
    pub fn is_met(&self) -> bool {
        self.measured.is_some_and(|measured| measured <= self.limit)
    }
}

impl ThinkingSpell {
    /// A spell may end just after a frame that moves, so it is counted in whole fours.
    pub fn moving_percent(&self) -> f64 {
        let moving = self.frames.iter().filter(|frame| frame.system.rows_sent > 0).count();
        100.0 * moving as f64 / self.frames.len().next_multiple_of(4) as f64
    }

    pub fn most_rows(&self) -> f64 {
        self.frames.iter().map(|frame| frame.system.rows_sent).max().unwrap_or(0) as f64
    }

    /// The most instructions in a frame that sent nothing.
    pub fn dearest_rest(&self) -> f64 {
        let resting = self.frames.iter().filter(|frame| frame.system.rows_sent == 0);
        resting.map(|frame| frame.cost.instructions).max().unwrap_or(0) as f64
    }
}

const REV_A_MS: f64 = 20.0;
const REV_B_MS: f64 = 12.0;

/// Of all frames, those that write a file included, but without the write.
fn worst_frame(game: &Measurements, revision: Revision) -> Option<f64> {
    let kinds = FrameKind::ALL.iter().map(|&kind| game.frames(kind));
    let frames = kinds.chain([&game.saves]).flat_map(|series| &series.samples);
    frames.map(|frame| frame.ms_without_writing(revision)).reduce(f64::max)
}

/// What keeps the game from dropping a frame at the screen's top rate.
pub fn in_time(game: &Measurements) -> [Budget; 4] {
    let stalls = game.frames(FrameKind::Stalled).samples.len() as f64;
    let saves_that_move = game.saves.samples.iter().filter(|it| it.system.rows_sent > 0).count();
    let launches = game.launches.samples.iter().map(|launch| launch.modelled_ms(Revision::A));
    [
        ("Worst frame on Rev A, ms", REV_A_MS, worst_frame(game, Revision::A)),
        ("Frames that wait for the physics", 0.0, Some(stalls)),
        ("Frames that both write a file and send rows", 0.0, Some(saves_that_move as f64)),
        ("Launch to title on Rev A, ms", 300.0, launches.reduce(f64::max)),
    ]
    .map(|(name, limit, measured)| Budget { name, limit, measured })
}

/// Both must have been measured with the caches modelled.
pub fn targets(game: &Measurements, baseline: &Measurements) -> Vec<Budget> {
    use FrameKind::{Still, WindUp};
    let worst = |kinds: &[FrameKind], figure: fn(&FrameCost) -> f64| {
        kinds.iter().flat_map(|&kind| &game.frames(kind).samples).map(figure).reduce(f64::max)
    };
    let median = |measurements: &Measurements, kind, figure: fn(&FrameCost) -> f64| {
        let series = measurements.frames(kind);
        (!series.samples.is_empty()).then(|| series.spread(figure).median)
    };
    let instructions = |sample: &FrameCost| sample.cost.instructions as f64;
    let rows = |sample: &FrameCost| sample.system.rows_sent as f64;
    let rev_a = |sample: &FrameCost| sample.cost.modelled_ms(Revision::A);
    let of_baseline = (median(game, WindUp, rev_a).zip(median(baseline, WindUp, rev_a)))
        .map(|(cached, uncached)| 100.0 * cached / uncached);
    let thinking =
        |figure: fn(&ThinkingSpell) -> f64| game.thinking.iter().map(figure).reduce(f64::max);
    let others = [
        ("Worst frame on Rev B, ms", REV_B_MS, worst_frame(game, Revision::B)),
        ("Worst still frame, instructions", 5000.0, worst(&[Still], instructions)),
        ("Worst still frame, rows", 0.0, worst(&[Still], rows)),
        (
            "While a player thinks, % of frames that move",
            25.0,
            thinking(ThinkingSpell::moving_percent),
        ),
        ("While a player thinks, rows in such a frame", 60.0, thinking(ThinkingSpell::most_rows)),
        (
            "While a player thinks, instructions in any other",
            5000.0,
            thinking(ThinkingSpell::dearest_rest),
        ),
        // The arm, the gauge and the pointer all move. At 0.09 ms a row, these take 18 ms of 20.
        ("Worst wind-up, rows", 200.0, worst(&[WindUp], rows)),
        ("Median wind-up's own work on Rev A, % of the baseline", 40.0, of_baseline),
    ]
    .map(|(name, limit, measured)| Budget { name, limit, measured });
    in_time(game).into_iter().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cost, SystemWork};

    /// Whether each of the three targets for thinking is met by frames of (rows, instructions).
    fn met(frames: &[(usize, u64)]) -> Vec<bool> {
        let frames = frames.iter().map(|&(rows_sent, instructions)| FrameCost {
            system: SystemWork { rows_sent, ..SystemWork::default() },
            cost: Cost { instructions, ..Cost::default() },
        });
        let mut game = Measurements::default();
        game.thinking.push(ThinkingSpell { place: String::new(), frames: frames.collect() });
        let targets = targets(&game, &game).into_iter();
        targets.filter(|it| it.name.contains("thinks")).map(|it| it.is_met()).collect()
    }

    #[test]
    fn ambient_motion_may_take_one_frame_in_four_and_sixty_rows() {
        let (rest, beat) = ((0, 5000), (60, 90_000));
        assert_eq!(met(&[beat, rest, rest, rest, beat]), [true, true, true]);
        assert_eq!(met(&[beat, rest, rest, beat]), [false, true, true]);
        assert_eq!(met(&[(61, 90_000), rest]), [true, false, true]);
        assert_eq!(met(&[beat, (0, 5001)]), [true, true, false]);
    }
}
