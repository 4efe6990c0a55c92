//! Kubb on a stand-in Playdate. It uses no thread, file, clock or window: its caller brings those.
//!
//! [`Headless`] is the game alone, for scripts and tests. [`LivePlay`] puts a person in front of
//! it, with keys, a mouse and a System Menu, and a [`Mixer`] turns its cues into samples.

mod console;
mod controls;
mod crank;
mod event_log;
mod headless;
mod live;
mod mixer;
mod picture;
mod system_font;
mod system_menu;
mod write_watch;

pub use console::{Console, Mirror, SoundCall, Streaming};
pub use controls::{Controls, KEYS_HELP, KeyboardKey};
pub use event_log::EventLog;
pub use headless::Headless;
pub use live::LivePlay;
pub use mixer::Mixer;
pub use picture::{Ink, Screenful};
pub use system_font::SystemFont;
pub use system_menu::Housing;
pub use write_watch::WriteWatch;
