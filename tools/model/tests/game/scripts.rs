//! The scripts that `cargo xtask record` writes.

use std::fs;

use anyhow::{Context, Result};
use kubb_desktop::Headless;
use kubb_model::{Recording, project_path, written_scripts};
use kubb_script::Script;

use crate::gallery::GALLERY;

#[test]
fn each_script_of_the_first_release_still_takes_its_shots() -> Result<()> {
    for line in fs::read_to_string(project_path("tests/fixtures/shots-0.1.txt"))?.lines() {
        let (name, shots) = line.split_once(':').context("no colon")?;
        Recording::named(name)?;
        for shot in shots.split_whitespace() {
            assert!(GALLERY.has(&format!("{shot}.png")), "{name} no longer takes `{shot}`");
        }
    }
    Ok(())
}

/// `bursts` goes back over its own throws more than any other.
#[test]
fn a_recording_plays_from_an_empty_data_folder_to_the_same_shots() -> Result<()> {
    let recording = Recording::named("bursts")?;
    let mut game = Headless::start()?;
    game.play(&Script::parse(recording.record()?)?)?;
    assert!(game.shots() == recording.act_out()?.runner.shots());
    Ok(())
}

#[test]
fn the_written_scripts_play_and_leave_no_stale_row() -> Result<()> {
    for path in written_scripts()? {
        let mut game = Headless::start()?;
        game.host.write_watch.get_or_insert_default();
        game.play(&Script::load(&path)?)?;
        assert!(game.host.console.screen() == &game.host.console.drawn(), "{}", path.display());
    }
    Ok(())
}
