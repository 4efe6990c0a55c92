//! The system's label font, copied out glyph by glyph so that the game draws it itself.

use core::ffi::{CStr, c_int};
use core::ptr::{null, null_mut};

use crankstart_sys::{LCDBitmap, LCDFont, LCDFontGlyph, playdate_graphics};

use super::api::call;
use super::bitmap::Pixels;
use crate::base::platform::SystemGlyph;

const PATH: &CStr = c"/System/Fonts/Roobert-10-Bold.pft";

pub struct FirmwareFont {
    graphics: &'static playdate_graphics,
    /// Null where the system lacks the font.
    font: *mut LCDFont,
}

impl FirmwareFont {
    pub fn load(graphics: &'static playdate_graphics) -> Self {
        let mut error = null();
        // SAFETY: the path ends in a NUL, and `error` is a local.
        let font = unsafe { call!(graphics, loadFont(PATH.as_ptr().cast(), &mut error)) };
        Self { graphics, font }
    }

    /// `None` too for a glyph larger than [`SystemGlyph`] holds.
    pub fn glyph(&self, letter: char) -> Option<SystemGlyph> {
        let (_, bitmap, advance) = self.find(letter)?;
        let mut glyph = SystemGlyph { rows: [0; 16], advance: advance.try_into().ok()? };
        // SAFETY: the font is never freed, and this view ends here.
        let Some(pixels) = (unsafe { Pixels::of(self.graphics, bitmap) }) else {
            // Only a space may have no picture.
            return (letter == ' ').then_some(glyph);
        };
        let height = pixels.colour.len() / pixels.row_bytes;
        if pixels.width > u16::BITS as usize || height > glyph.rows.len() {
            return None;
        }
        let within_width = u16::MAX << (u16::BITS as usize - pixels.width);
        for (y, ink) in glyph.rows[..height].iter_mut().enumerate() {
            let row = |plane: &[u8]| {
                let row = &plane[y * pixels.row_bytes..][..pixels.row_bytes];
                u16::from_be_bytes([row[0], row.get(1).copied().unwrap_or(0)])
            };
            *ink = !row(pixels.colour) & pixels.mask.map_or(u16::MAX, row) & within_width;
        }
        Some(glyph)
    }

    pub fn kerning(&self, left: char, right: char) -> i8 {
        self.find(left).map_or(0, |(glyph, ..)| {
            // SAFETY: the glyph is the font's.
            let change =
                unsafe { call!(self.graphics, getGlyphKerning(glyph, left.into(), right.into())) };
            change.try_into().unwrap_or(0)
        })
    }

    fn find(&self, letter: char) -> Option<(*mut LCDFontGlyph, *mut LCDBitmap, c_int)> {
        if self.font.is_null() {
            return None;
        }
        // SAFETY: the font is loaded.
        let page = unsafe { call!(self.graphics, getFontPage(self.font, letter.into())) };
        if page.is_null() {
            return None;
        }
        let (mut bitmap, mut advance) = (null_mut(), 0);
        // SAFETY: the page is the letter's, and the rest point to locals.
        let glyph = unsafe {
            call!(self.graphics, getPageGlyph(page, letter.into(), &mut bitmap, &mut advance))
        };
        (!glyph.is_null()).then_some((glyph, bitmap, advance))
    }
}
