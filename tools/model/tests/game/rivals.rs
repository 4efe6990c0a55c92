//! The computer players as people: the pace of their turns, and what they say.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use kubb::probe::rules::Game;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

fn against(level: &str, hand: Hand, seed: u32) -> Result<Player> {
    let mut player = Player::new(hand, seed)?;
    player.set_options(&[("OPENING", "SIX"), ("RAISING", "AUTOMATIC")])?;
    player.open("FRIENDLY")?;
    player.start_seeded(level, seed)?;
    Ok(player)
}

/// Lets the computer's turn pass, doing `meanwhile` all the way, and gives its seconds.
fn sit_through(player: &mut Player, meanwhile: fn(&mut Player) -> Result<()>) -> Result<f32> {
    let start = player.seconds();
    while !matches!(player.screen(), "hand-off" | "aiming" | "replay" | "winner") {
        meanwhile(player)?;
    }
    Ok(player.seconds() - start)
}

/// Plays in a hurry to the computer's next turn, and says whether it came.
fn reach_their_turn(player: &mut Player) -> Result<bool> {
    player.impatient = true;
    player.play_until(|player| matches!(player.screen(), "computer" | "winner"))?;
    Ok(player.screen() == "computer")
}

#[test]
fn a_computers_turn_takes_under_15_seconds_with_nothing_pressed() -> Result<()> {
    let mut timed = BTreeSet::new();
    let levels = ["CLUB", "CHAMPION", "BEGINNER", "TOURNAMENT"].into_iter().cycle();
    for (seed, level) in (0..16).zip(levels) {
        let mut player = against(level, Hand::NOVICE, seed)?;
        while reach_their_turn(&mut player)? {
            // One turn is watched for each number of kubbs to throw in.
            let kubbs = player.game()?.kubbs().total;
            if timed.insert(kubbs) {
                let seconds = sit_through(&mut player, |player| player.wait(1))?;
                assert!(seconds < 15.0, "{level} took {seconds} s with {kubbs} kubbs to throw in");
            } else {
                sit_through(&mut player, Player::act)?;
            }
        }
        if timed.last() >= Some(&7) {
            return Ok(());
        }
    }
    bail!("no turn was a long one: {timed:?}")
}

#[test]
fn hurrying_and_skipping_shorten_a_turn_and_change_nothing_in_it() -> Result<()> {
    let turn = |meanwhile| -> Result<(f32, Game)> {
        let mut player = against("CLUB", Hand::PRACTISED, 0)?;
        reach_their_turn(&mut player)?;
        Ok((sit_through(&mut player, meanwhile)?, player.game()?.clone()))
    };
    let watched = turn(|player| player.wait(1))?;
    let hurried = turn(|player| player.step(Command::Hold(Button::A)).and(player.wait(1)))?;
    let skipped = turn(|player| match player.screen() {
        "computer" => player.press(Button::B),
        _ => player.wait(1),
    })?;
    assert!(watched.1 == hurried.1 && watched.1 == skipped.1);
    assert!(hurried.0 < watched.0 * 0.55, "{} s against {}", hurried.0, watched.0);
    assert!(skipped.0 < hurried.0, "{} s against {}", skipped.0, hurried.0);
    Ok(())
}

#[test]
fn any_input_dismisses_a_remark() -> Result<()> {
    for input in [Command::Press(Button::Left), Command::Crank { degrees: 8.0, frames: 1 }] {
        let mut player = against("GARDEN", Hand::FLAWLESS, 0)?;
        player.play_to("aiming")?;
        player.throw()?;
        player.wait_until(|player| player.observe().remark.is_some())?;
        assert_eq!(player.screen(), "aiming", "a remark holds nothing up");
        player.step(input)?;
        assert_eq!(player.observe().remark, None);
    }
    Ok(())
}

#[test]
fn no_line_is_said_twice_in_a_game_that_is_quit_in_every_turn() -> Result<()> {
    let mut player = against("BEGINNER", Hand::FLAWLESS, 0)?;
    let mut heard = Vec::new();
    player.impatient = true;
    for _ in 0..4 {
        while player.screen() != "computer" {
            match player.screen() {
                "aiming" => player.throw_away()?,
                _ => player.act()?,
            }
        }
        let mut last = None;
        for _ in 0..75 {
            player.wait(1)?;
            let remark = player.observe().remark.filter(|&words| words != "NISSE");
            if let Some(words) = remark.filter(|_| remark != last) {
                assert!(!heard.contains(&words), "{words:?} twice");
                heard.push(words);
            }
            last = remark;
        }
        player.step(Command::Restart)?;
        player.wait(2)?;
        player.choose("RESUME")?;
        player.play_until(|player| ["aiming", "winner"].contains(&player.screen()))?;
        if player.screen() == "winner" {
            break;
        }
    }
    assert!(heard.len() >= 3, "{heard:?}");
    Ok(())
}
