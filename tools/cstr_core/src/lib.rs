//! Takes the place of crankstart's `cstr_core` dependency.
//!
//! crankstart owns the panic handler. It ends its message with a NUL, which the published crate's
//! `CString::new` refuses, so the message is dropped. This one accepts it.
#![no_std]

extern crate alloc;

use alloc::ffi::NulError;
pub use core::ffi::CStr;

pub struct CString(alloc::ffi::CString);

impl CString {
    pub fn new(text: &str) -> Result<Self, NulError> {
        alloc::ffi::CString::new(text.trim_end_matches('\0')).map(Self)
    }
}

impl core::ops::Deref for CString {
    type Target = CStr;

    fn deref(&self) -> &CStr {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_final_nul_is_accepted() {
        assert_eq!(&*CString::new("panic\0").unwrap(), c"panic");
        assert!(CString::new("pa\0nic").is_err());
    }
}
