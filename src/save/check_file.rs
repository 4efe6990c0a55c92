//! The file that the device check leaves for the tester to send back: notes, and then a table of
//! swings that `kubb swings` reads as it is.

use core::ffi::CStr;
use core::fmt::{self, Arguments, Write};

use heapless::String;

use crate::base::platform::{FileError, Platform};
use crate::base::time::Millis;

const PATH: &CStr = c"device-check.txt";
/// A write that fails leaves the file as it was.
const DRAFT: &CStr = c"device-check.tmp";
const COLUMNS: &str = "sitting\tasked\treadings\tband\toutcome\n";
pub const SWINGS: usize = 30;
/// About four seconds of motion.
const LONGEST_ROW: usize = 1536;

/// The clock at each stage of the launch.
#[derive(Clone, Copy)]
pub struct LaunchTimes {
    /// The host has loaded the sounds.
    pub begun: Millis,
    pub loaded: Millis,
    pub drawn: Option<Millis>,
}

pub struct CheckFile {
    pub launch: LaunchTimes,
    /// The next save writes a slot whether or not anything has changed, and notes how long it took.
    pub times_a_save: bool,
    notes: String<2048>,
    rows: String<{ SWINGS * LONGEST_ROW }>,
    /// The length of the whole rows. After them comes the open one, which is no part of the file.
    kept: usize,
    is_due: bool,
    /// Its length and the time taken.
    last_write: Result<(usize, Millis), FileError>,
}

impl CheckFile {
    pub(super) const fn new() -> Self {
        Self {
            launch: LaunchTimes { begun: 0, loaded: 0, drawn: None },
            times_a_save: false,
            notes: String::new(),
            rows: String::new(),
            kept: 0,
            is_due: false,
            last_write: Ok((0, 0)),
        }
    }

    pub fn clear(&mut self) {
        self.notes.clear();
        self.rows.clear();
        (self.kept, self.last_write) = (0, Ok((0, 0)));
    }

    /// Adds a line above the table. Like a row, it is written with the next save.
    pub fn note(&mut self, line: Arguments) {
        let added = writeln!(self.notes, "# {line}");
        debug_assert!(added.is_ok(), "the device check's notes are too long");
        self.is_due = true;
    }

    pub fn has_open_row(&self) -> bool {
        self.rows.len() > self.kept
    }

    pub fn keep_row(&mut self) {
        (self.kept, self.is_due) = (self.rows.len(), true);
    }

    pub fn drop_row(&mut self) {
        self.rows.truncate(self.kept);
    }

    pub const fn has_failed(&self) -> bool {
        self.last_write.is_err()
    }

    /// Has a write that failed made again.
    pub(super) const fn retry(&mut self) {
        self.is_due |= self.has_failed();
    }

    /// The length and time of the last write. `None` while another is due.
    pub fn written(&self) -> Option<Result<(usize, Millis), FileError>> {
        (!self.is_due).then_some(self.last_write)
    }

    /// Says whether it was due.
    pub(super) fn save(&mut self, platform: &mut dyn Platform, buffer: &mut [u8]) -> bool {
        if !core::mem::take(&mut self.is_due) {
            return false;
        }
        let mut length = 0;
        for part in [&self.notes, COLUMNS, &self.rows[..self.kept]] {
            buffer[length..][..part.len()].copy_from_slice(part.as_bytes());
            length += part.len();
        }
        let start = platform.clock();
        let written = platform.write_file(DRAFT, &buffer[..length]);
        let written = written.and_then(|()| platform.rename_file(DRAFT, PATH));
        self.last_write = written.map(|()| (length, platform.clock().wrapping_sub(start)));
        true
    }

    /// Fills `buffer` from the file, and gives the count and the time taken.
    pub(super) fn time_a_read(platform: &mut dyn Platform, buffer: &mut [u8]) -> (usize, Millis) {
        let start = platform.clock();
        let count = platform.read_file(PATH, buffer).unwrap_or(0);
        (count, platform.clock().wrapping_sub(start))
    }
}

/// Adds to the open row, and fails past its limit.
impl Write for CheckFile {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = self.rows.len() + text.len() <= self.kept + LONGEST_ROW;
        if fits { self.rows.write_str(text) } else { Err(fmt::Error) }
    }
}
