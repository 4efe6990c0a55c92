//! The words for what stands in a puzzle, and the game's sizes and limits.
//!
//! The game is built from this crate, so they cannot be read from it. A test of the model players
//! holds the two together.

/// Which of the game's tables a kind is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Fixture,
    Prop,
    Kubb,
    King,
}

/// The room that a kind takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bulk {
    Block,
    Round,
    /// A top on four legs.
    Legged,
    /// A bar on two posts. Its size is that of the opening.
    Arch,
    /// An arch with glass in it.
    Glazed,
}

#[derive(Debug, PartialEq)]
pub struct KitKind {
    pub word: &'static str,
    pub family: Family,
    /// The name of its constant or variant in the game.
    pub rust: &'static str,
    /// Upright and unturned, in metres: across the pitch, along it, and up.
    pub size: [f32; 3],
    pub(super) bulk: Bulk,
    /// Whether it always bears the mark of what must not be hit.
    pub is_fragile: bool,
}

impl KitKind {
    /// The boxes and cylinders that it adds to a yard.
    pub(super) const fn parts(&self) -> usize {
        match (self.family, self.bulk) {
            (Family::Fixture, Bulk::Block | Bulk::Round) => 1,
            (_, Bulk::Arch) => 3,
            (_, Bulk::Glazed) => 4,
            (_, Bulk::Legged) => 5,
            _ => 0,
        }
    }
}

const fn kind(
    word: &'static str,
    family: Family,
    rust: &'static str,
    bulk: Bulk,
    size: [f32; 3],
) -> KitKind {
    KitKind { word, family, rust, size, bulk, is_fragile: false }
}

const fn fragile(kind: KitKind) -> KitKind {
    KitKind { is_fragile: true, ..kind }
}

pub const KIT: &[KitKind] = {
    use Bulk::{Arch, Block, Glazed, Legged, Round};
    use Family::{Fixture, King, Kubb, Prop};
    &[
        kind("kubb", Kubb, "Kubb", Block, [0.07, 0.07, 0.15]),
        kind("king", King, "King", Block, [0.09, 0.09, 0.3]),
        kind("domino", Prop, "Domino", Block, [0.14, 0.036, 0.4]),
        kind("log", Prop, "Log", Round, [0.1, 0.1, 0.4]),
        fragile(kind("pot", Prop, "Pot", Round, [0.14, 0.14, 0.16])),
        kind("stump", Fixture, "STUMP", Round, [0.4, 0.4, 0.25]),
        kind("table", Fixture, "TABLE", Legged, [0.9, 0.5, 0.45]),
        kind("barrel", Fixture, "BARREL", Round, [0.44, 0.44, 0.6]),
        kind("bale", Fixture, "BALE", Block, [0.8, 0.4, 0.4]),
        kind("wall", Fixture, "WALL", Block, [1.2, 0.12, 0.45]),
        kind("planks", Fixture, "PLANK_WALL", Block, [1.6, 0.06, 0.7]),
        kind("fence", Fixture, "FENCE", Block, [1.6, 0.04, 0.5]),
        kind("gate", Fixture, "GATE", Arch, [0.7, 0.07, 0.7]),
        fragile(kind("pane", Fixture, "PANE", Glazed, [0.6, 0.04, 0.6])),
        kind("stake", Fixture, "STAKE", Round, [0.02, 0.02, 0.15]),
    ]
};

/// Each with the name of its variant.
pub const GROUND_WORDS: &[(&str, &str)] = &[
    ("orchard", "Orchard"),
    ("cottage", "Cottage"),
    ("abbey", "Abbey"),
    ("beach", "Beach"),
    ("clearing", "Clearing"),
    ("frozen-lake", "FrozenLake"),
    ("college", "College"),
    ("final", "Final"),
    ("home-lawn", "HomeLawn"),
    ("practice-field", "PracticeField"),
];

/// What `--open` knows apart from puzzles: the modes and the drills.
pub const TAKEN_IDS: &[&str] = &[
    "lesson",
    "quick-game",
    "endless",
    "open-pitch",
    "daily",
    "eight-metres",
    "blasting",
    "inkasting",
    "king-shots",
    "kast-and-blast",
    "aisle",
    "in-the-red",
    "punishment",
    "doubles",
    "wall",
];

/// Kubbs and props share the kubbs' ten places.
pub(super) const MOST_LOOSE: usize = 10;
pub(super) const MOST_PROPS: usize = 8;
pub(super) const MOST_FIXTURES: usize = 12;
pub(super) const MOST_CHAPTERS: usize = 6;
pub(super) const MOST_PARTS: usize = 47;
pub(super) const MOST_PATCHES: usize = 4;
pub(super) const MOST_BATONS: u8 = 6;
pub(super) const MOST_PUZZLES: usize = 12;
pub(super) const LONGEST_ID: usize = 24;
pub(super) const LONGEST_NAME: usize = 16;
pub(super) const LONGEST_NOUN: usize = 14;
pub(super) const LONGEST_IDEA: usize = 36;
/// The index of the game's `Piece::KING`.
pub(super) const KING: u8 = 16;
