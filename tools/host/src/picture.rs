//! A screenful that the player can draw on: the game's screen, with the System Menu over it.

use std::ops::Range;

use kubb::art::fonts::LABEL;
use kubb_script::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    White,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Screenful(Vec<[Ink; Screen::WIDTH]>);

impl Screenful {
    pub fn of(screen: &Screen) -> Self {
        let ink = |x, y| if screen.is_white(x, y) { Ink::White } else { Ink::Black };
        Self((0..Screen::HEIGHT).map(|y| std::array::from_fn(|x| ink(x, y))).collect())
    }

    pub fn rows(&self) -> &[[Ink; Screen::WIDTH]] {
        &self.0
    }

    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, ink: Ink) {
        self.0[rows].iter_mut().for_each(|row| row[columns.clone()].fill(ink));
    }

    /// Sets capitals in the game's label face, with their top left at the point given.
    pub fn text(&mut self, text: &str, (left, top): (usize, usize), ink: Ink) {
        let mut pen = left as isize;
        for letter in text.to_uppercase().chars() {
            let Some(glyph) = LABEL.glyphs.iter().find(|glyph| glyph.letter == letter) else {
                continue;
            };
            let stride = usize::from(glyph.width.div_ceil(32));
            for y in 0..usize::from(glyph.height) {
                let words = &LABEL.ink[usize::from(glyph.offset) + y * stride..];
                for x in (0..glyph.width.into()).filter(|x| words[x / 32] << (x % 32) >> 31 == 1) {
                    let column = x.wrapping_add_signed(pen + isize::from(glyph.left));
                    let row = self.0.get_mut((top + y).wrapping_add_signed(glyph.top.into()));
                    if let Some(pixel) = row.and_then(|row| row.get_mut(column)) {
                        *pixel = ink;
                    }
                }
            }
            pen += isize::from(glyph.advance);
        }
    }
}
