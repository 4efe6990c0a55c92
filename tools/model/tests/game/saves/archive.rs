use kubb::pitch::Side;
use kubb::probe::rules::sheet::SheetReader;
use kubb_script::Fault;

use super::*;

#[test]
fn a_finished_game_is_filed_once_and_leaves_the_saved_games() -> Result<()> {
    let mut player = game_under_way(1)?;
    player.play_to("winner")?;
    restart(&mut player)?;
    let game = resume(&mut player)?;
    player.wait(1)?;
    assert_eq!(data(&mut player).list("games")?, ["00001.txt"]);
    player.play_to("title")?;
    restart(&mut player)?;
    assert_ne!(row(&player), "RESUME");

    let text = String::from_utf8(data(&mut player).read("games/00001.txt")?)?;
    let mut sheet = SheetReader::new(&text).unwrap();
    assert!(sheet.by_ref().all(|turn| turn.is_ok()), "{text}");
    assert_eq!(sheet.tally(), game.tally());
    assert_eq!(sheet.team_name(Side::B), Some("PLAYDATE"));
    assert_eq!(sheet.header("Start"), Some("2026-01-01"));
    Ok(())
}

#[test]
fn sheets_that_the_save_does_not_know_of_are_not_overwritten() -> Result<()> {
    let mut player = game_under_way(2)?;
    data(&mut player).make_folder("games")?;
    for number in 1..=1000 {
        data(&mut player).write(&format!("games/{number:05}.txt"), b"old")?;
    }
    player.play_to("winner")?;
    assert_eq!(data(&mut player).list("games")?.len(), 1001);
    assert!(data(&mut player).read("games/01001.txt")?.starts_with(b"[Notation"));
    Ok(())
}

#[test]
fn a_sheet_that_did_not_fit_is_written_when_there_is_room() -> Result<()> {
    let mut player = game_under_way(3)?;
    player.play_until(|player| player.game().is_ok_and(|game| game.winner().is_some()))?;
    data(&mut player).set_fault(Some(Fault::DiskFull { after: 20 }));
    player.play_to("NOT SAVED")?;
    assert!(data(&mut player).read("games/00001.txt").is_err());
    data(&mut player).set_fault(None);
    dismiss(&mut player, Button::A)?;
    player.press(Button::A)?;
    assert_eq!(data(&mut player).list("games")?, ["00001.txt"]);
    Ok(())
}

#[test]
fn a_won_match_keeps_its_place_until_its_sheet_is_filed() -> Result<()> {
    let mut player = player(1)?;
    player.start_pass_and_play()?;
    player.play_until(|player| player.game().is_ok_and(|game| game.winner().is_some()))?;
    data(&mut player).set_fault(Some(Fault::DiskFull { after: 20 }));
    player.play_to("title")?;
    data(&mut player).set_fault(None);
    player.choose("RESUME")?;
    player.play_to("title")?;
    assert_eq!(data(&mut player).list("games")?, ["00001.txt"]);
    assert_ne!(row(&player), "RESUME");
    Ok(())
}

#[test]
fn a_thousand_games_take_no_more_reads_than_ten_to_launch_and_to_list() -> Result<()> {
    let reads = |games: u32| -> Result<usize> {
        let mut first = player(1)?;
        data(&mut first).make_folder("games")?;
        let sheet = include_bytes!("../../../../../tests/fixtures/sheets/midsummer.txt");
        (1..=games)
            .try_for_each(|n| data(&mut first).write(&format!("games/{n:05}.txt"), sheet))?;
        restart(&mut first)?;
        first.set_options(&[("SURFACE", "SAND")])?;

        let mut player = launch(data(&mut first))?;
        player.choose("CLUBHOUSE")?;
        player.choose("PAST GAMES")?;
        player.wait_until_still()?;
        assert_eq!(row(&player), format!("GAME {games}"));
        Ok(player.runner.host.console.reads)
    };
    assert_eq!(reads(1000)?, reads(10)?);
    assert!(reads(10)? <= 10);
    Ok(())
}
