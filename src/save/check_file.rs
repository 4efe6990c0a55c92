//! The text that the device check leaves for the tester to send back.

use core::ffi::CStr;
use core::fmt::{Arguments, Write};

use crate::base::platform::{FileError, Platform};

const PATH: &CStr = c"device-check.txt";

pub struct CheckFile(heapless::String<4096>);

impl CheckFile {
    pub(super) const fn new() -> Self {
        Self(heapless::String::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, text: Arguments) {
        let added = self.0.write_fmt(text);
        debug_assert!(added.is_ok(), "the device check is too long");
    }

    /// Writes it twice, so that it can say how long a write takes.
    pub fn write(&mut self, platform: &mut dyn Platform) -> Result<(), FileError> {
        let (start, length) = (platform.clock(), self.0.len());
        platform.write_file(PATH, self.0.as_bytes())?;
        let took = platform.clock().wrapping_sub(start);
        self.add(format_args!("\nWriting {length} bytes took {took} ms.\n"));
        platform.write_file(PATH, self.0.as_bytes())
    }
}
