//! From a puzzle's file to a proven puzzle: the search, the measurements and the proof at the real
//! screens. See docs/puzzles.md.

mod account;
mod figures;
mod loading;
mod proof;
mod search;
mod sheet;
mod solution;
mod trial;
mod visit;

pub use account::{account, map, odds};
pub use figures::{PuzzleFigures, TRIES, rise};
pub use loading::AuthoredPuzzle;
pub use proof::{aim_views, prove};
pub use search::search;
pub use sheet::save_sheet;
pub use solution::Solution;
pub use trial::TrialLawn;
pub use visit::weight;
