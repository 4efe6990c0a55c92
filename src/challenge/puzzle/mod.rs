//! Trick shots: an [`Arrangement`] of fixtures and pieces, and three goals to meet on it.
//!
//! A [`Try`] plays any arrangement and knows no goals. A [`PuzzleTry`] adds those of a [`Puzzle`].

mod arrangement;
mod evidence;
mod goal;
mod judging;
mod lawn;
mod table;

pub use arrangement::{Arrangement, Placed};
pub use evidence::GoalState;
pub use goal::{Called, StarGoal};
pub use judging::PuzzleTry;
pub use lawn::Try;

use crate::base::words::Sentence;
use crate::throw::Stance;
use crate::world::ground::Ground;
use crate::world::pieces::PieceSet;

#[derive(Debug, PartialEq)]
pub struct Puzzle {
    /// Its name in saves and for `--open`, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// Its place in [`PuzzleChapter::all`].
    pub chapter: u8,
    pub arrangement: Arrangement,
    /// The first clears it. Each of the others is one more star in a try that clears it.
    pub goals: [StarGoal; 3],
    /// Of its solution. The party lines a go up with it.
    pub first_throw: Stance,
}

impl Puzzle {
    /// The most bytes in an id.
    pub const LONGEST_ID: usize = 24;

    const BLANK: Self = Self {
        id: "",
        name: "",
        chapter: 0,
        arrangement: Arrangement::BARE,
        goals: [StarGoal::FellAll; 3],
        first_throw: Arrangement::BARE.stance,
    };

    /// Chapter by chapter.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        PuzzleChapter::all().iter().flat_map(|chapter| chapter.puzzles)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|puzzle| puzzle.id == id)
    }

    /// One of its goals, counted from 0.
    pub fn goal_words(&self, goal: usize) -> Sentence {
        self.goals[goal].words(self.targets())
    }

    pub fn targets(&self) -> PieceSet {
        let targets = self.arrangement.pieces.iter().filter(|placed| placed.is_target);
        targets.map(|placed| placed.piece).collect()
    }
}

#[derive(Debug, PartialEq)]
pub struct PuzzleChapter {
    pub name: &'static str,
    /// One short sentence.
    pub idea: &'static str,
    pub ground: Ground,
    pub puzzles: &'static [Puzzle],
}

impl PuzzleChapter {
    pub fn all() -> &'static [Self] {
        table::CHAPTERS
    }
}
