//! A script of trick shots, and the model player's way through a puzzle.

use anyhow::{Context, Result, ensure};
use kubb::physics::Cut;
use kubb::probe::puzzle::PuzzleChapter;
use kubb::probe::throw::Aim;
use kubb::space::Spot;
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;
use crate::puzzles::weight;

impl Player {
    /// On a list it is the best, and elsewhere the try's.
    pub fn stars_shown(&self) -> Option<u8> {
        self.observe().row?.1.parse().ok()
    }

    /// Throws at a spot, from where it stands and with the loft that it has.
    pub fn throw_at_spot(&mut self, to: Spot) -> Result<()> {
        self.wait(1)?;
        let aim = self.observe().aim.context("not aiming")?;
        self.line_up(&Aim { to, ..aim })?;
        self.swing(Cut::Straight)
    }

    pub fn throw_at_first_target(&mut self) -> Result<()> {
        let lawn = self.observe().lawn.context("no try")?;
        let target = lawn.left().iter().find_map(|piece| lawn.layout()[piece]);
        self.throw_at_spot(target.context("no target")?.spot())
    }

    /// Throws at bare grass, and skips to the next aim or the result.
    pub fn waste_baton(&mut self) -> Result<()> {
        self.throw_at_spot(Spot::new(-1.2, 3.5))?;
        self.wait_for(0.3)?;
        self.press(Button::Up)?;
        self.wait_until(|player| !matches!(player.screen(), "flight" | "report"))
    }

    pub fn press_both(&mut self) -> Result<()> {
        self.step(Command::Hold(Button::B))?;
        self.press(Button::A)?;
        self.step(Command::Release(Button::B))
    }
}

pub const TRICKS: Recording = Recording {
    name: "tricks",
    about: "A puzzle failed, tried again and cleared, and the heaviest one of the first chapter.",
    act: |player| {
        player.open("TRICK SHOTS")?;
        player.still_shot("chapters")?;
        player.press(Button::Left)?;
        player.still_shot("chapter-closed")?;
        player.press(Button::Right)?;
        player.press(Button::A)?;
        player.still_shot("puzzles")?;
        player.press(Button::A)?;
        player.still_shot("puzzle-first")?;
        player.throw_at_first_target()?;
        player.wait_until(|player| player.screen() != "flight" && player.screen() != "report")?;
        ensure!(player.screen() == "puzzle result", "the first puzzle was not cleared");
        player.shot_after(0.42, "puzzle-stamp")?;
        player.shot_after(0.6, "puzzle-result")?;
        player.press(Button::Left)?;
        player.waste_baton()?;
        player.still_shot("puzzle-goal-lost")?;
        while player.screen() == "aiming" {
            player.waste_baton()?;
        }
        player.shot_after(0.3, "puzzle-failed")?;
        player.press(Button::B)?;
        let heaviest = PuzzleChapter::all()[0].puzzles.iter().max_by_key(|puzzle| weight(puzzle));
        player.find(&heaviest.context("no puzzle")?.name.to_uppercase())?;
        player.still_shot("puzzles-heavy")?;
        player.press(Button::A)?;
        player.still_shot("puzzle-goals")?;
        player.throw_at_first_target()?;
        player.watch_throw()?;
        player.wait_for(0.3)?;
        player.press_both()?;
        player.still_shot("puzzle-heavy")
    },
};
