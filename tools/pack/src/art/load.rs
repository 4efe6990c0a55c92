//! Reads each entry of the manifest from its file, or draws its fallback.

use super::font::FontMaster;
use super::manifest::{self, BASE_FONT, FontEntry, Manifest, PictureEntry};
use super::{Art, Sheet, ThemeArt, svg};
use crate::bitmap::Bitmap;
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

struct Loader {
    assets: PathBuf,
    warnings: Vec<String>,
}

pub(super) fn load(project_root: &Path) -> Result<Art> {
    let mut loader = Loader { assets: project_root.join("assets"), warnings: Vec::new() };
    let manifest = loader
        .read(Some(manifest::PATH), |bytes| Manifest::parse(&text(bytes)?))?
        .with_context(|| format!("assets/{}: the manifest is missing", manifest::PATH))?;
    Ok(Art {
        fonts: loader.fonts(&manifest.fonts)?,
        pictures: loader.sheets(&manifest.pictures)?,
        themes: manifest.themes.iter().map(|theme| loader.theme(theme)).collect::<Result<_>>()?,
        people: manifest.people.map_or(Vec::new(), |people| people.names),
        bundle: loader.sheets(&manifest.bundle)?,
        warnings: loader.warnings,
    })
}

impl Loader {
    /// `None` where no file is named, or the named one is absent.
    fn read<T>(
        &mut self,
        file: Option<&str>,
        parse: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(file) = file else { return Ok(None) };
        manifest::check_path(file).with_context(|| format!("assets/{}", manifest::PATH))?;
        let parsed = match fs::read(self.assets.join(file)) {
            Ok(bytes) => parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.warnings.push(format!("assets/{file} is missing: its fallback is drawn"));
                return Ok(None);
            }
            Err(error) => Err(error.into()),
        };
        parsed.map(Some).with_context(|| format!("assets/{file}"))
    }

    fn fonts(
        &mut self,
        entries: &BTreeMap<String, FontEntry>,
    ) -> Result<Vec<(String, FontMaster)>> {
        let base = self.font(&entries[BASE_FONT])?.with_context(|| {
            let file = entries[BASE_FONT].file.as_deref().unwrap_or(manifest::PATH);
            format!(
                "assets/{file}: fonts.{BASE_FONT} needs its file, as the others fall back to it"
            )
        })?;
        let fonts = entries.iter().map(|(name, entry)| {
            let fallback = || base.scaled(entry.capital_height, &entry.letters);
            Ok((name.clone(), self.font(entry)?.unwrap_or_else(fallback)))
        });
        fonts.collect()
    }

    fn font(&mut self, entry: &FontEntry) -> Result<Option<FontMaster>> {
        self.read(entry.file.as_deref(), |bytes| {
            let font = FontMaster::parse(&text(bytes)?, entry.capital_height)?;
            font.require(&entry.letters)?;
            Ok(font)
        })
    }

    fn sheets(&mut self, entries: &BTreeMap<String, PictureEntry>) -> Result<Vec<(String, Sheet)>> {
        entries.iter().map(|(name, entry)| Ok((name.clone(), self.sheet(entry)?))).collect()
    }

    fn sheet(&mut self, entry: &PictureEntry) -> Result<Sheet> {
        let file = entry.file.as_deref();
        let extension = file.and_then(|file| file.rsplit_once('.')).map(|(_, end)| end);
        let frames = self.read(file, |bytes| {
            let image = match extension.map(str::to_ascii_lowercase).as_deref() {
                Some("png") => Bitmap::from_png(bytes)?,
                Some("svg") => svg::render(&text(bytes)?)?,
                _ => bail!("a picture is a .png or an .svg"),
            };
            cut(&image, entry)
        })?;
        let fallback =
            || (0..entry.frame_count()).map(|at| entry.fallback.draw(entry.size, at)).collect();
        let frames = frames.unwrap_or_else(fallback);
        let (frame_names, pivot) = (entry.frames.clone(), entry.pivot());
        let sheet = Sheet { frames, frame_names, pivot, trim: entry.trim };
        let Some(turns) = entry.turns else { return Ok(sheet) };
        turns.of(&sheet).with_context(|| format!("assets/{}", manifest::PATH))
    }

    fn theme(&mut self, entry: &manifest::ThemeEntry) -> Result<ThemeArt> {
        Ok(ThemeArt {
            name: entry.name.clone(),
            tufts: entry
                .tufts()
                .iter()
                .map(|(_, tufts)| self.sheet(tufts))
                .collect::<Result<_>>()?,
            rough: self.sheet(&entry.rough)?,
            swathes: self.sheet(&entry.swathes)?,
        })
    }
}

/// Cuts an image into the entry's frames, row by row.
fn cut(image: &Bitmap, entry: &PictureEntry) -> Result<Vec<Bitmap>> {
    let ([width, height], found) = (entry.size, [image.width, image.height]);
    let wrong_size = format!("wrong size: {} x {} is not", image.width, image.height);
    let Some(names) = &entry.frames else {
        ensure!(found == entry.size, "{wrong_size} {width} x {height}");
        return Ok(vec![image.clone()]);
    };
    ensure!(
        image.width.is_multiple_of(width) && image.height.is_multiple_of(height),
        "{wrong_size} a whole number of {width} x {height} frames"
    );
    let columns = image.width / width;
    let cells = columns * (image.height / height);
    if let Some(name) = names.get(cells) {
        bail!("frame {cells} ({name}) is out of range: the sheet ends at frame {}", cells - 1);
    }
    let frame = |at| image.crop(at % columns * width, at / columns * height, width, height);
    Ok((0..names.len()).map(frame).collect())
}
