//! `cargo xtask ci`: the checks for every change, quickest first.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::bundle::{self, Platforms};
use crate::install;
use crate::process::{Execute, cargo, debug_program, project_root};
use crate::shell::cargo_with_shell;
use crate::sysroot::{self, DEVICE};

const ZIP_LIMIT: u64 = 12 << 20;

pub fn run() -> Result<()> {
    step("tools", || {
        install::ensure_linters()?;
        install::ensure(install::EMULATOR)?;
        if cfg!(target_os = "linux") { install::ensure(install::WINDOW_TEST) } else { Ok(()) }
    })?;
    step("format", || cargo("fmt --all --check").run())?;
    step("lints", || cargo("clippy --locked --workspace --all-targets -- -D warnings").run())?;
    step("lints of the shell", || {
        let deny = ["--", "-D", "warnings"];
        cargo_with_shell("clippy --lib --bins", DEVICE)?.args(deny).run()?;
        cargo_with_shell("clippy --lib", &sysroot::rustc_fact("host")?)?.args(deny).run()
    })?;
    step("bundle", || {
        bundle::build(Platforms::DeviceAndSimulator, None)?;
        let size = fs::metadata(bundle::zip_path())?.len();
        ensure!(size <= ZIP_LIMIT, "the zip is {size} bytes, over its limit of {ZIP_LIMIT}");
        Ok(())
    })?;
    step("tests", || cargo("test --workspace --no-fail-fast").run())?;
    step("the levels, the medals and the puzzles", || {
        built("calibrate").args(["hands", "child", "levels", "medals", "puzzles"]).run()
    })?;
    step("scripts", || built("record").run())?;
    step("the web page, in a browser", crate::web::check)?;
    // These need the bundle or an X server, so a plain `cargo test` leaves them out. Selecting
    // them from the whole workspace keeps its features, and so builds nothing again.
    step("the bundle's scripts, shell and costs, and the window", || {
        let mut tests = cargo("test --workspace --no-fail-fast --test bundle --test window");
        tests.args(["--", "--include-ignored", "--nocapture"]);
        tests.env("KUBB_PDX", bundle::output_folder()).run()
    })?;
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        crate::cross::run()?;
    }
    eprintln!("\nAll checks passed.");
    Ok(())
}

/// A program that the tests have built. `cargo run` would build it again, with other features.
fn built(program: &str) -> Command {
    let mut command = Command::new(debug_program(program));
    command.current_dir(project_root());
    command
}

pub fn step(name: &str, check: impl FnOnce() -> Result<()>) -> Result<()> {
    eprintln!("\n== {name}");
    let start = Instant::now();
    check().with_context(|| name.to_owned())?;
    eprintln!("== {name}: passed in {} s", start.elapsed().as_secs());
    Ok(())
}
