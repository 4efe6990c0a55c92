//! The Windows builds, under Wine. `cargo xtask ci` builds them and runs these.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kubb_desktop::Headless;
use kubb_emulator::{Bundle, Reference, Rig, Wine, project_scripts};
use kubb_pack::pdx::read_folder;
use kubb_script::{Command, DataFolder, Runner, Script, SystemEvent};
use rayon::prelude::*;

fn for_each_script(check: impl Fn(&Path, &Wine) -> Result<()> + Sync) -> Result<()> {
    let wine = Wine::start()?;
    (project_scripts()?.par_iter())
        .try_for_each(|path| check(path, &wine).with_context(|| path.display().to_string()))
}

#[test]
#[ignore = "needs Wine, MinGW and `cargo pdx --all-simulators`"]
fn every_script_plays_the_same_on_the_windows_library() -> Result<()> {
    let bundle = Bundle::last_built()?;
    for_each_script(|path, wine| {
        Reference::record(&Script::load(path)?, &Rig::default())?.check_dll(&bundle, wine)
    })
}

#[test]
#[ignore = "needs Wine, and the desktop player for Windows in KUBB_EXE"]
fn every_script_leaves_the_same_shots_and_saves_on_the_windows_player() -> Result<()> {
    let player = PathBuf::from(env::var_os("KUBB_EXE").context("KUBB_EXE is not set")?);
    for_each_script(|path, wine| {
        let (here, there) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let data = DataFolder::on_disk(here.path().join("my saves"))?;
        let mut game = Runner::launch(Headless::new(data))?;
        game.save_shots_in(here.path().join("shots"));
        game.play(&Script::load(path)?)?;
        game.step(Command::Event(SystemEvent::LOCK))?;

        let mut windows = wine.command(&player);
        windows.arg("--script").arg(path).args(["--shots", "shots", "--data", "my saves"]);
        let output = windows.current_dir(&there).output()?;
        ensure!(output.status.success(), "{output:?}");

        let (expected, mut found) = (read_folder(here.path())?, read_folder(there.path())?);
        found.remove("my saves/open.lock").context("the data folder was not locked")?;
        let mut names = found.keys().chain(expected.keys());
        let odd = names.find(|&name| found.get(name) != expected.get(name));
        ensure!(odd.is_none(), "{odd:?} differs on Windows");
        Ok(())
    })
}
