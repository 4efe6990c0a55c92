//! Model players that test and calibrate Kubb through buttons and crank.

pub mod calibration;
pub mod gallery;
pub mod monkey;

mod hand;
mod player;
mod recordings;

use std::path::{Path, PathBuf};

pub use hand::Hand;
pub use player::Player;
pub use recordings::{RECORDINGS, Recording, scripts_in, written_scripts};

/// A path in the checkout.
pub fn project_path(path: &str) -> PathBuf {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).expect("the crate is in tools/").join(path)
}

/// A path among what the build makes.
pub fn target_path(path: &str) -> PathBuf {
    let chosen = std::env::var_os("CARGO_TARGET_DIR");
    chosen.map_or_else(|| project_path("target"), PathBuf::from).join(path)
}
