//! Two files written in turn, so that one of them is always whole.

use core::ffi::CStr;

use super::numbered::Numbered;
use crate::base::platform::{FileError, Platform};

const FILES: [&CStr; 2] = [c"save-a.dat", c"save-b.dat"];
const KEPT: Numbered = Numbered { stem: "kept-", extension: "dat" };

const MAGIC: [u8; 4] = *b"KUBB";
const VERSION: u16 = 1;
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

    /// Offers each whole slot's contents to `load`, the newest first, and says whether it took one.
    pub fn read(
        &mut self,
        platform: &mut dyn Platform,
        buffer: &mut [u8],
        load: &mut dyn FnMut(&[u8]) -> bool,
    ) -> bool {
        let (first, second) = buffer.split_at_mut(buffer.len() / 2);
        let found = [self.open(platform, 0, first), self.open(platform, 1, second)];
        let second_is_newer = match found {
            [Some((first, _)), Some((second, _))] => second.wrapping_sub(first).cast_signed() > 0,
            _ => false,
        };
        for slot in if second_is_newer { [1, 0] } else { [0, 1] } {
            let Some((serial, contents)) = found[slot] else { continue };
            if load(contents) {
                (self.newest, self.serial) = (slot, serial);
                return true;
            }
            self.flaws[slot] = Some(Flaw::Damaged);
        }
        false
    }

    fn open<'a>(
        &mut self,
        platform: &mut dyn Platform,
        slot: usize,
        buffer: &'a mut [u8],
    ) -> Option<(u32, &'a [u8])> {
        let opened = match platform.read_file(FILES[slot], buffer) {
            Ok(length) => unseal(&buffer[..length], length == buffer.len()),
            Err(FileError::Missing) => return None,
            Err(FileError::Failed) => Err(Flaw::Unreadable),
        };
        self.flaws[slot] = opened.err();
        opened.ok()
    }

    /// The slot that was loaded held something that could not be. The next write takes its place,
    /// so that the other stays whole.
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
            if flaw.is_some() {
                let name = KEPT.path(KEPT.last(platform, 0).saturating_add(1));
                if platform.rename_file(file, &name) != Err(FileError::Failed) {
                    *flaw = None;
                }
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
        platform.write_file(FILES[slot], file)?;
        (self.newest, self.serial) = (slot, serial);
        Ok(())
    }
}

/// The serial number and the contents. A file that is `cut_off` was too long for this version.
fn unseal(file: &[u8], cut_off: bool) -> Result<(u32, &[u8]), Flaw> {
    let (header, contents) = file.split_first_chunk::<HEADER>().ok_or(Flaw::Damaged)?;
    let word = |at: usize| u32::from_le_bytes(core::array::from_fn(|byte| header[at + byte]));
    let version = u16::from_le_bytes([header[SUMMED_FROM], header[SUMMED_FROM + 1]]);
    let whole = word(4) == crc32(&file[SUMMED_FROM..]);
    match version {
        _ if !header.starts_with(&MAGIC) => Err(Flaw::Damaged),
        VERSION if whole => Ok((word(10), contents)),
        _ if version > VERSION && (whole || cut_off) => Err(Flaw::Newer),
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
