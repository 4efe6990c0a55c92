//! The score sheet that is being read. Its turns are worked out a few a frame, and kept.

use core::ffi::CStr;

use heapless::Vec;

use crate::base::platform::Platform;
use crate::rules::Turn;
use crate::rules::sheet::{Bookmark, SheetReader};
use crate::world::pitch::Side;

/// Enough for a full record.
pub(super) const LONGEST_SHEET: usize = 32 * 1024;
/// Enough for the header of a game of twelve.
pub(super) const OPENING_BYTES: usize = 768;
const MOST_LINES: usize = 512;
const TURNS_A_FRAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetLine {
    Turn {
        side: Side,
        turn: Turn,
        /// The base kubbs that the thrower has still to fell.
        left: u8,
    },
    /// A turn of a game with more kubbs or batons than ours.
    TooBig,
    /// The sheet breaks off at this line of its file.
    Fault(u16),
}

pub struct OpenSheet {
    bytes: [u8; LONGEST_SHEET],
    length: usize,
    lines: Vec<SheetLine, MOST_LINES>,
    /// `None` once all is read.
    bookmark: Option<Bookmark>,
}

impl OpenSheet {
    pub(super) const fn new() -> Self {
        Self { bytes: [0; _], length: 0, lines: Vec::new(), bookmark: None }
    }

    /// Says whether the file could be read, and is a sheet.
    #[inline(never)]
    pub(super) fn open(&mut self, platform: &mut dyn Platform, path: &CStr) -> bool {
        self.lines.clear();
        self.length = platform.read_file(path, &mut self.bytes).unwrap_or(0);
        let sheet = SheetReader::new(readable(&self.bytes[..self.length])).ok();
        self.bookmark = sheet.and_then(|sheet| sheet.bookmark());
        self.bookmark.is_some()
    }

    /// Closes the sheet, and lends its room to the top of another, which reads as a whole one.
    pub(super) fn glance(&mut self, platform: &mut dyn Platform, path: &CStr) -> Option<&str> {
        self.lines.clear();
        self.bookmark = None;
        let opening = &mut self.bytes[..OPENING_BYTES];
        let mut length = platform.read_file(path, opening).ok()?;
        if length == OPENING_BYTES {
            // The read may have stopped inside a long header, so end on a whole line and add an
            // empty turn.
            const TURN: &[u8] = b"\n0I";
            let end =
                opening[..length - TURN.len()].iter().rposition(|byte| b"\r\n".contains(byte))?;
            length = end + TURN.len();
            opening[end..length].copy_from_slice(TURN);
        }
        Some(readable(&opening[..length]))
    }

    /// Works out the next few turns, and says whether any were left to look for.
    #[inline(never)]
    pub fn read_on(&mut self) -> bool {
        let Some(bookmark) = self.bookmark.take() else { return false };
        let text = readable(&self.bytes[..self.length]);
        let Some(mut sheet) = SheetReader::resume(text, &bookmark) else { return false };
        let known = self.lines.len();
        for row in sheet.by_ref().take(TURNS_A_FRAME.min(MOST_LINES - known)) {
            let _has_room = self.lines.push(match row {
                Ok(row) => {
                    let side = row.tally.attacker();
                    let left = row.tally.base_kubbs(side.other());
                    row.turn().map_or(SheetLine::TooBig, |turn| SheetLine::Turn {
                        side,
                        turn,
                        left,
                    })
                }
                Err(error) => SheetLine::Fault(error.line as u16),
            });
        }
        self.bookmark = sheet.bookmark().filter(|_| self.lines.len() > known);
        true
    }

    pub fn lines(&self) -> &[SheetLine] {
        &self.lines
    }
}

/// The text up to the first invalid UTF-8, without a byte-order mark.
fn readable(bytes: &[u8]) -> &str {
    // `from_utf8` is much quicker than `utf8_chunks`, so try it first.
    let valid = || bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    str::from_utf8(bytes).unwrap_or_else(|_| valid()).trim_start_matches('\u{feff}')
}
