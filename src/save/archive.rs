//! Finished games, as score sheets in `games/`. A file is named by its number alone.
//!
//! A sheet first goes into the save, in the same write as its game's result, and is filed from
//! there. So a full disk loses no sheet, and no sheet exists for a game that the save shows as
//! unfinished.

use core::ffi::CStr;

use heapless::{String, Vec};

use super::Date;
use super::numbered::Numbered;
use super::open_sheet::{LONGEST_SHEET, OpenSheet};
use crate::base::platform::{FileError, Platform};
use crate::base::stored::{NoRoom, Written};
use crate::base::{stored, text};
use crate::career::bench::Bench;
use crate::career::session::Session;
use crate::rules::sheet::{self, HeaderValue, Heading, SheetReader};
use crate::rules::{MOST_PLAYERS, PerSide};
use crate::world::pitch::Side;

const FOLDER: &CStr = c"games";
const SHEETS: Numbered = Numbered { folder: "games/", stem: "", extension: ".txt" };
/// A sheet gets its number only once it is whole.
const DRAFT: &CStr = c"games/draft.tmp";
/// The list shows at most this many of the latest games.
const MOST_LISTED: usize = 4096;
/// About forty games.
pub const LONGEST_QUEUE: usize = LONGEST_SHEET;
/// Once this much waits for room on the disk, further sheets go without their position lines.
const LONGEST_WITH_POSITIONS: usize = LONGEST_QUEUE / 4;
const END_OF_SHEET: char = '\0';

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetSummary {
    /// At most ten letters each.
    pub names: PerSide<String<20>>,
    pub winner: Option<Side>,
    /// Such as `2026-06-19`.
    pub date: String<20>,
}

pub struct Archive {
    /// The number of the last sheet filed.
    pub(super) last_number: u32,
    /// The sheets that wait to be filed, the oldest first.
    pub(super) queue: String<LONGEST_QUEUE>,
    listed: Vec<u32, MOST_LISTED>,
    pub sheet: OpenSheet,
}

impl Archive {
    pub(super) const fn new() -> Self {
        Self { last_number: 0, queue: String::new(), listed: Vec::new(), sheet: OpenSheet::new() }
    }

    pub(super) fn clear(&mut self) {
        self.last_number = 0;
        self.queue.clear();
    }

    pub const fn last_number(&self) -> u32 {
        self.last_number
    }

    /// Looks which sheets there are, since the owner may have added or removed some.
    #[inline(never)]
    pub fn list(&mut self, platform: &mut dyn Platform) -> Result<(), FileError> {
        let listed = &mut self.listed;
        listed.clear();
        platform.list_folder(FOLDER, &mut |name| {
            let Some(number) = SHEETS.number(name) else { return };
            if listed.is_full() && listed[0] < number {
                listed.remove(0);
            }
            _ = listed.insert(listed.partition_point(|&other| other < number), number);
        })
    }

    /// The numbers that [`list`](Self::list) found, the oldest first.
    pub fn listed(&self) -> &[u32] {
        &self.listed
    }

    /// Makes a game's sheet the open one, and says whether it could be read.
    pub fn open(&mut self, platform: &mut dyn Platform, number: u32) -> bool {
        self.sheet.open(platform, &SHEETS.path(number))
    }

    /// Reads only the top of a sheet, and closes the open one. `None` if the file is gone or is no
    /// sheet.
    #[inline(never)]
    pub fn summary(&mut self, platform: &mut dyn Platform, number: u32) -> Option<SheetSummary> {
        let sheet = SheetReader::new(self.sheet.glance(platform, &SHEETS.path(number))?).ok()?;
        Some(SheetSummary {
            names: PerSide(Side::BOTH.map(|side| shortened(sheet.team_name(side)))),
            winner: sheet.named_winner(),
            date: shortened(sheet.header("Start")),
        })
    }

