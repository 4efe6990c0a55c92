//! `kubb swings`: throws recorded swings through the game's own arm, throw and physics.

mod table;

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kubb::physics::{Conditions, Launch, Simulation};
use kubb::pieces::{Kind, Layout, Piece, Pose};
use kubb::platform::Input;
use kubb::probe::throw::{Aim, Arm, Attempt, Difficulty, FULL_WIND, Habit, Stance, Throw};
use kubb::space::{Metres, Spot};

use table::{Reading, RecordedSwing};

const RANGE: std::ops::RangeInclusive<Metres> = 0.5..=12.0;
/// The crank is still for this many frames before a row's readings, and after them.
const STILL_FRAMES: usize = 15;
const STILL: Reading = Reading { milliseconds: 20.0, degrees: 0.0 };

/// Reads `--difficulty`.
pub fn difficulty(name: &str) -> Result<Difficulty, String> {
    let named = |level: &Difficulty| format!("{level:?}").eq_ignore_ascii_case(name);
    Difficulty::ALL.into_iter().find(named).ok_or("it must be easy, normal or hard".into())
}

/// Prints a row for each swing in the file.
pub fn run(path: &Path, metres: Metres, difficulty: Difficulty) -> Result<()> {
    match io::stdout().write_all(report_on(path, metres, difficulty)?.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// What [`run`] prints.
pub fn report_on(path: &Path, metres: Metres, difficulty: Difficulty) -> Result<String> {
    let (nearest, farthest) = RANGE.into_inner();
    ensure!(RANGE.contains(&metres), "--metres must be from {nearest} to {farthest}, not {metres}");
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let swings = table::parse(&text).with_context(|| path.display().to_string())?;
    Ok(report(&swings, metres, difficulty))
}

fn report(swings: &[RecordedSwing], metres: Metres, difficulty: Difficulty) -> String {
    let (kubb, to) = (Piece::kubb(0), Spot::new(0.0, metres));
    let aim = Aim { from: Spot::zero(), to, loft: Stance::FOR_BATONS.loft };
    let attempt = Attempt { difficulty, ..Attempt::plain(aim, Kind::Baton) };
    let mut layout = Layout::EMPTY;
    layout[kubb] = Some(Pose::standing(Kind::Kubb, to, 0.0));
    let mut simulation = Box::<Simulation>::default();
    let mut sitters = HashMap::<&str, Sitter>::new();

    let mut report = String::from("sitting\tthrown\twide_cm\tlong_cm\tfelled\n");
    for swing in swings {
        let throw = sitters.entry(&swing.sitting).or_default().make(swing, &attempt);
        let felled = throw.is_some_and(|throw| {
            let launch = Launch::of(&throw.delivery);
            simulation.start(&layout, Piece::baton(0), &launch, Conditions::CALM);
            simulation.finish();
            !throw.helicopter && simulation.outcome().levelled[kubb].is_some()
        });
        let error = throw.map_or(to, |throw| throw.delivery.to) - to;
        // Adding zero turns a rounded -0 into 0.
        let [wide, long] = [error.x, error.y].map(|metres| (metres * 1000.0).round() / 10.0 + 0.0);
        let (thrown, felled) = (u8::from(throw.is_some()), u8::from(felled));
        let _ = writeln!(report, "{}\t{thrown}\t{wide:.1}\t{long:.1}\t{felled}", swing.sitting);
    }
    report
}

/// The player of one sitting.
#[derive(Default)]
struct Sitter {
    habit: Habit,
    arm: Arm,
}

impl Sitter {
    fn make(&mut self, swing: &RecordedSwing, attempt: &Attempt) -> Option<Throw> {
        let scale = swing.band.map_or(1.0, |band| attempt.band().middle() * FULL_WIND / band);
        let (still, mut clock) = ([STILL; STILL_FRAMES], 0.0);
        // A row begins with the arm at rest, wherever the last one left it.
        self.arm.cancel();
        still.iter().chain(&swing.readings).chain(&still).find_map(|reading| {
            clock += f64::from(reading.milliseconds);
            let input = Input { crank_change: reading.degrees * scale, ..Input::default() };
            self.arm.update(&input, clock as u32, attempt, &mut self.habit)
        })
    }
}
