//! Whole files in the data folder.

use core::ffi::CStr;

use crankstart_sys::ctypes::{c_char, c_void};
use crankstart_sys::{FileOptions, FileStat, playdate_file};

use super::api::call;
use crate::base::platform::FileError;

pub fn read(api: &playdate_file, path: &CStr, buffer: &mut [u8]) -> Result<usize, FileError> {
    // SAFETY: the path ends in a NUL.
    let file = unsafe { call!(api, open(path.as_ptr().cast(), FileOptions::kFileReadData)) };
    if file.is_null() {
        return Err(failure_at(api, path));
    }
    let mut filled = 0;
    let result = loop {
        let rest = &mut buffer[filled..];
        if rest.is_empty() {
            break Ok(filled);
        }
        // SAFETY: the file is open, and the length is the slice's.
        let count = unsafe { call!(api, read(file, rest.as_mut_ptr().cast(), rest.len() as u32)) };
        match usize::try_from(count) {
            Ok(0) => break Ok(filled),
            Ok(count) if count <= rest.len() => filled += count,
            _ => break Err(FileError::Failed),
        }
    };
    // SAFETY: the file is open, and not used again.
    unsafe { call!(api, close(file)) };
    result
}

pub fn write(api: &playdate_file, path: &CStr, bytes: &[u8]) -> Result<(), FileError> {
    // SAFETY: the path ends in a NUL.
    let file = unsafe { call!(api, open(path.as_ptr().cast(), FileOptions::kFileWrite)) };
    if file.is_null() {
        return Err(FileError::Failed);
    }
    // SAFETY: the file is open until the last call, and the length is the slice's.
    let (count, flushed, closed) = unsafe {
        (
            call!(api, write(file, bytes.as_ptr().cast(), bytes.len() as u32)),
            call!(api, flush(file)),
            call!(api, close(file)),
        )
    };
    // `flush` gives a count of bytes, so its success need not be 0.
    let whole = usize::try_from(count) == Ok(bytes.len()) && flushed >= 0 && closed == 0;
    whole.then_some(()).ok_or(FileError::Failed)
}

pub fn rename(api: &playdate_file, from: &CStr, to: &CStr) -> Result<(), FileError> {
    // SAFETY: both paths end in a NUL.
    let result = unsafe { call!(api, rename(from.as_ptr().cast(), to.as_ptr().cast())) };
    if result == 0 { Ok(()) } else { Err(failure_at(api, from)) }
}

pub fn make_folder(api: &playdate_file, path: &CStr) -> Result<(), FileError> {
    // SAFETY: the path ends in a NUL.
    let made = unsafe { call!(api, mkdir(path.as_ptr().cast())) } == 0;
    // The manual does not say whether a folder that is already there is an error.
    let is_there = made || stat(api, path).is_some_and(|stat| stat.isdir != 0);
    is_there.then_some(()).ok_or(FileError::Failed)
}

pub fn list(
    api: &playdate_file,
    path: &CStr,
    mut each: &mut dyn FnMut(&str),
) -> Result<(), FileError> {
    unsafe extern "C" fn pass_on(name: *const c_char, each: *mut c_void) {
        // SAFETY: the name ends in a NUL, and `each` is the local below, which outlives the call.
        let (name, each) =
            unsafe { (CStr::from_ptr(name.cast()), &mut *each.cast::<&mut dyn FnMut(&str)>()) };
        if let Ok(name) = name.to_str() {
            each(name);
        }
    }
    let each = (&raw mut each).cast();
    // SAFETY: the path ends in a NUL, and `pass_on` is called only before this returns.
    let result = unsafe { call!(api, listfiles(path.as_ptr().cast(), Some(pass_on), each, 0)) };
    if result == 0 { Ok(()) } else { Err(failure_at(api, path)) }
}

/// The system gives a failure's cause only as text, so look for the file.
fn failure_at(api: &playdate_file, path: &CStr) -> FileError {
    if stat(api, path).is_some() { FileError::Failed } else { FileError::Missing }
}

fn stat(api: &playdate_file, path: &CStr) -> Option<FileStat> {
    let mut stat = FileStat::default();
    // SAFETY: the path ends in a NUL, and `stat` is a local.
    (unsafe { call!(api, stat(path.as_ptr().cast(), &mut stat)) } == 0).then_some(stat)
}
