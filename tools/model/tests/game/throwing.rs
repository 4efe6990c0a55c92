//! The controls and the pace of a throw, at the real screens.

use anyhow::Result;
use kubb::physics::{Cut, Loft};
use kubb::probe::throw::Aim;
use kubb::space::Spot;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, SystemEvent};

fn at_first_aim() -> Result<Player> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.start_pass_and_play()?;
    player.wait_until_still()?;
    Ok(player)
}

fn aim(player: &Player) -> Aim {
    player.observe().aim.expect("aiming")
}

#[test]
fn b_with_the_pad_walks_and_lofts_and_a_tap_of_b_looks_closer() -> Result<()> {
    let mut player = at_first_aim()?;
    let (before, wide_view) = (aim(&player), player.runner.host.console.screen().clone());
    for looks_closer in [true, false] {
        player.press(Button::B)?;
        player.wait_until_still()?;
        // The scenery and the people before it move by themselves.
        let mut changed = player.runner.host.console.screen().rows_unlike(&wide_view);
        assert_eq!(changed.any(|row| row > 85), looks_closer);
    }
    player.step(Command::Hold(Button::B))?;
    player.press(Button::Left)?;
    player.press(Button::Up)?;
    let after = aim(&player);
    assert!(after.from.x < before.from.x);
    assert_eq!((after.to, after.loft), (before.to, Loft::High));
    Ok(())
}

#[test]
fn a_plain_miss_takes_under_three_seconds_and_leaves_the_aim_where_it_was() -> Result<()> {
    for loft in Loft::ALL {
        for to in [Spot::new(0.5, 8.0), Spot::new(-1.5, 6.5), Spot::new(1.5, 5.0)] {
            let mut player = at_first_aim()?;
            player.line_up(&Aim { from: Spot::zero(), to, loft })?;
            let (before, mut released) = (aim(&player), None);
            player.swing_watched(Cut::Straight, |player| {
                let now = player.runner.host.console.device.millis();
                released = released.or((player.screen() == "flight").then_some(now));
                Ok(())
            })?;
            player.wait_until(|player| player.screen() == "aiming")?;
            let took = player.runner.host.console.device.millis() - released.expect("a throw");
            assert!(took < 3000, "{loft:?} at {to:?} took {took} ms");
            assert_eq!(aim(&player), before);
        }
    }
    Ok(())
}

#[test]
fn swings_flights_and_replays_run_at_50_frames_a_second_and_bursts_at_30() -> Result<()> {
    let mut player = at_first_aim()?;
    let rate = |player: &Player| player.runner.host.console.device.refresh_rate();
    assert_eq!(rate(&player), 30.0);
    player.step(Command::Crank { degrees: 5.0, frames: 16 })?;
    assert_eq!(rate(&player), 50.0);

    let mut player = at_first_aim()?;
    player.throw()?;
    assert_eq!((player.screen(), rate(&player)), ("flight", 50.0));
    player.wait_until(|player| rate(player) != 50.0)?;
    assert_eq!((player.screen(), player.observe().burst), ("flight", None), "it slows first");
    player.wait_until(|player| player.observe().burst.is_some())?;
    while player.observe().burst.is_some() {
        assert_eq!(rate(&player), 30.0);
        player.wait(1)?;
    }
    player.press(Button::B)?;
    player.wait_until(|player| player.screen() == "replay")?;
    player.wait(3)?;
    assert_eq!(rate(&player), 50.0);
    player.press(Button::A)?;
    assert_eq!((rate(&player), player.runner.host.rows_sent()), (30.0, 0), "a stopped one rests");
    Ok(())
}

#[test]
fn a_pause_in_a_swing_costs_no_baton() -> Result<()> {
    let mut player = at_first_aim()?;
    player.step(Command::Crank { degrees: 5.0, frames: 16 })?;
    player.step(Command::Event(SystemEvent::PAUSE))?;
    player.step(Command::Event(SystemEvent::RESUME))?;
    player.step(Command::Crank { degrees: -6.0, frames: 16 })?;
    player.wait(30)?;
    assert_eq!((player.screen(), player.game()?.batons().thrown), ("aiming", 0));
    Ok(())
}

#[test]
fn a_rule_is_taught_once() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    for expected in ["rule", "aiming"] {
        player.choose("QUICK GAME")?;
        player.play_until(|player| ["rule", "aiming"].contains(&player.screen()))?;
        assert_eq!(player.screen(), expected);
        player.play_to("aiming")?;
        player.leave_pitch()?;
    }
    Ok(())
}

#[test]
fn a_press_that_was_meant_to_skip_a_throw_leaves_the_hand_off_card_up() -> Result<()> {
    let mut player = at_first_aim()?;
    player.impatient = true;
    player.play_to("hand-off")?;
    player.press(Button::A)?;
    assert_eq!(player.screen(), "hand-off");
    player.wait(8)?;
    player.press(Button::A)?;
    assert_ne!(player.screen(), "hand-off");
    Ok(())
}

#[test]
fn the_winning_replay_ends_on_a_unless_the_crank_has_taken_it_in_hand() -> Result<()> {
    for (degrees, after) in [(0.1, "winner"), (1.0, "replay")] {
        let mut player = at_first_aim()?;
        player.play_to("replay")?;
        player.step(Command::Crank { degrees, frames: 20 })?;
        player.press(Button::A)?;
        assert_eq!(player.screen(), after);
    }
    Ok(())
}
