//! The system packages that the checks need, beyond Rust.

use anyhow::{Result, ensure};

use crate::process::{Execute, command, is_on_path};

pub struct Package {
    /// Debian's name for it.
    name: &'static str,
    /// `None` for a library, which only Debian's package list can vouch for.
    program: Option<&'static str>,
}

const fn program(name: &'static str, program: &'static str) -> Package {
    Package { name, program: Some(program) }
}

const fn library(name: &'static str) -> Package {
    Package { name, program: None }
}

/// To build Unicorn and the C host of the Simulator library.
pub const EMULATOR: &[Package] = &[
    program("gcc", "cc"),
    program("make", "make"),
    program("cmake", "cmake"),
    program("pkg-config", "pkg-config"),
    library("libclang-dev"),
];

/// To drive the desktop window on a machine with no display.
pub const WINDOW_TEST: &[Package] = &[
    program("xvfb", "Xvfb"),
    program("xdotool", "xdotool"),
    library("libx11-6"),
    library("libxcursor1"),
];

/// To play the web page.
pub const BROWSER_TEST: &[Package] = &[program("nodejs", "node"), program("npm", "npm")];
pub const BROWSER: &[Package] = &[program("chromium", "chromium")];

/// To link for Windows, and to run what is linked.
pub const WINDOWS: &[Package] = &[
    program("gcc-mingw-w64-x86-64-win32", crate::simulator::MINGW),
    program("wine", "wine"),
    library("wine64"),
];

/// Installs those that are missing with apt, or names them where there is none.
pub fn ensure(packages: &[Package]) -> Result<()> {
    let has_apt = is_on_path("apt-get");
    let is_missing = |package: &&Package| match package.program {
        Some(program) => !is_on_path(program),
        None => has_apt && !is_installed(package.name),
    };
    let missing: Vec<_> = packages.iter().filter(is_missing).map(|package| package.name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    ensure!(has_apt, "install these first: {}", missing.join(", "));
    eprintln!("Installing {}", missing.join(", "));
    let sudo = if command("id -u").read()? == "0" { "" } else { "sudo " };
    let apt = |arguments| {
        command(&format!("{sudo}env DEBIAN_FRONTEND=noninteractive apt-get {arguments}"))
    };
    apt("update -qq").run()?;
    apt("install -qq --yes --no-install-recommends").args(missing).run()
}

fn is_installed(name: &str) -> bool {
    let status = command("dpkg-query --show --showformat=${db:Status-Status}").arg(name).read();
    status.is_ok_and(|status| status.starts_with("installed"))
}

/// rustfmt and clippy.
pub fn ensure_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !command(&format!("cargo {subcommand} --version")).succeeds() {
            command("rustup component add").arg(component).run()?;
        }
    }
    Ok(())
}
