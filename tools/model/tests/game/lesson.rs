//! The lesson, from first launch.

use anyhow::Result;
use kubb::physics::Cut;
use kubb_model::calibration::first_hit;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

fn learner(hand: Hand, seed: u32) -> Result<Player> {
    let mut player = Player::newcomer(hand, seed)?;
    player.press(Button::A)?;
    Ok(player)
}

fn reverse_setting(player: &mut Player) -> Result<String> {
    player.leave_pitch()?;
    ["CLUBHOUSE", "SETTINGS"].iter().try_for_each(|row| player.choose(row))?;
    player.find("CRANK")?;
    Ok(player.observe().row.unwrap_or_default().1.to_string())
}

#[test]
fn the_novice_fells_a_kubb_within_a_minute_in_nine_runs_of_ten() -> Result<()> {
    let mut in_time = 0;
    for seed in 0..20 {
        let seconds = first_hit(&mut Player::newcomer(Hand::NOVICE, seed)?);
        in_time += usize::from(seconds.is_ok_and(|seconds| seconds <= 60.0));
    }
    assert!(in_time >= 18, "{in_time} of 20");
    Ok(())
}

#[test]
fn it_is_offered_until_answered_and_then_kept_in_the_clubhouse() -> Result<()> {
    let mut player = Player::newcomer(Hand::NOVICE, 0)?;
    let relaunch =
        |player: &mut Player| player.step(Command::Restart).and_then(|()| player.wait(2));
    relaunch(&mut player)?;
    assert_eq!(player.screen(), "lesson offer");
    player.press(Button::B)?;
    assert_eq!(player.screen(), "title");
    relaunch(&mut player)?;
    assert_eq!(player.screen(), "title");
    ["CLUBHOUSE", "LESSON"].iter().try_for_each(|row| player.choose(row))?;
    player.press(Button::A)?;
    assert_eq!(player.screen(), "aiming");
    player.leave_pitch()?;
    assert_eq!(player.screen(), "CLUBHOUSE");
    Ok(())
}

#[test]
fn a_novice_finishes_it_by_crank_or_by_button() -> Result<()> {
    for seed in 0..6 {
        let mut player = learner(Hand::NOVICE, seed)?;
        player.step(if seed % 2 == 0 { Command::Dock } else { Command::Undock })?;
        player.impatient = seed >= 4;
        player.play_to("lesson done")?;
        assert!(player.runner.host.console.device.millis() < 180_000);
        player.press(Button::A)?;
        assert_eq!(player.screen(), "title");
    }
    Ok(())
}

#[test]
fn cranking_the_other_way_reverses_the_setting_and_says_so() -> Result<()> {
    for (reversed, setting) in [(false, "NORMAL"), (true, "REVERSED")] {
        let mut player = learner(Hand::PRACTISED, 1)?;
        player.cranks_reversed = reversed;
        for _ in 0..=usize::from(reversed) {
            player.wait(15)?;
            player.swing(Cut::Straight)?;
        }
        player.wait(15)?;
        assert_eq!(player.observe().tip.is_some_and(|tip| tip.contains("your way")), reversed);
        player.learn_until("TIMING")?;
        assert_eq!(reverse_setting(&mut player)?, setting);
    }
    Ok(())
}

#[test]
fn a_backward_player_is_noticed_even_with_the_arm_left_wound() -> Result<()> {
    for frames in [22, 40] {
        let mut player = learner(Hand::PRACTISED, 0)?;
        player.cranks_reversed = true;
        player.step(Command::Crank { degrees: 3.0, frames })?;
        assert!(first_hit(&mut player)? < 60.0);
        player.learn_until("TIMING")?;
        assert_eq!(reverse_setting(&mut player)?, "REVERSED");
    }
    Ok(())
}

#[test]
fn nearly_every_backward_hand_is_learnt_in_two_swings() -> Result<()> {
    for hand in [Hand::NOVICE, Hand::PRACTISED] {
        let mut learnt = 0;
        for seed in 0..100 {
            let mut player = learner(hand, seed)?;
            player.cranks_reversed = true;
            for _ in 0..2 {
                player.play_to("aiming")?;
                player.wait(15)?;
                player.swing(Cut::Straight)?;
            }
            player.wait(15)?;
            learnt += usize::from(player.observe().tip.is_some_and(|tip| tip.contains("your way")));
        }
        println!("{learnt} of 100: {hand:?}");
        assert!(learnt >= 95, "{learnt} of 100: {hand:?}");
    }
    Ok(())
}

#[test]
fn too_gentle_a_swing_is_explained() -> Result<()> {
    let mut player = learner(Hand::PRACTISED, 0)?;
    player.step(Command::Crank { degrees: 3.0, frames: 22 })?;
    player.step(Command::Crank { degrees: -0.8, frames: 100 })?;
    assert_eq!(player.observe().tip, Some("Too slow to throw: flick it."));
    Ok(())
}

#[test]
fn each_control_is_asked_for_until_it_is_used() -> Result<()> {
    let mut player = learner(Hand::EXPERT, 0)?;
    for _ in 0..3 {
        player.step(Command::Menu { index: 0, value: None })?;
        player.wait(2)?;
    }
    let says = |player: &Player, word| player.observe().tip.is_some_and(|tip| tip.contains(word));
    assert!(says(&player, "walk"));
    player.step(Command::Hold(Button::B))?;
    player.step(Command::Hold(Button::Right))?;
    player.wait_until(|player| says(player, "lower"))?;
    player.step(Command::Release(Button::Right))?;
    player.press(Button::Down)?;
    player.step(Command::Release(Button::B))?;
    player.wait(2)?;
    assert!(says(&player, "closer"));
    player.press(Button::B)?;
    assert!(says(&player, "Line the two up"));
    Ok(())
}

#[test]
fn a_crank_that_was_reversed_by_a_fidget_turns_back_within_two_swings() -> Result<()> {
    let mut player = learner(Hand::PRACTISED, 1)?;
    for reversed in [true, false] {
        player.cranks_reversed = reversed;
        for _ in 0..2 {
            player.wait(150)?;
            player.swing(Cut::Straight)?;
        }
    }
    player.learn_until("TIMING")?;
    assert_eq!(reverse_setting(&mut player)?, "NORMAL");
    Ok(())
}
