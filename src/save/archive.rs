//! Finished games, as score sheets in `games/`. A file is named by its number alone.

use core::ffi::CStr;

use heapless::String;

use super::Date;
use super::numbered::Numbered;
use super::open_sheet::{OpenSheet, readable};
use crate::base::platform::{FileError, Platform};
use crate::base::text;
use crate::career::session::Session;
use crate::rules::PerSide;
use crate::rules::sheet::{self, Heading, SheetReader};
use crate::world::pitch::Side;

const FOLDER: &CStr = c"games";
const SHEETS: Numbered = Numbered { stem: "games/", extension: "txt" };
/// A sheet gets its number only once it is whole.
const DRAFT: &CStr = c"games/draft.tmp";
/// Enough for the header and a turn.
const OPENING_BYTES: usize = 448;

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// At most ten letters each.
    pub names: PerSide<String<20>>,
    pub winner: Option<Side>,
    /// Such as `2026-06-19`.
    pub date: String<20>,
}

pub struct Archive {
    pub(super) count: u32,
    pub sheet: OpenSheet,
}

impl Archive {
    pub(super) const fn new() -> Self {
        Self { count: 0, sheet: OpenSheet::new() }
    }

    /// The games are numbered from 1, the oldest, to this. The owner may have removed some.
    pub const fn count(&self) -> u32 {
        self.count
    }

    /// Makes a game's sheet the open one, and says whether it could be read.
    pub fn open(&mut self, platform: &mut dyn Platform, number: u32) -> bool {
        self.sheet.open(platform, &SHEETS.path(number))
    }

    /// Reads only the top of a sheet. `None` if the file is gone or is no sheet.
    #[inline(never)]
    pub fn summary(&self, platform: &mut dyn Platform, number: u32) -> Option<Summary> {
        let mut opening = [0; OPENING_BYTES];
        let mut length = platform.read_file(&SHEETS.path(number), &mut opening).ok()?;
        if length == OPENING_BYTES {
            // The cut may fall in a long header, so an empty turn stands in for the rest.
            const TURN: &[u8] = b"\n0I";
            let end =
                opening[..length - TURN.len()].iter().rposition(|byte| b"\r\n".contains(byte))?;
            length = end + TURN.len();
            opening[end..length].copy_from_slice(TURN);
        }
        let sheet = SheetReader::new(readable(&opening[..length])).ok()?;
        let win = sheet.header("Win");
        Some(Summary {
            names: PerSide(Side::BOTH.map(|side| shortened(sheet.team_name(side)))),
            winner: Side::BOTH
                .into_iter()
                .find(|&side| win == Some(["Team A", "Team B"][side as usize])),
            date: shortened(sheet.header("Start")),
        })
    }

    /// Counts the sheets that the save did not know of.
    pub(super) fn catch_up(&mut self, platform: &mut dyn Platform) {
        self.count = SHEETS.last(platform, self.count);
    }

    #[inline(never)]
    pub(super) fn add(
        &mut self,
        platform: &mut dyn Platform,
        session: &Session,
        buffer: &mut [u8],
    ) -> Result<(), FileError> {
        let date: String<10> = text!("{}", Date(platform.date()));
        let surface = ["Grass", "Sand", "Snow"][session.setup.surface as usize];
        let heading = Heading {
            teams: PerSide(Side::BOTH.map(|side| session.seat(side).name.as_str())),
            details: &[("Start", &date), ("Surface", surface)],
        };
        let mut out = crate::base::codec::Writer::new(buffer);
        sheet::write(&mut out, &heading, &session.record).or(Err(FileError::Failed))?;
        let length = out.finish().ok_or(FileError::Failed)?;
        platform.make_folder(FOLDER)?;
        platform.write_file(DRAFT, &buffer[..length])?;
        self.catch_up(platform);
        let number = self.count.checked_add(1).ok_or(FileError::Failed)?;
        platform.rename_file(DRAFT, &SHEETS.path(number))?;
        self.count = number;
        Ok(())
    }
}

fn shortened(value: Option<&str>) -> String<20> {
    let letters = value.unwrap_or("?").chars().take(10);
    letters.map(|letter| if letter.len_utf8() > 2 { '?' } else { letter }).collect()
}
