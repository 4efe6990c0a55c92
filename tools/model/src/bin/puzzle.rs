//! The puzzle author's tool. It reads the files as they are now, so a change needs no build.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use kubb_model::puzzles::{
    AuthoredPuzzle, PuzzleFigures, Solution, TRIES, TrialLawn, account, aim_views, map, odds,
    prove, rise, save_sheet, search,
};
use kubb_model::target_path;
use kubb_pack::puzzle::WrittenThrow;

/// In stars: how much easier a solution must be, to be worth one more baton.
const EXTRA_BATON: f32 = 0.1;

/// Draws, solves and measures puzzles, and writes each solution into its file.
#[derive(Parser)]
struct PuzzleArguments {
    /// Puzzles' files, or chapters' folders
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Only draws the aim view
    #[arg(long, conflicts_with = "keep")]
    look: bool,
    /// Only maps what each aim point does, round the `idea` or else the `throw` of this baton
    #[arg(long, value_name = "BATON", conflicts_with_all = ["look", "keep"], value_parser = clap::value_parser!(u8).range(1..))]
    map: Option<u8>,
    /// Only makes this throw, such as "from 0 at 0 5 loft low". Give it again for each baton
    #[arg(long = "try", value_name = "THROW", conflicts_with_all = ["look", "keep", "map"])]
    tried: Vec<WrittenThrow>,
    /// Also says what each baton of the solution meets and fells
    #[arg(long)]
    why: bool,
    /// Measures the `throw` lines as they are, with no search
    #[arg(long)]
    keep: bool,
    /// Where the pictures go. It is target/puzzles if not given
    #[arg(long, value_name = "DIR")]
    shots: Option<PathBuf>,
    /// By each hand
    #[arg(long, default_value_t = TRIES as u16, value_parser = clap::value_parser!(u16).range(1..))]
    tries: u16,
}

fn main() -> Result<()> {
    let arguments = PuzzleArguments::parse();
    let all = AuthoredPuzzle::read(&arguments.files)?;
    ensure!(
        !all.is_empty(),
        "there is no puzzle there: name a puzzle's file or a chapter's folder"
    );
    let (mut lawn, mut difficulties, mut failures) = (TrialLawn::default(), Vec::new(), 0);
    if arguments.measures() {
        println!("{}", PuzzleFigures::HEADING);
    }
    for authored in &all {
        match arguments.work_on(&mut lawn, authored) {
            Ok(difficulty) => difficulties.extend(difficulty),
            Err(error) => {
                eprintln!("{}: {error:#}", authored.path.display());
                failures += 1;
            }
        }
    }
    if difficulties.len() > 2 {
        println!("\nIn this order the rise in difficulty is {:.2}.", rise(&difficulties));
    }
    println!("\nThe pictures are in {}.", arguments.folder().display());
    ensure!(failures == 0, "{failures} of {} puzzles are not proven", all.len());
    Ok(())
}

impl PuzzleArguments {
    fn folder(&self) -> PathBuf {
        self.shots.clone().unwrap_or_else(|| target_path("puzzles"))
    }

    fn measures(&self) -> bool {
        !self.look && self.map.is_none() && self.tried.is_empty()
    }

    /// Gives its difficulty, if that is measured.
    fn work_on(&self, lawn: &mut TrialLawn, authored: &AuthoredPuzzle) -> Result<Option<f32>> {
        let (puzzle, id) = (authored.puzzle, authored.puzzle.id);
        save_sheet(&[aim_views(puzzle)?], &self.folder().join(format!("{id}.png")))?;
        let unsteady = lawn.unsteady(puzzle);
        let mut placed = puzzle.arrangement.pieces.iter();
        if let Some(piece) = placed.find(|placed| unsteady.contains(placed.piece)) {
            let [x, y] = piece.placing.spot.to_array();
            anyhow::bail!("the piece at {x} {y} falls by itself");
        }
        if let Some(baton) = self.map.map(usize::from) {
            let throws = [authored.completed(&authored.ideas), authored.throws.clone()];
            let throws = throws.iter().find_map(|throws| throws.get(..baton));
            let throws = throws.or((baton == 1).then_some(&[]));
            let throws =
                throws.with_context(|| format!("baton {baton} has no `idea` or `throw`"))?;
            println!("{id}\n{}\n{}", account(lawn, puzzle, throws), map(lawn, puzzle, throws));
        }
        if !self.tried.is_empty() {
            let throws = authored.completed(&self.tried);
            let odds = odds(lawn, puzzle, &throws, self.tries.into());
            println!("{id}\n{}\n{odds}", account(lawn, puzzle, &throws));
        }
        if !self.measures() {
            return Ok(None);
        }
        let (solution, figures) = self.solve(lawn, authored)?;
        println!("| {id} {figures}");
        let throws = solution.throws();
        if self.why {
            println!("{}", account(lawn, puzzle, &throws));
        }
        if !self.keep && throws != authored.throws {
            authored.store(&throws)?;
        }
        let strips = prove(puzzle, &throws)?.strips;
        save_sheet(&strips, &self.folder().join(format!("{id}-solution.png")))?;
        Ok(Some(figures.difficulty()))
    }

    /// The more forgiving of the file's solution and a new one.
    fn solve(
        &self,
        lawn: &mut TrialLawn,
        authored: &AuthoredPuzzle,
    ) -> Result<(Solution, PuzzleFigures)> {
        let found = (!self.keep).then(|| search(lawn, authored));
        // A true throw may leave a piece that most do not, so the first throws alone are tried too.
        let new = found.iter().flat_map(|all| (1..=all.len()).map(|count| &all[..count]));
        let new = new.filter(|&throws| throws != authored.throws);
        let solutions = [&authored.throws[..]].into_iter().chain(new).filter_map(|throws| {
            let solution = Solution::rehearse(lawn, authored.puzzle, throws)?;
            let figures = PuzzleFigures::measure(lawn, &solution, self.tries.into());
            Some((solution, figures))
        });
        let rank = |(solution, figures): &(Solution, PuzzleFigures)| {
            let cost = figures.difficulty() + EXTRA_BATON * solution.throws().len() as f32;
            (!figures.can_be_mastered(), !figures.is_fair(), cost)
        };
        let best = solutions.reduce(|a, b| if rank(&b) < rank(&a) { b } else { a });
        best.with_context(|| match &found {
            Some(throws) => format!(
                "no three-star solution is found: add or move an `idea`. The best try is\n{}",
                account(lawn, authored.puzzle, throws)
            ),
            None => format!(
                "its `throw` lines do not earn three stars\n{}",
                account(lawn, authored.puzzle, &authored.throws)
            ),
        })
    }
}
