//! Kubb on a PC: the game on a stand-in Playdate, for the desktop player, tests and model players.

mod console;
mod headless;
pub mod sheet;
mod system_font;

pub use console::{Console, SoundCall};
pub use headless::Headless;
pub use system_font::SystemFont;
