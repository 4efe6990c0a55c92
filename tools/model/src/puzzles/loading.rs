//! A puzzle's file as the game's own types, with no build.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kubb::physics::Loft;
use kubb::pieces::{Piece, PieceSet};
use kubb::probe::puzzle::{Arrangement, Called, Ground, Placed, Puzzle, StarGoal};
use kubb::probe::throw::Stance;
use kubb::probe::yard::{Fixture, FixtureKind, FixtureSet, Patch, Placing, PropKind, Yard};
use kubb_pack::puzzle::{
    self, ChapterFile, GoalDetail, Lettering, PuzzleFile, WrittenDuty, WrittenGoal, WrittenLoft,
    WrittenThing, WrittenThrow,
};

use crate::project_path;

const LOFTS: [(WrittenLoft, Loft); 3] = [
    (WrittenLoft::Low, Loft::Low),
    (WrittenLoft::Middle, Loft::Middle),
    (WrittenLoft::High, Loft::High),
];

pub struct AuthoredPuzzle {
    pub puzzle: &'static Puzzle,
    pub path: PathBuf,
    /// The author's hints.
    pub ideas: Vec<WrittenThrow>,
    /// The solution that the file holds.
    pub throws: Vec<Stance>,
}

impl AuthoredPuzzle {
    /// Those of `assets/puzzles`, in the game's order.
    pub fn all() -> Result<Vec<Self>> {
        Self::read(&puzzle::chapters_in(&project_path(""))?)
    }

    /// Files, and all the puzzles in folders. Each takes its ground from the chapter's file beside
    /// it, or is on the practice field.
    pub fn read(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let lettering = Lettering::of(&project_path(""))?;
        let mut files = Vec::new();
        for path in paths {
            files.extend(if path.is_dir() {
                puzzle::puzzles_in(path)?
            } else {
                vec![path.clone()]
            });
        }
        files.retain(|path| !path.ends_with(puzzle::CHAPTER_FILE));
        files.iter().map(|path| Self::read_file(path, &lettering)).collect()
    }

    fn read_file(path: &Path, lettering: &Lettering) -> Result<Self> {
        let root = project_path("");
        let file = PuzzleFile::read(&root, path, lettering)?;
        let beside = path.with_file_name(puzzle::CHAPTER_FILE);
        let ground = match beside.exists() {
            true => named(Ground::ALL, ChapterFile::read(&root, &beside, lettering)?.ground)?,
            false => Ground::PracticeField,
        };
        let is_home = |folder: &PathBuf| {
            let own = fs::canonicalize(&beside).ok();
            own.is_some() && fs::canonicalize(folder.join(puzzle::CHAPTER_FILE)).ok() == own
        };
        let chapter = puzzle::chapters_in(&root)?.iter().position(is_home).unwrap_or(0) as u8;
        let [first, second, third] = file.goals.each_ref().map(goal);
        let puzzle = Puzzle {
            id: file.id.clone().leak(),
            name: file.name.clone().leak(),
            chapter,
            arrangement: arrangement(&file, ground)?,
            goals: [first?, second?, third?],
            first_throw: stance(file.solution.first().unwrap_or(&file.start)),
        };
        let throws = file.solution.iter().map(stance).collect();
        Ok(Self { puzzle: Box::leak(puzzle.into()), path: path.into(), ideas: file.ideas, throws })
    }

    /// What a throw leaves out is as the first baton is lined up.
    pub fn completed(&self, throws: &[WrittenThrow]) -> Vec<Stance> {
        let opening = written(&self.puzzle.arrangement.stance);
        let whole = |&WrittenThrow { from, at, loft }| {
            stance(&WrittenThrow { from: from.or(opening.from), at, loft: loft.or(opening.loft) })
        };
        throws.iter().map(whole).collect()
    }

    /// Puts a solution in the file, in place of any that it had.
    pub fn store(&self, throws: &[Stance]) -> Result<()> {
        let written = throws.iter().map(written);
        let cannot = || format!("cannot update {}", self.path.display());
        let bytes = fs::read(&self.path).with_context(cannot)?;
        let text = puzzle::with_solution(&kubb_pack::text(&bytes)?, &written.collect::<Vec<_>>());
        fs::write(&self.path, text).with_context(cannot)
    }
}

/// The variant of this name.
fn named<T: std::fmt::Debug>(all: impl IntoIterator<Item = T>, name: &str) -> Result<T> {
    let found = all.into_iter().find(|variant| format!("{variant:?}") == name);
    found.with_context(|| format!("the game has no {name}"))
}

pub(super) fn loft(written: WrittenLoft) -> Loft {
    LOFTS[written as usize].1
}

pub(super) fn written(&Stance { across, aim, loft, .. }: &Stance) -> WrittenThrow {
    let loft = LOFTS.iter().find(|pair| pair.1 == loft).map(|pair| pair.0);
    WrittenThrow { from: Some(across), at: aim.to_array(), loft }
}

fn stance(throw: &WrittenThrow) -> Stance {
    let (across, loft) = (throw.from.unwrap_or(0.0), throw.loft.map_or(Loft::Middle, loft));
    Stance { across, loft, ..Stance::aimed_at(throw.at.into()) }
}

