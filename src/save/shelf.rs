//! The matches in progress, kept as bytes, the last played first.

use heapless::Vec;

use super::Date;
use crate::base::codec::{Loaded, Malformed, Reader, Stored, Writer, require};
use crate::career::session::Session;

pub const PLACES: usize = 4;
/// A match with a full record fits.
pub const LONGEST_MATCH: usize = 4096;

/// A value as it was last stored.
pub struct Snapshot<const N: usize> {
    bytes: [u8; N],
    length: usize,
}

impl<const N: usize> Snapshot<N> {
    pub const fn new() -> Self {
        Self { bytes: [0; N], length: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Says whether the value had changed.
    pub fn take(&mut self, value: &impl Stored, buffer: &mut [u8]) -> Result<bool, Malformed> {
        let mut out = Writer::new(&mut buffer[..N]);
        value.store(&mut out);
        let length = out.finish().ok_or(Malformed)?;
        let changed = self.bytes() != &buffer[..length];
        if changed {
            self.set(&buffer[..length])?;
        }
        Ok(changed)
    }

    pub fn restore(&self, value: &mut impl Stored) -> Loaded {
        let mut from = Reader::new(self.bytes());
        value.load(&mut from)?;
        from.finish()
    }

    pub fn write(&self, out: &mut Writer) {
        (self.length as u16).store(out);
        out.bytes(self.bytes());
    }

    pub fn read(&mut self, from: &mut Reader) -> Loaded {
        let length: u16 = from.value()?;
        self.set(from.bytes(length.into())?)
    }

    fn set(&mut self, bytes: &[u8]) -> Loaded {
        self.bytes.get_mut(..bytes.len()).ok_or(Malformed)?.copy_from_slice(bytes);
        self.length = bytes.len();
        Ok(())
    }
}

pub struct Place {
    pub played: Date,
    /// How many of the match's games are in the archive.
    pub filed: u8,
    pub session: Snapshot<LONGEST_MATCH>,
}

pub struct Shelf {
    places: [Place; PLACES],
    /// The places in use. They are too big to move.
    order: Vec<usize, PLACES>,
}

impl Shelf {
    pub const fn new() -> Self {
        let places = [const { Place { played: Date(0), filed: 0, session: Snapshot::new() } }; _];
        Self { places, order: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn get(&self, index: usize) -> Option<&Place> {
        Some(&self.places[*self.order.get(index)?])
    }

    pub fn first_mut(&mut self) -> Option<&mut Place> {
        Some(&mut self.places[*self.order.first()?])
    }

    /// Puts an empty place first, if one is free.
    pub fn add(&mut self) -> Option<&mut Place> {
        let free = (0..PLACES).find(|place| !self.order.contains(place))?;
        self.order.insert(0, free).ok()?;
        let place = &mut self.places[free];
        (place.filed, place.session.length) = (0, 0);
        Some(place)
    }

    pub fn bring_forward(&mut self, index: usize) {
        for later in (1..=index).rev() {
            self.order.swap(later - 1, later);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.len() {
            self.order.remove(index);
        }
    }

    pub fn clear(&mut self) {
        self.order.clear();
    }

    /// The last played goes last.
    pub fn write(&self, out: &mut Writer) {
        (self.len() as u8).store(out);
        for place in self.order.iter().rev().map(|&place| &self.places[place]) {
            (place.played.0, place.filed).store(out);
            place.session.write(out);
        }
    }

    /// Tries each match in `trial`, leaves out those that do not load, and says whether all did.
    pub fn read(&mut self, from: &mut Reader, trial: &mut Session) -> Result<bool, Malformed> {
        self.clear();
        let count = usize::from(from.value::<u8>()?);
        require(count <= PLACES)?;
        for _ in 0..count {
            let place = self.add().ok_or(Malformed)?;
            (place.played.0, place.filed) = from.value()?;
            place.session.read(from)?;
            if place.session.restore(trial).is_err() {
                self.remove(0);
            }
        }
        Ok(self.len() == count)
    }
}
