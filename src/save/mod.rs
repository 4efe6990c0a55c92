//! What outlasts a launch: the profile, the matches in progress and the finished games.
//! See docs/saves.md.

pub mod archive;
mod check_file;
mod date;
mod format1;
mod numbered;
mod open_sheet;
mod shelf;
mod slots;
mod snapshot;
mod upgrade;

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;

pub use date::Date;
pub use open_sheet::SheetLine;
pub use shelf::PLACES;

use crate::base::stored::{self, Blank, Decoder, Encoder, Malformed, NoRoom, Written};
use crate::career::best_throws;
use crate::career::people::People;
use minicbor::encode::write::Cursor;

use crate::base::platform::{FileError, Platform};
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use archive::{Archive, LONGEST_QUEUE};
pub use check_file::{CheckFile, LaunchTimes, SWINGS};
use shelf::{LONGEST_MATCH, MatchOutline, Shelf};
use slots::{Flaw, HEADER, Slots, WholeSlot};
use snapshot::Snapshot;

/// Room for a profile with the most people and bests.
const LONGEST_PROFILE: usize =
    52 * 1024 + best_throws::LONGEST_STORED + LONGEST_RUNS + LONGEST_GATHERINGS;
/// The latest dailies, the best ten of endless, and a round of each that is under way.
const LONGEST_RUNS: usize = 5 * 1024;
/// A party of eight in mid-throw, and a knock-out of eight full teams.
const LONGEST_GATHERINGS: usize = 4 * 1024;
const LONGEST_SAVE: usize = LONGEST_PROFILE + PLACES * LONGEST_MATCH + LONGEST_QUEUE + 256;

/// Something that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A save was kept aside. `rescued` says whether anything could be loaded.
    Damaged {
        rescued: bool,
    },
    /// A save was kept aside, and all of it was loaded but a match.
    MatchDamaged,
    Newer,
    /// Nothing is saved until [`Saves::set_aside`].
    Unreadable,
    NotWritten,
}

/// What came of a chance to write one file.
#[derive(Clone, Copy)]
pub struct WriteProgress {
    pub has_written: bool,
    pub has_more: bool,
}

pub struct Saves {
    pub archive: Archive,
    pub check_file: CheckFile,
    profile: Snapshot<LONGEST_PROFILE>,
    shelf: Shelf,
    preview: Session,
    slots: Slots,
    /// The snapshots hold changes that are not yet on the disk.
    unwritten: bool,
    /// The player has agreed to unreadable slots being moved.
    sets_aside: bool,
    /// The last write failed, and the player has been told.
    failing: bool,
    trouble: Option<Trouble>,
    written: bool,
    buffer: [u8; LONGEST_SAVE],
}

