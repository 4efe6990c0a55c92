//! Earning prizes, putting one to use, and seeing a best throw again.

use anyhow::Result;
use kubb::physics::Cut;
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

impl Player {
    /// Picks a prize out in the cabinet.
    pub fn find_prize(&mut self, name: &str) -> Result<()> {
        self.press_until(Button::Right, |player| {
            player.observe().row.is_some_and(|(prize, _)| prize == name)
        })
    }
}

pub const COLLECTION: Recording = Recording {
    name: "collection",
    about: "Three hits in a row win painted batons. The best of them is replayed with the crank.",
    act: |player| {
        player.open("BEST THROWS")?;
        player.still_shot("best-throws-empty")?;
        player.back_to("title")?;
        player.set_options(&[("OPENING", "SIX")])?;
        player.start_pass_and_play()?;
        (0..3).try_for_each(|_| player.fell(1))?;
        player.leave_pitch()?;
        player.wait_until(|player| player.observe().prize.is_some())?;
        player.still_shot("prize-notice")?;

        player.open("COLLECTION")?;
        player.still_shot("cabinet")?;
        player.find_prize("POLKAGRIS")?;
        player.press(Button::A)?;
        player.still_shot("cabinet-in-use")?;
        player.press(Button::Up)?;
        player.still_shot("cabinet-not-earned")?;

        player.press(Button::B)?;
        player.choose("BEST THROWS")?;
        player.still_shot("best-throws")?;
        player.press(Button::A)?;
        player.wait_until(|player| player.screen() == "best throw")?;
        player.step(Command::Crank { degrees: -20.0, frames: 29 })?;
        player.still_shot("best-throw")?;

        player.open("RESUME")?;
        player.play_to("aiming")?;
        player.still_shot("painted-baton")?;
        player.swing(Cut::Straight)?;
        player.shot_after(0.6, "painted-baton-flight")
    },
};
