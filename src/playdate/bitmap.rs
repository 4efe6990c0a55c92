//! The pixels of a bitmap that the system holds.

use core::ptr::null_mut;
use core::slice;

use crankstart_sys::{LCDBitmap, playdate_graphics};

use super::api::call;

/// The leftmost pixel is the top bit.
pub struct Pixels<'a> {
    /// At least 1, and enough for the width.
    pub row_bytes: usize,
    /// 1 is white.
    pub colour: &'a mut [u8],
}

impl Pixels<'_> {
    /// `None` for a null or empty bitmap.
    ///
    /// # Safety
    /// The bitmap must be null, or outlive the result and be reached through nothing else.
    pub unsafe fn of(graphics: &playdate_graphics, bitmap: *mut LCDBitmap) -> Option<Self> {
        if bitmap.is_null() {
            return None;
        }
        let (mut width, mut height, mut row_bytes) = (0, 0, 0);
        let (mut mask, mut data) = (null_mut(), null_mut());
        // SAFETY: the caller vouches for the bitmap, and the rest point to locals.
        unsafe {
            call!(
                graphics,
                getBitmapData(
                    bitmap,
                    &mut width,
                    &mut height,
                    &mut row_bytes,
                    &mut mask,
                    &mut data
                )
            );
        }
        if data.is_null() || width <= 0 || height <= 0 || row_bytes * 8 < width {
            return None;
        }
        let size = (row_bytes * height) as usize;
        // SAFETY: the picture is `height` rows of `row_bytes`.
        let colour = unsafe { slice::from_raw_parts_mut(data, size) };
        Some(Self { row_bytes: row_bytes as usize, colour })
    }
}
