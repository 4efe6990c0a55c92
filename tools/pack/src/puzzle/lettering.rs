//! Which letters a puzzle's words may have.

use anyhow::{Result, bail, ensure};
use std::path::Path;

/// The glyphs that the manifest promises.
#[derive(Debug)]
pub struct Lettering {
    /// Names are set in capitals.
    capitals: String,
    reading: String,
}

impl Lettering {
    pub fn of(project_root: &Path) -> Result<Self> {
        let [capitals, reading] = crate::art::letters(project_root, ["display", "reading"])?;
        Ok(Self { capitals, reading })
    }

    pub(super) fn check_name(&self, name: &str, longest: usize) -> Result<()> {
        check("the name", name, longest, &name.to_uppercase(), &self.capitals)?;
        self.check_sentence("the name", name, longest)
    }

    pub(super) fn check_sentence(&self, what: &str, text: &str, longest: usize) -> Result<()> {
        check(what, text, longest, text, &self.reading)
    }
}

fn check(what: &str, text: &str, longest: usize, as_set: &str, glyphs: &str) -> Result<()> {
    ensure!(!text.is_empty(), "{what} is missing");
    if let Some(letter) = as_set.chars().find(|&letter| !glyphs.contains(letter)) {
        bail!("{what} `{text}` needs the missing glyph {letter:?}: the font has{glyphs}");
    }
    let length = text.chars().count();
    ensure!(length <= longest, "{what} `{text}` is too long: {length} letters, of {longest}");
    Ok(())
}
