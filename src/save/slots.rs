//! Two files written in turn, so that one of them is always whole.

use core::ffi::CStr;

use super::numbered::Numbered;
use crate::base::platform::{FileError, Platform};

const FILES: [&CStr; 2] = [c"save-a.dat", c"save-b.dat"];
const KEPT: Numbered = Numbered { folder: "", stem: "kept-", extension: ".dat" };
const MOST_KEPT: u32 = 1000;
/// A slot is replaced only by a whole file, so a write that fails leaves no damage to report.
const DRAFT: &CStr = c"save.tmp";

const MAGIC: [u8; 4] = *b"KUBB";
pub const VERSION: u16 = 2;
/// The magic, the checksum of all that follows it, the version and the serial number.
pub const HEADER: usize = 14;
const SUMMED_FROM: usize = 8;

/// Why a slot that is there cannot be used. The later ones matter more to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    Damaged,
    Newer,
    Unreadable,
}

pub struct WholeSlot<'a> {
    pub version: u16,
    serial: u32,
    pub contents: &'a [u8],
    /// What is left of the buffer.
    pub room: &'a mut [u8],
}

pub struct Slots {
    newest: usize,
    serial: u32,
    /// Nothing is written until these are set aside.
    flaws: [Option<Flaw>; 2],
}

impl Slots {
    pub const fn new() -> Self {
        Self { newest: 1, serial: 0, flaws: [None; 2] }
    }

    /// Offers each whole slot to `load`, the newest first, and says whether it took one.
    pub fn read(
        &mut self,
        platform: &mut dyn Platform,
        buffer: &mut [u8],
        load: &mut dyn FnMut(WholeSlot) -> bool,
    ) -> bool {
        let first = self.open(platform, 0, buffer).map(|found| found.serial);
        let mut second_is_older = false;
        if let Some(second) = self.open(platform, 1, buffer) {
            let serial = second.serial;
            second_is_older = first.is_some_and(|first| serial.wrapping_sub(first) as i32 <= 0);
            if !second_is_older && self.offer(1, second, load) {
                return true;
            }
        }
        // The buffer holds one slot at a time, so these are read again.
        [(0, first.is_some()), (1, second_is_older)].into_iter().any(|(slot, is_whole)| {
            is_whole
                && self.open(platform, slot, buffer).is_some_and(|it| self.offer(slot, it, load))
        })
    }

    fn offer(
        &mut self,
        slot: usize,
        found: WholeSlot,
        load: &mut dyn FnMut(WholeSlot) -> bool,
    ) -> bool {
        let serial = found.serial;
        let taken = load(found);
        if taken {
            (self.newest, self.serial) = (slot, serial);
        } else {
            self.flaws[slot] = Some(Flaw::Damaged);
        }
        taken
    }

    fn open<'a>(
        &mut self,
        platform: &mut dyn Platform,
        slot: usize,
        buffer: &'a mut [u8],
    ) -> Option<WholeSlot<'a>> {
        let opened = match platform.read_file(FILES[slot], buffer) {
            // Release 0.1.0 left an empty slot whenever the disk was full.
            Ok(0) | Err(FileError::Missing) => return None,
            Ok(length) => unseal(buffer, length),
            Err(FileError::Failed) => Err(Flaw::Unreadable),
        };
        self.flaws[slot] = opened.as_ref().err().copied();
        opened.ok()
    }

    /// Marks the loaded slot as damaged, because part of it was invalid. The next write replaces
    /// it, so that the other slot stays whole.
    pub const fn condemn_newest(&mut self) {
        self.flaws[self.newest] = Some(Flaw::Damaged);
        self.newest = 1 - self.newest;
    }

    pub fn flaw(&self) -> Option<Flaw> {
        self.flaws[0].max(self.flaws[1])
    }

    /// Gives each flawed slot a name that no other file has.
    pub fn set_aside(&mut self, platform: &mut dyn Platform) {
        for (file, flaw) in FILES.into_iter().zip(&mut self.flaws) {
            if flaw.is_some()
                && let Some(name) = (1..=MOST_KEPT)
                    .map(|number| KEPT.path(number))
                    .find(|name| platform.read_file(name, &mut []) == Err(FileError::Missing))
                && platform.rename_file(file, &name) != Err(FileError::Failed)
            {
                *flaw = None;
            }
        }
    }

    /// `file` is the contents, after [`HEADER`] bytes of room.
    pub fn write(&mut self, platform: &mut dyn Platform, file: &mut [u8]) -> Result<(), FileError> {
        if self.flaw().is_some() {
            return Err(FileError::Failed);
        }
        let (slot, serial) = (1 - self.newest, self.serial.wrapping_add(1));
        file[..4].copy_from_slice(&MAGIC);
        file[SUMMED_FROM..10].copy_from_slice(&VERSION.to_le_bytes());
        file[10..HEADER].copy_from_slice(&serial.to_le_bytes());
        let checksum = crc32(&file[SUMMED_FROM..]);
        file[4..SUMMED_FROM].copy_from_slice(&checksum.to_le_bytes());
        platform.write_file(DRAFT, file)?;
        platform.rename_file(DRAFT, FILES[slot])?;
        (self.newest, self.serial) = (slot, serial);
        Ok(())
    }
}

pub fn unseal(buffer: &mut [u8], length: usize) -> Result<WholeSlot<'_>, Flaw> {
    let (file, room) = buffer.split_at_mut(length);
    let too_long = room.is_empty();
    let (header, contents) = file.split_first_chunk::<HEADER>().ok_or(Flaw::Damaged)?;
    let word = |at: usize| u32::from_le_bytes(core::array::from_fn(|byte| header[at + byte]));
    let version = u16::from_le_bytes([header[SUMMED_FROM], header[SUMMED_FROM + 1]]);
    let whole = word(4) == crc32(&file[SUMMED_FROM..]);
    match version {
        _ if !header.starts_with(&MAGIC) => Err(Flaw::Damaged),
        1..=VERSION if whole => Ok(WholeSlot { version, serial: word(10), contents, room }),
        _ if version > VERSION && (whole || too_long) => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}

/// The CRC-32 of zip and PNG, four bits at a time, so that its table fills two cache lines.
#[inline(never)]
fn crc32(bytes: &[u8]) -> u32 {
    const TABLE: [u32; 16] = {
        let mut table = [0; 16];
        let mut step = 0;
        while step < 64 {
            let crc = if step % 4 == 0 { step as u32 / 4 } else { table[step / 4] };
            table[step / 4] = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
            step += 1;
        }
        table
    };
    let nibble = |crc: u32| (crc >> 4) ^ TABLE[crc as usize & 15];
    !bytes.iter().fold(!0, |crc, &byte| nibble(nibble(crc ^ u32::from(byte))))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checksum_has_the_standard_check_value() {
        assert_eq!(super::crc32(b"123456789"), 0xcbf4_3926);
    }
}
