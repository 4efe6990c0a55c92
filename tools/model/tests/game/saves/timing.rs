//! When saves are made. Every model player has a `WriteWatch`, which fails a write in a moving
//! picture, so these hold the other half: that a still one comes soon, and that the stall is unfelt.

use std::cell::RefCell;
use std::rc::Rc;

use kubb_model::{Exposure, RECORDINGS, Unsaved};

use super::*;

const STALL: u32 = 80;

/// Has every command played a frame at a time, with `before` called ahead of each.
fn follow(
    player: &mut Player,
    mut before: impl FnMut(&mut Runner<Headless>) + 'static,
) -> Rc<RefCell<Exposure>> {
    let exposure = Rc::new(RefCell::new(Exposure::default()));
    let shared = Rc::clone(&exposure);
    player.drive(move |runner, command| {
        command.frame_by_frame().into_iter().try_for_each(|command| {
            let is_frame = command.frames() > 0;
            if is_frame {
                before(runner);
            }
            runner.step(command)?;
            if is_frame {
                shared.borrow_mut().follow(&runner.host.app, &runner.host.console.device);
            }
            Ok(())
        })
    });
    exposure
}

#[test]
fn no_script_writes_out_of_turn_or_leaves_a_change_unsaved_for_long() -> Result<()> {
    let mut most = Unsaved::default();
    for recording in RECORDINGS {
        let mut player = Player::seated(Headless::start()?, Hand::FLAWLESS, 0);
        let exposure = follow(&mut player, |_| {});
        for (line, command) in recording.script()?.lines() {
            player.step(command.clone()).with_context(|| format!("{}:{line}", recording.name))?;
        }
        println!("{}: {}", recording.name, exposure.borrow().most);
        most = most.max(exposure.borrow().most);
    }
    assert!(most.seconds < 10.0 && most.persons_throws <= 2, "{most}");
    Ok(())
}

#[test]
fn a_player_who_never_stops_pressing_is_saved_every_other_throw() -> Result<()> {
    for period in 2..6 {
        let mut player = player(period)?;
        player.choose("QUICK GAME")?;
        let exposure = follow(&mut player, move |runner| {
            let is_due = runner.frames().is_multiple_of(period.into());
            let device = &mut runner.host.console.device;
            if is_due { device.hold(Button::A) } else { device.release(Button::A) }
        });
        let mut throws = 0;
        while throws < 12 && player.screen() != "winner" {
            player.wait_until(|player| ["aiming", "winner"].contains(&player.screen()))?;
            // After a card, the pitch shows in its second frame.
            player.wait(3)?;
            for (degrees, frames) in [(6.0, 16), (-8.0, 14), (0.0, 10)] {
                player.step(Command::Crank { degrees, frames })?;
            }
            throws += 1;
        }
        let most = exposure.borrow().most;
        println!("a press in every {period} frames: {most}");
        assert!((1..=2).contains(&most.persons_throws) && most.seconds < 10.0, "{period}: {most}");
    }
    Ok(())
}

#[test]
fn a_setting_is_saved_under_a_thumb_that_never_rests_and_with_the_readout_on() -> Result<()> {
    for has_readout in [false, true] {
        let mut player = player(1)?;
        if has_readout {
            player.step(Command::Menu { index: 0, value: Some(1) })?;
        }
        player.open("OPTIONS")?;
        player.wait_until_saved()?;
        let before = data(&mut player).bytes_written();
        player.set("SURFACE", "SAND")?;
        (0..50).try_for_each(|_| player.press(Button::Down))?;
        assert!(data(&mut player).bytes_written() > before);
    }
    Ok(())
}

/// Makes the clock run on through each write, as a Playdate's does.
fn stalling(player: &mut Player) {
    let mut changes = data(player).changes();
    follow(player, move |runner| {
        let device = &mut runner.host.console.device;
        if std::mem::replace(&mut changes, device.data.changes()) != changes {
            device.set_micros(device.micros() + u64::from(STALL) * 1000);
        }
    });
}

#[test]
fn the_stall_changes_no_frame_that_follows_it() -> Result<()> {
    let frames = |stalls: bool| {
        let mut player = game_under_way(2)?;
        if stalls {
            stalling(&mut player);
        }
        let (before, mut frames) = (data(&mut player).files_begun(), Vec::new());
        player.play_to("flight")?;
        while player.game()?.turn() < 3 {
            if player.screen() == "rule" { player.press(Button::A) } else { player.wait(1) }?;
            frames.push(player.runner.host.console.screen().clone());
        }
        assert!(data(&mut player).files_begun() > before + 1);
        anyhow::Ok(frames)
    };
    assert!(frames(true)? == frames(false)?);
    Ok(())
}

/// At the aim view, in the frame after a write that has taken its time.
fn after_a_stall() -> Result<Player> {
    let mut player = player(1)?;
    stalling(&mut player);
    player.open("PRACTICE")?;
    player.choose("KING SHOTS")?;
    throw_once(&mut player)?;
    let before = data(&mut player).files_begun();
    player.wait_until(|it| it.runner.host.console.device.data.files_begun() > before)?;
    assert_eq!(player.screen(), "aiming");
    Ok(player)
}

#[test]
fn a_wind_up_that_begins_in_the_stall_counts_whole_and_a_knock_throws_nothing() -> Result<()> {
    let throws = |turns: &[(f32, u32)]| {
        let mut player = after_a_stall()?;
        for &(degrees, frames) in turns {
            player.step(Command::Crank { degrees, frames })?;
        }
        anyhow::Ok(player.screen() == "flight")
    };
    assert!(!throws(&[(60.0, 1), (6.0, 5), (0.0, 20)])?, "it is only wound");
    assert!(throws(&[(60.0, 1), (0.0, 20), (-8.0, 10)])?, "the first reading is the wind-up");
    assert!(!throws(&[(30.0, 1), (15.0, 2), (-25.0, 3), (0.0, 5)])?, "a knock of 130 ms");
    Ok(())
}
