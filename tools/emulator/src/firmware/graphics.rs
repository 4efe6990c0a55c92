//! `playdate->graphics`: the frame buffer, bitmaps and the system's label font.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kubb_script::{FRAME_BYTES, Screen};

use super::{Call, NOTHING, NULL, unknown};
use crate::cpu::FRAME;

const FONT_PATH: &str = "/System/Fonts/Roobert-10-Bold.pft";
/// Assumed.
const FONT_FILE_BYTES: usize = 8 << 10;
/// Handles that need no state. A page's and a glyph's add their first letter's code.
const FONT: u32 = 0x5000_0000;
const PAGES: u32 = 0x5100_0000;
const GLYPHS: u32 = 0x5200_0000;

#[derive(Clone, Copy)]
struct SystemBitmap {
    width: u32,
    height: u32,
    row_bytes: u32,
    mask: u32,
    data: u32,
    /// The clear columns and rows that were cropped from its left and top.
    margins: [u32; 2],
}

#[derive(Default)]
pub(crate) struct Graphics {
    bitmaps: BTreeMap<u32, SystemBitmap>,
    glyph_bitmaps: BTreeMap<char, u32>,
    /// The bitmap that is being drawn on.
    context: Option<u32>,
}

impl Call<'_, '_> {
    pub(super) fn graphics(&mut self, slot: u32) -> Result<u32> {
        let [first, second, third, fourth] = self.cpu.arguments()?;
        match slot {
            11 => self.push_context(first),
            12 => self.firmware.graphics.context.take().map(|_| NOTHING).context("none to pop"),
            13 => self.draw_bitmap(first, [second, third], fourth),
            23 => self.new_bitmap(first, second, third),
            28 => self.get_bitmap_data(),
            29 => self.clear_bitmap(first, second),
            36 => self.load_font(first),
            37 => self.get_font_page(first, second),
            38 => self.get_page_glyph(first, second, third, fourth),
            39 => self.get_glyph_kerning(first, second, third),
            // getFrame
            41 => Ok(self.frame_address()),
            // markUpdatedRows
            45 => self.device.mark_rows(first as i32, second as i32).map(|()| NOTHING),
            _ => unknown(),
        }
    }

    pub fn frame_address(&self) -> u32 {
        FRAME + u32::from(self.rig.misaligns_frame)
    }

    fn new_bitmap(&mut self, width: u32, height: u32, colour: u32) -> Result<u32> {
        ensure!(width <= 4096 && height <= 4096, "a bitmap of {width} x {height}");
        let row_bytes = width.div_ceil(32) * 4;
        let data = self.allocate(row_bytes * height)?;
        let handle =
            self.keep(SystemBitmap { width, height, row_bytes, mask: NULL, data, margins: [0; 2] });
        self.clear_bitmap(handle, colour).map(|_| handle)
    }

    fn clear_bitmap(&mut self, handle: u32, colour: u32) -> Result<u32> {
        ensure!(colour <= 1, "the stand-in makes only black or white bitmaps");
        let SystemBitmap { height, row_bytes, data, .. } = self.bitmap(handle)?;
        self.cpu.write(data, &vec![0xff * colour as u8; (row_bytes * height) as usize])?;
        Ok(NOTHING)
    }

    fn push_context(&mut self, handle: u32) -> Result<u32> {
        self.bitmap(handle)?;
        ensure!(self.firmware.graphics.context.replace(handle).is_none(), "a second context");
        Ok(NOTHING)
    }

    fn draw_bitmap(&mut self, handle: u32, at: [u32; 2], flip: u32) -> Result<u32> {
        let paper = self.firmware.graphics.context.context("the game draws the screen itself")?;
        let (glyph, paper) = (self.bitmap(handle)?, self.bitmap(paper)?);
        ensure!(at == [0; 2] && flip as u8 == 0 && glyph.mask != NULL, "only glyphs, as they are");
        let mask = self.cpu.read(glyph.mask, glyph.row_bytes * glyph.height)?;
        let mut pixels = self.cpu.read(paper.data, paper.row_bytes * paper.height)?;
        for (y, x) in (0..glyph.height).flat_map(|y| (0..glyph.width).map(move |x| (y, x))) {
            let is_ink = mask[(y * glyph.row_bytes + x / 8) as usize] << (x % 8) >= 0x80;
            let (x, y) = (x + glyph.margins[0], y + glyph.margins[1]);
            if is_ink && x < paper.width && y < paper.height {
                pixels[(y * paper.row_bytes + x / 8) as usize] &= !(0x80 >> (x % 8));
            }
        }
        self.cpu.write(paper.data, &pixels).map(|()| NOTHING)
    }

