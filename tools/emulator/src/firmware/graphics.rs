//! `playdate->graphics`: the frame buffer, bitmaps and the system's label font.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kubb_script::{FRAME_BYTES, Screen};

use super::{Call, NOTHING, NULL, unknown};
use crate::cpu::FRAME;

const FONT_PATH: &str = "/System/Fonts/Roobert-10-Bold.pft";
/// Handles that need no state. A page's and a glyph's add their first letter's code.
const FONT: u32 = 0x5000_0000;
const PAGES: u32 = 0x5100_0000;
const GLYPHS: u32 = 0x5200_0000;
/// Narrower than a row's two bytes where the ink allows, so that the padding's junk is tested.
const GLYPH_CELL_WIDTH: u32 = 12;

#[derive(Clone, Copy)]
struct SystemBitmap {
    width: u32,
    height: u32,
    row_bytes: u32,
    mask: u32,
    data: u32,
}

#[derive(Default)]
pub(crate) struct Graphics {
    bitmaps: BTreeMap<u32, SystemBitmap>,
    glyph_bitmaps: BTreeMap<char, u32>,
}

impl Call<'_, '_> {
    pub(super) fn graphics(&mut self, slot: u32) -> Result<u32> {
        let [first, second, third, fourth] = self.cpu.arguments()?;
        match slot {
            23 => self.new_bitmap(first, second, third),
            28 => self.get_bitmap_data(),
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
        ensure!(colour <= 1, "the stand-in makes only black or white bitmaps");
        let row_bytes = width.div_ceil(32) * 4;
        let data = self.allocate(row_bytes * height)?;
        self.cpu.write(data, &vec![0xff * colour as u8; (row_bytes * height) as usize])?;
        Ok(self.keep(SystemBitmap { width, height, row_bytes, mask: NULL, data }))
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
        let SystemBitmap { width, height, row_bytes, mask, data } = self.bitmap(handle)?;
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
        for (&letter, glyph) in &font.glyphs {
            let inked = glyph.rows.iter().fold(0, |all, row| all | row);
            let width = GLYPH_CELL_WIDTH.max(16 - inked.trailing_zeros());
            let padding = (0xffff_u32 >> width) as u16;
            // Black all over, and opaque where there is ink.
            let mask_rows = glyph.rows.map(|row| (row | padding).to_be_bytes());
            let (mask, data) = (self.allocate(32)?, self.allocate(32)?);
            self.cpu.write(mask, mask_rows.as_flattened())?;
            self.cpu.write(data, &[0; 32])?;
            let bitmap = self.keep(SystemBitmap { width, height: 16, row_bytes: 2, mask, data });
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
