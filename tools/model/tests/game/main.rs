//! The real game, played by model players.

mod modes;
mod monkey;
mod picture;
mod saves;
mod throwing;
