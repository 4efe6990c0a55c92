//! The cost of every frame of some scripts, by kind of frame.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kubb::probe::FrameKind;
use kubb_script::{Host, Script};

use crate::watched::{self, Moment};
use crate::{Bundle, Cost, Emulator, Profile, Revision, Setup, Usage};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub cost: Cost,
    pub rows_sent: usize,
    /// The time that the frame had, at the refresh rate that it left.
    pub period_ms: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub median: f64,
    pub percentile_99: f64,
    pub worst: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub samples: Vec<Sample>,
    /// Of all the samples together.
    pub profile: Profile,
    /// Of the sample that is slowest on Rev A.
    pub worst_profile: Profile,
    /// Its script and frame.
    pub worst_place: String,
    worst_ms: f64,
}

impl Series {
    fn add(&mut self, sample: Sample, profile: &Profile, place: impl FnOnce() -> String) {
        self.samples.push(sample);
        self.profile.add(profile);
        let ms = sample.cost.modelled_ms(Revision::A);
        if ms > self.worst_ms {
            (self.worst_ms, self.worst_profile, self.worst_place) = (ms, profile.clone(), place());
        }
    }

    /// By nearest rank. All 0 if there are no samples.
    pub fn spread(&self, figure: impl Fn(&Sample) -> f64) -> Spread {
        let mut figures: Vec<f64> = self.samples.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        let percentile = |percent: usize| {
            let rank = (figures.len() * percent).div_ceil(100);
            rank.checked_sub(1).map_or(0.0, |index| figures[index])
        };
        Spread { median: percentile(50), percentile_99: percentile(99), worst: percentile(100) }
    }

    pub fn modelled_ms(&self, revision: Revision) -> Spread {
        self.spread(|sample| sample.cost.modelled_ms(revision))
    }
}

#[derive(Default)]
pub struct Measurements {
    frames: [Series; FrameKind::ALL.len()],
    /// The same frames, in the order played.
    timeline: Vec<(FrameKind, Sample)>,
    /// From loading to the end of the first frame.
    pub launches: Series,
    /// Pauses, locks, menu items and the like.
    pub events: Series,
    pub usage: Usage,
    /// How often each was played.
    pub sounds: BTreeMap<String, u32>,
}

impl Measurements {
    /// With the caches modelled, and with a system font, as a device has.
    pub fn of(bundle: &Bundle, scripts: &[PathBuf], is_baseline: bool) -> Result<Self> {
        let system_font = Some(crate::stand_in_font());
        let setup = Setup { models_caches: true, is_baseline, system_font, ..Setup::default() };
        let mut measurements = Self::default();
        scripts.iter().try_for_each(|path| measurements.play(bundle, &setup, path, None))?;
        Ok(measurements)
    }

    /// The game, and then the game with no cached layers.
    pub fn with_baseline(bundle: &Bundle, scripts: &[PathBuf]) -> Result<[Self; 2]> {
        let measure = |is_baseline| Self::of(bundle, scripts, is_baseline);
        std::thread::scope(|scope| {
            let baseline = scope.spawn(|| measure(true).context("in the baseline"));
            let game = measure(false)?;
            let mut baseline = baseline.join().expect("the baseline's thread panicked")?;
            baseline.sort_frames_as(&game);
            Ok([game, baseline])
        })
    }

    /// With no caches the game calls every frame a full redraw, so borrow the kinds from a run that
    /// had them. The frames' profiles are dropped.
    fn sort_frames_as(&mut self, other: &Self) {
        self.frames = Default::default();
        for (&(kind, _), &(_, sample)) in other.timeline.iter().zip(&self.timeline) {
            self.frames[kind as usize].samples.push(sample);
        }
    }

    pub fn frames(&self, kind: FrameKind) -> &Series {
        &self.frames[kind as usize]
    }

    /// Adds a script's frames.
    pub fn play(
        &mut self,
        bundle: &Bundle,
        setup: &Setup,
        path: &Path,
        shots: Option<&Path>,
    ) -> Result<()> {
        let script = Script::load(path)?;
        let name = path.file_name().unwrap_or_default().display();
        let (mut frame, mut launch) = (0, None);
        let emulator = Emulator::new(bundle, setup.clone())?;
        watched::play(emulator, &script, shots, |emulator, moment| {
            self.usage = self.usage.max(emulator.usage());
            for sound in emulator.take_sounds() {
                *self.sounds.entry(sound.path).or_default() += 1;
            }
            let mut profile = emulator.profile().clone();
            let period_ms = emulator.device().frame_micros() as f64 / 1000.0;
            let mut sample = Sample { cost: profile.total(), rows_sent: 0, period_ms };
            let series = match moment {
                Moment::Launch => {
                    launch = Some(profile);
                    return Ok(());
                }
                Moment::Event | Moment::MenuItem => &mut self.events,
                Moment::Update => {
                    frame += 1;
                    sample.rows_sent = emulator.rows_sent();
                    if let Some(launch) = launch.take() {
                        profile.add(&launch);
                        sample.cost = profile.total();
                        &mut self.launches
                    } else {
                        let kind = emulator.frame_kind()?;
                        self.timeline.push((kind, sample));
                        &mut self.frames[kind as usize]
                    }
                }
            };
            series.add(sample, &profile, || format!("{name}, frame {frame}"));
            Ok(())
        })
        .map(drop)
        .with_context(|| path.display().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let samples = (1..=200).rev().map(|rows_sent| Sample { rows_sent, ..Sample::default() });
        let series = Series { samples: samples.collect(), ..Series::default() };
        let spread = series.spread(|sample| sample.rows_sent as f64);
        assert_eq!(spread, Spread { median: 100.0, percentile_99: 198.0, worst: 200.0 });
        assert_eq!(Series::default().spread(|_| 1.0), Spread::default());
    }
}
