//! One throw from start to finish, for any screen that has a pitch: aim, flight and replay.

mod aiming;
mod flight;
mod pad;
mod playback;
mod replay;
mod report;
mod solo;

pub use aiming::Aiming;
pub use flight::{Flight, Landed};
pub use pad::Pad;
pub use replay::Replay;
pub use report::{Report, callout, falling, lineup, meant, progress, show_pieces, show_rising};
pub use solo::{Beat, Shot, Solo};
