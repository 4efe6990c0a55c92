//! The text that the device check leaves for the tester to send back.

use core::ffi::CStr;
use core::fmt::{Arguments, Write};

use crate::base::platform::Platform;

const PATH: &CStr = c"device-check.txt";

pub struct CheckFile {
    text: heapless::String<4096>,
    is_due: bool,
    /// Whether the last write succeeded. `None` while one is due.
    pub is_written: Option<bool>,
}

impl CheckFile {
    pub(super) const fn new() -> Self {
        Self { text: heapless::String::new(), is_due: false, is_written: None }
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    pub fn add(&mut self, text: Arguments) {
        let added = self.text.write_fmt(text);
        debug_assert!(added.is_ok(), "the device check is too long");
    }

    /// Has it written with the next save.
    pub const fn finish(&mut self) {
        (self.is_due, self.is_written) = (true, None);
    }

    /// Says whether it was due.
    pub(super) fn write(&mut self, platform: &mut dyn Platform) -> bool {
        let is_due = core::mem::take(&mut self.is_due);
        if is_due {
            self.is_written = Some(platform.write_file(PATH, self.text.as_bytes()).is_ok());
        }
        is_due
    }
}
