//! Cargo, with the game's shell switched on, for the device or for a Simulator.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::target_folder;
use crate::{crankstart, sysroot};

pub fn cargo_with_shell(subcommand: &str, target: &str) -> Result<Command> {
    let mut flags = sysroot::path_hiding_flags();
    flags.push(crankstart::FLAG.into());
    let mut cargo = sysroot::cargo_for(subcommand, target, flags)?;
    cargo.args(["--package", "kubb", "--features", "playdate", "--profile", "device"]);
    crankstart::wrap_rustc(&mut cargo)?;
    Ok(cargo)
}

/// Where such a build leaves its files.
pub fn products(target: &str) -> PathBuf {
    target_folder().join(target).join("device")
}
