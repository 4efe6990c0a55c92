//! The real game, played by model players.

mod modes;
mod picture;
mod throwing;
