//! Runs Windows programs on Linux.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The C compiler for Windows.
pub(crate) const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// A Windows of its own, which ends when this is dropped.
pub struct Wine {
    prefix: TempDir,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let wine = Self { prefix: tempfile::tempdir()? };
        // The server stays for a minute between programs, which then start at once.
        for (program, arguments) in [("wineserver", "-p60"), ("wine", "wineboot --init")] {
            let mut start = wine.tool(program);
            let status =
                start.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
            let status = status.status().with_context(|| format!("cannot start `{program}`"))?;
            ensure!(status.success(), "`{program} {arguments}` failed ({status})");
        }
        wine.supply_random_library()?;
        Ok(wine)
    }

    fn supply_random_library(&self) -> Result<()> {
        let library = self.prefix.path().join("drive_c/windows/system32/bcryptprimitives.dll");
        if library.exists() {
            return Ok(());
        }
        let source = self.prefix.path().join("random.c");
        std::fs::write(&source, include_str!("wine_random.c"))?;
        let compiled =
            Command::new(MINGW).arg("-shared").arg(source).arg("-o").arg(library).status();
        let compiled = compiled.with_context(|| format!("cannot start `{MINGW}`"))?;
        ensure!(compiled.success(), "wine_random.c did not compile");
        Ok(())
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut wine = self.tool("wine");
        wine.arg(program);
        wine
    }

    fn tool(&self, program: impl AsRef<OsStr>) -> Command {
        let mut tool = Command::new(program);
        tool.env("WINEPREFIX", self.prefix.path()).env("WINEDEBUG", "-all");
        // Wine would offer to download .NET and a browser, and add to the user's menus.
        tool.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        tool.env_remove("DISPLAY");
        tool
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        _ = self.tool("wineserver").arg("--kill").status();
    }
}
