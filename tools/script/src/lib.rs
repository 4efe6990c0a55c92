//! Input scripts, and the stand-in Playdate that plays them the same way on every host.
//!
//! A [`Host`] runs the game against a [`Device`]. A [`Runner`] drives the host, from a whole
//! [`Script`] or one [`Command`] at a time. The format is in `docs/scripts.md`.

mod command;
mod data;
mod device;
mod disk;
mod runner;
mod screen;
mod script;

pub use command::{Button, Command, ShotName, SystemEvent};
pub use data::{DataError, DataFolder, Fault};
pub use device::{ButtonState, Device};
pub use runner::{Host, Runner, Shot};
pub use screen::{FRAME_BYTES, Screen};
pub use script::{Script, ScriptError};