fn piece(index: &u8) -> Piece {
    Piece::from_index((*index).into()).expect("the reader numbers no more pieces than there are")
}

fn arrangement(file: &PuzzleFile, ground: Ground) -> Result<Arrangement> {
    let fixtures = file.fixtures().map(fixture).collect::<Result<Vec<_>>>()?;
    let props = file.props().map(|prop| named(PropKind::ALL, prop.kind.rust));
    let props = props.collect::<Result<Vec<_>>>()?;
    let patches = file.patches.iter().map(|patch| match patch.air {
        Some(air) => Patch::gust(patch.centre.into(), patch.size.into(), air.into()),
        None => Patch::ice(patch.centre.into(), patch.size.into()),
    });
    let spared = file.pieces().filter(|thing| thing.duty == WrittenDuty::Spared);
    let yard = Yard::new(fixtures.leak(), props.leak(), patches.collect::<Vec<_>>().leak())
        .sparing(spared.map(|thing| piece(&thing.number)).collect());
    Ok(Arrangement {
        ground,
        wind: file.wind.into(),
        yard: Box::leak(yard.into()),
        pieces: file.pieces().map(placed).collect::<Vec<_>>().leak(),
        batons: file.batons,
        line: file.line,
        walk: file.walk,
        stance: stance(&file.start),
    })
}

fn fixture(thing: &WrittenThing) -> Result<Fixture> {
    let kind = FixtureKind::ALL.into_iter().find(|kind| kind.name == thing.kind.rust);
    let kind = kind.with_context(|| format!("the game has no {}", thing.kind.rust))?;
    let fixture = Fixture::new(kind, thing.spot.into()).turned(thing.turn).raised(thing.lift);
    let (length, height) = (thing.long.unwrap_or(kind.length), thing.high.unwrap_or(kind.height));
    let fixture = fixture.long(length).high(height);
    Ok(if thing.duty == WrittenDuty::Spared { fixture.spared() } else { fixture })
}

fn placed(thing: &WrittenThing) -> Placed {
    let WrittenThing { spot, turn: heading, is_lying, is_grounded: is_beneath, .. } = *thing;
    let placing = Placing { spot: spot.into(), heading, is_lying, is_beneath };
    Placed { piece: piece(&thing.number), placing, is_target: thing.duty == WrittenDuty::Target }
}

fn goal(written: &WrittenGoal) -> Result<StarGoal> {
    use GoalDetail::{Count, Fixtures, Length, Order, Pieces, PiecesAndLength};
    let noun: &'static str = written.noun.clone().leak();
    let pieces = |indices: &[u8]| Called(indices.iter().map(piece).collect::<PieceSet>(), noun);
    let fixtures = |numbers: &[u8]| Called(FixtureSet::of(numbers), noun);
    Ok(match (written.variant, &written.detail) {
        ("FellAll", _) => StarGoal::FellAll,
        ("FellSome", &Count(count)) => StarGoal::FellSome(count),
        ("Fell", Pieces(these)) => StarGoal::Fell(pieces(these)),
        ("Within", &Count(count)) => StarGoal::Within(count),
        ("AtOnce", &Count(count)) => StarGoal::AtOnce(count),
        ("Bank", Fixtures(these)) => StarGoal::Bank(fixtures(these)),
        ("BankTwice", _) => StarGoal::BankTwice,
        ("Through", Fixtures(these)) => StarGoal::Through(fixtures(these)),
        ("Over", Fixtures(these)) => StarGoal::Over(fixtures(these)),
        ("Under", Fixtures(these)) => StarGoal::Under(fixtures(these)),
        ("Skid", &Length(far)) => StarGoal::Skid(far),
        ("Strike", Fixtures(these)) => StarGoal::Strike(fixtures(these)),
        ("Drive", PiecesAndLength(these, far)) => StarGoal::Drive(pieces(these), *far),
        ("Untouched", Pieces(these)) => StarGoal::Untouched(pieces(these)),
        ("InOrder", Order(these)) => {
            StarGoal::InOrder(Called(these.iter().map(piece).collect::<Vec<_>>().leak(), noun))
        }
        ("First", GoalDetail::Piece(index)) => StarGoal::First(Called(piece(index), noun)),
        ("Last", GoalDetail::Piece(index)) => StarGoal::Last(Called(piece(index), noun)),
        ("Spare", Pieces(these)) => StarGoal::Spare(pieces(these)),
        ("Unbroken", Fixtures(these)) => StarGoal::Unbroken(fixtures(these)),
        ("Avoid", Fixtures(these)) => StarGoal::Avoid(fixtures(these)),
        ("NoBounce", _) => StarGoal::NoBounce,
        ("NoMiss", _) => StarGoal::NoMiss,
        ("OneAtATime", _) => StarGoal::OneAtATime,
        ("Lofted", &GoalDetail::Loft(written)) => StarGoal::Lofted(loft(written)),
        _ => bail!("the game has no goal like {written:?}"),
    })
}
