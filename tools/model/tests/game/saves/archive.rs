use std::collections::BTreeSet;

use kubb::pitch::Side;
use kubb::probe::rules::Ending;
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
    assert_eq!(sheet.header("Start").unwrap().to_string(), "2026-01-01 00:00");
    assert_eq!(sheet.players(Side::B).unwrap().to_string(), "MOSTER GUN (m)");
    Ok(())
}

#[test]
fn every_turn_has_its_positions_after_a_quit_in_every_step_and_opens_in_the_clubhouse() -> Result<()>
{
    let mut player = game_under_way(4)?;
    let mut quit_in = BTreeSet::new();
    let step = |player: &Player| {
        let game = player.game().ok()?;
        let at = (game.turn(), game.kubbs().thrown, game.to_raise().len(), game.batons().thrown);
        game.winner().is_none().then_some((player.screen(), at))
    };
    loop {
        player.play_until(|player| step(player).is_none_or(|it| !quit_in.contains(&it)))?;
        let Some(new) = step(&player) else { break };
        quit_in.insert(new);
        restart(&mut player)?;
        resume(&mut player)?;
        player.wait(1)?;
    }
    let turns = player.game()?.turn();
    player.play_to("title")?;
    let text = sheet(&mut player, 1)?;
    let lines = |mark: char| text.lines().filter(|line| line.starts_with(mark)).count();
    let throw_ins = text
        .lines()
        .filter(|line| line.contains('I') && line.contains(". ") && !line.contains(" 0I"));
    assert_eq!([lines('^'), lines('*')], [usize::from(turns); 2], "{text}");
    assert!(lines('~') > 0 && lines('~') == throw_ins.count(), "{text}");

    player.open("PAST GAMES")?;
    player.find("GAME 1")?;
    player.press(Button::A)?;
    player.wait_until_still()?;
    player.press(Button::Up)?;
    assert_eq!(row(&player), format!("TURN {turns}"));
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
    player.wait_until_saved()?;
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
    let before = released_folder("full")?;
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
    let (old, mut disk) = (released_folder("full")?, DataFolder::on_disk(folder.path())?);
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
        let mut folder = released_folder("full")?;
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

#[test]
fn the_false_count_of_an_old_save_is_forgotten() -> Result<()> {
    let mut folder = released_folder("full")?;
    let (slot, mut file) = newest(&folder)?;
    let count_at = 16 + usize::from(u16::from_le_bytes([file[14], file[15]]));
    file[count_at..][..4].copy_from_slice(&2_097_159u32.to_le_bytes());
    reseal(&mut file);
    folder.write(slot, &file)?;
    let mut player = launch(&folder)?;
    resume(&mut player)?;
    player.play_to("winner")?;
    assert!(sheet(&mut player, 5).is_ok());
    Ok(())
}

#[test]
fn a_sheet_is_dated_by_the_local_day() -> Result<()> {
    let mut player = launch(&released_folder("full")?)?;
    let device = &mut player.runner.host.console.device;
    // 18:00 in California, on the last day of 2025.
    device.set_date(820_540_800 + 2 * 3600);
    device.set_zone_offset(-8 * 3600);
    resume(&mut player)?;
    player.play_to("winner")?;
    assert!(sheet(&mut player, 5)?.contains("[Start \"2025-12-31\"]"));
    Ok(())
}

#[test]
fn a_game_that_never_ends_is_called_with_a_card() -> Result<()> {
    let (slot, mut file) = newest(&released_folder("long-game")?)?;
    let turn_at = file.windows(2).position(|bytes| bytes == 286u16.to_le_bytes());
    file[turn_at.context("no turn")?..][..2].copy_from_slice(&500u16.to_le_bytes());
    reseal(&mut file);
    let mut player = launch(&folder_with(slot, &file)?)?;
    player.hand = Hand::NOVICE;
    resume(&mut player)?;
    player.play_to("winner")?;
    player.wait(60)?;
    look_at(&player, "called")?;
    let game = player.game()?;
    assert_eq!((game.turn(), game.tally().result().map(|it| it.1)), (500, Some(Ending::Awarded)));
    assert_eq!(report(data(&mut player))?["people"][1]["games"], 1);
    Ok(())
}
