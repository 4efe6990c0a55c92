//! The stories that the recorded scripts tell. A model player acts each out, and its input is kept.

mod arranging;
mod collection;
mod gauntlets;
mod groups;
mod matches;
mod menus;
mod modes;
mod party;
mod practice;
mod saves;
mod season;
mod shots;
mod teams;
mod tricks;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kubb_script::Script;

use crate::hand::Hand;
use crate::{Player, project_path};

pub struct Recording {
    /// The script's file name, without `.play`.
    pub name: &'static str,
    pub about: &'static str,
    /// Starts at the title screen, with a hand that makes no mistakes.
    act: fn(&mut Player) -> Result<()>,
}

pub const RECORDINGS: &[Recording] = &[
    matches::FIRST_THROW,
    matches::FULL_GAME,
    matches::BURSTS,
    groups::PILEUP,
    groups::HEAP,
    matches::DOCKED,
    matches::VS_PLAYDATE,
    matches::REMATCH,
    matches::REPLAY,
    menus::MENUS,
    practice::LESSON,
    practice::DRILLS,
    tricks::TRICKS,
    gauntlets::DAILY,
    gauntlets::ENDLESS,
    modes::NAMES,
    teams::TEAMS,
    modes::TOUR,
    modes::EARLY_KING,
    collection::COLLECTION,
    season::SEASON,
    party::PARTY,
    saves::RESUME,
    saves::DEVICE_CHECK,
];

impl Recording {
    pub fn named(name: &str) -> Result<&'static Self> {
        RECORDINGS.iter().find(|recording| recording.name == name).with_context(|| {
            let names: Vec<_> = RECORDINGS.iter().map(|recording| recording.name).collect();
            format!("no recording is called `{name}`: there are {}", names.join(", "))
        })
    }

    /// The player at the end of the story. Its runner holds the commands and the shots.
    pub fn act_out(&self) -> Result<Player> {
        let mut player = Player::new(Hand::FLAWLESS, 0)?;
        (self.act)(&mut player).with_context(|| {
            let last = player.runner.shots().last().map_or("none", |shot| shot.name.as_str());
            format!(
                "recording `{}`, on the screen `{}` (last shot: {last})",
                self.name,
                player.screen()
            )
        })?;
        Ok(player)
    }

    pub fn script(&self) -> Result<Script> {
        Ok(self.act_out()?.runner.recording().clone())
    }

    /// The text of the script.
    pub fn record(&self) -> Result<String> {
        let (about, commands) = (self.about, self.script()?);
        Ok(format!("# {about}\n# Recorded by a model player: `cargo xtask record`.\n{commands}"))
    }
}

/// The scripts in a folder, by name.
pub fn scripts_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "play"));
    paths.sort();
    Ok(paths)
}

/// Those that are kept in the repository, because no model player recorded them.
pub fn written_scripts() -> Result<Vec<PathBuf>> {
    scripts_in(&project_path("tests/scripts"))
}
