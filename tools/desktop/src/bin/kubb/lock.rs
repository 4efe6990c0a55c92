//! Keeps a second game out of a data folder, where each would erase the other's progress.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};

/// The system frees it when it is dropped, and however the process ends.
pub struct FolderLock {
    _held: File,
}

impl FolderLock {
    pub fn take(folder: &Path) -> Result<Self> {
        let name = folder.display();
        // Locking the folder itself leaves nothing in it, and needs no room on the disk.
        let file = cfg_select! {
            unix => File::open(folder),
            _ => File::options().append(true).read(true).create(true).open(folder.join("open.lock")),
        };
        let file = file.with_context(|| format!("cannot use {name} as the data folder"))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!(
                "the game is already open, with its saves in {name}. \
                 Close it first, or choose another folder with --data"
            ),
            // Some network disks have no locks, and their owners can still play.
            Err(TryLockError::Error(cause)) => {
                eprintln!("kubb: cannot lock {name} ({cause}): open only one game on it");
            }
        }
        Ok(Self { _held: file })
    }
}
