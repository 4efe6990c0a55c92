//! The drills and the open pitch.

use anyhow::Result;
use kubb::probe::challenge::Challenge;
use kubb::probe::rules::Phase;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

fn at_the_list(hand: Hand, seed: u32) -> Result<Player> {
    let mut player = Player::new(hand, seed)?;
    player.impatient = true;
    player.open("PRACTICE")?;
    Ok(player)
}

/// Drawing a label that overflows its place panics.
#[test]
fn every_drill_plays_to_a_result_and_keeps_its_best() -> Result<()> {
    for hand in [Hand::NOVICE.scaled(1.5), Hand::EXPERT] {
        let mut player = at_the_list(hand, 3)?;
        for drill in &Challenge::ALL[1..] {
            player.find(drill.name)?;
            assert_eq!(player.drill_score(), None);
            player.press(Button::A)?;
            let score = player.finish_drill()?;
            player.press(Button::B)?;
            assert_eq!((player.screen(), player.drill_score()), ("PRACTICE", Some(score)));
        }
    }
    Ok(())
}

#[test]
fn one_press_or_the_system_menu_starts_again() -> Result<()> {
    let mut player = at_the_list(Hand::EXPERT, 0)?;
    player.choose("PUNISHMENT")?;
    let opening = player.game()?.clone();
    player.play_until(|player| player.drill_score() > Some(0))?;
    player.step(Command::Menu { index: 0, value: None })?;
    player.wait(1)?;
    assert_eq!((player.game()?, player.drill_score()), (&opening, Some(0)));
    player.finish_drill()?;
    player.press(Button::A)?;
    assert_eq!((player.game()?, player.screen()), (&opening, "aiming"));
    Ok(())
}

#[test]
fn a_replay_changes_neither_the_pitch_nor_the_score() -> Result<()> {
    let first_throw = |replays: bool| -> Result<_> {
        let mut player = at_the_list(Hand::EXPERT, 0)?;
        player.choose("BLASTING")?;
        player.throw()?;
        if replays {
            player.wait(20)?;
            player.press(Button::B)?;
            player.wait_until(|player| player.screen() == "replay")?;
        }
        player.play_to("aiming")?;
        Ok((player.game()?.clone(), player.drill_score()))
    };
    assert_eq!(first_throw(true)?, first_throw(false)?);
    Ok(())
}

#[test]
fn the_open_pitch_goes_on_and_leaves_a_match_alone() -> Result<()> {
    let mut player = Player::new(Hand::PRACTISED, 0)?;
    player.impatient = true;
    player.start_pass_and_play()?;
    player.throw()?;
    player.play_to("aiming")?;
    let left = player.game()?.clone();
    player.leave_pitch()?;
    player.open("PRACTICE")?;
    player.choose("OPEN PITCH")?;
    player.play_until(|player| player.game().is_ok_and(|game| game.phase() == Phase::Raise))?;
    player.play_until(|player| player.drill_score() >= Some(12))?;
    player.leave_pitch()?;
    player.open("RESUME")?;
    assert_eq!(player.game()?, &left);
    Ok(())
}
