//! Runs the shipped ARM binary against a strict stand-in for the Playdate API, and the Simulator
//! library from a C host. See `docs/performance.md`.
//!
//! It links Unicorn, which is under the GPL, so nothing that we ship may depend on it.

mod bundle;
mod compare;
mod cpu;
mod emulator;
mod firmware;
mod idleness;
mod measure;
mod meter;
mod model;
mod monkey;
mod simulator;
mod targets;
mod watched;
mod wine;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use bundle::Bundle;
pub use compare::{Reference, compare_hosts};
pub use emulator::{Emulator, Rig, Usage};
pub use firmware::{MenuEntry, Played};
pub use measure::{FrameCost, Measurements, Series, Spread, ThinkingSpell};
pub use meter::CostProfile;
pub use model::{Cost, Revision, SystemWork};
pub use monkey::run_monkey;
pub use targets::{Budget, in_time, targets};
pub use wine::Wine;

fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in tools/")
}

/// Every script that `cargo xtask record` last wrote, by name.
pub fn project_scripts() -> Result<Vec<PathBuf>> {
    let folder = kubb_model::target_path("scripts");
    let paths = kubb_model::scripts_in(&folder).context("run `cargo xtask record` first")?;
    ensure!(!paths.is_empty(), "there are no scripts in {}", folder.display());
    Ok(paths)
}

/// In place of the device's label font: ours, a pixel a letter wider.
pub fn stand_in_font() -> kubb_desktop::SystemFont {
    kubb_desktop::SystemFont::wider_than(&kubb::art::fonts::LABEL, 1)
}
