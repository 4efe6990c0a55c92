//! Font masters: text files in which each glyph is drawn with `#` and `.`.

use crate::bitmap::{Bitmap, Shade};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;

/// Keeps every metric within the bytes that the game stores it in.
const LARGEST_GLYPH: usize = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct FontMaster {
    pub capital_height: u8,
    pub glyphs: BTreeMap<char, GlyphMaster>,
    pub kerning: BTreeMap<(char, char), i8>,
}

#[derive(Clone, Debug)]
pub(super) struct GlyphMaster {
    pub advance: u8,
    pub left: i8,
    pub top: i8,
    pub ink: Bitmap,
}

impl FontMaster {
    pub fn parse(text: &str, capital_height: u8) -> Result<Self> {
        let mut font = Self { capital_height, ..Self::default() };
        let mut tracking = 1;
        let mut lines = text.lines().map(str::trim).zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let outcome = match words[..] {
                [] | ["//", ..] => Ok(()),
                ["tracking", pixels] => pixel_count(pixels).map(|pixels| tracking = pixels),
                ["kern", firsts, seconds, pixels] => font.add_kerning(firsts, seconds, pixels),
                ["glyph", name, ref settings @ ..] => {
                    let next_row = || lines.next_if(|(row, _)| row.starts_with(['#', '.']));
                    let rows: Vec<&str> =
                        std::iter::from_fn(next_row).map(|(row, _)| row).collect();
                    font.add_glyph(name, settings, &rows, tracking)
                        .with_context(|| format!("glyph {name}"))
                }
                _ => Err(anyhow::anyhow!("expected glyph, kern, tracking or //, found {line:?}")),
            };
            outcome.with_context(|| format!("line {number}"))?;
        }
        for letter in font.kerning.keys().flat_map(|&(first, second)| [first, second]) {
            ensure!(font.glyphs.contains_key(&letter), "missing glyph {letter:?}, which is kerned");
        }
        if let Some(GlyphMaster { ink, .. }) = font.glyphs.get(&'H') {
            let height = ink.height;
            ensure!(
                height == usize::from(capital_height),
                "wrong size: H is {height} rows, and capital_height is {capital_height}"
            );
        }
        Ok(font)
    }

    /// A stand-in at another size, in which a capital serves for its small letter.
    pub fn scaled(&self, capital_height: u8, letters: &str) -> Self {
        let (new, old) = (usize::from(capital_height), usize::from(self.capital_height));
        let metric = |pixels: i8| (isize::from(pixels) * new as isize / old as isize) as i8;
        let glyphs = letters.chars().filter_map(|letter| {
            let capital = || self.glyphs.get(&letter.to_uppercase().next()?);
            let GlyphMaster { advance, left, top, ink } =
                self.glyphs.get(&letter).or_else(capital)?;
            let (width, height) = (ink.width * new / old, ink.height * new / old);
            let ink = Bitmap::from_fn(width, height, |x, y| ink.tone(x * old / new, y * old / new));
            let advance = (usize::from(*advance) * new).div_ceil(old) as u8;
            Some((letter, GlyphMaster { advance, left: metric(*left), top: metric(*top), ink }))
        });
        Self { capital_height, glyphs: glyphs.collect(), kerning: BTreeMap::new() }
    }

    pub fn require(&self, letters: &str) -> Result<()> {
        match letters.chars().find(|letter| !self.glyphs.contains_key(letter)) {
            Some(letter) => bail!("missing glyph {letter:?}"),
            None => Ok(()),
        }
    }

    fn add_kerning(&mut self, firsts: &str, seconds: &str, pixels: &str) -> Result<()> {
        let pixels = pixel_count(pixels)?;
        for first in firsts.chars() {
            self.kerning.extend(seconds.chars().map(|second| ((first, second), pixels)));
        }
        Ok(())
    }

    fn add_glyph(
        &mut self,
        name: &str,
        settings: &[&str],
        rows: &[&str],
        tracking: i8,
    ) -> Result<()> {
        let letter = match name {
            "space" => ' ',
            _ => name.parse().ok().context("a glyph's name is one character, or space")?,
        };
        let width = rows.first().map_or(0, |row| row.len());
        for (row, number) in rows.iter().zip(1..) {
            ensure!(
                row.chars().all(|c| c == '#' || c == '.'),
                "row {number} may hold only # and ."
            );
            ensure!(row.len() == width, "row {number} is {} wide, not {width}", row.len());
        }
        ensure!(width.max(rows.len()) <= LARGEST_GLYPH, "a side is over {LARGEST_GLYPH} pixels");

        let (mut left, mut top, mut advance) = (0, 0, None);
        for setting in settings.chunks(2) {
            match *setting {
                ["left", pixels] => left = pixel_count(pixels)?,
                ["top", pixels] => top = pixel_count(pixels)?,
                ["advance", pixels] => advance = Some(i32::from(pixel_count(pixels)?)),
                _ => bail!(
                    "expected left, top or advance and a number, found {:?}",
                    setting.join(" ")
                ),
            }
        }
        let advance = advance.unwrap_or(i32::from(left) + width as i32 + i32::from(tracking));
        let advance = u8::try_from(advance).ok().context("its advance must be 0 to 255")?;
        let ink = Bitmap::from_fn(width, rows.len(), |x, y| match rows[y].as_bytes()[x] {
            b'#' => Shade::Black,
            _ => Shade::Clear,
        });
        let earlier = self.glyphs.insert(letter, GlyphMaster { advance, left, top, ink });
        ensure!(earlier.is_none(), "it is drawn twice");
        Ok(())
    }
}

fn pixel_count(word: &str) -> Result<i8> {
    word.parse().ok().with_context(|| format!("{word:?} is not a number from -128 to 127"))
}
