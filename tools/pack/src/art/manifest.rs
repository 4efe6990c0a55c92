//! `assets/art.toml`: the one list of fonts, pictures, themes and bundle images.

use super::fallback::Fallback;
use crate::bitmap::LONGEST_SIDE;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

pub(super) const PATH: &str = "art.toml";
/// The one font that must have a file, since the others fall back to it.
pub(super) const BASE_FONT: &str = "label";
pub(super) const TUFT_VARIATIONS: usize = 3;
const ROUGH_SIZE: [usize; 2] = [8, 8];
const MOST_FRAMES: usize = 256;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    pub fonts: BTreeMap<String, FontEntry>,
    #[serde(default)]
    pub pictures: BTreeMap<String, PictureEntry>,
    #[serde(default)]
    pub themes: Vec<ThemeEntry>,
    pub people: Option<PeopleEntry>,
    /// Images that the system loads, by their path in the bundle.
    #[serde(default)]
    pub bundle: BTreeMap<String, PictureEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FontEntry {
    pub file: Option<String>,
    pub capital_height: u8,
    /// The glyphs that the font must have.
    pub letters: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PictureEntry {
    pub file: Option<String>,
    /// Of one frame.
    pub size: [usize; 2],
    #[serde(default)]
    pivot: Pivot,
    /// Absent for a single picture.
    pub frames: Option<Vec<String>>,
    #[serde(default)]
    pub fallback: Fallback,
    /// Whether the clear border of each frame is left out of the game.
    #[serde(default)]
    pub trim: bool,
    pub turns: Option<super::turns::Turns>,
    /// Makes it one picture for each of these, whose name stands for `{name}` in the file.
    #[serde(default)]
    each: Vec<String>,
}

/// The three sheets that each of `names` has. `{name}` in a sheet's file stands for theirs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PeopleEntry {
    pub names: Vec<String>,
    faces: PictureEntry,
    far: PictureEntry,
    near: PictureEntry,
}