    fn keep(&mut self, bitmap: SystemBitmap) -> u32 {
        let handle = self.new_handle();
        self.firmware.graphics.bitmaps.insert(handle, bitmap);
        handle
    }

    fn bitmap(&self, handle: u32) -> Result<SystemBitmap> {
        self.firmware.graphics.bitmaps.get(&handle).copied().context("no such bitmap")
    }

    fn get_bitmap_data(&mut self) -> Result<u32> {
        let [handle, pointers @ ..] = self.cpu.arguments::<6>()?;
        let SystemBitmap { width, height, row_bytes, mask, data, .. } = self.bitmap(handle)?;
        for (pointer, value) in pointers.into_iter().zip([width, height, row_bytes, mask, data]) {
            self.cpu.write_out(pointer, value)?;
        }
        Ok(NOTHING)
    }

    pub(super) fn screen_of(&self, handle: u32) -> Result<Screen> {
        let SystemBitmap { width, height, data, .. } = self.bitmap(handle)?;
        ensure!((width, height) == (400, 240), "a bitmap of {width} x {height}, not 400 x 240");
        Ok(Screen::from_frame(&self.cpu.read(data, FRAME_BYTES as u32)?))
    }

    fn load_font(&mut self, path: u32) -> Result<u32> {
        let font = self.rig.system_font.as_ref();
        let is_asked_for = self.cpu.text(path)? == FONT_PATH;
        let Some(font) = font.filter(|_| is_asked_for) else { return Ok(NULL) };
        self.firmware.work.open(FONT_FILE_BYTES);
        for (&letter, glyph) in &font.glyphs {
            // Cropped to its ink, as in Panic's fonts. It is black, and opaque where there is ink.
            let inked = glyph.rows.iter().fold(0, |all, row| all | row);
            let left = inked.leading_zeros() % 16;
            let top = glyph.rows.iter().position(|&row| row != 0).unwrap_or(0);
            let end = glyph.rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
            let rows = glyph.rows[top..end].iter().flat_map(|row| (row << left).to_be_bytes());
            let (mask, data) = (self.allocate(32)?, self.allocate(32)?);
            self.cpu.write(mask, &Vec::from_iter(rows))?;
            self.cpu.write(data, &[0; 32])?;
            let (width, height) = (16 - left - inked.trailing_zeros(), (end - top) as u32);
            let margins = [left, top as u32];
            let bitmap =
                self.keep(SystemBitmap { width, height, row_bytes: 2, mask, data, margins });
            self.firmware.graphics.glyph_bitmaps.insert(letter, bitmap);
        }
        Ok(FONT)
    }

    fn get_font_page(&self, font: u32, code: u32) -> Result<u32> {
        ensure!(font == FONT, "no such font");
        let mut letters = self.firmware.graphics.glyph_bitmaps.keys();
        let has_page = letters.any(|&letter| u32::from(letter) >> 8 == code >> 8);
        Ok(if has_page { PAGES + (code & !0xff) } else { NULL })
    }

    fn get_page_glyph(&mut self, page: u32, code: u32, bitmap: u32, advance: u32) -> Result<u32> {
        let letter = letter(code)?;
        ensure!(page == PAGES + (code & !0xff), "not the page of {letter:?}");
        let font = self.rig.system_font.as_ref().context("no such font")?;
        let Some(glyph) = font.glyphs.get(&letter) else { return Ok(NULL) };
        self.cpu.write_out(bitmap, self.firmware.graphics.glyph_bitmaps[&letter])?;
        self.cpu.write_out(advance, glyph.advance.into())?;
        Ok(GLYPHS + code)
    }

    fn get_glyph_kerning(&self, glyph: u32, left: u32, right: u32) -> Result<u32> {
        let pair = (letter(left)?, letter(right)?);
        ensure!(glyph == GLYPHS + left, "not the glyph of {:?}", pair.0);
        let font = self.rig.system_font.as_ref().context("no such font")?;
        Ok(font.kerning.get(&pair).map_or(0, |&change| i32::from(change) as u32))
    }
}

fn letter(code: u32) -> Result<char> {
    char::from_u32(code).with_context(|| format!("{code:#x} is no letter"))
}
