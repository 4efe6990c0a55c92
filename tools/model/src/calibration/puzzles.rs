//! The puzzles' stored solutions in the model hands. Nothing here searches.

use kubb::probe::puzzle::PuzzleChapter;

use super::{Criterion, Measure, THROWS, Table, Unit, share};
use crate::puzzles::{AuthoredPuzzle, PuzzleFigures, Solution, TRIES, TrialLawn, rise};

/// Names each puzzle that misses a bar on the standard error, for its author.
pub fn table(throws: usize) -> Table {
    let all = AuthoredPuzzle::all().map_err(|error| eprintln!("{error:#}")).unwrap_or_default();
    let (mut lawn, tries) = (TrialLawn::default(), (TRIES * throws).div_ceil(THROWS));
    let mut measured = Vec::new();
    for AuthoredPuzzle { puzzle, throws, .. } in &all {
        let Some(solution) = Solution::rehearse(&mut lawn, puzzle, throws) else {
            eprintln!("`{}` has no solution that works: run `cargo xtask puzzle`", puzzle.id);
            continue;
        };
        let figures = PuzzleFigures::measure(&mut lawn, &solution, tries);
        if !(figures.is_fair() && figures.can_be_mastered()) {
            eprintln!("| {} {figures}", puzzle.id);
        }
        measured.push((usize::from(puzzle.chapter), figures));
    }

    let row = |name: &str, ours, target| Measure::new(name, ours, Unit::Share, target);
    let of_all = |holds: fn(&PuzzleFigures) -> bool| {
        measured.iter().filter(|(_, figures)| holds(figures)).count() as f32 / all.len() as f32
    };
    let mut rows = vec![
        row("The stored solution earns three stars", of_all(|_| true), Criterion::AtLeast(1.0)),
        row(
            "The practised hand gets a star within five tries",
            of_all(PuzzleFigures::is_fair),
            Criterion::AtLeast(0.9),
        ),
        row(
            "The expert gets three stars within twenty",
            of_all(PuzzleFigures::can_be_mastered),
            Criterion::AtLeast(1.0),
        ),
    ];
    if PuzzleChapter::all().len() > 1 {
        let later = measured.iter().filter(|(chapter, _)| *chapter > 0);
        rows.push(row(
            "After the first chapter, straight at the nearest target earns three stars",
            share(later.map(|(_, figures)| figures.falls_to_no_idea())),
            Criterion::AtMost(0.2),
        ));
    }
    for (number, chapter) in PuzzleChapter::all().iter().enumerate() {
        let own = measured.iter().filter(|(chapter, _)| *chapter == number);
        let difficulties: Vec<f32> = own.map(|(_, figures)| figures.difficulty()).collect();
        let [first, last] =
            [difficulties.first(), difficulties.last()].map(|it| it.unwrap_or(&0.0));
        let name =
            format!("{}: the rise in difficulty, from {first:.1} to {last:.1}", chapter.name);
        rows.push(Measure::new(name, rise(&difficulties), Unit::Number, Criterion::AtLeast(0.8)));
    }
    Table { title: "Puzzles", rows }
}
