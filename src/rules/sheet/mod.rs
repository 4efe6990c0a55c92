//! Score sheets in Planet Kubb notation. See docs/rules.md.

mod agreed;
mod credit;
mod faults;
mod header;
mod ids;
mod lines;
mod positions;
mod replay;
mod row;
mod tokens;
mod write;

pub use faults::{Cause, SheetError, Warning};
pub use header::HeaderValue;
pub(crate) use replay::Bookmark;
pub use replay::SheetReader;
pub use row::SheetRow;
pub use write::{Heading, write};

/// A sheet may be of a bigger game than ours.
const MOST_BASE_KUBBS: u8 = 10;
const MOST_BATONS: u8 = 24;
