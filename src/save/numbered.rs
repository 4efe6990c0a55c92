//! Files numbered from 1, found without listing their folder.

use core::ffi::CStr;
use core::ops::Deref;

use crate::base::platform::{FileError, Platform};
use crate::base::text;

/// Ends the search on a disk that fails every read.
const LONGEST_STRIDE: u32 = 1 << 20;

pub struct Numbered {
    pub stem: &'static str,
    pub extension: &'static str,
}

pub struct Path(heapless::String<32>);

impl Deref for Path {
    type Target = CStr;

    fn deref(&self) -> &CStr {
        CStr::from_bytes_until_nul(self.0.as_bytes()).unwrap_or_default()
    }
}

impl Numbered {
    pub fn path(&self, number: u32) -> Path {
        Path(text!("{}{number:05}.{}\0", self.stem, self.extension))
    }

    /// The end of the run of files that follows number `known`. It takes one look if there is no
    /// such file, and about twenty if there are a thousand.
    #[inline(never)]
    pub fn last(&self, platform: &mut dyn Platform, known: u32) -> u32 {
        let mut is_there =
            |number| platform.read_file(&self.path(number), &mut []) != Err(FileError::Missing);
        let (mut last, mut stride) = (known, 1);
        while stride < LONGEST_STRIDE && is_there(last.saturating_add(stride)) {
            (last, stride) = (last.saturating_add(stride), stride * 2);
        }
        while stride > 1 {
            stride /= 2;
            if is_there(last.saturating_add(stride)) {
                last = last.saturating_add(stride);
            }
        }
        last
    }
}
