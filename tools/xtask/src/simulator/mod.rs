//! The libraries that Panic's Simulator loads, one for each system.

mod recursion;
mod universal;

use std::fs;
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use kubb_pack::pdx::Files;

use crate::process::{is_on_path, project_root};
use crate::shell::{cargo_with_shell, products};
use crate::sysroot;

const LINUX: &str = "x86_64-unknown-linux-gnu";
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub const MACS: [&str; 2] = ["x86_64-apple-darwin", "aarch64-apple-darwin"];
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";

#[derive(Clone, Copy, PartialEq, Eq)]
enum SystemFamily {
    Linux,
    Mac,
    Windows,
}

impl SystemFamily {
    fn of(target: &str) -> Self {
        match target {
            _ if target.contains("-apple-") => Self::Mac,
            _ if target.contains("-windows-") => Self::Windows,
            _ => Self::Linux,
        }
    }

    /// Its library's name as Cargo writes it, and in the bundle.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Linux => ("libkubb.so", "pdex.so"),
            Self::Mac => ("libkubb.dylib", "pdex.dylib"),
            Self::Windows => ("kubb.dll", "pdex.dll"),
        }
    }
}

/// A library that is not in the bundle.
pub struct Omission {
    pub target: String,
    pub cause: Error,
    /// It was tried and failed. Otherwise this machine lacks the tools for it.
    pub is_fault: bool,
}

#[derive(Default)]
pub struct Libraries {
    pub files: Files,
    pub omissions: Vec<Omission>,
}

impl Libraries {
    /// For this machine's Simulator, and for those of `others` that its library does not serve.
    fn build(others: &[&str]) -> Result<Self> {
        let host = sysroot::rustc_fact("host")?;
        let is_served = |target: &str| match SystemFamily::of(target) {
            SystemFamily::Mac => target == host,
            family => family == SystemFamily::of(&host),
        };
        let mut libraries = Self::default();
        let mut macs = Vec::new();
        for target in [&*host].into_iter().chain(others.iter().copied().filter(|it| !is_served(it)))
        {
            let built = (find_tools(target, &host).map_err(|cause| (cause, false)))
                .and_then(|()| link(target, &host).map_err(|cause| (cause, true)));
            match (built, SystemFamily::of(target)) {
                (Ok(library), SystemFamily::Mac) => macs.push(library),
                (Ok(library), family) => {
                    _ = libraries.files.insert(family.names().1.into(), library)
                }
                (Err((cause, is_fault)), _) => {
                    libraries.omissions.push(Omission { target: target.into(), cause, is_fault });
                }
            }
        }
        if !macs.is_empty() {
            libraries.files.insert(SystemFamily::Mac.names().1.into(), universal::join(&macs));
        }
        Ok(libraries)
    }

    pub fn for_this_system() -> Result<Self> {
        Self::build(&[])
    }

    pub fn for_every_system() -> Result<Self> {
        Self::build(&[LINUX, WINDOWS, MACS[0], MACS[1]])
    }
}

fn find_tools(target: &str, host: &str) -> Result<()> {
    if target == WINDOWS && SystemFamily::of(host) != SystemFamily::Windows {
        ensure!(is_on_path(MINGW), "there is no {MINGW} to link it: install mingw-w64");
    }
    sysroot::ensure(target).map(drop)
}

fn link(target: &str, host: &str) -> Result<Vec<u8>> {
    let assembly = products(target).join("kubb.s");
    let mut cargo = cargo_with_shell("rustc --lib --crate-type cdylib", target)?;
    cargo.args(["--", &format!("--emit=asm={}", assembly.display())]);
    choose_linker(&mut cargo, target, host);
    ensure!(cargo.status()?.success(), "it did not build: see the errors above");
    let read = |path| fs::read(&path).with_context(|| format!("cannot read {path:?}"));
    recursion::check(&String::from_utf8_lossy(&read(assembly)?))?;
    read(products(target).join(SystemFamily::of(target).names().0))
}

/// Each is also kept from writing the time or the checkout's path into the library.
fn choose_linker(cargo: &mut Command, target: &str, host: &str) {
    match SystemFamily::of(target) {
        SystemFamily::Linux => cargo.arg("-Clinker=rust-lld"),
        SystemFamily::Windows if target.ends_with("-msvc") => cargo.arg("-Clink-arg=/Brepro"),
        SystemFamily::Windows => cargo.arg("-Clink-arg=-Wl,--no-insert-timestamp"),
        SystemFamily::Mac if SystemFamily::of(host) == SystemFamily::Mac => {
            cargo.arg("-Clink-arg=-Wl,-install_name,pdex.dylib")
        }
        // Apple silicon loads no code without a signature.
        SystemFamily::Mac => without_apples_sdk(cargo)
            .args(["-Clinker=rust-lld", "-Clink-args=-install_name pdex.dylib -adhoc_codesign"]),
    };
}

pub fn without_apples_sdk(cargo: &mut Command) -> &mut Command {
    cargo.env("SDKROOT", project_root().join("tools/xtask/macos"))
}
