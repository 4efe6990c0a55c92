//! A puzzle reached from the title, as it must be on a device, which has no `--open`.

use anyhow::{Context, Result, ensure};
use kubb::physics::Cut;
use kubb::probe::puzzle::Puzzle;
use kubb::probe::saves::Profile;
use kubb::probe::throw::{Aim, Stance};
use kubb::space::Spot;
use kubb_script::{Button, DataFolder, Script};

use super::AuthoredPuzzle;
use crate::{Hand, Player};

impl AuthoredPuzzle {
    /// A save with every chapter open, and a script that plays the solution on it.
    pub fn visit(&self) -> Result<(DataFolder, Script)> {
        let puzzle = Puzzle::with_id(self.puzzle.id).context("the puzzle is not built yet")?;
        let mut profile = crate::profile_in(DataFolder::in_memory());
        open_all_and_pick(&mut profile, puzzle);
        let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
        let data = player.runner.host.console.device.data.clone();
        player.open("TRICK SHOTS")?;
        player.press(Button::A)?;
        player.wait(2)?;
        ensure!(player.screen() == "aiming", "`{}` opened on `{}`", puzzle.id, player.screen());
        for &Stance { across, aim: to, loft, .. } in &self.throws {
            if player.screen() == "aiming" {
                let from = Spot::new(across, puzzle.arrangement.line);
                player.line_up(&Aim { from, to, loft })?;
                player.swing(Cut::Straight)?;
                player.wait_until(|player| !matches!(player.screen(), "flight" | "report"))?;
                player.wait(2)?;
            }
        }
        Ok((data, player.runner.recording().clone()))
    }
}

fn open_all_and_pick(profile: &mut Profile, picked: &Puzzle) {
    for puzzle in Puzzle::all().filter(|puzzle| puzzle.id != picked.id) {
        profile.stars.keep(puzzle.id, [true; 3]);
    }
    profile.stars.note_playing(picked);
}

/// By what there is to draw.
pub fn weight(puzzle: &Puzzle) -> usize {
    let fixtures = puzzle.arrangement.yard.fixtures();
    let parts: usize = fixtures.map(|(_, fixture)| usize::from(fixture.part_count())).sum();
    parts + 2 * puzzle.arrangement.pieces.len()
}
