//! The desktop player: the game in a window, or from a script.

mod audio;
mod lock;
mod real_time;
mod signals;
mod wall_clock;
mod window;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use kubb::probe::Start;
use kubb::probe::throw::Difficulty;
use kubb_desktop::{Headless, challenges, saves, sheet, swings};
use kubb_host::{EventLog, KEYS_HELP, LivePlay};
use kubb_script::{Command, DataFolder, Runner, Script, SystemEvent};

use lock::FolderLock;
use signals::QuitSignal;
use wall_clock::WallClock;
use window::Window;

const BUNDLE_ID: &str = "dev.kubbrs.throwingwood";

/// Plays Kubb: Throwing Wood in a window, or from a script.
#[derive(Parser)]
#[command(name = "kubb", version, after_help = KEYS_HELP)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Tool>,
    /// Play an input script, with no window and no sound
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Where the script's shots go [default: the current folder]
    #[arg(long, value_name = "DIR", requires = "script")]
    shots: Option<PathBuf>,
    /// The data folder [default: your usual one; for --script and --record, an empty one that is
    /// not kept]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Write what you play in the window as a script
    #[arg(long, value_name = "FILE", conflicts_with = "script")]
    record: Option<PathBuf>,
    /// Start there, and not at the title: lesson, quick-game, or an id from `kubb challenges`
    #[arg(hide_possible_values = true)]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = start_by_name())]
    open: Option<Start>,
    /// Write each screen, throw, save and result as a line of JSON
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// The window's first size, in multiples of 400 x 240
    #[arg(long, value_name = "N", default_value_t = 2, conflicts_with = "script")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
}

#[derive(Subcommand)]
enum Tool {
    /// List the puzzles and the drills as tab-separated values
    Challenges,
    /// Print what a data folder holds as JSON, and change nothing
    Saves { folder: PathBuf },
    /// Replay a Planet Kubb score sheet through the rules
    Sheet {
        file: PathBuf,
        /// Print the counts after each turn as tab-separated values
        #[arg(long)]
        tsv: bool,
    },
    /// Throw recorded crank swings at a lone kubb, and print what became of each
    Swings {
        /// Tab-separated, with the columns `sitting`, `band` and `readings`
        file: PathBuf,
        /// How far away the kubb stands
        #[arg(long, value_name = "M", default_value_t = 8.0, allow_negative_numbers = true)]
        metres: f32,
        /// easy, normal or hard
        #[arg(long, value_name = "D", default_value = "normal", value_parser = swings::difficulty)]
        difficulty: Difficulty,
    },
}

fn start_by_name() -> impl TypedValueParser<Value = Start> {
    PossibleValuesParser::new(Start::all().map(Start::name)).try_map(|name| {
        Start::all().find(|start| name.eq_ignore_ascii_case(start.name())).ok_or("no such name")
    })
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match (&arguments.command, &arguments.script) {
        (Some(Tool::Challenges), _) => challenges::run(),
        (Some(Tool::Saves { folder }), _) => saves::run(folder),
        (Some(Tool::Sheet { file, tsv }), _) => sheet::run(file, *tsv),
        (Some(Tool::Swings { file, metres, difficulty }), _) => {
            swings::run(file, *metres, *difficulty)
        }
        (None, Some(script)) => play_script(script, &arguments),
        (None, None) => play_in_window(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kubb: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn play_script(path: &Path, arguments: &Arguments) -> Result<()> {
    let script = Script::load(path)?;
    let (data, _lock) = open_data(arguments.data.as_deref())?;
    let mut game = Runner::launch(host(data, arguments)?)?;
    let folder = arguments.shots.as_deref().unwrap_or(Path::new("."));
    game.save_shots_in(folder);
    let played = game.play(&script).with_context(|| path.display().to_string());
    // A change may still be waiting for a still frame.
    played.and(game.step(Command::Event(SystemEvent::LOCK)))?;
    match (game.frames(), game.shots().len()) {
        (frames, 0) => println!("Frames played: {frames}"),
        (frames, shots) => {
            println!("Frames played: {frames}. Shots saved in {}: {shots}", folder.display());
        }
    }
    Ok(())
}

fn play_in_window(arguments: &Arguments) -> Result<()> {
    let quit = QuitSignal::listen()?;
    let folder = folder_for_window(arguments)?;
    let (data, _lock) = open_data(folder.as_deref())?;
    let mut window = Window::open(arguments.scale.into())?;
    println!("{KEYS_HELP}");
    if let Some(folder) = folder {
        println!("Saves are in {}", folder.display());
    }
    let calendar = if arguments.record.is_some() { WallClock::Scripted } else { WallClock::Real };
    // Opened first, so that a bad path does not cost the player a recording.
    let record = match &arguments.record {
        Some(path) => Some((path, File::create(path).with_context(|| cannot_write(path))?)),
        None => None,
    };
    let mut host = host(data, arguments)?;
    calendar.set(&mut host.console.device);
    let mut play = LivePlay::new(Runner::launch(host)?);
    let played = real_time::run(&mut play, &mut window, calendar, &quit);
    if let Some((path, mut file)) = record {
        let hint = arguments.open.map(|start| format!("# Play with --open {}\n", start.name()));
        let script = hint.unwrap_or_default() + &play.game.recording().to_string();
        file.write_all(script.as_bytes()).with_context(|| cannot_write(path))?;
    }
    played
}

fn host(data: DataFolder, arguments: &Arguments) -> Result<Headless> {
    let mut host = Headless::new(data);
    host.opens_at = arguments.open;
    if let Some(path) = &arguments.log {
        let is_log = |other: &PathBuf| {
            other
                .canonicalize()
                .is_ok_and(|other| path.canonicalize().is_ok_and(|log| log == other))
        };
        let is_taken = arguments.script.iter().chain(&arguments.record).any(is_log);
        ensure!(!is_taken, "{} is the script: the log needs a file of its own", path.display());
        host.log = Some(EventLog::new(File::create(path).with_context(|| cannot_write(path))?));
    }
    Ok(host)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A recording starts as a script does, with no data, so that it replays.
fn folder_for_window(arguments: &Arguments) -> Result<Option<PathBuf>> {
    if arguments.data.is_some() || arguments.record.is_some() {
        return Ok(arguments.data.clone());
    }
    Ok(Some(dirs::data_dir().context("you have no home folder: use --data")?.join(BUNDLE_ID)))
}

/// With no folder, the data is in memory.
fn open_data(folder: Option<&Path>) -> Result<(DataFolder, Option<FolderLock>)> {
    let Some(folder) = folder else { return Ok((DataFolder::in_memory(), None)) };
    Ok((DataFolder::on_disk(folder)?, Some(FolderLock::take(folder)?)))
}