impl PeopleEntry {
    fn pictures_of(&self, name: &str) -> [(String, PictureEntry); 3] {
        [("faces", &self.faces), ("far", &self.far), ("near", &self.near)]
            .map(|(part, sheet)| (format!("{name}_{part}"), sheet.of(name)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ThemeEntry {
    pub name: String,
    pub near: PictureEntry,
    pub middle: PictureEntry,
    pub far: PictureEntry,
    pub rough: PictureEntry,
    pub swathes: PictureEntry,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "a pivot is [x, y], \"top-left\", \"centre\", \"bottom-centre\" or \"bottom-left\""
)]
enum Pivot {
    Named(Anchor),
    Pixel([usize; 2]),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Anchor {
    TopLeft,
    #[serde(alias = "center")]
    Centre,
    #[serde(alias = "bottom-center")]
    BottomCentre,
    BottomLeft,
}

impl Default for Pivot {
    fn default() -> Self {
        Self::Named(Anchor::TopLeft)
    }
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let mut manifest: Self = toml::from_str(text)?;
        manifest.spell_out()?;
        ensure!(manifest.fonts.contains_key(BASE_FONT), "fonts.{BASE_FONT} is missing");
        for (name, font) in &manifest.fonts {
            check_name(name)?;
            ensure!(
                (1..=64).contains(&font.capital_height),
                "fonts.{name}: capital_height must be 1 to 64"
            );
        }
        for (name, picture) in &manifest.pictures {
            check_name(name)?;
            ensure!(name != "themes", "pictures.themes: that name is taken by the surfaces");
            picture.check().with_context(|| format!("pictures.{name}"))?;
        }
        for theme in &manifest.themes {
            check_name(&theme.name)?;
            theme.check().with_context(|| format!("theme {}", theme.name))?;
        }
        for (path, picture) in &manifest.bundle {
            check_path(path).and(picture.check()).with_context(|| format!("bundle.{path:?}"))?;
        }
        Ok(manifest)
    }

    /// Gives every name of a list its own entries among the pictures.
    fn spell_out(&mut self) -> Result<()> {
        let mut named = Vec::new();
        self.pictures.retain(|kind, picture| {
            named.extend(
                picture.each.iter().map(|name| (format!("{kind}_{name}"), picture.of(name))),
            );
            picture.each.is_empty()
        });
        if let Some(people) = &self.people {
            named.extend(people.names.iter().flat_map(|name| people.pictures_of(name)));
        }
        for (name, picture) in named {
            let twin = self.pictures.insert(name.clone(), picture);
            ensure!(twin.is_none(), "there are two pictures named {name}");
        }
        Ok(())
    }
}

impl PictureEntry {
    fn of(&self, name: &str) -> Self {
        let file = self.file.as_ref().map(|file| file.replace("{name}", name));
        Self { file, each: Vec::new(), ..self.clone() }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.as_ref().map_or(1, Vec::len)
    }

    pub fn pivot(&self) -> [usize; 2] {
        let [width, height] = self.size;
        match self.pivot {
            Pivot::Pixel(pixel) => pixel,
            Pivot::Named(Anchor::TopLeft) => [0, 0],
            Pivot::Named(Anchor::Centre) => [width / 2, height / 2],
            Pivot::Named(Anchor::BottomCentre) => [width / 2, height - 1],
            Pivot::Named(Anchor::BottomLeft) => [0, height - 1],
        }
    }

    fn check(&self) -> Result<()> {
        let [width, height] = self.size;
        ensure!(
            self.size.iter().all(|side| (1..=LONGEST_SIDE).contains(side)),
            "wrong size: each side of {width} x {height} must be 1 to {LONGEST_SIDE}"
        );
        let [x, y] = self.pivot();
        ensure!(x < width && y < height, "pivot {x}, {y} is outside the {width} x {height} frame");
        ensure!(
            (1..=MOST_FRAMES).contains(&self.frame_count()),
            "frames must have 1 to {MOST_FRAMES} names"
        );
        ensure!(
            width * height * self.frame_count() <= LONGEST_SIDE * LONGEST_SIDE,
            "wrong size: its frames do not fit a sheet of {LONGEST_SIDE} x {LONGEST_SIDE}"
        );
        let mut seen = BTreeSet::new();
        for name in self.frames.iter().flatten() {
            ensure!(seen.insert(name), "two frames are named {name:?}");
        }
        Ok(())
    }
}

impl ThemeEntry {
    pub fn tufts(&self) -> [(&'static str, &PictureEntry); 3] {
        [("near", &self.near), ("middle", &self.middle), ("far", &self.far)]
    }

    fn check(&self) -> Result<()> {
        for (name, tufts) in self.tufts() {
            tufts.check().context(name)?;
            ensure!(
                tufts.frame_count() == TUFT_VARIATIONS,
                "{name} needs {TUFT_VARIATIONS} frames"
            );
        }
        self.swathes.check().context("swathes")?;
        let swathes = self.tufts().len() * TUFT_VARIATIONS;
        ensure!(self.swathes.frame_count() == swathes, "swathes needs {swathes} frames");
        self.rough.check().context("rough")?;
        ensure!(self.rough.frames.is_none(), "rough is one picture and takes no frames");
        ensure!(self.rough.size == ROUGH_SIZE, "rough: wrong size: the tile is 8 x 8");
        Ok(())
    }
}

/// Names become Rust statics.
fn check_name(name: &str) -> Result<()> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(allowed),
        "{name:?} is not a name: start with a to z, and go on with a to z, digits or _"
    );
    Ok(())
}

pub(super) fn check_path(path: &str) -> Result<()> {
    ensure!(
        !path.contains([':', '\\']) && path.split('/').all(|part| !matches!(part, "" | "..")),
        "{path:?} must be a relative path, with / between folders, that stays in its folder"
    );
    Ok(())
}
