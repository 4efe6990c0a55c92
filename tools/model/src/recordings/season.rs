//! A script for the season's pages.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::pitch;
use kubb::probe::throw::Aim;
use kubb::space::Spot;
use kubb_script::Button;

use super::Recording;
use crate::Player;

impl Player {
    /// Loses the game that is coming by the shortest way, up to the verdict.
    pub fn fell_king_early(&mut self) -> Result<()> {
        self.play_to("aiming")?;
        for _ in 0..2 {
            let to = pitch::CENTRE + self.nudge;
            let at_king = Aim { from: Spot::zero(), to, ..self.plan()?.aim };
            self.wait(1)?;
            self.line_up(&at_king)?;
            self.swing(Cut::Straight)?;
            let is_over = |player: &Self| player.game().is_ok_and(|game| game.winner().is_some());
            self.play_until(|player| is_over(player) || player.screen() == "aiming")?;
            if is_over(self) {
                break;
            }
        }
        ensure!(self.game()?.winner().is_some(), "the king still stands");
        Ok(())
    }
}

pub const SEASON: Recording = Recording {
    name: "season",
    about: "A whole season, lost as fast as it can be, and each of its pages.",
    act: |player| {
        player.impatient = true;
        player.open("SEASON")?;
        player.still_shot("season-opening")?;
        player.press(Button::A)?;
        for shot in
            ["season-match", "season-table-new", "season-fixtures-new", "season-bracket-new"]
        {
            player.still_shot(shot)?;
            player.press(Button::Right)?;
        }
        for round in 1..=7 {
            player.press_until(Button::A, |player| player.observe().game.is_some())?;
            player.arrange(Player::fell_king_early)?;
            player.play_to("winner")?;
            if round == 1 {
                player.still_shot("season-result")?;
            }
            player.play_to("season table")?;
        }
        player.still_shot("season-last")?;
        player.press(Button::A)?;
        player.still_shot("season-lost")?;
        for shot in ["season-roll-one", "season-bracket-over", "season-fixtures-over"] {
            player.press(Button::Left)?;
            player.still_shot(shot)?;
        }
        Ok(())
    },
};
