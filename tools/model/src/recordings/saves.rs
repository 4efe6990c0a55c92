//! Leaving and coming back, and the device check.

use anyhow::{Result, ensure};
use kubb::probe::throw::Hand;
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

fn relaunch(player: &mut Player) -> Result<()> {
    player.step(Command::Restart)?;
    player.wait(2)
}

pub const RESUME: Recording = Recording {
    name: "resume",
    about: "Quits while aiming and in mid-flight, resumes both, and looks at the saved games.",
    hand: Hand::EXPERT,
    act: |player| {
        player.choose("QUICK GAME")?;
        player.play_until(|player| player.game().is_ok_and(|game| game.turn() == 3))?;
        player.play_to("aiming")?;
        player.wait_until_still()?;
        player.shot("before-quitting")?;
        relaunch(player)?;
        player.shot("title-resume")?;
        player.press(Button::A)?;
        player.wait_until_still()?;
        player.shot("resumed")?;
        ensure!(player.runner.shot("resumed") == player.runner.shot("before-quitting"));

        player.play_to("flight")?;
        relaunch(player)?;
        player.press(Button::A)?;
        ensure!(player.screen() == "flight");
        player.wait(12)?;
        player.shot("flight-resumed")?;
        player.play_to("aiming")?;

        relaunch(player)?;
        player.choose("CLUBHOUSE")?;
        player.choose("SAVED GAMES")?;
        player.shot("saved-games")?;
        player.press(Button::Right)?;
        player.shot("saved-games-delete")?;
        player.choose("DELETE IT")?;
        player.shot("saved-games-empty")?;

        player.press(Button::B)?;
        player.press(Button::B)?;
        for _ in 0..4 {
            player.choose("QUICK GAME")?;
            player.play_to("flight")?;
            player.leave_pitch()?;
        }
        player.choose("QUICK GAME")?;
        ensure!(player.screen() == "MAKE ROOM");
        player.shot("make-room")
    },
};

pub const DEVICE_CHECK: Recording = Recording {
    name: "device-check",
    about: "The device check, from the settings to its file.",
    hand: Hand::PRACTISED,
    act: |player| {
        for row in ["CLUBHOUSE", "SETTINGS", "DEVICE CHECK"] {
            player.choose(row)?;
        }
        player.shot("device-check")?;
        player.press(Button::A)?;
        player.wait(20)?;
        player.shot("device-check-throw")?;
        player.wait_until(|player| player.screen() == "check flicks")?;
        player.wait(4)?;
        player.shot("device-check-flicks")?;
        for _ in 0..5 {
            for (degrees, frames) in [(6.0, 16), (-8.0, 14), (0.0, 20)] {
                player.step(Command::Crank { degrees, frames })?;
            }
        }
        ensure!(player.screen() == "check done");
        player.shot("device-check-done")
    },
};
