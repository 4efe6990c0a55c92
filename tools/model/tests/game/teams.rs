//! Teams at the real screens: who is called to the device, and for what.

use anyhow::{Context, Result};
use kubb::probe::rules::Phase;
use kubb_model::{Hand, Player, profile_in};
use kubb_script::{Button, Command, SystemEvent};

const GUESTS: [&str; 5] = ["BO", "CY", "DAG", "EVA", "FIA"];

fn started(one: &[&str], two: &[&str]) -> Result<Player> {
    let mut player = Player::with_guests(&GUESTS, Hand::FLAWLESS)?;
    player.impatient = true;
    player.pick_teams(one, two)?;
    player.start_seeded("START", 1)?;
    Ok(player)
}

fn called(player: &Player) -> Result<String> {
    Ok(player.observe().row.context("nobody is called")?.0.to_string())
}

/// Plays to the start of a turn. Gives each card's name, and after it `b` for each baton, `k` for
/// each kubb and `r` for raising.
fn story(player: &mut Player, until_turn: u16) -> Result<String> {
    let (mut story, mut last) = (String::new(), "");
    while player.game()?.turn() < until_turn {
        let (step, is_baton) =
            (player.screen(), matches!(player.game()?.phase(), Phase::Baton { .. }));
        match step {
            _ if step == last => {}
            "hand-off" | "hand-over" => story += &format!(" {}:", called(player)?),
            "aiming" => story.push(if is_baton { 'b' } else { 'k' }),
            "raising" => story.push('r'),
            _ => {}
        }
        last = step;
        player.act()?;
    }
    Ok(story.trim().into())
}

#[test]
fn a_card_comes_at_each_change_of_hands_and_at_no_other_time() -> Result<()> {
    // The device is passed for the raising only if a kubb can go up on either end.
    for pause in 0..8 {
        let mut player = started(&["ASH", "BO", "CY"], &["DAG", "EVA", "FIA"])?;
        player.wait(pause)?;
        let story = story(&mut player, 3)?;
        if story != "ASH:b BO:b DAG:kkrbb EVA:b FIA:b" {
            assert_eq!(story, "ASH:b BO:b DAG:kk ASH:r DAG:bb EVA:b FIA:b");
            return Ok(());
        }
    }
    anyhow::bail!("no kubb had a choice of ends")
}

#[test]
fn a_team_chooses_who_throws_in() -> Result<()> {
    let mut player = started(&["ASH"], &["BO", "CY", "DAG", "EVA", "FIA"])?;
    assert_eq!(story(&mut player, 2)?, "ASH:bb");
    player.play_to("hand-off")?;
    player.read_result()?;
    player.press(Button::Left)?;
    // Whoever throws in has a baton, though theirs would not yet have come round.
    let story = story(&mut player, 3)?;
    assert!(story.starts_with("FIA:kk") && story.ends_with("r BO:b CY:b DAG:b FIA:b"), "{story}");
    Ok(())
}

#[test]
fn nothing_done_while_passing_throws() -> Result<()> {
    let mut player = started(&["ASH", "BO"], &["CY"])?;
    player.play_to("hand-over")?;
    let before = player.game()?.clone();
    for round in 0..6 {
        player.step(if round % 2 == 0 { Command::Undock } else { Command::Dock })?;
        player.step(Command::Crank { degrees: 9.0, frames: 10 })?;
        player.step(Command::Crank { degrees: -30.0, frames: 4 })?;
        [Button::A, Button::Up, Button::A, Button::B]
            .into_iter()
            .try_for_each(|it| player.press(it))?;
    }
    assert_eq!((player.screen(), player.game()?), ("hand-over", &before));

    // Docked, A swings the arm. The press that takes the card must not.
    player.read_result()?;
    player.step(Command::Hold(Button::A))?;
    player.wait_for(1.0)?;
    player.step(Command::Release(Button::A))?;
    player.wait(5)?;
    player.press(Button::A)?;
    player.wait_for(1.0)?;
    assert_eq!((player.screen(), player.game()?), ("aiming", &before));
    Ok(())
}

#[test]
fn team_mates_each_crank_their_own_way() -> Result<()> {
    let mut player = Player::with_guests(&GUESTS, Hand::FLAWLESS)?;
    player.pick_teams(&["ASH", "BO"], &["CY"])?;
    player.choose("TEAMS")?;
    player.choose("BO")?;
    player.set("CRANK", "REVERSED")?;
    player.back_to("PASS & PLAY")?;
    player.choose("START")?;
    for is_reversed in [false, true, false] {
        player.play_to("aiming")?;
        player.cranks_reversed = is_reversed;
        player.throw()?;
        assert_eq!(player.screen(), "flight");
    }
    Ok(())
}

#[test]
fn team_mates_each_keep_their_own_beat() -> Result<()> {
    let mut player = started(&["ASH", "BO"], &["CY"])?;
    let habits = |player: &mut Player| {
        player.step(Command::Event(SystemEvent::PAUSE))?;
        player.step(Command::Event(SystemEvent::RESUME))?;
        let people = profile_in(player.runner.host.console.device.data.clone()).people;
        anyhow::Ok(people.iter().take(3).map(|person| person.habit).collect::<Vec<_>>())
    };
    let before = habits(&mut player)?;
    player.play_to("hand-over")?;
    let after_one = habits(&mut player)?;
    assert!(after_one[0] != before[0] && after_one[1..] == before[1..]);
    player.play_to("hand-off")?;
    let after_two = habits(&mut player)?;
    assert!(after_two[1] != before[1] && [0, 2].iter().all(|&it| after_two[it] == after_one[it]));
    Ok(())
}

#[test]
fn people_and_computer_players_finish_a_game_together() -> Result<()> {
    let mut player = started(&["ASH", "LEILA"], &["NISSE", "BJÖRN"])?;
    while player.screen() != "winner" {
        assert!(!player.is_on_call() || called(&player)? == "ASH");
        player.act()?;
    }
    assert!(player.game()?.winner().is_some());
    Ok(())
}

#[test]
fn last_times_teams_are_two_presses_from_the_title() -> Result<()> {
    let mut player = started(&["EVA", "BO"], &["CY", "ASH"])?;
    player.leave_pitch()?;
    player.step(Command::Restart)?;
    player.wait(2)?;
    player.choose("PASS & PLAY")?;
    player.press(Button::A)?;
    assert_eq!(story(&mut player, 2)?, "EVA:b BO:b");
    Ok(())
}
