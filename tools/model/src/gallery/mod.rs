//! A picture of every screen and state. They are the docs' gallery, and a test holds the game to
//! them.

mod cabinet;
mod career;
mod film;
mod gauntlets;
mod mishaps;
mod party;
mod people;
mod pins;
mod teams;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kubb_script::Screen;

use crate::{Player, RECORDINGS};
pub use film::film;

const PAGE: &str = "README.md";

pub struct Gallery {
    /// Each with its file's name.
    pictures: Vec<(String, Screen)>,
    page: String,
    /// The screens, and the steps within them, that have a picture.
    pub subjects: BTreeSet<&'static str>,
}

impl Gallery {
    /// From the game as it is now.
    pub fn draw() -> Result<Self> {
        let page = "# Gallery\n\nEvery picture is a frame of the real game, redrawn by \
                    `cargo xtask gallery`.\n\n![A throw](throw.gif)\n";
        let mut gallery =
            Self { pictures: Vec::new(), page: page.into(), subjects: BTreeSet::new() };
        for recording in RECORDINGS {
            write!(gallery.page, "\n## `{}.play`\n\n{}\n\n", recording.name, recording.about)?;
            gallery.add_shots(&recording.act_out()?)?;
        }
        gallery.page += "\n## Out of a script's reach\n\n\
                         The pause images, and the cards about the save.\n\n";
        mishaps::draw(&mut gallery).context("drawing what no script reaches")?;
        cabinet::draw(&mut gallery).context("drawing a full cabinet")?;
        gallery.page += "\n## Far into a career\n\nFrom arranged saves.\n\n";
        career::draw(&mut gallery).context("drawing a long career")?;
        gauntlets::draw(&mut gallery).context("drawing weeks of dailies")?;
        people::draw(&mut gallery).context("drawing a family")?;
        teams::draw(&mut gallery).context("drawing full teams")?;
        gallery.page += "\n## Late in a party or a knock-out\n\nFrom arranged saves.\n\n";
        party::draw(&mut gallery).context("drawing a party")?;
        Ok(gallery)
    }

    fn add_shots(&mut self, player: &Player) -> Result<()> {
        player.runner.shots().iter().try_for_each(|shot| {
            self.subjects
                .extend(player.shot_subjects.get(shot.name.as_str()).into_iter().flatten());
            self.add(shot.name.as_str(), &shot.screen)
        })
    }

    fn add(&mut self, name: &str, screen: &Screen) -> Result<()> {
        let file = format!("{name}.png");
        ensure!(!self.has(&file), "two pictures are called `{name}`");
        self.pictures.push((file, screen.clone()));
        Ok(writeln!(self.page, "![{name}]({name}.png)")?)
    }

    pub fn has(&self, file: &str) -> bool {
        self.pictures.iter().any(|(known, _)| known == file)
    }

    /// Writes the pictures, and a page that shows them.
    pub fn save(&self, folder: &Path) -> Result<()> {
        self.pictures.iter().try_for_each(|(file, screen)| screen.save_png(&folder.join(file)))?;
        let page = folder.join(PAGE);
        fs::write(&page, &self.page).with_context(|| format!("cannot write {}", page.display()))
    }

    /// The pictures in a folder that the game no longer draws.
    pub fn strays(&self, folder: &Path) -> Result<Vec<String>> {
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        let mut names = names.collect::<Result<Vec<_>>>()?;
        names.retain(|name| name.ends_with(".png") && !self.has(name));
        Ok(names)
    }
}
