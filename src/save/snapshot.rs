//! A value as it was last stored, which tells whether it has changed since.

use heapless::Vec;
use minicbor::encode::Write;

use crate::base::stored::{
    self, Blank, Decoder, Encoder, Loaded, Malformed, NoRoom, Stored, Written,
};

/// Its fields are tagged, so it may be copied from one save to the next as it is.
pub struct Snapshot<const N: usize>(Vec<u8, N>);

impl<const N: usize> Snapshot<N> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Says whether the value had changed. If it does not fit, the snapshot stays as it was.
    pub fn take(&mut self, value: &dyn Stored, buffer: &mut [u8]) -> Result<bool, NoRoom> {
        let length = stored::to_bytes(value, &mut buffer[..N])?;
        let changed = self.0 != buffer[..length];
        if changed {
            self.copy(&buffer[..length])?;
        }
        Ok(changed)
    }

    /// Needs no buffer, but is left empty if the value does not fit.
    pub fn set(&mut self, value: &dyn Stored) -> Written {
        _ = self.0.resize(N, 0);
        let length = stored::to_bytes(value, &mut self.0);
        self.0.truncate(length.unwrap_or(0));
        length.map(drop)
    }

    #[inline(never)]
    pub fn restore<T: Stored + Blank>(&self, value: &mut T) -> Loaded {
        *value = T::BLANK;
        stored::from_bytes(&self.0, value)
    }

    fn copy(&mut self, bytes: &[u8]) -> Written {
        self.0.clear();
        self.0.extend_from_slice(bytes).or(Err(NoRoom))
    }
}

impl<const N: usize> Blank for Snapshot<N> {
    const BLANK: Self = Self(Vec::new());
}

impl<const N: usize> Stored for Snapshot<N> {
    fn store(&self, out: &mut Encoder) -> Written {
        out.writer_mut().write_all(&self.0).or(Err(NoRoom))
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let start = from.position();
        from.skip()?;
        self.copy(&from.input()[start..from.position()]).or(Err(Malformed))
    }
}
