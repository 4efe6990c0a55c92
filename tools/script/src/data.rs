//! The game's data folder, in memory or on disk, and the ways its disk can fail.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::{error, fmt, fs};

use crate::disk;

/// Paths are relative and use `/`. As on the device, nothing makes a parent folder unasked. A change
/// to a folder on disk succeeds only once it would outlast a power cut.
#[derive(Clone, Debug)]
pub struct DataFolder {
    store: DataStore,
    fault: Option<Fault>,
    powered: bool,
    bytes_written: usize,
    files_begun: usize,
    changes: usize,
}

#[derive(Clone, Debug)]
enum DataStore {
    Memory(BTreeMap<String, Entry>),
    Disk(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    File(Vec<u8>),
    Folder,
}

/// `after` counts the bytes that are still written whole, over all files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Every write past that point fails, until the fault is cleared.
    DiskFull { after: usize },
    /// The write that passes that point stops there and gives a short count. Later ones succeed.
    ShortWrite { after: usize },
    /// Nothing past that point changes the disk, until the next launch.
    PowerCut { after: usize },
    /// Files are there, but none can be read.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataError {
    Missing,
    Failed(String),
}

impl DataFolder {
    pub fn in_memory() -> Self {
        Self::new(DataStore::Memory(BTreeMap::new()))
    }

    /// Makes the folder if it is missing.
    pub fn on_disk(root: impl Into<PathBuf>) -> anyhow::Result<Self> {
        let root = root.into();
        anyhow::Context::with_context(disk::make_folders(&root), || {
            format!("cannot use {} as the data folder", root.display())
        })?;
        Ok(Self::new(DataStore::Disk(root)))
    }

    fn new(store: DataStore) -> Self {
        Self { store, fault: None, powered: true, bytes_written: 0, files_begun: 0, changes: 0 }
    }

    pub fn set_fault(&mut self, fault: Option<Fault>) {
        self.fault = fault;
    }

    /// False once a [`Fault::PowerCut`] has struck.
    pub fn has_power(&self) -> bool {
        self.powered
    }

    pub(crate) fn restore_power(&mut self) {
        self.powered = true;
    }

    /// Over all files, since the folder was opened.
    pub fn bytes_written(&self) -> usize {
        self.bytes_written
    }

    /// How many files have been made or emptied.
    pub fn files_begun(&self) -> usize {
        self.files_begun
    }

    /// How many calls have tried to change the disk.
    pub fn changes(&self) -> usize {
        self.changes
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, DataError> {
        let path = checked(path)?;
        let bytes = match &self.store {
            DataStore::Disk(root) => fs::read(root.join(path))?,
            DataStore::Memory(entries) => match entries.get(path).ok_or(DataError::Missing)? {
                Entry::File(bytes) => bytes.clone(),
                Entry::Folder => return Err(failed("it is a folder")),
            },
        };
        if self.fault == Some(Fault::Unreadable) { Err(failed("read error")) } else { Ok(bytes) }
    }

    /// Replaces a file. On failure part of it may have been written.
    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DataError> {
        self.create(path)?;
        if self.append(path, bytes)? == bytes.len() { Ok(()) } else { Err(failed("short write")) }
    }

    /// Makes an empty file, or empties the one that is there.
    pub fn create(&mut self, path: &str) -> Result<(), DataError> {
        self.files_begun += 1;
        let path = self.changeable(path)?;
        if self.is_folder(path) {
            return Err(failed("it is a folder"));
        }
        match &mut self.store {
            DataStore::Disk(root) => disk::create(&root.join(path))?,
            DataStore::Memory(entries) => _ = entries.insert(path.into(), Entry::File(Vec::new())),
        }
        Ok(())
    }

    /// Adds to a file that is there, and gives the count of bytes taken.
    pub fn append(&mut self, path: &str, bytes: &[u8]) -> Result<usize, DataError> {
        let path = self.changeable(path)?;
        let room = match &mut self.fault {
            Some(
                Fault::DiskFull { after } | Fault::ShortWrite { after } | Fault::PowerCut { after },
            ) => std::mem::replace(after, after.saturating_sub(bytes.len())),
            _ => usize::MAX,
        };
        let taken = &bytes[..bytes.len().min(room)];
        match &mut self.store {
            DataStore::Disk(root) => disk::append(&root.join(path), taken)?,
            DataStore::Memory(entries) => match entries.get_mut(path) {
                Some(Entry::File(file)) => file.extend_from_slice(taken),
                _ => return Err(DataError::Missing),
            },
        }
        self.bytes_written += taken.len();
        if taken.len() < bytes.len() {
            if let Some(Fault::DiskFull { .. }) = self.fault {
                return Err(failed("the disk is full"));
            }
            if let Some(Fault::PowerCut { .. }) = self.fault.take() {
                self.powered = false;
                return Err(failed("the power is off"));
            }
        }
        Ok(taken.len())
    }

    /// Moves a file, replacing any file at `to`.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), DataError> {
        let (from, to) = (checked(from)?, self.changeable(to)?);
        if self.is_folder(from) || self.is_folder(to) {
            return Err(failed("it is a folder"));
        }
        match &mut self.store {
            DataStore::Disk(root) => disk::rename(&root.join(from), &root.join(to))?,
            DataStore::Memory(entries) => {
                let file = entries.remove(from).ok_or(DataError::Missing)?;
                entries.insert(to.into(), file);
            }
        }
        Ok(())
    }

