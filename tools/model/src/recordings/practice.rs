//! Scripts of the lesson and the drills, and the model player's way through them.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::probe::challenge::{Challenge, Medal};
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

impl Player {
    fn is_in_chapter(&self, name: &str) -> bool {
        self.observe().row.is_some_and(|(chapter, _)| chapter == name)
    }

    /// Plays the lesson as far as the first aim of a chapter.
    pub fn learn_until(&mut self, chapter: &str) -> Result<()> {
        self.play_until(|player| player.is_in_chapter(chapter))?;
        self.wait_until_still()
    }

    /// On the list of drills it is the best, and elsewhere the run's.
    pub fn drill_score(&self) -> Option<u8> {
        self.observe().row?.1.parse().ok()
    }

    /// Plays to the result card, and waits until that takes a press.
    pub fn finish_drill(&mut self) -> Result<u8> {
        self.play_to("drill result")?;
        self.read_result()?;
        self.drill_score().ok_or(anyhow::anyhow!("a result with no score"))
    }

    fn shot_after_flight(&mut self, name: &str) -> Result<()> {
        self.watch_throw()?;
        self.shot_after(0.15, name)
    }
}

pub const LESSON: Recording = Recording {
    name: "lesson",
    about: "A newcomer takes the whole lesson from first launch.",
    act: |player| {
        *player = player.relaunched()?;
        player.shot_after(1.5, "lesson-offer")?;
        player.shot_after(1.3, "lesson-offer-hit")?;
        player.step(Command::Dock)?;
        player.shot_after(2.0, "lesson-offer-docked")?;
        player.step(Command::Undock)?;
        player.press(Button::A)?;
        player.play_until(|player| player.observe().aim.is_some())?;
        player.shot_after(0.8, "lesson-swing")?;
        player.swing_with_shot(Cut::Straight, "lesson-band")?;
        player.watch_throw()?;
        player.shot_after(0.65, "lesson-hit")?;
        player.learn_until("AIMING")?;
        player.shot("lesson-aim")?;
        player.learn_until("TIMING")?;
        player.shot("lesson-tempo")?;
        player.swing(Cut::Straight)?;
        player.shot_after_flight("lesson-needle")?;
        player.learn_until("LINING UP")?;
        player.shot("lesson-walk")?;
        player.step(Command::Hold(Button::B))?;
        player.step(Command::Hold(Button::Right))?;
        player.wait_for(0.6)?;
        player.step(Command::Release(Button::Right))?;
        player.press(Button::Down)?;
        player.step(Command::Release(Button::B))?;
        player.wait(2)?;
        player.press(Button::B)?;
        player.still_shot("lesson-closer")?;
        player.learn_until("THROWING IN")?;
        player.shot("lesson-throw-in")?;
        player.learn_until("THE KING")?;
        player.shot("lesson-king")?;
        player.play_to("lesson done")?;
        player.still_shot("lesson-done")?;
        player.press(Button::A)
    },
};

pub const DRILLS: Recording = Recording {
    name: "drills",
    about: "Blasting for a medal, a retry, four more drills and a run with no medal.",
    act: |player| {
        player.open("PRACTICE")?;
        player.still_shot("drills-open")?;
        player.choose("BLASTING")?;
        player.still_shot("drill-start")?;
        player.think()?;
        player.arrange(|player| {
            player.throw()?;
            player.play_to("aiming")?;
            player.throw()?;
            player.shot_after_flight("drill-hit")?;
            let medal_is_due =
                |player: &Player| player.observe().tip.is_some_and(|tip| tip.contains("takes"));
            player
                .play_until(|player| medal_is_due(player) || player.screen() == "drill result")?;
            ensure!(medal_is_due(player), "no medal came within one throw");
            player.still_shot("drill-medal-due")?;
            let score = player.finish_drill()?;
            ensure!(medal_at("blasting", score) >= Some(Medal::Silver), "only {score} points");
            Ok(())
        })?;
        player.still_shot("drill-result")?;
        player.press(Button::A)?;
        player.leave_pitch()?;
        player.choose("INKASTING")?;
        player.impatient = true;
        player.play_until(|player| player.drill_score() >= Some(4))?;
        player.impatient = false;
        player.play_to("aiming")?;
        player.throw()?;
        player.shot_after_flight("drill-inkasting")?;
        player.impatient = true;
        player.finish_drill()?;
        player.press(Button::B)?;
        player.still_shot("drills")?;
        player.open("DAILY")?;
        player.still_shot("drills-daily")?;
        player.press(Button::A)?;
        player.still_shot("daily")?;
        player.leave_pitch()?;
        player.open("PRACTICE")?;
        player.choose("KING SHOTS")?;
        player.play_until(|player| player.observe().tip == Some("From 6.5 metres."))?;
        player.still_shot("drill-king")?;
        player.leave_pitch()?;
        player.find("AISLE")?;
        player.still_shot("drills-aisle")?;
        player.press(Button::A)?;
        player.still_shot("drill-aisle")?;
        player.play_sparing(|_| true, |player| player.screen() == "drill result")?;
        let score = player.finish_drill()?;
        ensure!(medal_at("aisle", score).is_none(), "a medal for batons thrown away");
        player.still_shot("drill-no-medal")
    },
};

fn medal_at(id: &str, score: u8) -> Option<Medal> {
    Challenge::with_id(id)?.medal(score)
}
