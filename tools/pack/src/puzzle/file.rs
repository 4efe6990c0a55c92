//! What a puzzle's file says, in metres and radians. The game's own types are made from it.

use super::kit::{Family, KitKind};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleFile {
    pub id: String,
    pub name: String,
    pub batons: u8,
    pub line: f32,
    pub walk: [f32; 2],
    pub wind: [f32; 2],
    /// How the first baton is lined up.
    pub start: WrittenThrow,
    /// Fixtures and pieces, each after whatever it stands on.
    pub things: Vec<WrittenThing>,
    pub patches: Vec<WrittenPatch>,
    pub goals: [WrittenGoal; 3],
    /// The author's hints, one for each baton from the first.
    pub ideas: Vec<WrittenThrow>,
    pub solution: Vec<WrittenThrow>,
}

impl PuzzleFile {
    pub fn fixtures(&self) -> impl Iterator<Item = &WrittenThing> {
        self.things.iter().filter(|thing| thing.is_fixture())
    }

    pub fn pieces(&self) -> impl Iterator<Item = &WrittenThing> {
        self.things.iter().filter(|thing| !thing.is_fixture())
    }

    /// In the order of their numbers as props.
    pub fn props(&self) -> impl Iterator<Item = &WrittenThing> {
        self.things.iter().filter(|thing| thing.kind.family == Family::Prop)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenThing {
    pub kind: &'static KitKind,
    /// A fixture's place among the fixtures, or a piece's index.
    pub number: u8,
    pub spot: [f32; 2],
    pub turn: f32,
    /// The height of what it stands on.
    pub lift: f32,
    pub long: Option<f32>,
    pub high: Option<f32>,
    pub is_lying: bool,
    /// Whether it is on the ground, or in a stack that is.
    pub is_grounded: bool,
    pub duty: WrittenDuty,
    /// What goals may call it, apart from its kind's word.
    pub(super) noun: Option<String>,
    pub(super) line: usize,
}

impl WrittenThing {
    pub(super) fn is_fixture(&self) -> bool {
        self.kind.family == Family::Fixture
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenDuty {
    Target,
    Spared,
    Loose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenPatch {
    pub centre: [f32; 2],
    pub size: [f32; 2],
    /// A gust's. Ice has none.
    pub air: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenLoft {
    Low,
    Middle,
    High,
}

impl WrittenLoft {
    pub(super) const WORDS: &[(&str, Self)] =
        &[("low", Self::Low), ("middle", Self::Middle), ("high", Self::High)];
}

/// A stance, an aim point and a loft. What an idea leaves out is left to the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenThrow {
    pub from: Option<f32>,
    pub at: [f32; 2],
    pub loft: Option<WrittenLoft>,
}

/// A variant of the game's `StarGoal`, by its name.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenGoal {
    pub variant: &'static str,
    pub detail: GoalDetail,
    /// What it calls the things that it speaks of.
    pub noun: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GoalDetail {
    None,
    Count(u8),
    Length(f32),
    Loft(WrittenLoft),
    Piece(u8),
    Pieces(Vec<u8>),
    Order(Vec<u8>),
    PiecesAndLength(Vec<u8>, f32),
    Fixtures(Vec<u8>),
}
