//! Which sound goes with what happens.

mod director;
pub mod knock;

pub use director::{Allowed, Director, SoundFrame, Soundscape};
