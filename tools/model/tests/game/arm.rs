//! The arm never swallows a throw: motions that people make, at the real screens.

use anyhow::Result;
use kubb::physics::Cut;
use kubb::pieces::Piece;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, Script};

const WRONG_WAY: &str = "crank -4 24; crank 3 2; wait 20; crank 16 8; wait 15";

/// Plays a script with `;` between its commands.
fn play(player: &mut Player, script: &str) -> Result<()> {
    player.runner.play(&Script::parse(script.replace("; ", "\n"))?)
}

fn in_the_lesson() -> Result<Player> {
    let mut player = Player::newcomer(Hand::FLAWLESS, 0)?;
    play(&mut player, "press a; wait 10")?;
    Ok(player)
}

fn in_pass_and_play() -> Result<Player> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.start_pass_and_play()?;
    player.wait(20)?;
    Ok(player)
}

fn at_raising() -> Result<Player> {
    let mut player = in_pass_and_play()?;
    // A kubb with one legal end goes up by itself.
    for _ in 0..8 {
        player.play_to("raising")?;
        player.wait(20)?;
        if player.screen() == "raising" {
            return Ok(player);
        }
    }
    anyhow::bail!("no kubb had a choice of ends")
}

fn says(player: &Player, words: &str) -> bool {
    player.observe().tip.is_some_and(|tip| tip.contains(words))
}

#[test]
fn turning_the_crank_to_a_comfortable_place_first_still_throws() -> Result<()> {
    for mut player in [in_the_lesson()?, in_pass_and_play()?] {
        play(&mut player, "crank -2 20; wait 10; crank 4 22; wait 5; crank -7 16")?;
        assert_eq!(player.screen(), "flight");
    }
    Ok(())
}

#[test]
fn two_wrong_way_swings_teach_the_game_a_direction_and_it_says_so() -> Result<()> {
    for mut player in [in_the_lesson()?, in_pass_and_play()?] {
        play(&mut player, WRONG_WAY)?;
        assert!(says(&player, "Other way round?"));
        play(&mut player, WRONG_WAY)?;
        assert!(says(&player, "now works your way"));
        play(&mut player, WRONG_WAY)?;
        assert_eq!(player.screen(), "flight");
    }
    Ok(())
}

#[test]
fn one_persons_direction_is_not_anothers() -> Result<()> {
    let mut player = in_pass_and_play()?;
    let first = player.game()?.attacker();
    play(&mut player, &format!("{WRONG_WAY}; {WRONG_WAY}"))?;
    player.cranks_reversed = true;
    player.play_to("hand-off")?;
    player.play_to("aiming")?;
    player.wait(10)?;
    assert_ne!(player.game()?.attacker(), first);
    player.cranks_reversed = false;
    player.swing(Cut::Straight)?;
    assert_eq!(player.screen(), "flight");
    Ok(())
}

#[test]
fn idle_spinning_reverses_nothing() -> Result<()> {
    let mut player = in_the_lesson()?;
    play(&mut player, "crank -12 60; wait 30; crank 12 60; wait 30")?;
    play(&mut player, "crank 3.2 20; wait 8; crank -4.5 18")?;
    assert_eq!(player.screen(), "flight");
    Ok(())
}

#[test]
fn a_motion_that_throws_nothing_says_why_until_the_arm_is_wound_again() -> Result<()> {
    for (motion, prompt) in [
        ("crank -12 8", "WIND FIRST"),
        ("crank 3 6; crank -10 6", "WIND MORE"),
        ("crank 5 19; crank -0.8 130", "TOO SLOW"),
        ("crank 5 19; crank -9 5; wait 8", "FLICK LONGER"),
        ("dock; wait 2; hold a; wait 60; release a; wait 45", "NO TAP"),
    ] {
        let mut player = in_pass_and_play()?;
        play(&mut player, motion)?;
        assert_eq!(player.observe().prompt, Some(prompt));
        assert!(player.observe().tip.is_some());
        play(&mut player, "undock; wait 2; crank -1 60; crank 4 24")?;
        assert_eq!((player.observe().prompt, player.observe().tip), (Some("FLICK"), None));
    }
    Ok(())
}

#[test]
fn a_kubb_that_is_being_raised_follows_the_crank_both_ways() -> Result<()> {
    for way in [1, -1] {
        let mut player = at_raising()?;
        let lying = player.game()?.to_raise();
        for _ in 0..3 {
            play(&mut player, &format!("crank {} 20; crank {} 20", 4 * way, -4 * way))?;
        }
        assert_eq!(player.game()?.to_raise(), lying);
        play(&mut player, &format!("crank {} 30", 4 * way))?;
        assert_eq!(player.game()?.to_raise().len(), lying.len() - 1);
    }
    Ok(())
}

#[test]
fn cranking_on_after_the_last_kubb_is_up_throws_nothing() -> Result<()> {
    let mut player = at_raising()?;
    play(&mut player, "crank 8 90")?;
    assert_eq!(player.screen(), "hand-over");
    // Slowly enough for the card to take the press.
    play(&mut player, "crank 5 20; hold a; crank 5 1; release a; crank 8 5")?;
    player.press_until(Button::A, |player| player.screen() != "rule")?;
    play(&mut player, "crank 8 15; crank -8 25; crank 8 15; crank -8 25")?;
    assert_eq!((player.screen(), player.game()?.batons().thrown), ("aiming", 0));
    assert!(says(&player, "stop the crank"));
    play(&mut player, "wait 10; crank 4 22; wait 5; crank -7 16")?;
    assert_eq!(player.screen(), "flight");
    Ok(())
}

#[test]
fn jitter_moves_no_menu_wherever_the_crank_has_stopped() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    for tenths in (380..450).step_by(5) {
        play(&mut player, &format!("crank {}; wait 60", tenths as f32 / 10.0))?;
        let row = player.observe().row;
        for jitter in [1.0, -1.0, -1.0, 1.0] {
            player.step(Command::Crank { degrees: jitter, frames: 1 })?;
            assert_eq!(player.observe().row, row);
        }
    }
    Ok(())
}

#[test]
fn a_tap_of_a_jumps_beside_the_next_target_with_the_crank_out_or_docked() -> Result<()> {
    for control in [Command::Undock, Command::Dock] {
        let mut player = in_pass_and_play()?;
        player.step(control)?;
        player.wait(2)?;
        for x in [1.0, 2.0, -2.0] {
            player.press(Button::A)?;
            let (game, aim) = (player.game()?, player.observe().aim.expect("aiming"));
            let off = |kubb: Piece| Some((game.layout()[kubb]?.spot() - aim.to).length());
            let nearest = game.targets().iter().filter_map(off).fold(f32::MAX, f32::min);
            assert!((0.06..0.12).contains(&nearest), "{nearest}");
            assert!((game.attacker().view(aim.to).x - x).abs() < 0.4, "{aim:?}");
        }
    }
    Ok(())
}

#[test]
fn mind_king_stays_up_through_the_wind_up_at_the_kubb_behind_him() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("PRACTICE")?;
    player.choose("PUNISHMENT")?;
    player.play_to("aiming")?;
    let mut aim = player.observe().aim.expect("aiming");
    (aim.from.x, aim.to) = (0.0, kubb::space::Spot::new(0.0, 4.45));
    player.line_up(&aim)?;
    for motion in ["wait 5", "crank -12 8", "wait 10; crank 4 20"] {
        play(&mut player, motion)?;
        assert_eq!(player.observe().prompt, Some("MIND KING"));
    }
    Ok(())
}
