//! Scripts of the lesson and the drills, and the model player's way through them.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::probe::challenge::{Challenge, Medal};
use kubb::probe::throw::Hand;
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
        self.wait(15)?;
        self.drill_score().ok_or(anyhow::anyhow!("a result with no score"))
    }

    fn shot_after_flight(&mut self, name: &str) -> Result<()> {
        self.wait_until(|player| player.screen() != "flight")?;
        self.wait(4)?;
        self.shot(name)
    }

    fn still_shot(&mut self, name: &str) -> Result<()> {
        self.wait_until_still()?;
        self.shot(name)
    }
}

pub const LESSON: Recording = Recording {
    name: "lesson",
    about: "A newcomer takes the whole lesson from first launch.",
    hand: Hand::PRACTISED,
    act: |player| {
        *player = player.relaunched()?;
        player.wait(46)?;
        player.shot("lesson-offer")?;
        player.wait(40)?;
        player.shot("lesson-offer-hit")?;
        player.step(Command::Dock)?;
        player.wait(60)?;
        player.shot("lesson-offer-docked")?;
        player.step(Command::Undock)?;
        player.press(Button::A)?;
        player.wait(24)?;
        player.shot("lesson-swing")?;
        let mut is_due = true;
        player.swing_watched(Cut::Straight, |player| {
            let in_band = player.observe().tip.is_some_and(|tip| tip.starts_with("Now swing"));
            if in_band && core::mem::take(&mut is_due) {
                player.shot("lesson-band")
            } else {
                Ok(())
            }
        })?;
        player.wait_until(|player| player.screen() != "flight")?;
        player.wait(20)?;
        player.shot("lesson-hit")?;
        player.learn_until("AIMING")?;
        player.shot("lesson-aim")?;
        player.learn_until("TEMPO")?;
        player.shot("lesson-tempo")?;
        player.swing(Cut::Straight)?;
        player.shot_after_flight("lesson-needle")?;
        player.learn_until("LINING UP")?;
        player.shot("lesson-walk")?;
        player.step(Command::Hold(Button::B))?;
        player.step(Command::Hold(Button::Right))?;
        player.wait(18)?;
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
        player.shot("lesson-done")?;
        player.press(Button::A)
    },
};

pub const DRILLS: Recording = Recording {
    name: "drills",
    about: "Blasting for a medal, a retry, four more drills and a run with no medal.",
    hand: Hand::EXPERT,
    act: |player| {
        player.choose("PRACTICE")?;
        player.shot("drills-open")?;
        player.choose("BLASTING")?;
        player.still_shot("drill-start")?;
        player.throw()?;
        player.play_to("aiming")?;
        player.throw()?;
        player.shot_after_flight("drill-hit")?;
        player
            .play_until(|player| player.observe().tip.is_some_and(|tip| tip.contains("takes")))?;
        player.still_shot("drill-medal-due")?;
        let score = player.finish_drill()?;
        ensure!(medal_at("blasting", score) >= Some(Medal::Silver), "only {score} points");
        player.shot("drill-result")?;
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
        player.shot("drills")?;
        player.find("DAILY")?;
        player.shot("drills-daily")?;
        player.press(Button::A)?;
        player.still_shot("daily")?;
        player.leave_pitch()?;
        player.choose("KING SHOTS")?;
        player.play_until(|player| player.observe().tip == Some("From 6.5 metres."))?;
        player.still_shot("drill-king")?;
        player.leave_pitch()?;
        player.find("AISLE")?;
        player.shot("drills-aisle")?;
        player.press(Button::A)?;
        player.still_shot("drill-aisle")?;
        player.hand = Hand::NOVICE.scaled(3.0);
        let score = player.finish_drill()?;
        ensure!(medal_at("aisle", score).is_none(), "a medal for a wild hand");
        player.shot("drill-no-medal")
    },
};

fn medal_at(id: &str, score: u8) -> Option<Medal> {
    Challenge::with_id(id)?.medal(score)
}
