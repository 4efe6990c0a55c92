//! Compiles the art and sound of Kubb, and writes the Playdate's file formats.

mod art;
mod bitmap;
mod pdi;
pub mod sound;
mod source;

pub use art::proofs;

use anyhow::{Result, bail};
use std::path::Path;

/// Everything that `assets/` and `Source/` become.
#[derive(Debug)]
pub struct Compiled {
    /// The statics of `kubb::art`.
    pub rust: String,
    /// The bundle's files apart from its code and `pdxinfo`, sorted by path.
    pub files: Vec<(String, Vec<u8>)>,
    /// A line for each file that the manifest names and that is absent.
    pub warnings: Vec<String>,
}

/// An error names the file and the cause; print it with `{:#}`.
pub fn compile(project_root: &Path) -> Result<Compiled> {
    let mut compiled = art::compile(project_root)?;
    compiled.files.extend(sound::compile(project_root)?);
    compiled.files.extend(source::compile(project_root)?);
    compiled.files.sort();
    // The device's disk ignores case.
    let mut paths = std::collections::BTreeSet::new();
    if let Some((path, _)) = compiled.files.iter().find(|file| !paths.insert(file.0.to_lowercase()))
    {
        bail!("two files in Source/ or assets/ both become {path} in the bundle");
    }
    Ok(compiled)
}
