//! One throw from start to finish, for any screen that has a pitch: aim, flight and replay.

mod aiming;
mod flight;
mod pad;
mod playback;
mod position;
mod replay;
mod report;
mod solo;

pub use aiming::Aiming;
pub use flight::{Flight, Landed};
pub use pad::Pad;
pub use position::{
    RISE_A_FRAME, WIDE_VIEW, falling, lineup, meant, progress, show_pieces, show_rising,
};
pub use replay::{Leaving, Replay};
pub use report::{Report, callout};
pub use solo::{Beat, Shot, Solo};
