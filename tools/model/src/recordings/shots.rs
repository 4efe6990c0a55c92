//! Taking a picture at the right moment, by what the screen shows and not by counting frames.

use anyhow::Result;
use kubb::physics::Cut;
use kubb::probe::FrameKind;
use kubb::space::{Degrees, Seconds};

use crate::Player;

/// Ambient motion may touch one frame in four, so three quiet ones mean that all else has stopped.
const QUIET_FRAMES: usize = 3;
/// Some screens never rest.
const LONGEST_SETTLING: Seconds = 2.5;
/// Further than a hand fidgets.
const WOUND_BACK: Degrees = 20.0;

impl Player {
    pub fn wait_for(&mut self, time: Seconds) -> Result<()> {
        let end = self.seconds() + time;
        self.wait_until(|player| player.seconds() >= end)
    }

    /// Waits for whatever is arriving on the screen to arrive.
    pub fn settle(&mut self) -> Result<()> {
        let (end, mut quiet) = (self.seconds() + LONGEST_SETTLING, 0);
        while quiet < QUIET_FRAMES && self.seconds() < end {
            self.wait(1)?;
            let host = &self.runner.host;
            quiet = match (host.rows_sent(), host.app.frame_kind()) {
                // The picture may only be held for a save.
                (0, FrameKind::Change) => quiet,
                (0, _) => quiet + 1,
                _ => 0,
            };
        }
        Ok(())
    }

    /// Keeps its hands off until the game has had its still frame.
    pub fn wait_until_saved(&mut self) -> Result<()> {
        self.wait_until(|player| !player.runner.host.app.is_save_due())
    }

    /// Long enough for the benchmark to see what moves while a player does nothing.
    pub(super) fn think(&mut self) -> Result<()> {
        self.wait_for(5.0)
    }

    pub fn still_shot(&mut self, name: &str) -> Result<()> {
        self.settle()?;
        self.shot(name)
    }

    pub fn shot_after(&mut self, time: Seconds, name: &str) -> Result<()> {
        self.wait_for(time)?;
        self.shot(name)
    }

    /// Swings, and takes a picture where the back-swing ends.
    pub(super) fn swing_with_shot(&mut self, cut: Cut, name: &str) -> Result<()> {
        let angle = |player: &Self| player.runner.host.console.device.crank_angle();
        let (mut last, mut wound, mut is_due) = (angle(self), 0.0, true);
        self.swing_watched(cut, |player| {
            let turned = (angle(player) - last + 540.0) % 360.0 - 180.0;
            (last, wound) = (angle(player), wound + turned);
            if wound > WOUND_BACK && turned <= 0.0 && core::mem::take(&mut is_due) {
                player.shot(name)?;
            }
            Ok(())
        })
    }

    pub(super) fn watch_throw(&mut self) -> Result<()> {
        self.wait_until(|player| player.screen() != "flight")
    }

    /// Waits for the burst of the throw in flight, and fails if there is none.
    pub(super) fn watch_hit(&mut self) -> Result<()> {
        self.wait_until(|player| player.observe().burst.is_some() || player.screen() != "flight")?;
        anyhow::ensure!(self.observe().burst.is_some(), "a miss");
        Ok(())
    }

    /// Of the throw in flight, once its burst says this word and has grown.
    pub(super) fn burst_shot(&mut self, word: &str, name: &str) -> Result<()> {
        let shows = |player: &Self| player.observe().burst == Some(word);
        self.wait_until(|player| shows(player) || player.screen() != "flight")?;
        anyhow::ensure!(shows(self), "no burst said `{word}`");
        self.shot_after(0.2, name)
    }
}
