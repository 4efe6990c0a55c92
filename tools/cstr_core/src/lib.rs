//! Takes the place of crankstart's `cstr_core` dependency, which needs unstable Rust.
#![no_std]

extern crate alloc;

use alloc::borrow::Cow;
use alloc::ffi::NulError;

/// crankstart-sys's `c_char`. On Apple silicon that is not `core`'s, which is signed.
type SystemChar = cfg_select! {
    any(target_arch = "arm", target_arch = "aarch64") => u8,
    _ => i8,
};

pub struct CString(alloc::ffi::CString);

impl CString {
    pub fn new(text: &str) -> Result<Self, NulError> {
        alloc::ffi::CString::new(text).map(Self)
    }

    pub fn as_ptr(&self) -> *const SystemChar {
        self.0.as_ptr().cast()
    }
}

#[derive(Debug)]
pub struct CStr<'a>(&'a core::ffi::CStr);

impl<'a> CStr<'a> {
    /// # Safety
    /// As [`core::ffi::CStr::from_ptr`].
    #[allow(unsafe_code)]
    pub unsafe fn from_ptr(text: *const SystemChar) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { core::ffi::CStr::from_ptr(text.cast()) })
    }

    pub fn to_string_lossy(&self) -> Cow<'a, str> {
        self.0.to_string_lossy()
    }
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use super::*;

    #[test]
    fn text_survives_the_trip_through_a_pointer() {
        let text = CString::new("Rone på Gotland").unwrap();
        // SAFETY: `text` ends in a NUL, and outlives the borrow.
        let read = unsafe { CStr::from_ptr(text.as_ptr()) };
        assert_eq!(read.to_string_lossy(), "Rone på Gotland");
    }
}
