//! The monkey's long run on this host.

use std::collections::BTreeSet;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use kubb_model::{Unsaved, monkey};
use kubb_script::DataFolder;

const FRAMES_A_SEED: u64 = 20_000;
/// One seed in so many is played twice, the second time with no caches. It is odd, so that every
/// temper has its turn.
const REDRAWN_EVERY: u32 = 9;
/// One seed in so many begins with the tour won, and not with a first launch.
const CHAMPION_EVERY: u32 = 5;
const PROGRESS_EVERY: u64 = 250_000;
/// A shorter run need not reach every screen.
const FULL_RUN: u64 = 5_000_000;
/// A seed takes seconds, so this is a frame that never returned.
const HANG: Duration = Duration::from_secs(600);

/// Plays the game at random, and fails on a panic, a hang, a stale row, a lost game or a screen
/// that it never reaches.
#[derive(Parser)]
struct MonkeyArguments {
    #[arg(long, default_value_t = FULL_RUN)]
    frames: u64,
    /// The first seed. Each plays 20,000 frames.
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

fn main() -> Result<()> {
    let MonkeyArguments { frames, seed } = MonkeyArguments::parse();
    let seeds = seed..seed.saturating_add(frames.div_ceil(FRAMES_A_SEED).try_into()?);
    let threads = thread::available_parallelism()?.get();
    let folders = [DataFolder::in_memory(), monkey::champions_data()?];
    let (sender, receiver) = mpsc::channel();
    for first in 0..threads {
        let (mut seeds, sender) = (seeds.clone().skip(first).step_by(threads), sender.clone());
        let folders = folders.clone();
        thread::spawn(move || {
            seeds.try_for_each(|seed| {
                let data = &folders[usize::from(seed.is_multiple_of(CHAMPION_EVERY))];
                let outing =
                    monkey::outing(data, seed, FRAMES_A_SEED, seed.is_multiple_of(REDRAWN_EVERY));
                sender
                    .send((
                        seed,
                        outing.map(|outing| (outing.frames, outing.seen, outing.most_unsaved)),
                    ))
                    .ok()
            })
        });
    }
    let (mut waiting, mut seen) = (BTreeSet::from_iter(seeds), BTreeSet::new());
    let (mut played, mut faults, mut most_unsaved) = (0, 0, Unsaved::default());
    while let Some(&first) = waiting.first() {
        let (seed, outing) =
            receiver.recv_timeout(HANG).map_err(|_| anyhow!("the monkey of seed {first} hangs"))?;
        waiting.remove(&seed);
        match outing {
            Ok((frames, screens, unsaved)) => {
                most_unsaved = most_unsaved.max(unsaved);
                played += frames;
                if played / PROGRESS_EVERY > (played - frames) / PROGRESS_EVERY {
                    eprintln!("{played} frames so far");
                }
                seen.extend(screens);
            }
            Err(fault) => {
                eprintln!("{fault:#}");
                faults += 1;
            }
        }
    }
    println!("{played} frames, {faults} faults, {} screens and steps: {seen:?}", seen.len());
    println!("A change waited for at most {most_unsaved}.");
    let missed = [monkey::screens_missed(&seen), monkey::steps_missed(&seen)].concat();
    ensure!(faults == 0, "the monkey found {faults} faults");
    ensure!(missed.is_empty() || frames < FULL_RUN, "the monkey never reached {missed:?}");
    Ok(())
}