    /// As an owner may, and the game never does.
    pub fn remove(&mut self, path: &str) -> Result<(), DataError> {
        let path = self.changeable(path)?;
        if self.is_folder(path) {
            return Err(failed("it is a folder"));
        }
        match &mut self.store {
            DataStore::Disk(root) => Ok(fs::remove_file(root.join(path))?),
            DataStore::Memory(entries) => entries.remove(path).map(drop).ok_or(DataError::Missing),
        }
    }

    /// Succeeds if the folder is already there.
    pub fn make_folder(&mut self, path: &str) -> Result<(), DataError> {
        let path = self.changeable(path)?;
        if self.is_folder(path) {
            return Ok(());
        }
        match &mut self.store {
            DataStore::Disk(root) => disk::make_folders(&root.join(path))?,
            DataStore::Memory(entries) if entries.contains_key(path) => {
                return Err(failed("a file has that name"));
            }
            DataStore::Memory(entries) => _ = entries.insert(path.into(), Entry::Folder),
        }
        Ok(())
    }

    /// The empty path is the data folder itself.
    pub fn is_folder(&self, path: &str) -> bool {
        path.is_empty()
            || checked(path).is_ok_and(|path| match &self.store {
                DataStore::Disk(root) => root.join(path).is_dir(),
                DataStore::Memory(entries) => entries.get(path) == Some(&Entry::Folder),
            })
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Result<Vec<String>, DataError> {
        let folder = folder.trim_matches('/');
        if !self.is_folder(folder) {
            return Err(DataError::Missing);
        }
        let mut names: Vec<String> = match &self.store {
            DataStore::Disk(root) => fs::read_dir(root.join(folder))?
                .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
                .collect::<io::Result<_>>()?,
            DataStore::Memory(entries) => (entries.keys().map(|path| split(path)))
                .filter(|&(parent, _)| parent == folder)
                .map(|(_, name)| name.to_owned())
                .collect(),
        };
        names.sort();
        Ok(names)
    }

    fn changeable<'a>(&mut self, path: &'a str) -> Result<&'a str, DataError> {
        self.changes += 1;
        let path = checked(path)?;
        if !self.powered {
            Err(failed("the power is off"))
        } else if !self.is_folder(split(path).0) {
            Err(failed("its folder is missing"))
        } else {
            Ok(path)
        }
    }
}

/// Refuses a path that leaves the folder, or that the device's FAT disk cannot hold.
fn checked(path: &str) -> Result<&str, DataError> {
    let path = path.trim_matches('/');
    let is_bad = |name: &str| {
        name.is_empty()
            || name.ends_with(['.', ' '])
            || name.contains(|letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter))
    };
    if path.split('/').any(is_bad) { Err(failed("not a valid path")) } else { Ok(path) }
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn failed(cause: &str) -> DataError {
    DataError::Failed(cause.to_owned())
}

impl From<io::Error> for DataError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "no such file",
            Self::Failed(cause) => cause,
        })
    }
}

impl error::Error for DataError {}
