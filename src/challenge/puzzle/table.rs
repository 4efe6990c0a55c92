//! The chapters and their puzzles.

use super::{Arrangement, Placed, Puzzle, PuzzleChapter, StarGoal};
use crate::base::space::Spot;
use crate::world::ground::Ground;
use crate::world::pieces::Piece;

pub static CHAPTERS: &[PuzzleChapter] = &[PuzzleChapter {
    name: "The Orchard",
    idea: "Over, under and through.",
    ground: Ground::Orchard,
    puzzles: &[Puzzle {
        id: "windfall",
        name: "Windfall",
        chapter: 0,
        arrangement: Arrangement {
            ground: Ground::Orchard,
            pieces: &[Placed::target(Piece::kubb(0), Spot::new(0.0, 4.2))],
            batons: 3,
            ..Arrangement::BARE
        },
        goals: [StarGoal::FellAll, StarGoal::Within(1), StarGoal::NoBounce],
    }],
}];
