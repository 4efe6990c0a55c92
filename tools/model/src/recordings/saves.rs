//! Leaving and coming back, and the device check.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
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
    act: |player| {
        player.choose("QUICK GAME")?;
        player.play_until(|player| player.is_in_turn(3))?;
        player.play_to("aiming")?;
        player.still_shot("before-quitting")?;
        let before = format!("{:?}", player.game()?);
        relaunch(player)?;
        player.still_shot("title-resume")?;
        player.choose("RESUME")?;
        player.still_shot("resumed")?;
        ensure!(format!("{:?}", player.game()?) == before, "another game was resumed");

        player.play_to("flight")?;
        relaunch(player)?;
        player.choose("RESUME")?;
        player.wait_until(|player| player.screen() == "flight")?;
        player.shot_after(0.4, "flight-resumed")?;
        player.play_to("aiming")?;

        relaunch(player)?;
        player.choose("CLUBHOUSE")?;
        player.choose("SAVED GAMES")?;
        player.still_shot("saved-games")?;
        player.press(Button::Right)?;
        player.still_shot("saved-games-delete")?;
        player.choose("DELETE IT")?;
        player.still_shot("saved-games-empty")?;

        player.back_to("title")?;
        for _ in 0..4 {
            player.choose("QUICK GAME")?;
            player.play_to("flight")?;
            player.leave_pitch()?;
        }
        player.choose("QUICK GAME")?;
        ensure!(player.screen() == "MAKE ROOM");
        player.still_shot("make-room")
    },
};

pub const DEVICE_CHECK: Recording = Recording {
    name: "device-check",
    about: "The device check, from the settings to its file.",
    act: |player| {
        for row in ["CLUBHOUSE", "SETTINGS", "DEVICE CHECK"] {
            player.choose(row)?;
        }
        player.still_shot("device-check")?;
        player.press(Button::A)?;
        player.shot_after(0.5, "device-check-screen")?;
        player.wait_until(|player| player.screen() == "check throws")?;
        player.shot_after(0.65, "device-check-throw")?;
        player.wait_until(|player| player.screen() == "check flicks")?;
        player.still_shot("device-check-flicks")?;
        player.shot_after(3.5, "device-check-prompt")?;
        for (degrees, frames) in [(3.0, 6), (0.0, 10), (-9.0, 4), (0.0, 45)] {
            player.step(Command::Crank { degrees, frames })?;
        }
        player.still_shot("device-check-dud")?;
        player.step(Command::Dock)?;
        player.still_shot("device-check-docked")?;
        player.step(Command::Undock)?;
        player.wait(2)?;
        for swing in 2..=30 {
            player.wait_until(|player| player.screen() == "check flicks")?;
            match swing {
                13 => player.still_shot("device-check-short")?,
                21 => player.still_shot("device-check-gentle")?,
                26 => player.still_shot("device-check-hard")?,
                _ => {}
            }
            player.swing_for_check()?;
        }
        ensure!(player.screen() == "check disk");
        player.shot("device-check-disk")?;
        player.wait_until(|player| player.screen() == "check done")?;
        player.still_shot("device-check-done")
    },
};

impl Player {
    /// Makes the device check's next swing, and skips its flight.
    pub fn swing_for_check(&mut self) -> Result<()> {
        self.wait(2)?;
        self.swing(Cut::Straight)?;
        self.wait(10)?;
        while ["flight", "report"].contains(&self.screen()) {
            self.press(Button::A)?;
        }
        Ok(())
    }
}
