//! Score sheets in Planet Kubb notation. See docs/score-sheets.md.

mod faults;
mod header;
mod replay;
mod tokens;
mod write;

pub use faults::{Cause, SheetError, Warning};
pub(crate) use replay::Bookmark;
pub use replay::{SheetReader, SheetRow};
pub use write::{Heading, write};
