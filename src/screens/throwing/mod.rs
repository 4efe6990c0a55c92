//! One throw from start to finish, for any screen that has a pitch: aim, flight and replay.

mod aiming;
mod flight;
mod pad;
mod playback;
mod replay;

pub use aiming::Aiming;
pub use flight::{Flight, Landed};
pub use pad::Pad;
pub use replay::Replay;
