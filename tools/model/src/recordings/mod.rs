//! What each script in `tests/scripts` shows. A model player acts it out, and its input is kept.

mod matches;
mod menus;
mod modes;
mod practice;
mod saves;

use anyhow::{Context, Result};
use kubb::probe::throw::Hand;

use crate::Player;

const MOST_TAKES: u32 = 60;

pub struct Recording {
    /// The script's file name, without `.play`.
    pub name: &'static str,
    pub about: &'static str,
    hand: Hand,
    /// Fails if the throws did not fall as the story needs.
    act: fn(&mut Player) -> Result<()>,
}

pub const RECORDINGS: &[Recording] = &[
    matches::FIRST_THROW,
    matches::FULL_GAME,
    matches::BURSTS,
    matches::PILEUP,
    matches::HEAP,
    matches::DOCKED,
    matches::VS_PLAYDATE,
    matches::REPLAY,
    menus::MENUS,
    practice::LESSON,
    practice::DRILLS,
    modes::NAMES,
    modes::TOUR,
    modes::EARLY_KING,
    saves::RESUME,
    saves::DEVICE_CHECK,
];

impl Recording {
    /// The text of the script, from the first seed whose throws fall as the story needs.
    pub fn record(&self) -> Result<String> {
        let mut take = Err(anyhow::anyhow!("no takes"));
        for seed in 0..MOST_TAKES {
            let mut player = Player::new(self.hand, seed)?;
            take = (self.act)(&mut player).map(|()| player.runner.recording().to_string());
            match &take {
                Ok(_) => break,
                Err(error) => eprintln!("{}, take {seed}: {error}", self.name),
            }
        }
        let commands =
            take.with_context(|| format!("{}: no good take in {MOST_TAKES}", self.name))?;
        Ok(format!(
            "# {}\n# Recorded by a model player: `cargo xtask record`.\n{commands}",
            self.about
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each story is checked as it is recorded, so a script that matches still tells it.
    #[test]
    fn the_committed_scripts_are_those_that_would_be_recorded_now() -> Result<()> {
        for recording in RECORDINGS {
            let committed = std::fs::read_to_string(crate::script_path(recording.name))?;
            let is_fresh = committed.lines().eq(recording.record()?.lines());
            assert!(is_fresh, "{}.play is stale: run `cargo xtask record`", recording.name);
        }
        Ok(())
    }
}
