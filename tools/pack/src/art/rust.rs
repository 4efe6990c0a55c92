//! Writes compiled art as the Rust that `kubb::art` includes.

use super::{Art, Sheet, ThemeArt, font::FontMaster};
use crate::bitmap::{Bitmap, Shade};
use anyhow::{Context, Result};
use std::fmt::Write;

pub(super) fn write(art: &Art) -> Result<String> {
    let mut rust = String::from("pub mod fonts {\nuse crate::gfx::{Font, Glyph};\n");
    for (name, font) in &art.fonts {
        let value = font_value(font).with_context(|| format!("fonts.{name}"))?;
        writeln!(rust, "pub static {}: Font<'static> = {value};", name.to_uppercase())?;
    }
    rust.push_str("}\n");
    for (name, sheet) in &art.pictures {
        let (name, sprites) = (name.to_uppercase(), sprites(sheet));
        match &sheet.frame_names {
            None => writeln!(rust, "pub static {name}: Sprite<'static> = {sprites};")?,
            Some(names) => writeln!(
                rust,
                "/// Frames: `{names:?}`.\npub static {name}: [Sprite<'static>; {}] = [{sprites}];",
                names.len()
            )?,
        }
    }
    rust.push_str("pub mod people {\n");
    for name in art.people.iter().map(|name| name.to_uppercase()) {
        let sheets = format!(
            "faces: &super::{name}_FACES, far: &super::{name}_FAR, near: &super::{name}_NEAR"
        );
        writeln!(rust, "pub static {name}: super::Looks = super::Looks {{ {sheets} }};")?;
    }
    rust.push_str("}\n");
    let names = list(art.themes.iter().map(|theme| theme.name.clone()));
    let themes = list(art.themes.iter().map(theme_value));
    let count = art.themes.len();
    writeln!(rust, "/// In order: {names}.\npub static THEMES: [Theme; {count}] = [{themes}];")?;
    Ok(rust)
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// Where each run of 32 pixels starts, row by row.
fn word_starts(image: &Bitmap) -> impl Iterator<Item = (usize, usize)> {
    (0..image.height).flat_map(|y| (0..image.width).step_by(32).map(move |x| (x, y)))
}

fn sprites(sheet: &Sheet) -> String {
    list(sheet.frames.iter().map(|frame| {
        let (corner, frame) = if sheet.trim { frame.trimmed() } else { ([0, 0], frame.clone()) };
        let [pivot_x, pivot_y] = [0, 1].map(|at| sheet.pivot[at] as isize - corner[at] as isize);
        let frame = &frame;
        let plane = |is_set: fn(Shade) -> bool| {
            list(word_starts(frame).map(|(x, y)| frame.bits(x, y, 32, is_set).to_string()))
        };
        let white = plane(|tone| tone == Shade::White);
        let mask = match frame.is_opaque() {
            true => "None".to_owned(),
            false => format!("Some(&[{}])", plane(|tone| tone != Shade::Clear)),
        };
        let (width, height) = (frame.width, frame.height);
        format!(
            "Sprite {{ width: {width}, height: {height}, pivot: ({pivot_x}, {pivot_y}), white: &[{white}], mask: {mask} }}"
        )
    }))
}

fn theme_value(theme: &ThemeArt) -> String {
    let tufts = list(theme.tufts.iter().map(|sheet| format!("[{}]", sprites(sheet))));
    let tile = &theme.rough.frames[0];
    let rough = list((0..8).map(|y| tile.bits(0, y, 8, |tone| tone == Shade::Black).to_string()));
    format!(
        "Theme {{ tufts: [{tufts}], rough: [{rough}], swathes: [{}] }}",
        sprites(&theme.swathes)
    )
}

fn font_value(font: &FontMaster) -> Result<String> {
    let (mut glyphs, mut words) = (String::new(), Vec::new());
    for (letter, super::font::GlyphMaster { advance, left, top, ink }) in &font.glyphs {
        let offset = u16::try_from(words.len()).context("too many glyphs")?;
        words
            .extend(word_starts(ink).map(|(x, y)| ink.bits(x, y, 32, |tone| tone == Shade::Black)));
        let (width, height) = (ink.width, ink.height);
        writeln!(
            glyphs,
            "Glyph {{ letter: {letter:?}, advance: {advance}, left: {left}, top: {top}, \
             width: {width}, height: {height}, offset: {offset} }},"
        )?;
    }
    let kerning: Vec<_> = font.kerning.iter().map(|(pair, by)| (pair.0, pair.1, by)).collect();
    Ok(format!(
        "Font {{ capital_height: {}, glyphs: &[{glyphs}], kerning: &{kerning:?}, ink: &{words:?} }}",
        font.capital_height
    ))
}
