//! Values as bytes, in a layout that depends on neither the compiler nor the host.
//!
//! [`stored!`] makes a type storable. docs/saves.md gives the layout.

mod basics;
mod macros;

pub(crate) use macros::stored;

pub trait Stored: Sized {
    /// Something to load into. It need not be a value that would load.
    const BLANK: Self;

    fn store(&self, out: &mut Writer);

    /// Reads in place, so that no big value crosses the stack. After an error `self` holds a
    /// mixture, which must not be played.
    fn load(&mut self, from: &mut Reader) -> Loaded;
}

/// The bytes ran out, or hold something that the game cannot have stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

pub type Loaded = Result<(), Malformed>;

pub const fn require(sound: bool) -> Loaded {
    if sound { Ok(()) } else { Err(Malformed) }
}

pub struct Writer<'a> {
    buffer: &'a mut [u8],
    /// Counts on past the end of the buffer.
    length: usize,
}

impl<'a> Writer<'a> {
    pub const fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    #[inline(never)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let start = self.length;
        self.length += bytes.len();
        if let Some(room) = self.buffer.get_mut(start..self.length) {
            room.copy_from_slice(bytes);
        }
    }

    /// How many bytes were written, or `None` if they did not all fit.
    pub fn finish(self) -> Option<usize> {
        (self.length <= self.buffer.len()).then_some(self.length)
    }
}

impl core::fmt::Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}

pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..count).ok_or(Malformed)
    }

    /// For small values only.
    pub fn value<T: Stored>(&mut self) -> Result<T, Malformed> {
        let mut value = T::BLANK;
        value.load(self)?;
        Ok(value)
    }

    /// Refuses bytes that are left over.
    pub const fn finish(self) -> Loaded {
        require(self.0.is_empty())
    }
}

/// What comes back from storing a value and loading it.
#[cfg(test)]
pub fn round_trip<T: Stored>(value: &T) -> Result<T, Malformed> {
    let mut buffer = [0; 16384];
    let mut out = Writer::new(&mut buffer);
    value.store(&mut out);
    let length = out.finish().ok_or(Malformed)?;
    let mut from = Reader::new(&buffer[..length]);
    let value = from.value()?;
    from.finish().and(Ok(value))
}

#[cfg(test)]
mod tests;
