//! The cost model: instructions, and misses in the caches before the slow external RAM.

use std::ops::AddAssign;

const CYCLES_PER_INSTRUCTION: f64 = 1.5;
const CYCLES_PER_MISS: f64 = 250.0;
const CYCLES_PER_MS: f64 = 168_000.0;
const LINE_BYTES: u32 = 32;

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
    pub misses: [u64; 2],
}

impl Cost {
    pub fn modelled_ms(&self, revision: Revision) -> f64 {
        let misses = self.misses[revision as usize] as f64;
        (CYCLES_PER_INSTRUCTION * self.instructions as f64 + CYCLES_PER_MISS * misses)
            / CYCLES_PER_MS
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.misses = [0, 1].map(|revision| self.misses[revision] + other.misses[revision]);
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

    pub fn touch(&mut self, address: u32, bytes: u32, cost: &mut Cost) {
        for line in address / LINE_BYTES..(address + bytes).div_ceil(LINE_BYTES) {
            for (sets, misses) in self.sets.iter_mut().zip(&mut cost.misses) {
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
        let (mut caches, mut cost) = (Caches::<2>::new(), Cost::default());
        addresses.into_iter().for_each(|address| caches.touch(address, 4, &mut cost));
        cost.misses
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
        let cost = Cost { instructions: 112_000, misses: [672, 0] };
        assert_eq!(Revision::ALL.map(|revision| cost.modelled_ms(revision)), [2.0, 1.0]);
    }
}
