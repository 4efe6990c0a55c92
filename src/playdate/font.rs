//! The system's label font, copied out glyph by glyph so that the game draws it itself.

use core::ffi::{CStr, c_int};
use core::ptr::{null, null_mut};

use crankstart_sys::{
    LCDBitmap, LCDBitmapFlip, LCDColor, LCDFont, LCDFontGlyph, LCDSolidColor, playdate_graphics,
};

use super::api::call;
use super::bitmap::Pixels;
use crate::base::platform::SystemGlyph;

const PATH: &CStr = c"/System/Fonts/Roobert-10-Bold.pft";
const WHITE: LCDColor = LCDSolidColor::kColorWhite as LCDColor;
/// In pixels: larger than a [`SystemGlyph`], so that one which is too large shows.
const PAPER: c_int = 24;

pub struct FirmwareFont {
    graphics: &'static playdate_graphics,
    /// Null where the system lacks the font.
    font: *mut LCDFont,
    /// What each glyph is drawn on. It is null without a font.
    paper: *mut LCDBitmap,
}

impl FirmwareFont {
    pub fn load(graphics: &'static playdate_graphics) -> Self {
        let mut error = null();
        // SAFETY: the path ends in a NUL, and `error` is a local.
        let font = unsafe { call!(graphics, loadFont(PATH.as_ptr().cast(), &mut error)) };
        // SAFETY: a solid colour is passed as its number.
        let new_paper = || unsafe { call!(graphics, newBitmap(PAPER, PAPER, WHITE)) };
        Self { graphics, font, paper: if font.is_null() { null_mut() } else { new_paper() } }
    }

    /// `None` too for a glyph larger than [`SystemGlyph`] holds.
    pub fn glyph(&self, letter: char) -> Option<SystemGlyph> {
        let (_, bitmap, advance) = self.find(letter)?;
        let mut glyph = SystemGlyph { rows: [0; 16], advance: advance.try_into().ok()? };
        if bitmap.is_null() {
            // Only a space may have no picture.
            return (letter == ' ').then_some(glyph);
        }
        let pixels = self.print(bitmap)?;
        for (y, row) in pixels.colour.chunks_exact(pixels.row_bytes).enumerate() {
            let (&left, beyond) = row.split_first_chunk()?;
            let ink = !u16::from_be_bytes(left);
            if *beyond.first()? != u8::MAX || ink != 0 && y >= glyph.rows.len() {
                return None;
            }
            if let Some(row) = glyph.rows.get_mut(y) {
                *row = ink;
            }
        }
        Some(glyph)
    }

    /// A font stores its glyphs cropped, and only drawing one is sure to put the margins back.
    fn print(&self, glyph: *mut LCDBitmap) -> Option<Pixels<'_>> {
        if self.paper.is_null() {
            return None;
        }
        // SAFETY: neither bitmap is ever freed, and no earlier view of the paper is alive.
        unsafe {
            call!(self.graphics, clearBitmap(self.paper, WHITE));
            call!(self.graphics, pushContext(self.paper));
            call!(self.graphics, drawBitmap(glyph, 0, 0, LCDBitmapFlip::kBitmapUnflipped));
            call!(self.graphics, popContext());
            Pixels::of(self.graphics, self.paper)
        }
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
