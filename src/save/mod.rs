//! What outlasts a launch: the profile, the matches in progress and the finished games.
//! See docs/saves.md.

pub mod archive;
mod check_file;
mod date;
mod numbered;
mod open_sheet;
mod shelf;
mod slots;

pub use date::Date;
pub use open_sheet::SheetLine;
pub use shelf::PLACES;

use crate::base::codec::{Loaded, Malformed, Reader, Stored, Writer};
use crate::base::platform::{FileError, Platform};
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use archive::Archive;
pub use check_file::CheckFile;
use shelf::{LONGEST_MATCH, Shelf, Snapshot};
use slots::{Flaw, HEADER, Slots};

const LONGEST_PROFILE: usize = 4096;
const LONGEST_SAVE: usize = LONGEST_PROFILE + PLACES * LONGEST_MATCH + 64;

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

pub struct Saves {
    pub archive: Archive,
    pub check_file: CheckFile,
    profile: Snapshot<LONGEST_PROFILE>,
    shelf: Shelf,
    preview: Session,
    slots: Slots,
    /// The disk lags behind the snapshots.
    unwritten: bool,
    /// The last write failed, and the player has been told.
    failing: bool,
    trouble: Option<Trouble>,
    /// Room for both slots at once.
    buffer: [u8; 2 * LONGEST_SAVE],
}

impl Saves {
    pub const fn new() -> Self {
        Self {
            archive: Archive::new(),
            check_file: CheckFile::new(),
            profile: Snapshot::new(),
            shelf: Shelf::new(),
            preview: Stored::BLANK,
            slots: Slots::new(),
            unwritten: false,
            failing: false,
            trouble: None,
            buffer: [0; _],
        }
    }

    /// Reads the newest whole save into a fresh `profile`.
    #[inline(never)]
    pub fn load(&mut self, platform: &mut dyn Platform, profile: &mut Profile) {
        let Self { archive, profile: snapshot, shelf, slots, buffer, preview, .. } = self;
        let mut complete = true;
        let mut read = |contents: &[u8]| -> Loaded {
            let mut from = Reader::new(contents);
            snapshot.read(&mut from)?;
            snapshot.restore(profile)?;
            archive.count.load(&mut from)?;
            complete = shelf.read(&mut from, preview)?;
            from.finish()
        };
        let rescued = slots.read(platform, buffer, &mut |contents| read(contents).is_ok());
        if !rescued {
            *profile = const { Profile::new() };
            archive.count = 0;
            shelf.clear();
            _ = snapshot.take(profile, buffer);
        } else if !complete {
            slots.condemn_newest();
        }
        archive.catch_up(platform);

        let Some(flaw) = slots.flaw() else { return };
        // A read may fail only this once, so the player decides what becomes of that file.
        if flaw != Flaw::Unreadable {
            slots.set_aside(platform);
        }
        self.unwritten = rescued;
        self.failing = self.slots.flaw().is_some();
        self.write(platform, Ok(()));
        self.trouble = Some(match flaw {
            _ if self.slots.flaw().is_some() => Trouble::Unreadable,
            Flaw::Newer => Trouble::Newer,
            _ if rescued && !complete => Trouble::MatchDamaged,
            _ => Trouble::Damaged { rescued },
        });
    }

    /// Moves unreadable slots out of the way, so that saving can begin again.
    pub fn set_aside(&mut self, platform: &mut dyn Platform) {
        self.slots.set_aside(platform);
        (self.unwritten, self.failing) = (true, false);
        self.write(platform, Ok(()));
    }

    pub const fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    pub const fn is_failing(&self) -> bool {
        self.failing
    }

    /// How many matches are in progress.
    pub fn matches(&self) -> usize {
        self.shelf.len()
    }

    /// Loads a match, counted from the last played, as the preview, and says when it was played.
    pub fn look_at(&mut self, index: usize) -> Option<Date> {
        let place = self.shelf.get(index)?;
        place.session.restore(&mut self.preview).ok().map(|()| place.played)
    }

    pub const fn preview(&self) -> &Session {
        &self.preview
    }

    /// The place of the last played match with this purpose that is begun and not yet won.
    pub fn unfinished(&mut self, purpose: Purpose) -> Option<usize> {
        (0..self.matches()).find(|&index| {
            self.look_at(index).is_some()
                && self.preview.purpose == purpose
                && self.preview.has_begun()
                && self.preview.series.winner().is_none()
        })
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
            let unplayed =
                |&index: &usize| self.look_at(index).is_some() && !self.preview.has_begun();
            if let Some(index) = (0..PLACES).rev().find(unplayed) {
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

    /// Writes whatever has changed in the profile, and in the match that is on the pitch.
    #[inline(never)]
    pub fn save(
        &mut self,
        platform: &mut dyn Platform,
        profile: &Profile,
        on_pitch: Option<&Session>,
    ) {
        let noted = self.profile.take(profile, &mut self.buffer).map(|changed| {
            self.unwritten |= changed;
        });
        let noted = noted.and(on_pitch.map_or(Ok(()), |session| self.note(platform, session)));
        self.write(platform, noted);
    }

    /// The player is leaving the pitch. A won match gives up its place once its sheet is filed.
    pub fn leave(&mut self, platform: &mut dyn Platform, profile: &Profile, session: &mut Session) {
        if session.shelved {
            self.save(platform, profile, Some(session));
            let filed = self.shelf.get(0).map(|place| place.filed);
            if session.series.winner().is_some() && filed == Some(session.series.game_number()) {
                session.shelved = false;
                self.delete(0);
            }
        }
    }

    fn note(&mut self, platform: &mut dyn Platform, session: &Session) -> Loaded {
        let place = self.shelf.first_mut().ok_or(Malformed)?;
        if place.session.take(session, &mut self.buffer)? {
            (place.played, self.unwritten) = (Date(platform.date()), true);
            debug_assert!(place.session.restore(&mut self.preview).is_ok(), "{:?}", session.game());
        }
        let number = session.series.game_number();
        if session.game().winner().is_some() && place.filed < number {
            self.archive.add(platform, session, &mut self.buffer).or(Err(Malformed))?;
            (place.filed, self.unwritten) = (number, true);
        }
        Ok(())
    }

    /// Reports the first of a run of failures, be it here or in what was to be `noted`.
    fn write(&mut self, platform: &mut dyn Platform, noted: Loaded) {
        self.unwritten = self.unwritten && self.write_slot(platform).is_err();
        let failed = self.unwritten || noted.is_err() || self.slots.flaw().is_some();
        if !core::mem::replace(&mut self.failing, failed) && failed {
            self.trouble = Some(Trouble::NotWritten);
        }
    }

    fn write_slot(&mut self, platform: &mut dyn Platform) -> Result<(), FileError> {
        let mut out = Writer::new(&mut self.buffer);
        out.bytes(&[0; HEADER]);
        self.profile.write(&mut out);
        self.archive.count.store(&mut out);
        self.shelf.write(&mut out);
        let length = out.finish().ok_or(FileError::Failed)?;
        self.slots.write(platform, &mut self.buffer[..length])
    }
}
