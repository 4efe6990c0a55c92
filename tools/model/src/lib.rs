//! Model players that test and calibrate Kubb through buttons and crank.

pub mod calibration;
pub mod monkey;

mod player;
mod recordings;

use std::path::{Path, PathBuf};

pub use player::Player;
pub use recordings::{RECORDINGS, Recording};

/// A path in the checkout.
pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn script_path(name: &str) -> PathBuf {
    project_path(&format!("tests/scripts/{name}.play"))
}
