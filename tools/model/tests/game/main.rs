//! The real game, played by model players.

mod picture;
mod throwing;
