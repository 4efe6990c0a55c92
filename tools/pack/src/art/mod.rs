//! Compiles the masters that `assets/art.toml` lists. docs/art.md describes them.

mod fallback;
mod font;
mod load;
mod manifest;
mod rust;
mod svg;
#[cfg(test)]
mod tests;
mod truetype;
mod turns;

use crate::{Compiled, bitmap::Bitmap, pdi};
use anyhow::{Context, Result};
use font::FontMaster;
use std::path::Path;

struct Art {
    fonts: Vec<(String, FontMaster)>,
    pictures: Vec<(String, Sheet)>,
    themes: Vec<ThemeArt>,
    /// Those whose three sheets are among the pictures.
    people: Vec<String>,
    bundle: Vec<(String, Sheet)>,
    warnings: Vec<String>,
}

struct Sheet {
    frames: Vec<Bitmap>,
    /// Absent for a single picture.
    frame_names: Option<Vec<String>>,
    pivot: [usize; 2],
    trim: bool,
}

struct ThemeArt {
    name: String,
    /// Near, middle and far.
    tufts: Vec<Sheet>,
    rough: Sheet,
    swathes: Sheet,
}

pub(crate) fn compile(project_root: &Path) -> Result<Compiled> {
    let art = load::load(project_root)?;
    let mut files = Vec::new();
    for (path, sheet) in &art.bundle {
        // The launcher counts frames from 1.
        for (path, frame) in sheet.named_frames(path, 1) {
            files.push((format!("{path}.pdi"), pdi::encode(frame)?));
        }
    }
    Ok(Compiled { rust: rust::write(&art)?, puzzles: String::new(), files, warnings: art.warnings })
}

/// The glyphs that the manifest promises of these fonts.
pub(crate) fn letters<const N: usize>(
    project_root: &Path,
    fonts: [&str; N],
) -> Result<[String; N]> {
    let read = || {
        let bytes = std::fs::read(project_root.join("assets").join(manifest::PATH))?;
        manifest::Manifest::parse(&crate::text(&bytes)?)
    };
    let manifest = read().with_context(|| format!("assets/{}", manifest::PATH))?;
    Ok(fonts.map(|name| manifest.fonts.get(name).map_or(String::new(), |it| it.letters.clone())))
}

/// The art with the pixels that the game gets, for an artist to check.
#[derive(Debug)]
pub struct Proofs {
    /// Every frame of every picture as a PNG, by relative path.
    pub files: Vec<(String, Vec<u8>)>,
    /// As [`Compiled::warnings`].
    pub warnings: Vec<String>,
}

pub fn proofs(project_root: &Path) -> Result<Proofs> {
    let art = load::load(project_root)?;
    let mut sheets: Vec<_> =
        art.pictures.iter().chain(&art.bundle).map(|(name, sheet)| (name.clone(), sheet)).collect();
    for theme in &art.themes {
        let parts = theme.tufts.iter().chain([&theme.rough, &theme.swathes]);
        let names = ["near", "middle", "far", "rough", "swathes"];
        sheets.extend(names.iter().map(|part| format!("{}/{part}", theme.name)).zip(parts));
    }
    let frames = sheets.iter().flat_map(|(name, sheet)| sheet.named_frames(name, 0));
    let files = frames.map(|(path, frame)| Ok((format!("{path}.png"), frame.to_png()?)));
    Ok(Proofs { files: files.collect::<Result<_>>()?, warnings: art.warnings.clone() })
}

/// Each font as a TrueType file, by its name in the manifest.
pub fn web_fonts(project_root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let fonts = load::load(project_root)?.fonts;
    Ok(fonts.iter().map(|(name, font)| (name.clone(), truetype::encode(name, font))).collect())
}

impl Sheet {
    /// A single picture keeps `path`; the frames of a sheet are numbered in a folder of that name.
    fn named_frames(&self, path: &str, first: usize) -> impl Iterator<Item = (String, &Bitmap)> {
        self.frames.iter().zip(first..).map(move |(frame, number)| match self.frame_names {
            None => (path.to_owned(), frame),
            Some(_) => (format!("{path}/{number}"), frame),
        })
    }
}
