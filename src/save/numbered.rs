//! Files that are named by a number, from 1.

use core::ffi::CStr;
use core::ops::Deref;

use crate::base::text;

pub struct Numbered {
    /// Empty, or ending in `/`.
    pub folder: &'static str,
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
        Path(text!("{}{}{number:05}{}\0", self.folder, self.stem, self.extension))
    }

    /// The number whose file has just this name, which is without its folder.
    pub fn number(&self, name: &str) -> Option<u32> {
        let digits = name.strip_prefix(self.stem)?.strip_suffix(self.extension)?;
        let is_padded = digits.len() == 5 || digits.len() > 5 && !digits.starts_with('0');
        digits.parse().ok().filter(|&number| number > 0 && is_padded && !digits.starts_with('+'))
    }
}
