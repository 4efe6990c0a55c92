//! Kubb on a PC: the game on a stand-in Playdate, for the desktop player, tests and model players.

pub mod challenges;
pub mod saves;
pub mod sheet;
pub mod swings;

pub use kubb_host::{Console, Headless, SoundCall, Streaming, SystemFont};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/simulation.md")]
struct SimulationPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/scripts.md")]
struct ScriptsPage;
