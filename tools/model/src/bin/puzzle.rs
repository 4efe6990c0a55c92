//! The puzzle author's tool. It reads the files as they are now, so a change needs no build.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use kubb::probe::puzzle::{GoalState, PuzzleTry};
use kubb_model::puzzles::{
    AuthoredPuzzle, PuzzleFigures, Solution, TRIES, TrialLawn, aim_view, prove, rise, save_sheet,
    search,
};
use kubb_model::target_path;

/// Draws, solves and measures puzzles, and writes each solution into its file.
#[derive(Parser)]
struct PuzzleArguments {
    /// Puzzles' files, or chapters' folders
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Only draws the aim view
    #[arg(long, conflicts_with = "keep")]
    look: bool,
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
    let (mut lawn, mut difficulties, mut failures) = (TrialLawn::default(), Vec::new(), 0);
    if !arguments.look {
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

    /// Gives its difficulty, if that is measured.
    fn work_on(&self, lawn: &mut TrialLawn, authored: &AuthoredPuzzle) -> Result<Option<f32>> {
        let (puzzle, id) = (authored.puzzle, authored.puzzle.id);
        aim_view(puzzle)?.save_png(&self.folder().join(format!("{id}.png")))?;
        let unsteady = lawn.unsteady(puzzle);
        let mut placed = puzzle.arrangement.pieces.iter();
        if let Some(piece) = placed.find(|placed| unsteady.contains(placed.piece)) {
            let [x, y] = piece.placing.spot.to_array();
            anyhow::bail!("the piece at {x} {y} falls by itself");
        }
        if self.look {
            return Ok(None);
        }
        let (solution, figures) = self.solve(lawn, authored)?;
        println!("| {id} {figures}");
        let throws = solution.throws();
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
        let new = found.iter().map(|(throws, _)| throws).filter(|&it| *it != authored.throws);
        let solutions = [&authored.throws].into_iter().chain(new).filter_map(|throws| {
            let solution = Solution::rehearse(lawn, authored.puzzle, throws)?;
            let figures = PuzzleFigures::measure(lawn, &solution, self.tries.into());
            Some((solution, figures))
        });
        let rank = |figures: &PuzzleFigures| {
            (!figures.can_be_mastered(), !figures.is_fair(), figures.difficulty())
        };
        let best = solutions.reduce(|a, b| if rank(&b.1) < rank(&a.1) { b } else { a });
        best.with_context(|| match &found {
            Some((throws, attempt)) => {
                let throws = throws.iter().map(|throw| {
                    let (from, [x, y], loft) = (throw.across, throw.aim.to_array(), throw.loft);
                    format!("\n  from {from} at {x} {y} loft {loft:?}").to_lowercase()
                });
                let (throws, lacks) = (throws.collect::<String>(), shortfall(attempt));
                format!("no three-star solution is found: add or move an `idea`. {lacks}{throws}")
            }
            None => "its `throw` lines do not earn three stars".to_owned(),
        })
    }
}

fn shortfall(attempt: &PuzzleTry) -> String {
    let puzzle = attempt.puzzle();
    let goals = puzzle.goals.iter().zip(attempt.states());
    let missed = goals.filter(|(_, state)| matches!(state, GoalState::Open | GoalState::Lost));
    let missed: Vec<_> = missed.map(|(goal, _)| goal.words(puzzle.targets()).to_string()).collect();
    format!("The best try leaves {} standing, and misses {missed:?}", attempt.lawn().left().len())
}
