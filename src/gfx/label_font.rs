//! The label face: the system's glyphs where it has them, and ours where it has not.

use heapless::Vec;

use super::{Font, Glyph};
use crate::base::platform::{Platform, SystemGlyph};

const GLYPHS: usize = 96;
const TRACKING: u8 = 1;

pub struct LabelFont {
    own: &'static Font<'static>,
    /// Empty where the system has no font.
    glyphs: Vec<Glyph, GLYPHS>,
    kerning: Vec<(char, char, i8), 256>,
    ink: Vec<u32, { GLYPHS * 16 }>,
}

impl LabelFont {
    pub const fn new(own: &'static Font<'static>) -> Self {
        Self { own, glyphs: Vec::new(), kerning: Vec::new(), ink: Vec::new() }
    }

    pub fn font(&self) -> Font<'_> {
        if self.glyphs.is_empty() {
            return *self.own;
        }
        Font { glyphs: &self.glyphs, kerning: &self.kerning, ink: &self.ink, ..*self.own }
    }

    /// Copies the system's glyphs, so that every host sets type with the same code.
    pub fn borrow_from_system(&mut self, platform: &mut dyn Platform) {
        if self.copy_glyphs(platform).is_none() {
            self.glyphs.clear();
            return;
        }
        for left in 'A'..='Z' {
            for right in 'A'..='Z' {
                let change = platform.system_kerning(left, right);
                if change != 0 && self.kerning.push((left, right, change)).is_err() {
                    return;
                }
            }
        }
    }

    fn copy_glyphs(&mut self, platform: &mut dyn Platform) -> Option<()> {
        let capitals_top = platform.system_glyph('H')?.rows.iter().position(|&row| row != 0)?;
        for own in self.own.glyphs {
            let offset = self.ink.len() as u16;
            let glyph = match platform.system_glyph(own.letter) {
                Some(system) => self.copy_glyph(own.letter, &system, capitals_top)?,
                None => {
                    let words = usize::from(own.height) * usize::from(own.width).div_ceil(32);
                    self.ink.extend_from_slice(&self.own.ink[own.offset.into()..][..words]).ok()?;
                    *own
                }
            };
            self.glyphs.push(Glyph { offset, ..glyph }).ok()?;
        }
        Some(())
    }

    fn copy_glyph(
        &mut self,
        letter: char,
        system: &SystemGlyph,
        capitals_top: usize,
    ) -> Option<Glyph> {
        for row in system.rows {
            self.ink.push(u32::from(row) << 16).ok()?;
        }
        let columns = system.rows.iter().fold(0, |all, row| all | row);
        Some(Glyph {
            letter,
            advance: system.advance.saturating_add(TRACKING),
            left: 0,
            top: -(capitals_top as i8),
            width: 16 - columns.trailing_zeros() as u8,
            height: system.rows.len() as u8,
            offset: 0,
        })
    }
}
