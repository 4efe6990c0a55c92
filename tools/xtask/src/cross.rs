//! CI's checks of the builds for Windows and macOS, made on Linux.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::bundle::{self, Platforms};
use crate::ci::step;
use crate::process::{Execute, cargo, target_folder};
use crate::shell::cargo_with_shell;
use crate::simulator::{MACS, WINDOWS, without_apples_sdk};
use crate::{install, sysroot};

/// What most Windows developers have. Only Microsoft's libraries can link it.
const VISUAL_STUDIO: &str = "x86_64-pc-windows-msvc";

/// Needs the recorded scripts.
pub fn run() -> Result<()> {
    step("tools for Windows", || install::ensure(install::WINDOWS))?;
    step("lints for Windows and macOS", || {
        [WINDOWS, VISUAL_STUDIO, MACS[0], MACS[1]].into_iter().try_for_each(lint)
    })?;
    step("a bundle for every Simulator", || {
        bundle::build(Platforms::DeviceAndEverySimulator, None)?;
        // Only a missing tool leaves one out with no error, and lints and apt have seen to those.
        for library in ["pdex.so", "pdex.dll", "pdex.dylib"] {
            ensure!(bundle::folder().join(library).is_file(), "it has no {library}");
        }
        Ok(())
    })?;
    step("the Windows builds, under Wine", || {
        let player = build_windows_player()?;
        let mut tests = cargo("test --workspace --no-fail-fast --test wine --bin xtask");
        tests.args(["--", "--ignored"]).env("KUBB_EXE", player);
        tests.env("KUBB_PDX", bundle::output_folder()).run()
    })
}

/// The shell, and all that `cargo run`, `cargo test` and `cargo pdx` compile there.
fn lint(target: &str) -> Result<()> {
    let deny = ["--", "-D", "warnings"];
    cargo_with_shell("clippy --lib", target)?.args(deny).run()?;
    let mut tools = sysroot::cargo_for("clippy --all-targets", target, Vec::new())?;
    if MACS.contains(&target) {
        // The window's Objective-C needs Apple's headers, and a check has no use for its code.
        without_apples_sdk(&mut tools).env("TARGET_CC", "true").env("TARGET_AR", "true");
    }
    tools.args(deny).run()
}

fn build_windows_player() -> Result<PathBuf> {
    // Visual Studio's linker gives the main thread 1 MB, which is half of MinGW's.
    let mut cargo = sysroot::cargo_for("rustc -p kubb-desktop --bin kubb", WINDOWS, Vec::new())?;
    cargo.args(["--", "-Clink-arg=-Wl,--stack,1048576"]).run()?;
    Ok(target_folder().join(WINDOWS).join("debug/kubb.exe"))
}
