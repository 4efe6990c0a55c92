//! Changes to real files, which succeed only once the disk holds them.

use std::fs::{self, File};
use std::io::{ErrorKind, Result, Write};
use std::path::Path;

pub fn create(path: &Path) -> Result<()> {
    File::create(path)?;
    sync_name(path)
}

pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)?;
    sync_name(to)?;
    if from.parent() == to.parent() { Ok(()) } else { sync_name(from) }
}

pub fn make_folders(path: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(&path)?;
    missing.into_iter().try_for_each(sync_name)
}

/// A file's name belongs to its folder, so syncing the file does not keep it.
fn sync_name(path: &Path) -> Result<()> {
    // Windows cannot open a folder as a file, and journals names by itself.
    let Some(folder) = path.parent().filter(|_| cfg!(unix)) else { return Ok(()) };
    match File::open(folder)?.sync_all() {
        // Some network disks can sync only files.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