impl Saves {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            archive: Archive::new(),
            check_file: CheckFile::new(),
            profile: Snapshot::BLANK,
            shelf: Shelf::new(),
            preview: Session::BLANK,
            slots: Slots::new(),
            unwritten: false,
            sets_aside: false,
            failing: false,
            trouble: None,
            written: false,
            buffer: [0; _],
        }
    }

    /// Reads the newest whole save into `profile`, and says whether there was one.
    #[inline(never)]
    pub fn load(&mut self, platform: &mut dyn Platform, profile: &mut Profile) -> bool {
        let Self { archive, profile: snapshot, shelf, slots, buffer, preview, .. } = self;
        let (mut complete, unwritten) = (true, &mut self.unwritten);
        let rescued = slots.read(platform, buffer, &mut |slot| {
            // An older format is written again as today's.
            *unwritten = slot.version < slots::VERSION;
            read_slot(slot, (profile, archive, shelf), preview).map(|all| complete = all).is_ok()
        });
        if !rescued {
            clear((profile, archive, shelf));
        } else if !complete {
            slots.condemn_newest();
        }
        _ = snapshot.take(profile, buffer);

        let Some(flaw) = slots.flaw() else { return rescued };
        // A read may fail only this once, so the player decides what becomes of that file.
        if flaw != Flaw::Unreadable {
            slots.set_aside(platform);
        }
        self.unwritten = rescued && self.write_slot(platform).is_err();
        self.failing = self.slots.flaw().is_some();
        self.trouble = Some(match flaw {
            _ if self.slots.flaw().is_some() => Trouble::Unreadable,
            Flaw::Newer => Trouble::Newer,
            _ if rescued && !complete => Trouble::MatchDamaged,
            _ => Trouble::Damaged { rescued },
        });
        rescued
    }

    /// Has the next save move unreadable slots out of the way, so that saving can begin again.
    pub const fn set_aside(&mut self) {
        (self.sets_aside, self.unwritten, self.failing) = (true, true, false);
    }

    pub const fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Whether a slot has been written since this was last asked.
    pub const fn take_written(&mut self) -> bool {
        core::mem::replace(&mut self.written, false)
    }

    pub const fn is_failing(&self) -> bool {
        self.failing
    }

    /// How many matches are saved. A won match is among them until its card is left.
    pub fn matches(&self) -> usize {
        self.shelf.len()
    }

    /// How many of them nobody has won yet.
    pub fn matches_in_progress(&self) -> usize {
        self.shelf.outlines().filter(|(_, outline)| !outline.is_won).count()
    }

    /// Loads a match, counted from the last played, as the preview, and says when it was played.
    pub fn look_at(&mut self, index: usize) -> Option<Date> {
        let place = self.shelf.get(index)?;
        place.session.restore(&mut self.preview).ok().map(|()| place.played)
    }

    pub const fn preview(&self) -> &Session {
        &self.preview
    }

    /// The place of the last played match with this purpose that is begun and not yet won. A
    /// season's or a knock-out's is found even before its first throw, so that no tie has two.
    pub fn unfinished(&self, purpose: Purpose) -> Option<usize> {
        let is_due = matches!(purpose, Purpose::Season(..) | Purpose::KnockOut(_));
        let mut open =
            self.shelf.outlines().filter(|(_, it)| (it.has_begun || is_due) && !it.is_won);
        open.find(|(_, outline)| outline.purpose == purpose).map(|(index, _)| index)
    }

    /// Loads a match to be played on, and says whether there was one.
    pub fn resume(&mut self, index: usize, session: &mut Session) -> bool {
        session.shelved =
            self.shelf.get(index).is_some_and(|place| place.session.restore(session).is_ok());
        if session.shelved && index > 0 {
            self.shelf.bring_forward(index);
            self.unwritten = true;
        }
        session.shelved
    }

    /// Finds a new match a place, and says whether it has one. Only a match in which nothing has
    /// been thrown gives its place up unasked.
    pub fn admit(&mut self, session: &mut Session) -> bool {
        if !session.shelved && self.matches() == PLACES {
            let unplayed = self.shelf.outlines().rfind(|(_, outline)| !outline.has_begun);
            if let Some((index, _)) = unplayed {
                self.delete(index);
            }
        }
        session.shelved = session.shelved || self.shelf.add().is_some();
        session.shelved
    }

    pub fn delete(&mut self, index: usize) {
        self.shelf.remove(index);
        self.unwritten = true;
    }

    /// Updates the names in the saved matches after a person has been renamed.
    pub fn follow_names(&mut self, people: &People) {
        for index in 0..PLACES {
            if let Some(place) = self.shelf.get_mut(index)
                && place.session.restore(&mut self.preview).is_ok()
            {
                self.preview.follow_names(people);
                self.unwritten |= place.session.take(&self.preview, &mut self.buffer) == Ok(true);
            }
        }
    }

    /// Writes whatever has changed in the profile, and in the match that is on the pitch.
    #[inline(never)]
    pub fn save(
        &mut self,
        platform: &mut dyn Platform,
        profile: &Profile,
        on_pitch: Option<&Session>,
    ) {
        let noted = self.note_all(platform, profile, on_pitch);
        self.check_file.retry();
        while self.write(platform, noted.is_ok()).has_more {}
    }

    /// The same, but it stops after one file.
    #[inline(never)]
    pub fn save_a_file(
        &mut self,
        platform: &mut dyn Platform,
        profile: &Profile,
        on_pitch: Option<&Session>,
    ) -> WriteProgress {
        let noted = self.note_all(platform, profile, on_pitch);
        self.write(platform, noted.is_ok())
    }

    /// Reads at most so many bytes of the device check's file, and gives the count and the time.
    pub fn time_a_read(&mut self, platform: &mut dyn Platform, most: usize) -> (usize, Millis) {
        CheckFile::time_a_read(platform, &mut self.buffer[..most])
    }

    /// Dates a game on the pitch that has not yet had a baton thrown.
    pub fn note_start(&mut self, session: &Session, date: u32) {
        let (game, number) = (session.game(), session.series.game_number());
        if let Some(place) = self.shelf.get_mut(0).filter(|place| place.filed < number)
            && game.turn() == 1
            && game.tally().batons_thrown() == 0
        {
            place.started = Some(Date(date));
        }
    }

    /// The player is leaving the pitch. A won match gives up its place once its sheet is queued.
    pub fn leave(&mut self, platform: &mut dyn Platform, session: &mut Session) {
        let is_won = session.series.winner().is_some();
        if session.shelved && self.note(platform, session).is_ok() && is_won {
            session.shelved = false;
            self.delete(0);
        }
    }

    fn note_all(
        &mut self,
        platform: &mut dyn Platform,
        profile: &Profile,
        on_pitch: Option<&Session>,
    ) -> Written {
        let noted = self.profile.take(profile, &mut self.buffer).map(|changed| {
            self.unwritten |= changed;
        });
        noted.and(on_pitch.map_or(Ok(()), |session| self.note(platform, session)))
    }

    fn note(&mut self, platform: &mut dyn Platform, session: &Session) -> Written {
        let place = self.shelf.get_mut(0).ok_or(NoRoom)?;
        if place.session.take(session, &mut self.buffer)? {
            (place.played, self.unwritten) = (Date(platform.date()), true);
            place.outline = Some(MatchOutline::of(session));
            debug_assert!(place.session.restore(&mut self.preview).is_ok(), "{:?}", session.game());
        }
        let (game, number) = (session.game(), session.series.game_number());
        if game.winner().is_some() && place.filed < number {
            self.archive.enqueue(session, place.started, Date(platform.date()))?;
            (place.filed, place.started, self.unwritten) = (number, None, true);
        }
        Ok(())
    }

    /// Writes the next file that waits: the device check's, the save, and then each sheet that the
    /// save holds. Only the first of a run of failures is reported, and it is one if not all `is_noted`.
    fn write(&mut self, platform: &mut dyn Platform, is_noted: bool) -> WriteProgress {
        const MORE: WriteProgress = WriteProgress { has_written: true, has_more: true };
        if core::mem::take(&mut self.sets_aside) {
            self.slots.set_aside(platform);
            return MORE;
        }
        if core::mem::take(&mut self.check_file.times_a_save) {
            self.time_a_save(platform);
            return MORE;
        }
        if self.check_file.save(platform, &mut self.buffer) {
            return MORE;
        }
        let known = self.archive.last_number;
        let settled = self.archive.settle(platform, &mut self.buffer);
        self.unwritten |= self.archive.last_number != known;
        let files = settled.is_ok() && self.archive.has_waiting();
        let (has_written, is_flawed) = (self.unwritten || files, self.slots.flaw().is_some());
        let written = match self.unwritten {
            _ if is_flawed => Err(FileError::Failed),
            true => self.write_slot(platform).map(|_| self.unwritten = false),
            false if files => self.archive.file_first(platform),
            false => Ok(()),
        };
        if written.is_ok() && files && self.archive.has_waiting() {
            return MORE;
        }
        let failed = written.and(settled).is_err() || !is_noted;
        if !core::mem::replace(&mut self.failing, failed) && failed {
            self.trouble = Some(Trouble::NotWritten);
        }
        WriteProgress { has_written: has_written && !is_flawed, has_more: false }
    }

    #[inline(never)]
    fn time_a_save(&mut self, platform: &mut dyn Platform) {
        let start = platform.clock();
        if let Ok(length) = self.write_slot(platform) {
            let took = platform.clock().wrapping_sub(start);
            self.check_file.note(format_args!("Save: {length} bytes in {took} ms"));
        }
    }

    /// Gives its length.
    fn write_slot(&mut self, platform: &mut dyn Platform) -> Result<usize, FileError> {
        let mut out = Encoder::new(Cursor::new(&mut self.buffer[HEADER..]));
        stored::store_fields(&mut out, &[(0, &self.profile), (1, &self.archive), (2, &self.shelf)])
            .or(Err(FileError::Failed))?;
        let length = HEADER + out.writer().position();
        self.slots.write(platform, &mut self.buffer[..length])?;
        self.written = true;
        Ok(length)
    }
}

/// All that a slot holds.
type Contents<'a> = (&'a mut Profile, &'a mut Archive, &'a mut Shelf);

#[inline(never)]
fn clear((profile, archive, shelf): Contents) {
    profile.clear();
    archive.clear();
    shelf.clear();
}

/// Says whether every match could be read. `trial` is written over.
fn read_slot(
    slot: WholeSlot,
    (profile, archive, shelf): Contents,
    trial: &mut Session,
) -> Result<bool, Malformed> {
    clear((profile, archive, shelf));
    if slot.version == 1 {
        let from = &mut format1::Reader::new(slot.contents, slot.room);
        return upgrade::read(from, (profile, archive, shelf), trial);
    }
    let from = &mut Decoder::new(slot.contents);
    stored::load_fields(from, &mut [(0, profile), (1, archive), (2, shelf)])?;
    stored::require(from.position() == slot.contents.len())?;
    Ok(shelf.weed(trial))
}
