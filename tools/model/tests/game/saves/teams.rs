//! A match between teams outlasts quitting, a power cut and the loss of its people.

use std::collections::BTreeSet;

use kubb_script::{Fault, SystemEvent};

use super::*;

fn match_of_teams() -> Result<Player> {
    start_match(Player::with_guests(&["BO", "CY", "DAG"], Hand::FLAWLESS)?)
}

fn start_match(mut player: Player) -> Result<Player> {
    player.impatient = true;
    player.pick_teams(&["ASH", "BO"], &["CY", "NISSE", "DAG"])?;
    player.start_seeded("START", 1)?;
    Ok(player)
}

/// Each person's games won and played.
fn scores(data: &DataFolder) -> Result<Vec<String>> {
    let people = report(data)?["people"].take();
    let score = |person: &Value| format!("{}/{}", person["wins"], person["games"]);
    Ok(people.as_array().context("no people")?.iter().map(score).collect())
}

#[test]
fn quitting_at_any_step_keeps_the_game_and_whose_throw_it_is() -> Result<()> {
    quit_at_every_step(match_of_teams()?)
}

#[test]
fn so_it_does_with_a_child_in_a_team() -> Result<()> {
    let mut player = Player::with_guests(&["BO", "CY", "DAG"], Hand::FLAWLESS)?;
    player.open("PEOPLE")?;
    player.choose("BO")?;
    player.set("CHILD", "YES")?;
    quit_at_every_step(start_match(player)?)
}

#[test]
fn last_times_teams_are_two_presses_from_the_title() -> Result<()> {
    let mut player = match_of_teams()?;
    player.play_to("winner")?;
    restart(&mut player)?;
    player.press(Button::Right)?;
    player.press(Button::A)?;
    assert_eq!((player.screen(), player.game()?.turn()), ("hand-off", 1));
    Ok(())
}

fn quit_at_every_step(mut player: Player) -> Result<()> {
    let (mut steps, mut last) = (BTreeSet::new(), "");
    while player.game()?.turn() < 4 {
        let step = player.screen();
        if step != std::mem::replace(&mut last, step) && step != "report" {
            let (game, called) = (player.game()?.clone(), row(&player));
            restart(&mut player)?;
            assert_eq!(resume(&mut player)?, game, "{step}");
            assert_eq!((player.screen(), row(&player)), (step, called));
            steps.insert(step);
        }
        player.act()?;
    }
    let wanted = ["hand-off", "hand-over", "aiming", "flight", "raising", "computer"];
    assert!(steps.is_superset(&wanted.into()), "{steps:?}");
    Ok(())
}

#[test]
fn resigning_asks_first_and_is_a_loss_for_each_of_the_team() -> Result<()> {
    let mut player = match_of_teams()?;
    player.play_to("flight")?;
    player.ask_to_resign()?;
    assert_eq!(player.game()?.batons().thrown, 1);
    player.press(Button::A)?;
    assert_eq!((player.screen(), row(&player).as_str()), ("hand-over", "BO"));
    player.ask_to_resign()?;
    player.choose("ASH & BO RESIGN")?;
    assert_eq!(player.screen(), "winner");
    assert!(player.pick_from_system_menu("resign").is_err());
    let sheet = sheet(&mut player, 1)?;
    assert!(sheet.lines().any(|line| line.starts_with("1. ") && line.ends_with(" G")), "{sheet}");
    assert_eq!(scores(data(&mut player))?, ["0/1", "0/1", "1/1", "1/1"]);
    Ok(())
}

#[test]
fn a_power_cut_keeps_a_resignation_with_its_results_or_neither() -> Result<()> {
    let mut player = match_of_teams()?;
    player.play_to("hand-over")?;
    player.step(Command::Event(SystemEvent::TERMINATE))?;
    let before = data(&mut player).clone();
    let resign = |fault| {
        let mut player = launch(&before)?;
        resume(&mut player)?;
        player.ask_to_resign()?;
        data(&mut player).set_fault(fault);
        player.choose("ASH & BO RESIGN")?;
        player.wait(5)?;
        data(&mut player).set_fault(None);
        anyhow::Ok(data(&mut player).clone())
    };
    let length = resign(None)?.bytes_written() - before.bytes_written();
    let mut endings = BTreeSet::new();
    for after in (0..length).step_by(37).chain([length]) {
        let left = resign(Some(Fault::PowerCut { after }))?;
        let is_over = scores(&left)? == ["0/1", "0/1", "1/1", "1/1"];
        if !is_over {
            assert_eq!(scores(&left)?, ["0/0"; 4], "byte {after}");
            let mut next = launch(&left)?;
            resume(&mut next)?;
            assert_eq!((next.screen(), row(&next).as_str()), ("hand-over", "BO"), "byte {after}");
        }
        assert_eq!(report(&left)?["matches"], u8::from(!is_over), "byte {after}");
        endings.insert(is_over);
    }
    assert_eq!(endings.len(), 2);
    Ok(())
}

#[test]
fn a_team_plays_on_after_one_is_renamed_and_one_deleted() -> Result<()> {
    let mut player = match_of_teams()?;
    player.play_to("hand-over")?;
    player.leave_pitch()?;
    player.choose("PASS & PLAY")?;
    player.rename("CY", "CIA")?;
    ["TEAMS", "BO", "DELETE", "DELETE THEM"].into_iter().try_for_each(|it| player.choose(it))?;
    player.add_person("BO")?;
    restart(&mut player)?;
    resume(&mut player)?;
    assert_eq!(row(&player), "BO");
    player.play_to("hand-off")?;
    assert_eq!(row(&player), "CIA");
    player.ask_to_resign()?;
    player.choose("CIA & CO RESIGN")?;
    // The new BO is somebody else.
    assert_eq!(scores(data(&mut player))?, ["1/1", "0/1", "0/1", "0/0"]);
    Ok(())
}
