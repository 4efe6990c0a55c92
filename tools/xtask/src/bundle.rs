//! `cargo pdx`.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kubb_pack::pdx::{self, Files, Program};

use crate::process::{Execute, command, project_root, target_folder};
use crate::shell::{cargo_with_shell, products};
use crate::simulator::{Libraries, Omission};
use crate::sysroot::DEVICE;

const NAME: &str = "Kubb.pdx";
const UNIX_TIME_OF_2000: u64 = 946_684_800;

pub fn output_folder() -> PathBuf {
    target_folder().join("pdx")
}

pub fn folder() -> PathBuf {
    output_folder().join(NAME)
}

pub fn zip_path() -> PathBuf {
    output_folder().join(format!("{NAME}.zip"))
}

pub fn find_pdc(given: Option<PathBuf>) -> Result<PathBuf> {
    let in_sdk = |sdk| Path::new(&sdk).join(format!("bin/pdc{}", consts::EXE_SUFFIX));
    let pdc = (given.or_else(|| env::var_os("PLAYDATE_SDK_PATH").map(in_sdk)))
        .context("set PLAYDATE_SDK_PATH to the Playdate SDK's folder, or give --pdc its path")?;
    ensure!(pdc.is_file(), "there is no pdc at {}", pdc.display());
    Ok(pdc)
}

/// The code that a bundle holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platforms {
    Device,
    DeviceAndSimulator,
    DeviceAndEverySimulator,
}

pub fn build(platforms: Platforms, pdc: Option<&Path>) -> Result<()> {
    let output = output_folder();
    // A build that fails must not leave an older bundle to be mistaken for it.
    pdx::remove_folder(&output).context("close any program that has the last bundle open")?;
    let elf = link_for_device()?;
    let program = Program::from_elf(&elf).context("the linked game would fail on a Playdate")?;

    let mut files: Files = kubb_pack::compile(&project_root())?.files.into_iter().collect();
    let source_info = read(&project_root().join("pdxinfo"))?;
    let source_info = kubb_pack::text(&source_info).context("pdxinfo")?;
    let build_time = build_time()?;
    let commits = command("git rev-list --count HEAD").read().ok();
    let commits = commits.and_then(|count| count.parse().ok()).unwrap_or(0);
    let source_info = pdx::raise_build_number(&source_info, build_time, commits);
    let info = pdx::stamp_info(&source_info, &files, build_time).context("pdxinfo")?;
    // A sideloader needs no library, so the bundle is written even if one fails.
    let libraries = match platforms {
        Platforms::Device => Libraries::default(),
        Platforms::DeviceAndSimulator => Libraries::for_this_system()?,
        Platforms::DeviceAndEverySimulator => Libraries::for_every_system()?,
    };
    let library_names: Vec<_> = libraries.files.keys().cloned().collect();
    files.extend(libraries.files);

    let bundle = folder();
    if let Some(pdc) = pdc {
        let sources = output.join("Source");
        files.extend([("pdex.elf".into(), elf.clone()), ("pdxinfo".into(), source_info.into())]);
        pdx::write_folder(&sources, &files)?;
        Command::new(pdc).args([&sources, &bundle]).run()?;
        files = pdx::read_folder(&bundle)?;
        ensure!(files.contains_key("pdex.bin"), "pdc wrote no pdex.bin");
    } else {
        files.extend([("pdex.bin".into(), program.encode()?), ("pdxinfo".into(), info.into())]);
        pdx::write_folder(&bundle, &files)?;
    }
    let zip = pdx::zip(NAME, &files)?;
    fs::write(output.join("pdex.elf"), elf)?;
    fs::write(zip_path(), &zip)?;
    eprintln!(
        "Wrote {}: {} KB of code and statics, {} KB zipped",
        bundle.display(),
        program.memory_size.div_ceil(1024),
        zip.len().div_ceil(1024)
    );
    report(&library_names, &libraries.omissions)
}

fn link_for_device() -> Result<Vec<u8>> {
    cargo_with_shell("build --bin pdex", DEVICE)?.run()?;
    read(&products(DEVICE).join("pdex"))
}

/// Says what the Simulators got. A library that failed is an error, and a missing tool is not.
fn report(names: &[String], omissions: &[Omission]) -> Result<()> {
    if !names.is_empty() {
        eprintln!("For the Simulator it has {}", names.join(", "));
    }
    for Omission { target, cause, .. } in omissions {
        eprintln!("Left out the library for {target}: {cause:#}");
    }
    let has_failed = omissions.iter().any(|omission| omission.is_fault);
    ensure!(!has_failed, "a Simulator library did not build. The bundle still plays on a device");
    Ok(())
}

/// Never the time now, so that one commit always gives one bundle.
fn build_time() -> Result<u32> {
    let last_commit = || command("git log -1 --format=%ct").read().ok();
    let unix_time: u64 = match env::var("SOURCE_DATE_EPOCH") {
        Ok(text) => text.parse().context("SOURCE_DATE_EPOCH is not a count of seconds")?,
        Err(_) => last_commit().and_then(|text| text.parse().ok()).unwrap_or_default(),
    };
    Ok(unix_time.saturating_sub(UNIX_TIME_OF_2000).try_into()?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
