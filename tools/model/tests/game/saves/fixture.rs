//! Saves of formats 1 and 2, which every later version must load.

use std::fs;

use kubb::probe::rules::{Opening, Phase, Target};
use kubb::probe::saves::{Profile, Saves};
use kubb_desktop::Console;
use kubb_model::monkey::Monkey;
use kubb_model::{folder_in_memory, project_path};
use kubb_script::Fault;

use super::*;

const FIXTURE: &str = "tests/fixtures/saves/version-1.dat";

#[test]
fn version_1_loads_with_its_settings_and_matches() -> Result<()> {
    let file = fs::read(project_path(FIXTURE))?;
    assert_eq!((&file[..4], &file[8..10]), (&b"KUBB"[..], &[1, 0][..]));
    let folder = folder_with(SLOTS[1], &file)?;

    let mut player = launch(&folder)?;
    assert_eq!(player.screen(), "title");
    let quick = resume(&mut player)?;
    assert_eq!(player.screen(), "flight");
    assert!(quick.options().short_game && quick.batons().thrown == 1);
    assert!(matches!(quick.phase(), Phase::Baton { target: Target::Base, .. }));
    player.play_to("computer")?;

    let mut player = launch(&folder)?;
    player.open("OPTIONS")?;
    player.find("SURFACE")?;
    assert_eq!(player.observe().row.context("no row")?.1, "SAND");
    player.open("SETTINGS")?;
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

#[test]
fn a_power_cut_at_any_byte_of_the_upgrade_loses_nothing() -> Result<()> {
    let old = released_folder("full")?;
    let expected = report(&old)?;
    // A whole launch for each byte would take five seconds.
    let (mut saves, mut profile) = (Box::new(Saves::new()), Box::new(Profile::new()));
    let mut upgraded = |fault| {
        let mut console = Console::new(old.clone());
        console.device.data.set_fault(fault);
        saves.load(&mut console, &mut profile);
        saves.save(&mut console, &profile, None);
        console.device.data
    };
    let whole = upgraded(None);
    assert_eq!((newest(&whole)?.1[8], report(&whole)?), (2, expected.clone()));
    for after in 0..whole.bytes_written() - old.bytes_written() {
        let cut = upgraded(Some(Fault::PowerCut { after }));
        assert!(!cut.has_power());
        assert!(SLOTS.iter().all(|slot| cut.read(slot) == old.read(slot)), "byte {after}");
        if after % 500 == 0 {
            assert_eq!(report(data(&mut launch(&cut)?))?, expected, "byte {after}");
        }
    }
    Ok(())
}

#[test]
fn an_old_king_shot_in_the_air_wins_and_is_filed_after_the_old_sheets() -> Result<()> {
    let mut player = launch(&released_folder("full")?)?;
    resume(&mut player)?;
    player.play_to("winner")?;
    let found = report(data(&mut player))?;
    assert_eq!((&found["people"][0]["wins"], &found["sheets"]), (&json!(96), &json!(5)));
    let text = sheet(&mut player, 5)?;
    assert!(text.ends_with("3. a:2I a:F a:F a:B a:K X X\n"), "{text}");
    Ok(())
}

#[test]
fn every_old_match_plays_on() -> Result<()> {
    for place in 0..4 {
        let mut player = launch(&released_folder("full")?)?;
        player.cranks_reversed = true;
        player.choose("CLUBHOUSE")?;
        player.choose("SAVED GAMES")?;
        (0..place).try_for_each(|_| player.press(Button::Down))?;
        player.press(Button::A)?;
        let turn = player.game()?.turn();
        player.play_until(|player| {
            player.game().is_ok_and(|game| game.turn() > turn || game.winner().is_some())
        })?;
    }
    Ok(())
}

fn format_2_folders() -> Result<Vec<std::path::PathBuf>> {
    let entries = fs::read_dir(project_path("tests/fixtures/saves/0.2.0"))?;
    let mut folders = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    folders.retain(|path| path.is_dir());
    assert!(!folders.is_empty());
    Ok(folders)
}

/// With `KUBB_WRITE_FIXTURE` set, a folder that has no `report.json` is given one.
#[test]
fn format_2_is_reported_as_it_was_at_its_release() -> Result<()> {
    for path in format_2_folders()? {
        let (found, file) = (report(&folder_in_memory(&path)?)?, path.join("report.json"));
        if !file.exists() && std::env::var_os("KUBB_WRITE_FIXTURE").is_some() {
            fs::write(&file, format!("{found:#}\n"))?;
        }
        let expected: Value = serde_json::from_slice(&fs::read(&file)?)?;
        for (key, value) in expected.as_object().context("no object")? {
            assert_eq!(&found[key], value, "{key} in {}", file.display());
        }
    }
    Ok(())
}

#[test]
fn every_match_of_format_2_plays_on_and_the_rest_survives_a_monkey() -> Result<()> {
    for path in format_2_folders()? {
        let folder = folder_in_memory(&path)?;
        for place in 0..4 {
            let mut player = launch(&folder)?;
            assert_eq!(player.screen(), "title");
            player.step(Command::Dock)?;
            player.open("SAVED GAMES")?;
            (0..place).try_for_each(|_| player.press(Button::Down))?;
            player.press(Button::A)?;
            let turn = player.game()?.turn();
            let is_on = |game: &Game| game.turn() > turn || game.winner().is_some();
            let played = player.play_until(|player| player.game().is_ok_and(is_on));
            played.with_context(|| format!("match {place} in {}", path.display()))?;
        }
        Monkey::launch(&folder, 4, false)?.roam(3000)?;
    }
    Ok(())
}

#[test]
fn the_sheets_that_wait_in_format_2_are_filed_after_its_others_one_a_frame() -> Result<()> {
    let folder = folder_in_memory(&project_path("tests/fixtures/saves/0.2.0/games-over"))?;
    let mut player = launch(&folder)?;
    player.press(Button::Down)?;
    assert!(sheet(&mut player, 5)?.starts_with("[Notation"));
    assert_eq!(data(&mut player).list("games")?.len(), 5);
    assert_eq!(data(&mut player).read("games/00003.txt"), folder.read("games/00003.txt"));
    Ok(())
}
