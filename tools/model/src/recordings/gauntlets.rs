//! Scripts of the daily and of endless, and the model player's way through their rounds.

use anyhow::{Context, Result, ensure};
use kubb::physics::Cut;
use kubb_script::{Button, Command};

use super::Recording;
use crate::{Player, Scout};

/// No run takes this many decisions.
const MOST_DECISIONS: usize = 50_000;

impl Player {
    /// On the pitch or a result.
    pub fn score_shown(&self) -> Option<u16> {
        self.observe().row?.1.parse().ok()
    }

    pub fn line_up_as_scouted(&mut self, scout: &mut Scout) -> Result<()> {
        self.wait(1)?;
        let seen = self.observe();
        let (lawn, deal) = seen.lawn.zip(seen.deal).context("no dealt round")?;
        let aim = scout.aim(lawn, &deal);
        self.line_up(&aim)
    }

    pub fn throw_as_scouted(&mut self, scout: &mut Scout) -> Result<()> {
        self.line_up_as_scouted(scout)?;
        self.swing(Cut::Straight)
    }

    /// Plays the daily or endless until `done`, or until it leaves the pitch.
    pub fn play_rounds(&mut self, scout: &mut Scout, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..MOST_DECISIONS {
            match self.screen() {
                _ if done(self) || self.observe().deal.is_none() => return Ok(()),
                "aiming" => self.throw_as_scouted(scout)?,
                _ => self.act()?,
            }
        }
        anyhow::bail!("the run goes on for ever")
    }

    /// The same, to the result or the choice, with the pause that those ask for.
    pub fn finish_rounds(&mut self, scout: &mut Scout) -> Result<()> {
        self.play_rounds(scout, |_| false)?;
        self.wait_for(0.5)
    }
}

pub const DAILY: Recording = Recording {
    name: "daily",
    about: "A first run at the daily, quit with a baton in the air, and its code and calendar.",
    act: |player| {
        let scout = &mut Scout::default();
        player.open("DAILY")?;
        player.still_shot("daily-card")?;
        player.press(Button::A)?;
        player.throw_as_scouted(scout)?;
        player.step(Command::Restart)?;
        player.still_shot("title-daily-begun")?;
        player.press(Button::A)?;
        player.still_shot("daily-resume")?;
        player.press(Button::A)?;
        player.impatient = true;
        player.play_rounds(scout, |player| {
            player.observe().lawn.is_some_and(|it| it.left().is_empty())
        })?;
        player.shot_after(0.3, "daily-cleared")?;
        player.finish_rounds(scout)?;
        ensure!(player.screen() == "daily result", "the run did not end");
        player.still_shot("daily-result")?;
        player.press_until(Button::Down, |player| player.screen() == "calendar")?;
        player.still_shot("calendar")?;
        player.back_to("title")?;
        player.still_shot("title-daily-done")
    },
};

pub const ENDLESS: Recording = Recording {
    name: "endless",
    about: "Three rounds of endless, the choice of a twist, and a place among the best ten.",
    act: |player| {
        let scout = &mut Scout::hasty();
        player.open("ENDLESS")?;
        player.still_shot("endless")?;
        player.choose("START")?;
        player.still_shot("endless-first")?;
        player.impatient = true;
        player.finish_rounds(scout)?;
        player.still_shot("endless-choice")?;
        player.press(Button::Right)?;
        player.press(Button::A)?;
        player.shot_after(3.7, "endless-twist")?;
        player.leave_pitch()?;
        player.still_shot("endless-resume")?;
        player.choose("END THIS RUN")?;
        player.still_shot("endless-result")
    },
};