    /// A game whose start is not known is dated `today`, with no time.
    #[inline(never)]
    pub(super) fn enqueue(
        &mut self,
        session: &Session,
        started: Option<Date>,
        today: Date,
    ) -> Written {
        let start = started.map_or_else(|| text!("{today}"), Date::with_time);
        let surface = ["Grass", "Sand", "Snow"][session.setup.surface as usize];
        let benches = Side::BOTH.map(|side| session.bench(side));
        let names = benches.map(Bench::name);
        let players: [Vec<&str, MOST_PLAYERS>; 2] =
            benches.map(|bench| bench.seats().iter().map(|seat| seat.name.as_str()).collect());
        let heading = Heading {
            teams: PerSide(names.each_ref().map(|name| name.as_str())),
            players: PerSide(players.each_ref().map(|names| names.as_slice())),
            details: &[("Start", &start), ("Surface", surface)],
        };
        let before = self.queue.len();
        let with_positions =
            Some(Some(&session.survey)).filter(|_| before < LONGEST_WITH_POSITIONS);
        for survey in with_positions.into_iter().chain([None]) {
            let written = sheet::write(&mut self.queue, &heading, &session.record, survey).is_ok();
            if written && self.queue.push(END_OF_SHEET).is_ok() {
                return Ok(());
            }
            self.queue.truncate(before);
        }
        Err(NoRoom)
    }

    /// Finds a free number for the first sheet that waits. Save before filing it: if the power
    /// fails just after the filing, the sheet is found under that number and is not filed twice.
    #[inline(never)]
    pub(super) fn settle(
        &mut self,
        platform: &mut dyn Platform,
        buffer: &mut [u8],
    ) -> Result<(), FileError> {
        while let Some((sheet, _)) = self.queue.split_once(END_OF_SHEET) {
            match platform.read_file(&SHEETS.path(self.next_number()?), buffer) {
                Ok(length) if buffer[..length] == *sheet.as_bytes() => self.count_filed(),
                Err(FileError::Missing) if self.last_number > 0 => break,
                Err(FileError::Failed) => return Err(FileError::Failed),
                _ => return self.catch_up(platform),
            }
        }
        Ok(())
    }

    pub(super) fn has_waiting(&self) -> bool {
        self.queue.contains(END_OF_SHEET)
    }

    /// Files the first sheet that waits, once a save holds it. It fails if the number is taken.
    #[inline(never)]
    pub(super) fn file_first(&mut self, platform: &mut dyn Platform) -> Result<(), FileError> {
        let (sheet, _) = self.queue.split_once(END_OF_SHEET).ok_or(FileError::Missing)?;
        let path = SHEETS.path(self.next_number()?);
        if platform.read_file(&path, &mut []) != Err(FileError::Missing) {
            return Err(FileError::Failed);
        }
        platform.make_folder(FOLDER)?;
        platform.write_file(DRAFT, sheet.as_bytes())?;
        platform.rename_file(DRAFT, &path)?;
        self.count_filed();
        Ok(())
    }

    /// Moves the count past any sheets on the disk that the save did not know of.
    fn catch_up(&mut self, platform: &mut dyn Platform) -> Result<(), FileError> {
        if self.list(platform) == Err(FileError::Failed) {
            return Err(FileError::Failed);
        }
        self.last_number = self.last_number.max(self.listed.last().copied().unwrap_or(0));
        Ok(())
    }

    fn next_number(&self) -> Result<u32, FileError> {
        self.last_number.checked_add(1).ok_or(FileError::Failed)
    }

    fn count_filed(&mut self) {
        let end = self.queue.find(END_OF_SHEET).map_or(0, |at| at + END_OF_SHEET.len_utf8());
        self.queue.drain(..end);
        self.last_number += 1;
    }
}

impl stored::Stored for Archive {
    fn store(&self, out: &mut stored::Encoder) -> Written {
        stored::store_fields(out, &[(0, &self.last_number), (1, &self.queue)])
    }

    fn load(&mut self, from: &mut stored::Decoder) -> stored::Loaded {
        stored::load_fields(from, &mut [(0, &mut self.last_number), (1, &mut self.queue)])
    }
}

fn shortened(value: Option<HeaderValue>) -> String<20> {
    let Some(value) = value else { return text!("?") };
    let letters = value.chars().take(10);
    letters.map(|letter| if letter.len_utf8() > 2 { '?' } else { letter }).collect()
}
