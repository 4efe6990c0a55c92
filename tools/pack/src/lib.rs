//! Compiles the art, sound and puzzles of Kubb, and writes the Playdate's file formats.

mod art;
mod bitmap;
mod pdi;
#[cfg(feature = "pdx")]
pub mod pdx;
pub mod puzzle;
pub mod sound;
mod source;

pub use art::{Proofs, proofs, web_fonts};

use anyhow::{Result, bail, ensure};
use std::borrow::Cow;
use std::path::Path;

/// Everything that `assets/` and `Source/` become.
#[derive(Debug)]
pub struct Compiled {
    /// The statics of `kubb::art`.
    pub rust: String,
    /// The game's list of chapters of puzzles.
    pub puzzles: String,
    /// The bundle's files apart from its code and `pdxinfo`, sorted by path.
    pub files: Vec<(String, Vec<u8>)>,
    /// A line for each file that the manifest names and that is absent.
    pub warnings: Vec<String>,
}

/// An error names the file and the cause; print it with `{:#}`.
pub fn compile(project_root: &Path) -> Result<Compiled> {
    let puzzles = puzzle::compile(project_root)?;
    let mut compiled = Compiled { puzzles, ..art::compile(project_root)? };
    compiled.files.extend(sound::compile(project_root)?);
    compiled.files.extend(source::compile(project_root)?);
    compiled.files.sort();
    refuse_clashes(&compiled.files)?;
    Ok(compiled)
}

/// Takes UTF-8, or UTF-16 with a byte-order mark.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!has_bad_bytes && !text.contains('\0'), "not UTF-8 text: save it as UTF-8");
    Ok(text)
}

fn refuse_clashes(files: &[(String, Vec<u8>)]) -> Result<()> {
    // The device's disk ignores case.
    let mut paths = std::collections::BTreeSet::new();
    match files.iter().find(|(path, _)| !paths.insert(path.to_lowercase())) {
        Some((path, _)) => {
            bail!("two files in Source/ or assets/ both become {path} in the bundle")
        }
        None => Ok(()),
    }
}
