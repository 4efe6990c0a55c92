//! The cost model: instructions, misses in the caches before the slow external RAM, and what the
//! system does for the game. `docs/performance.md` says where each constant comes from.

use std::ops::AddAssign;

const CYCLES_PER_INSTRUCTION: f64 = 1.5;
const CYCLES_PER_MISS: f64 = 250.0;
const CYCLES_PER_MS: f64 = 168_000.0;
const LINE_BYTES: u32 = 32;
/// Measured on a device.
const MS_TO_SEND_A_FRAME: f64 = 1.7;
const MS_TO_WRITE_A_FILE: f64 = 82.0;
/// Assumed.
const MS_TO_OPEN_A_FILE: f64 = 1.0;
const BYTES_READ_PER_MS: f64 = 4000.0;

/// The two boards that Playdates have been built with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Revision {
    #[default]
    A,
    B,
}

impl Revision {
    pub const ALL: [Self; 2] = [Self::A, Self::B];

    pub(crate) const fn load_address(self) -> u32 {
        match self {
            Self::A => 0x6000_0000,
            Self::B => 0x9000_0000,
        }
    }

    const fn cache_bytes(self) -> u32 {
        match self {
            Self::A => 4 << 10,
            Self::B => 16 << 10,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub instructions: u64,
    /// By `Revision as usize`; 0 unless the caches are modelled.
    pub code_misses: [u64; 2],
    pub data_misses: [u64; 2],
}

impl Cost {
    pub const fn misses(&self, revision: Revision) -> u64 {
        self.code_misses[revision as usize] + self.data_misses[revision as usize]
    }

    pub fn modelled_ms(&self, revision: Revision) -> f64 {
        let misses = self.misses(revision) as f64;
        (CYCLES_PER_INSTRUCTION * self.instructions as f64 + CYCLES_PER_MISS * misses)
            / CYCLES_PER_MS
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        for revision in 0..Revision::ALL.len() {
            self.code_misses[revision] += other.code_misses[revision];
            self.data_misses[revision] += other.data_misses[revision];
        }
    }
}

/// What the system did in a call to the game, or straight after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SystemWork {
    pub rows_sent: usize,
    /// To be read, listed or looked for.
    pub files_opened: u32,
    pub bytes_read: usize,
    pub files_written: u32,
}

impl SystemWork {
    pub(crate) const fn open(&mut self, bytes_read: usize) {
        self.files_opened += 1;
        self.bytes_read += bytes_read;
    }

    pub fn modelled_ms(&self) -> f64 {
        let display = if self.rows_sent > 0 { MS_TO_SEND_A_FRAME } else { 0.0 };
        display
            + MS_TO_OPEN_A_FILE * f64::from(self.files_opened)
            + self.bytes_read as f64 / BYTES_READ_PER_MS
            + MS_TO_WRITE_A_FILE * f64::from(self.files_written)
    }
}

impl AddAssign for SystemWork {
    fn add_assign(&mut self, other: Self) {
        self.rows_sent += other.rows_sent;
        self.files_opened += other.files_opened;
        self.bytes_read += other.bytes_read;
        self.files_written += other.files_written;
    }
}

/// One cache of each revision, fed the same addresses.
pub(crate) struct Caches<const WAYS: usize> {
    /// For each revision and set, its lines from the most recently used.
    sets: [Vec<[u32; WAYS]>; 2],
}

impl<const WAYS: usize> Caches<WAYS> {
    pub fn new() -> Self {
        let count = |revision: Revision| (revision.cache_bytes() / LINE_BYTES) as usize / WAYS;
        Self { sets: Revision::ALL.map(|revision| vec![[u32::MAX; WAYS]; count(revision)]) }
    }

    pub fn touch(&mut self, address: u32, bytes: u32, misses: &mut [u64; 2]) {
        for line in address / LINE_BYTES..(address + bytes).div_ceil(LINE_BYTES) {
            for (sets, misses) in self.sets.iter_mut().zip(&mut *misses) {
                let index = line as usize & (sets.len() - 1);
                let mut newer = line;
                let is_hit = sets[index].iter_mut().any(|way| {
                    std::mem::swap(way, &mut newer);
                    newer == line
                });
                *misses += u64::from(!is_hit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn misses(addresses: impl IntoIterator<Item = u32>) -> [u64; 2] {
        let (mut caches, mut misses) = (Caches::<2>::new(), [0; 2]);
        addresses.into_iter().for_each(|address| caches.touch(address, 4, &mut misses));
        misses
    }

    #[test]
    fn a_second_pass_is_free_only_if_the_first_fitted() {
        let twice = |bytes| (0..bytes).step_by(4).chain((0..bytes).step_by(4));
        assert_eq!(misses(twice(4096)), [128, 128]);
        assert_eq!(misses(twice(8192)), [512, 256]);
    }

    #[test]
    fn the_least_recently_used_line_goes() {
        let [a, b, c] = [0, 8192, 16384];
        assert_eq!(misses([a, b, a, c, a]), [3, 3]);
        assert_eq!(misses([a, b, a, c, b]), [4, 4]);
        assert_eq!(misses([30]), [2, 2]);
    }

    #[test]
    fn a_millisecond_is_168_000_cycles() {
        let cost = Cost { instructions: 112_000, code_misses: [600, 0], data_misses: [72, 0] };
        assert_eq!(Revision::ALL.map(|revision| cost.modelled_ms(revision)), [2.0, 1.0]);
    }

    #[test]
    fn the_system_is_paid_for_sending_reading_and_writing() {
        let mut work = SystemWork::default();
        assert_eq!(work.modelled_ms(), 0.0);
        work.open(40_000);
        assert_eq!(work.modelled_ms(), 11.0);
        work += SystemWork { rows_sent: 1, files_written: 2, ..SystemWork::default() };
        assert_eq!(work.modelled_ms(), 1.7 + 11.0 + 164.0);
    }
}
