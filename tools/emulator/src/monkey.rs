//! The monkey on the ARM binary.

use anyhow::{Context, Result};
use kubb_model::monkey::Monkey;
use kubb_script::DataFolder;

use crate::{Bundle, Emulator, Revision, Rig, Usage};

const FRAMES_A_SEED: u64 = 5_000;

/// Plays the desktop monkey's deeds again, at each load address in turn, to the same pixels and
/// within the limits of [`Usage::check`].
pub fn run_monkey(bundle: &Bundle, first_seed: u32, frames: u64) -> Result<Usage> {
    let seeds = (first_seed..).take(frames.div_ceil(FRAMES_A_SEED).try_into()?);
    seeds.into_iter().try_fold(Usage::default(), |most, seed| {
        let usage = follow(bundle, seed).with_context(|| format!("the monkey of seed {seed}"))?;
        Ok(most.max(usage))
    })
}

fn follow(bundle: &Bundle, seed: u32) -> Result<Usage> {
    let trace = Monkey::launch(&DataFolder::in_memory(), seed, true)?
        .roam(FRAMES_A_SEED)?
        .trace
        .unwrap_or_default();
    let revision = if seed.count_ones().is_multiple_of(2) { Revision::A } else { Revision::B };
    let emulator = Emulator::new(bundle, Rig { revision, ..Rig::default() })?;
    let usage = trace.replay(emulator, |_| {}).context("on ARM")?.usage();
    usage.check().map(|()| usage)
}
