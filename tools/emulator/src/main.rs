//! What `cargo xtask emulate`, `compare`, `bench` and `monkey` run, once they have built the bundle.

mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use kubb_emulator::{Bundle, Measurements, Revision, Rig, project_scripts, stand_in_font};
use kubb_model::puzzles::AuthoredPuzzle;
use kubb_script::Script;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum EmulatorCommand {
    /// Plays a script on the ARM binary, and reports its stack, instructions, rows and sounds
    Emulate {
        script: PathBuf,
        /// Saves the script's shots here
        #[arg(long, value_name = "DIR")]
        shots: Option<PathBuf>,
        /// Models the caches too, and lists the dearest functions
        #[arg(long)]
        profile: bool,
        /// Loads the game at Rev B's address
        #[arg(long)]
        rev_b: bool,
        /// Offers the game a system font a little wider than its own
        #[arg(long)]
        system_font: bool,
    },
    /// Holds the ARM binary and the Simulator library to the desktop's pixels, frame by frame
    Compare {
        /// All of target/scripts, recorded afresh, if none is given
        scripts: Vec<PathBuf>,
    },
    /// Prints the modelled cost of each kind of frame, beside a baseline with no cached layers
    Bench {
        /// All of target/scripts, recorded afresh, if none is given
        scripts: Vec<PathBuf>,
        /// Measures the solutions of the puzzles in these files or folders instead, or of all
        #[arg(long)]
        puzzles: bool,
        /// How many functions each profile lists
        #[arg(long, default_value_t = PROFILE_LENGTH)]
        functions: usize,
    },
    /// Holds the ARM binary to the desktop's pixels and to its limits while a monkey plays
    Monkey {
        #[arg(long, default_value_t = 200_000)]
        frames: u64,
        /// The first seed. Each plays 5,000 frames.
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

const PROFILE_LENGTH: usize = 10;

fn main() -> ExitCode {
    if let Err(error) = run(EmulatorCommand::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(command: EmulatorCommand) -> Result<()> {
    let bundle = Bundle::last_built()?;
    let or_all = |scripts: Vec<_>| if scripts.is_empty() { project_scripts() } else { Ok(scripts) };
    match command {
        EmulatorCommand::Emulate { script, shots, profile, rev_b, system_font } => {
            let rig = Rig {
                revision: if rev_b { Revision::B } else { Revision::A },
                models_caches: profile,
                system_font: system_font.then(stand_in_font),
                ..Rig::default()
            };
            emulate(&bundle, &rig, &script, shots.as_deref())
        }
        EmulatorCommand::Compare { scripts } => or_all(scripts)?.iter().try_for_each(|path| {
            let usage = kubb_emulator::compare_hosts(&bundle, &Script::load(path)?)
                .with_context(|| path.display().to_string())?;
            println!("{}: the same on every host; {usage}", path.display());
            Ok(())
        }),
        EmulatorCommand::Bench { scripts, functions, puzzles: true } => {
            let read = |paths: &[_]| match paths {
                [] => AuthoredPuzzle::all(),
                _ => AuthoredPuzzle::read(paths),
            };
            bench_puzzles(&bundle, &read(&scripts)?, functions)
        }
        EmulatorCommand::Bench { scripts, functions, puzzles: false } => {
            bench(&bundle, &or_all(scripts)?, functions)
        }
        EmulatorCommand::Monkey { frames, seed } => {
            let usage = kubb_emulator::run_monkey(&bundle, seed, frames)?;
            println!("{frames} frames on ARM, the same as the desktop's; {usage}");
            Ok(())
        }
    }
}

fn emulate(bundle: &Bundle, rig: &Rig, script: &Path, shots: Option<&Path>) -> Result<()> {
    let mut game = Measurements::default();
    game.play(bundle, rig, script, shots)?;
    if rig.models_caches {
        report::print_profiles(&game, bundle, PROFILE_LENGTH);
    }
    report::print_frames(&game, rig.models_caches, None);
    let sounds: Vec<_> =
        game.sounds.iter().map(|(path, count)| format!("{path} x{count}")).collect();
    println!("Sounds: {}", if sounds.is_empty() { "none".into() } else { sounds.join(", ") });
    println!("Usage: {}", game.usage);
    game.usage.check()
}

fn bench(bundle: &Bundle, scripts: &[PathBuf], functions: usize) -> Result<()> {
    let [game, baseline] = Measurements::with_baseline(bundle, scripts)?;
    report::print_profiles(&game, bundle, functions);
    report::print_frames(&game, true, Some(&baseline));
    report::print_thinking(&game);
    report::print_targets(&kubb_emulator::targets(&game, &baseline));
    println!("Usage: {}", game.usage);
    game.usage.check()
}

fn bench_puzzles(bundle: &Bundle, puzzles: &[AuthoredPuzzle], functions: usize) -> Result<()> {
    let each = puzzles.par_iter().map(|puzzle| Measurements::of_puzzle(bundle, puzzle));
    let each: Vec<_> = each.collect::<Result<_>>()?;
    report::print_worst(puzzles.iter().map(|it| it.puzzle.id).zip(&each));
    let all = each.into_iter().reduce(Measurements::followed_by).unwrap_or_default();
    report::print_profiles(&all, bundle, functions);
    report::print_frames(&all, true, None);
    println!("Usage: {}", all.usage);
    Ok(())
}
