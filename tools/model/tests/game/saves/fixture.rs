//! A save of version 1, which every later version must load.

use std::fs;

use kubb::probe::rules::{Opening, Phase, Target};
use kubb_model::project_path;

use super::*;

const FIXTURE: &str = "tests/fixtures/saves/version-1.dat";

fn play_fixture(seed: u32) -> Result<Vec<u8>> {
    let mut player = Player::new(Hand::NOVICE, seed)?;
    player.choose("CLUBHOUSE")?;
    player.choose("SETTINGS")?;
    player.set("MUSIC", "OFF")?;
    restart(&mut player)?;
    player.set_options(&[("SURFACE", "SAND"), ("OPENING", "SIX")])?;
    player.start_pass_and_play()?;
    player.play_until(|player| player.game().is_ok_and(|game| game.turn() == 3))?;
    restart(&mut player)?;
    player.choose("QUICK GAME")?;
    throw_once(&mut player)?;
    player.play_to("flight")?;
    restart(&mut player)?;
    Ok(newest(data(&mut player))?.1)
}

/// `KUBB_WRITE_FIXTURE=1` writes the file first, for a version that has not been released.
#[test]
fn version_1_loads_with_its_settings_and_matches() -> Result<()> {
    let path = project_path(FIXTURE);
    if std::env::var_os("KUBB_WRITE_FIXTURE").is_some() {
        // The first games that last long enough.
        let file = (0..20).find_map(|seed| play_fixture(seed).ok());
        fs::write(&path, file.context("no good take")?)?;
    }
    let file = fs::read(path)?;
    assert_eq!((&file[..4], &file[8..10]), (&b"KUBB"[..], &[1, 0][..]));
    let folder = folder_with(SLOTS[1], &file)?;

    let mut player = launch(&folder)?;
    assert_eq!(player.screen(), "title", "the layout has changed: see docs/saves.md");
    let quick = resume(&mut player)?;
    assert_eq!(player.screen(), "flight");
    assert!(quick.options().short_game && quick.batons().thrown == 1);
    assert!(matches!(quick.phase(), Phase::Baton { target: Target::Base, .. }));
    player.play_to("computer")?;

    let mut player = launch(&folder)?;
    player.find("SAND")?;
    player.choose("CLUBHOUSE")?;
    player.choose("SETTINGS")?;
    for (label, value) in [("SOUND", "ON"), ("MUSIC", "OFF")] {
        player.find(label)?;
        assert_eq!(player.observe().row.context("no row")?.1, value);
    }
    player.press(Button::B)?;
    player.choose("SAVED GAMES")?;
    player.choose("VS BIRCH")?;
    let game = player.game()?;
    assert_eq!((player.screen(), game.turn()), ("hand-off", 3));
    assert_eq!((game.options().opening, game.options().short_game), (Opening::Six, false));
    Ok(())
}
