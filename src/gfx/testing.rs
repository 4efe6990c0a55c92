//! Reading frames in tests.

use super::{Font, Glyph, Pixel, Rect};
use crate::base::platform::{Frame, ROW_WORDS};

pub fn is_black(frame: &Frame, pixel: Pixel) -> bool {
    let word = frame[pixel.y as usize * ROW_WORDS + pixel.x as usize / 32];
    u32::from_be(word) >> (31 - pixel.x % 32) & 1 == 0
}

pub fn pixels(area: Rect) -> impl Iterator<Item = Pixel> {
    area.y_range().flat_map(move |y| area.x_range().map(move |x| Pixel::new(x, y)))
}

/// A row of text for each row of pixels, with `#` for black.
pub fn picture(frame: &Frame, area: Rect) -> Vec<String> {
    let letter = |x, y| if is_black(frame, Pixel::new(x, y)) { '#' } else { '.' };
    area.y_range().map(|y| area.x_range().map(|x| letter(x, y)).collect()).collect()
}

/// A pixel more to each letter, as the system's font may have.
pub fn widened(font: &Font<'static>) -> Font<'static> {
    let glyphs = font.glyphs.iter().map(|glyph| Glyph { advance: glyph.advance + 1, ..*glyph });
    Font { glyphs: glyphs.collect::<Vec<_>>().leak(), ..*font }
}
