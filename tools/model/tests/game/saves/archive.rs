use kubb::pitch::Side;
use kubb::probe::rules::sheet::SheetReader;
use kubb_script::{Fault, SystemEvent};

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
    assert_eq!(sheet.team_name(Side::B).unwrap().to_string(), "MOSTER GUN");
    assert_eq!(sheet.header("Start").unwrap().to_string(), "2026-01-01");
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
fn sheets_wait_out_a_disk_that_is_full_for_a_whole_match() -> Result<()> {
    let mut player = game_under_way(3)?;
    data(&mut player).set_fault(Some(Fault::DiskFull { after: 20 }));
    player.play_to("title")?;
    assert!(!data(&mut player).is_folder("games"));
    data(&mut player).set_fault(None);
    restart(&mut player)?;
    let found = report(data(&mut player))?;
    let games = found["people"][0]["games"].as_u64().context("no games")?;
    assert!(games >= 2 && found["matches"] == 0);
    assert_eq!(data(&mut player).list("games")?.len() as u64, games);
    assert_ne!(sheet(&mut player, 1)?, sheet(&mut player, 2)?);
    Ok(())
}

#[test]
fn a_power_cut_around_a_sheet_leaves_it_filed_once_and_true() -> Result<()> {
    let before = old_folder("full")?;
    let finish = |fault| {
        let mut player = launch(&before)?;
        resume(&mut player)?;
        player.step(Command::Event(SystemEvent::LOCK))?;
        let start = data(&mut player).bytes_written();
        data(&mut player).set_fault(fault);
        player.play_to("winner")?;
        player.step(Command::Event(SystemEvent::LOCK))?;
        let written = data(&mut player).bytes_written() - start;
        anyhow::Ok((player, written))
    };
    let (mut whole, length) = finish(None)?;
    let expected = sheet(&mut whole, 5)?;
    let slot = length - expected.len();
    for after in [0, slot - 1, slot, slot + 1, length - 1, length] {
        let mut cut = data(&mut finish(Some(Fault::PowerCut { after }))?.0).clone();
        cut.set_fault(None);
        let mut player = launch(&cut)?;
        let found = report(data(&mut player))?;
        let is_won = found["people"][0]["wins"] == 96;
        assert_eq!(found["sheets"], 4 + u8::from(is_won), "byte {after}");
        resume(&mut player)?;
        player.play_to("winner")?;
        restart(&mut player)?;
        assert_eq!(sheet(&mut player, 5)?, expected, "byte {after}");
        assert!(sheet(&mut player, 6).is_err(), "byte {after}");
    }
    Ok(())
}

#[test]
fn a_launch_that_cannot_read_the_sheets_leaves_their_count_alone() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (old, mut disk) = (old_folder("full")?, DataFolder::on_disk(folder.path())?);
    SLOTS.iter().try_for_each(|slot| disk.write(slot, &old.read(slot)?))?;
    // No path through a file can be read.
    disk.write("games", b"")?;
    let mut player = launch(&disk)?;
    resume(&mut player)?;
    player.play_to("winner")?;
    restart(&mut player)?;

    std::fs::remove_file(folder.path().join("games"))?;
    restart(&mut player)?;
    assert_eq!(disk.list("games")?, ["00005.txt"]);
    Ok(())
}

#[test]
fn past_games_skip_the_sheets_that_are_gone() -> Result<()> {
    for keeps_save in [true, false] {
        let mut folder = old_folder("full")?;
        let gone = ["games/00001.txt", "games/00003.txt"].into_iter();
        for (number, path) in gone.chain(SLOTS.into_iter().filter(|_| !keeps_save)).enumerate() {
            folder.rename(path, &format!("games/old {number}.txt"))?;
        }
        let mut player = Player::at(Runner::launch(Headless::new(folder))?, Hand::EXPERT, 1)?;
        player.choose("CLUBHOUSE")?;
        player.choose("PAST GAMES")?;
        for game in ["GAME 4", "GAME 2", "GAME 4"] {
            assert_eq!(row(&player), game);
            player.press(Button::A)?;
            assert_eq!(player.screen(), "score sheet");
            [Button::B, Button::Down].into_iter().try_for_each(|button| player.press(button))?;
        }
    }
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
