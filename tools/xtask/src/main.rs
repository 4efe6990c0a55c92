//! Builds, checks and measures Kubb. `cargo xtask --help` lists the commands.

mod bundle;
mod ci;
mod crankstart;
mod cross;
mod install;
mod process;
mod release;
mod shell;
mod simulator;
mod sysroot;
mod web;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;

use anyhow::Result;
use clap::{Args, Parser};

use bundle::Platforms;
use process::{Execute, cargo, debug_program, project_root};

/// What the puzzle author's tool is built from.
const SOURCES: [&str; 7] = [
    "assets",
    "src",
    "tools/host/src",
    "tools/model/src",
    "tools/pack/src",
    "tools/script/src",
    "build.rs",
];

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Chore {
    /// Writes target/pdx/Kubb.pdx, its zip and pdex.elf
    Pdx {
        /// Packs with the Playdate SDK's compiler: this one, or the one under PLAYDATE_SDK_PATH
        #[arg(long, value_name = "PATH")]
        pdc: Option<Option<PathBuf>>,
        /// Leaves out the Simulator's library, which takes as long to build as the device's code
        #[arg(long)]
        device_only: bool,
        /// Adds the libraries for the Simulators of Linux, Windows and macOS, where it can link them
        #[arg(long, conflicts_with = "device_only")]
        all_simulators: bool,
    },
    /// Writes target/web, a static folder that plays the game in a browser
    Web {
        /// Then checks its code, and plays it in Chromium
        #[arg(long)]
        test: bool,
    },
    /// Runs the lints, the tests, the calibration of the levels, medals and puzzles, and the emulator
    Ci,
    /// Runs only ci's checks of the builds for Windows and macOS, on Linux
    Cross,
    /// Builds and installs the last commit outside the checkout, and plays it
    Release,
    /// Plays a script on the ARM binary: SCRIPT [--shots DIR] [--profile]
    Emulate(Passed),
    /// Holds the ARM binary and the Simulator library to the desktop's pixels: [SCRIPT]...
    Compare(Passed),
    /// Prints the modelled cost of each kind of frame: [SCRIPT]...
    Bench(Passed),
    /// Prints the physics and the model players beside real play
    Calibrate(Passed),
    /// Plays the game at random, on this host and then on the ARM binary
    Monkey {
        #[arg(long, default_value_t = 5_000_000)]
        frames: u64,
        #[arg(long, default_value_t = 200_000)]
        arm_frames: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
    /// Records the scripts into target/scripts: [NAME]...
    Record(Passed),
    /// Draws, solves and measures puzzles, and stores their solutions: FILE...
    Puzzle(Passed),
    /// Redraws the pinned pictures in docs/gallery
    Gallery(Passed),
}

/// Arguments for another program, `--help` among them.
#[derive(Args)]
#[command(disable_help_flag = true)]
struct Passed {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    if let Some(code) = crankstart::serve_as_rustc() {
        return code;
    }
    let result = match Chore::parse() {
        Chore::Pdx { pdc, device_only, all_simulators } => {
            let contents = match (device_only, all_simulators) {
                (true, _) => Platforms::Device,
                (_, true) => Platforms::DeviceAndEverySimulator,
                _ => Platforms::DeviceAndSimulator,
            };
            let pdc = pdc.map(bundle::find_pdc).transpose();
            pdc.and_then(|pdc| bundle::build(contents, pdc.as_deref()))
        }
        Chore::Web { test: false } => web::build(),
        Chore::Web { test: true } => record(&[]).and_then(|()| web::check()),
        Chore::Ci => ci::run(),
        Chore::Cross => cross_alone(),
        Chore::Release => release::run(),
        Chore::Emulate(passed) => emulator("emulate", passed),
        Chore::Compare(passed) => emulator("compare", passed),
        Chore::Bench(passed) => emulator("bench", passed),
        Chore::Calibrate(passed) => model("calibrate", passed),
        Chore::Monkey { frames, arm_frames, seed } => monkey(frames, arm_frames, seed),
        Chore::Record(passed) => record(&passed.arguments),
        Chore::Puzzle(passed) => puzzle(passed),
        Chore::Gallery(passed) => quick_model("gallery", &passed.arguments),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// A program of its own, so that only these commands wait for Unicorn's long build.
fn emulator(command: &str, passed: Passed) -> Result<()> {
    install::ensure(install::EMULATOR)?;
    bundle::build(Platforms::DeviceAndSimulator, None)?;
    let names_script = passed.arguments.iter().any(|word| Path::new(word).is_file());
    if matches!(command, "compare" | "bench") && !names_script {
        record(&[])?;
    }
    let mut emulator = cargo("run --quiet --package kubb-emulator --");
    // The paths among the arguments are from the user's folder.
    emulator.current_dir(".").arg(command).args(passed.arguments);
    emulator.env("KUBB_PDX", bundle::output_folder()).run()
}

fn cross_alone() -> Result<()> {
    install::ensure_linters()?;
    install::ensure(install::EMULATOR)?;
    record(&[])?;
    cross::run()
}

fn record(names: &[OsString]) -> Result<()> {
    quick_model("record", names)
}

/// Once built, the tool is run as it is: to Cargo, every change of a puzzle would mean a new game.
fn puzzle(passed: Passed) -> Result<()> {
    let tool = debug_program("puzzle");
    let built = tool.metadata().and_then(|file| file.modified()).ok();
    let mut sources = SOURCES.iter().map(|path| project_root().join(path));
    if built.is_none_or(|built| sources.any(|path| has_changed(&path, built))) {
        let mut tool = cargo("run --quiet --package kubb-model --bin puzzle --");
        // The paths among the arguments are from the user's folder.
        return tool.current_dir(".").args(passed.arguments).run();
    }
    Command::new(tool).args(passed.arguments).run()
}

/// Whether a file, or any in a folder, is newer than `time`. Puzzles do not count.
fn has_changed(path: &Path, time: SystemTime) -> bool {
    match path.read_dir() {
        _ if path.ends_with(kubb_pack::puzzle::FOLDER) => false,
        Ok(entries) => entries.flatten().any(|entry| has_changed(&entry.path(), time)),
        Err(_) => path.metadata().and_then(|file| file.modified()).is_ok_and(|when| when > time),
    }
}

/// In the tests' profile, which is quick enough and usually built already.
fn quick_model(program: &str, arguments: &[OsString]) -> Result<()> {
    cargo("run --package kubb-model --bin").args([program, "--"]).args(arguments).run()
}

fn model(program: &str, passed: Passed) -> Result<()> {
    cargo("run --release --package kubb-model --bin")
        .args([program, "--"])
        .args(passed.arguments)
        .run()
}

/// The native run is a debug build, whose assertions catch overflows and clipped labels.
fn monkey(frames: u64, arm_frames: u64, seed: u32) -> Result<()> {
    let arguments = |frames| [format!("--frames={frames}"), format!("--seed={seed}")];
    if frames > 0 {
        cargo("run --package kubb-model --bin monkey --").args(arguments(frames)).run()?;
    }
    if arm_frames > 0 {
        emulator("monkey", Passed { arguments: arguments(arm_frames).map(Into::into).into() })?;
    }
    Ok(())
}
