//! The `.pdx` bundle: its code, its `pdxinfo` and its zip.

mod elf;
mod info;
mod program;
pub mod thumb;

use std::fs;
use std::io::{Cursor, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;

pub use info::{raise_build_number, stamp_info};
pub use program::Program;

/// Files by their path in the bundle, with `/` between folders.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;

/// Replaces the folder, so that nothing stale is left in it.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    remove_folder(folder)?;
    for (path, bytes) in files {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// Succeeds if it is already gone.
pub fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            let inner = read_folder(&path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(&path).with_context(|| cannot_read(&path))?);
        }
    }
    Ok(files)
}

/// One top-level folder, with an entry for each folder as `zip -r` writes them, and no dates.
pub fn zip(folder_name: &str, files: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut folders = std::collections::BTreeSet::new();
    for (path, bytes) in files {
        let path = format!("{folder_name}/{path}");
        for (end, _) in path.match_indices('/') {
            if folders.insert(path[..end].to_owned()) {
                archive.add_directory(&path[..end], options)?;
            }
        }
        archive.start_file(path, options.compression_method(zip::CompressionMethod::Deflated))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Files {
        paths.iter().map(|&path| (path.to_owned(), path.as_bytes().to_vec())).collect()
    }

    #[test]
    fn a_folder_keeps_nothing_from_the_last_bundle() {
        let folder = tempfile::tempdir().unwrap();
        let bundle = folder.path().join("a space/Kubb.pdx");
        write_folder(&bundle, &files(&["old/stale.pdi", "pdxinfo"])).unwrap();
        let new = files(&["launcher/card.pdi", "pdxinfo"]);
        write_folder(&bundle, &new).unwrap();
        assert_eq!(read_folder(&bundle).unwrap(), new);
    }

    #[test]
    fn the_zip_has_one_top_folder() {
        let bytes = zip("Kubb.pdx", &files(&["a/b.pdi", "pdxinfo"])).unwrap();
        let archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let names: Vec<_> = archive.file_names().collect();
        assert_eq!(names, ["Kubb.pdx/", "Kubb.pdx/a/", "Kubb.pdx/a/b.pdi", "Kubb.pdx/pdxinfo"]);
    }
}
