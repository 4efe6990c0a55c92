//! `cargo xtask release`: the last commit, tried as other people will meet it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::ci::step;
use crate::process::{Execute, cargo, command, target_folder};
use crate::{bundle, sysroot};

/// What the desktop game is made of, each after those it needs.
const PACKAGES: [&str; 5] = ["kubb-pack", "kubb", "kubb-script", "kubb-host", "kubb-desktop"];
/// The folders of `assets/` for which the game has no fallback.
const ESSENTIAL: [&str; 3] = ["fonts", "puzzles", "sounds"];
const SCRIPT: &str = "full-game";

struct Rehearsal {
    folder: PathBuf,
    clone: PathBuf,
}

pub fn run() -> Result<()> {
    let changes = command("git status --porcelain --untracked-files=no").read()?;
    ensure!(changes.is_empty(), "commit these first, as only commits are cloned:\n{changes}");
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().to_owned();
    let trial = Rehearsal { clone: folder.join("a path with spaces"), folder };
    command("git clone --quiet .").arg(&trial.clone).run()?;
    sysroot::ensure(sysroot::DEVICE)?;
    crate::record(&[SCRIPT.into()])?;

    step("a fresh clone builds the same zip", || trial.rebuild_bundle())?;
    step("it installs from git and from its packages, and plays", || {
        let from_git = trial.play(&trial.install_from_git()?, "end")?;
        ensure!(
            trial.play(&trial.install_from_packages()?, "end")? == from_git,
            "the two end differently"
        );
        Ok(())
    })?;
    step("it plays with art replaced, and with none", || trial.swap_art())?;
    eprintln!("\nFit to release.");
    Ok(())
}

impl Rehearsal {
    /// Cargo outside the checkout. Its builds are not kept, since it would take an earlier
    /// trial's build from git for a fresh one.
    fn cargo(&self, arguments: &str, folder: &Path) -> Command {
        let mut cargo = cargo(arguments);
        cargo.current_dir(folder).env("CARGO_TARGET_DIR", self.folder.join("target"));
        cargo
    }

    fn rebuild_bundle(&self) -> Result<()> {
        bundle::build(bundle::Platforms::DeviceAndSimulator, None)?;
        let target = self.clone.join("target");
        self.cargo("pdx", &self.clone).env("CARGO_TARGET_DIR", &target).run()?;
        let zips = [bundle::zip_path(), target.join("pdx/Kubb.pdx.zip")].map(fs::read);
        let [ours, theirs] = zips;
        ensure!(ours? == theirs?, "the clone's zip differs from this checkout's");
        Ok(())
    }

    fn install(&self, name: &str, mut install: Command) -> Result<PathBuf> {
        let root = self.folder.join(name);
        install.arg("--root").arg(&root).run()?;
        Ok(root.join(format!("bin/kubb{EXE_SUFFIX}")))
    }

    fn install_from_git(&self) -> Result<PathBuf> {
        let mut install = self.cargo("install --locked kubb-desktop --git", &self.folder);
        install.arg(format!("file://{}", self.clone.display()).replace(' ', "%20"));
        self.install("from git", install)
    }

    /// The packages are in no registry, so each is patched in from where it is unpacked.
    fn install_from_packages(&self) -> Result<PathBuf> {
        let selected = PACKAGES.map(|name| format!("--package={name}"));
        self.cargo("package --no-verify", &self.clone).args(selected).run()?;
        let mut install = self.cargo("install", &self.folder);
        for name in PACKAGES {
            let package = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
            let archive = self.folder.join(format!("target/package/{package}.crate"));
            command("tar -xzf").arg(archive).current_dir(&self.folder).run()?;
            let unpacked = self.folder.join(package);
            match name {
                "kubb-desktop" => install.arg("--path").arg(unpacked),
                _ => {
                    let path = toml::Value::from(unpacked.display().to_string());
                    install.arg(format!("--config=patch.crates-io.{name}.path={path}"))
                }
            };
        }
        self.install("from packages", install)
    }

    /// Plays a whole game, and gives one of its shots.
    fn play(&self, program: &Path, shot: &str) -> Result<Vec<u8>> {
        let shots = tempfile::tempdir_in(&self.folder)?;
        let mut game = Command::new(program);
        game.current_dir(&self.folder)
            .arg("--script")
            .arg(target_folder().join(format!("scripts/{SCRIPT}.play")));
        game.arg("--shots").arg(shots.path()).run()?;
        fs::read(shots.path().join(format!("{shot}.png"))).context("the script took no such shot")
    }

    fn swap_art(&self) -> Result<()> {
        let assets = self.clone.join("assets");
        let winner_card = || {
            let mut install =
                self.cargo("install --locked --force --path tools/desktop", &self.clone);
            install.arg("--quiet");
            self.play(&self.install("with other art", install)?, "end")
        };
        let usual =
            self.play(&self.folder.join(format!("from git/bin/kubb{EXE_SUFFIX}")), "end")?;

        fs::copy(assets.join("boards/handoff_01.svg"), assets.join("boards/winner_01.svg"))?;
        let replaced = winner_card()?;
        ensure!(replaced != usual, "the replaced board does not show");

        for kind in fs::read_dir(&assets)? {
            let kind = kind?.path();
            if kind.is_dir() && !ESSENTIAL.iter().any(|name| kind.ends_with(name)) {
                fs::remove_dir_all(kind)?;
            }
        }
        ensure!(![usual, replaced].contains(&winner_card()?), "the fallback does not show");
        Ok(())
    }
}
