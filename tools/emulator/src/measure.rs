//! The cost of every frame of some scripts, by kind of frame.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kubb::probe::FrameKind;
use kubb_model::puzzles::AuthoredPuzzle;
use kubb_script::{DataFolder, Script};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::watched::{self, Moment};
use crate::{Bundle, Cost, CostProfile, Emulator, Reference, Revision, Rig, SystemWork, Usage};

const BASELINE_SCRIPTS: [&str; 2] = ["first-throw.play", "replay.play"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FrameCost {
    pub cost: Cost,
    pub system: SystemWork,
}

impl FrameCost {
    pub fn modelled_ms(&self, revision: Revision) -> f64 {
        self.cost.modelled_ms(revision) + self.system.modelled_ms()
    }

    /// The same but for any write, which may be a stall only because nothing moves.
    pub fn ms_without_writing(&self, revision: Revision) -> f64 {
        let system = SystemWork { files_written: 0, ..self.system };
        Self { system, ..*self }.modelled_ms(revision)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub median: f64,
    pub percentile_99: f64,
    pub worst: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub samples: Vec<FrameCost>,
    /// Of all the samples together.
    pub profile: CostProfile,
    /// Of the sample that is slowest on Rev A.
    pub worst_profile: CostProfile,
    /// Its script and frame.
    pub worst_place: String,
    worst_ms: f64,
}

impl Series {
    fn add(&mut self, sample: FrameCost, profile: &CostProfile, place: impl FnOnce() -> String) {
        self.samples.push(sample);
        self.profile.add(profile);
        let ms = sample.modelled_ms(Revision::A);
        if ms > self.worst_ms {
            (self.worst_ms, self.worst_profile, self.worst_place) = (ms, profile.clone(), place());
        }
    }

    fn append(&mut self, other: Self) {
        self.samples.extend(other.samples);
        self.profile.add(&other.profile);
        if other.worst_ms > self.worst_ms {
            (self.worst_ms, self.worst_profile, self.worst_place) =
                (other.worst_ms, other.worst_profile, other.worst_place);
        }
    }

    /// By nearest rank. All 0 if there are no samples.
    pub fn spread(&self, figure: impl Fn(&FrameCost) -> f64) -> Spread {
        let mut figures: Vec<f64> = self.samples.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        let percentile = |percent: usize| {
            let rank = (figures.len() * percent).div_ceil(100);
            rank.checked_sub(1).map_or(0.0, |index| figures[index])
        };
        Spread { median: percentile(50), percentile_99: percentile(99), worst: percentile(100) }
    }

    pub fn modelled_ms(&self, revision: Revision) -> Spread {
        self.spread(|sample| sample.modelled_ms(revision))
    }
}

/// A run of frames in which a player looks at the aim view and touches nothing.
pub struct ThinkingSpell {
    /// Its script and first frame.
    pub place: String,
    pub frames: Vec<FrameCost>,
}

#[derive(Default)]
pub struct Measurements {
    frames: [Series; FrameKind::ALL.len()],
    /// The same frames, in the order played.
    timeline: Vec<(FrameKind, FrameCost)>,
    /// From loading to the end of the first frame.
    pub launches: Series,
    /// Pauses, locks, menu items and the like.
    pub events: Series,
    /// The frames that write a file. They are under no kind.
    pub saves: Series,
    /// The frames, of any kind, that take over [`Self::DEAR`] on Rev B.
    pub dear: Series,
    pub thinking: Vec<ThinkingSpell>,
    pub usage: Usage,
    /// How often each was played, in what [`Self::play`] added.
    pub sounds: BTreeMap<String, u32>,
}

/// How far a script has been measured.
struct MeasuringProgress<'a> {
    path: &'a Path,
    frame: u64,
    /// It is counted with the first frame.
    launch: Option<(CostProfile, SystemWork)>,
    was_thinking: bool,
}

impl<'a> MeasuringProgress<'a> {
    const fn new(path: &'a Path) -> Self {
        Self { path, frame: 0, launch: None, was_thinking: false }
    }
}

/// With the caches modelled, and with a system font, as a device has. Scripts take the two load
/// addresses in turn: the modelled costs are the same at both.
fn bench_rig(number: usize) -> Rig {
    let (revision, system_font) = (Revision::ALL[number % 2], Some(crate::stand_in_font()));
    Rig { revision, models_caches: true, system_font, ..Rig::default() }
}

impl Measurements {
    /// In milliseconds.
    pub const DEAR: f64 = 10.5;

    /// Emulates each script once, and fails unless it gives the desktop's pixels, sounds and files.
    pub fn of(bundle: &Bundle, scripts: &[PathBuf]) -> Result<Self> {
        Self::of_each(scripts, |measurements, path, rig| {
            measurements.check(bundle, rig, path, &Script::load(path)?)
        })
    }

    /// The same for a puzzle's solution.
    pub fn of_puzzle(bundle: &Bundle, puzzle: &AuthoredPuzzle) -> Result<Self> {
        let (data, script) = puzzle.visit()?;
        Self::with_saves(bundle, data, &puzzle.path, &script)
    }

    /// The same for a script that starts with these saves. `path` only names it.
    pub fn with_saves(
        bundle: &Bundle,
        data: DataFolder,
        path: &Path,
        script: &Script,
    ) -> Result<Self> {
        let (rig, mut measurements) = (Rig { data: Some(data), ..bench_rig(0) }, Self::default());
        measurements.check(bundle, rig, path, script).map(|()| measurements)
    }

    fn check(&mut self, bundle: &Bundle, rig: Rig, path: &Path, script: &Script) -> Result<()> {
        let progress = &mut MeasuringProgress::new(path);
        let watch = |emulator: &mut Emulator, moment, is_thinking| {
            self.note(emulator, moment, is_thinking, progress)
        };
        let reference = Reference::record(script, &rig);
        let checked = reference.and_then(|it| it.check_arm_watched(bundle, rig, watch));
        checked.map(drop).with_context(|| path.display().to_string())
    }

    /// The game, and then some of its scripts with no cached layers. That is slow to run, so only
    /// the shortest that swing are taken.
    pub fn with_baseline(bundle: &Bundle, scripts: &[PathBuf]) -> Result<[Self; 2]> {
        let is_short = |path: &PathBuf| BASELINE_SCRIPTS.iter().any(|name| path.ends_with(name));
        let takes_all = !scripts.iter().any(is_short);
        let (few, rest): (Vec<_>, Vec<_>) =
            scripts.iter().cloned().partition(|path| takes_all || is_short(path));
        let game = Self::of(bundle, &few)?;
        let mut baseline = Self::of_each(&few, |measurements, path, rig| {
            measurements.play(bundle, &Rig { is_baseline: true, ..rig }, path, None)
        })
        .context("in the baseline")?;
        baseline.sort_frames_as(&game);
        Ok([game.followed_by(Self::of(bundle, &rest)?), baseline])
    }

    /// Measures the scripts side by side, the longest first so that no core is left waiting.
    fn of_each(
        scripts: &[PathBuf],
        measure: impl Fn(&mut Self, &Path, Rig) -> Result<()> + Sync,
    ) -> Result<Self> {
        let mut scripts = Vec::from_iter(scripts);
        scripts.sort_by_key(|path| Reverse(path.metadata().map_or(0, |file| file.len())));
        let measure_one = |(number, path): (usize, &PathBuf)| {
            let mut one = Self::default();
            measure(&mut one, path, bench_rig(number)).map(|()| (number, one))
        };
        let each = scripts.into_iter().enumerate().par_bridge().map(measure_one);
        let each: BTreeMap<usize, Self> = each.collect::<Result<_>>()?;
        Ok(each.into_values().reduce(Self::followed_by).unwrap_or_default())
    }

    pub fn followed_by(mut self, other: Self) -> Self {
        self.frames.iter_mut().zip(other.frames).for_each(|(own, other)| own.append(other));
        self.launches.append(other.launches);
        self.events.append(other.events);
        self.saves.append(other.saves);
        self.dear.append(other.dear);
        self.timeline.extend(other.timeline);
        self.thinking.extend(other.thinking);
        self.usage = self.usage.max(other.usage);
        self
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

    /// Adds a script's frames, and compares them with nothing.
    pub fn play(
        &mut self,
        bundle: &Bundle,
        rig: &Rig,
        path: &Path,
        shots: Option<&Path>,
    ) -> Result<()> {
        let (script, progress) = (Script::load(path)?, &mut MeasuringProgress::new(path));
        watched::play(Emulator::new(bundle, rig.clone())?, &script, shots, |emulator, moment| {
            for sound in emulator.take_sounds() {
                *self.sounds.entry(sound.path).or_default() += 1;
            }
            self.note(emulator, moment, false, progress)
        })
        .map(drop)
        .with_context(|| path.display().to_string())
    }

    fn note(
        &mut self,
        emulator: &mut Emulator,
        moment: Moment,
        is_thinking: bool,
        progress: &mut MeasuringProgress,
    ) -> Result<()> {
        self.usage = self.usage.max(emulator.usage());
        let mut profile = emulator.profile().clone();
        let system = emulator.system_work();
        let mut sample = FrameCost { cost: profile.total(), system };
        progress.frame += u64::from(moment == Moment::Update);
        let (name, frame) = (progress.path.file_name().unwrap_or_default(), progress.frame);
        let place = || format!("{}, frame {frame}", name.display());
        let series = match moment {
            Moment::Launch => {
                progress.launch = Some((profile, system));
                return Ok(());
            }
            Moment::Event | Moment::MenuItem => &mut self.events,
            Moment::Update => {
                if !std::mem::replace(&mut progress.was_thinking, is_thinking) && is_thinking {
                    self.thinking.push(ThinkingSpell { place: place(), frames: Vec::new() });
                }
                let is_save = system.files_written > 0;
                if let Some(spell) = self.thinking.last_mut().filter(|_| is_thinking && !is_save) {
                    spell.frames.push(sample);
                }
                if let Some((launch, loading)) = progress.launch.take() {
                    profile.add(&launch);
                    sample.system += loading;
                    sample.cost = profile.total();
                    &mut self.launches
                } else if is_save {
                    &mut self.saves
                } else {
                    let kind = emulator.frame_kind()?;
                    self.timeline.push((kind, sample));
                    if sample.modelled_ms(Revision::B) > Self::DEAR {
                        self.dear.add(sample, &profile, place);
                    }
                    &mut self.frames[kind as usize]
                }
            }
        };
        series.add(sample, &profile, place);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let costs = (1..=200).rev().map(|instructions| Cost { instructions, ..Cost::default() });
        let samples = costs.map(|cost| FrameCost { cost, ..FrameCost::default() });
        let series = Series { samples: samples.collect(), ..Series::default() };
        let spread = series.spread(|sample| sample.cost.instructions as f64);
        assert_eq!(spread, Spread { median: 100.0, percentile_99: 198.0, worst: 200.0 });
        assert_eq!(Series::default().spread(|_| 1.0), Spread::default());
    }
}
