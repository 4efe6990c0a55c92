//! Spans and rectangles on a frame, and the record of which rows they touched.

use super::{Rect, SCREEN};
use crate::base::platform::{Frame, ROW_WORDS, SCREEN_HEIGHT};

/// Patterns are fixed to the screen, so they do not flicker when a shape moves. The values are
/// the top row's pixels, and each row is the one above, moved left by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tone {
    White = 0xff,
    Black = 0x00,
    /// A 50% checker.
    Grey = 0xaa,
    /// Diagonal strokes, close enough to hold a shape.
    Hatched = 0xee,
    /// Diagonal strokes, too far apart to read as a tone.
    Barred = 0xfe,
}

impl Tone {
    /// Every byte is alike, so byte order does not matter.
    #[inline(always)]
    fn word(self, y: i32) -> u32 {
        (self as u32 * 0x0101_0101).rotate_left(y as u32)
    }

    /// The tone that shows best on this one.
    pub const fn contrast(self) -> Self {
        if matches!(self, Self::Black) { Self::White } else { Self::Black }
    }
}

/// A set of screen rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows([u32; SCREEN_HEIGHT.div_ceil(32)]);

impl Rows {
    /// `top..bottom` must be on the screen.
    fn insert(&mut self, top: i32, bottom: i32) {
        for word in top >> 5..(bottom + 31) >> 5 {
            let from = (top - word * 32).max(0) as u32;
            let to = (bottom - word * 32).min(32) as u32;
            self.0[word as usize] |= (!0u32 << from) & !(!0u32).unbounded_shl(to);
        }
    }

    /// The first row from `from` on that is in the set, or is not.
    fn find(&self, from: usize, member: bool) -> Option<usize> {
        (from / 32..self.0.len()).find_map(|index| {
            let word = if member { self.0[index] } else { !self.0[index] };
            let word = word & (!0 << from.saturating_sub(index * 32));
            (word != 0).then(|| index * 32 + word.trailing_zeros() as usize)
        })
    }

    /// Each run's first and last row.
    pub fn runs(&self) -> impl Iterator<Item = (u8, u8)> {
        // Most frames touch nothing, and this is quicker than a search.
        let mut next = if self.0.iter().all(|&word| word == 0) { self.0.len() * 32 } else { 0 };
        core::iter::from_fn(move || {
            let first = self.find(next, true)?;
            next = self.find(first, false)?;
            Some((first as u8, (next - 1) as u8))
        })
    }
}

/// A picture kept off the screen, laid out as the screen is, so that copies need no shifts.
pub struct Layer(Frame);

impl Layer {
    pub const fn new() -> Self {
        Self([0; _])
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(&mut self.0)
    }

    pub const fn frame(&self) -> &Frame {
        &self.0
    }
}

pub struct Canvas<'a> {
    pub(super) frame: &'a mut Frame,
    pub(super) clip: Rect,
    touched: Rows,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { frame, clip: SCREEN, touched: Rows::default() }
    }

    pub fn touched(&self) -> Rows {
        self.touched
    }

    /// Draws with everything outside `area` protected.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        if let Some(inner) = outer.intersection(&area) {
            self.clip = inner;
            draw(self);
            self.clip = outer;
        }
    }

    pub fn is_clipped(&self) -> bool {
        self.clip != SCREEN
    }

    pub fn reaches(&self, area: Rect) -> bool {
        self.clip.intersects(&area)
    }

    /// Notes that `area` is about to be drawn on, and gives the part of it that can be.
    #[inline(never)]
    pub(super) fn touch(&mut self, area: Rect) -> Option<Rect> {
        let visible = self.clip.intersection(&area)?;
        self.touched.insert(visible.min.y, visible.max.y);
        Some(visible)
    }

    /// Fills `left..right` of a row that has been touched.
    #[inline(never)]
    pub(super) fn span(&mut self, y: i32, left: i32, right: i32, tone: Tone) {
        self.span_in_loop(y, left, right, tone);
    }

    /// The same without the call, which costs as much as a short span does.
    #[inline(always)]
    pub(super) fn span_in_loop(&mut self, y: i32, left: i32, right: i32, tone: Tone) {
        let word = tone.word(y);
        self.merge(y, left, right, |_, _| word);
    }

    /// Replaces `left..right` of a row with `source(index in the frame, old word)`.
    #[inline(always)]
    fn merge(&mut self, y: i32, left: i32, right: i32, source: impl Fn(usize, u32) -> u32) {
        let (left, right) = (left.max(self.clip.min.x), right.min(self.clip.max.x));
        if left >= right {
            return;
        }
        let row = y as usize * ROW_WORDS;
        let (first, last) = (row + (left >> 5) as usize, row + ((right - 1) >> 5) as usize);
        if last >= self.frame.len() {
            return;
        }
        let mut mask = (!0u32 >> (left & 31)).to_be();
        if first < last {
            let word = &mut self.frame[first];
            *word ^= (*word ^ source(first, *word)) & mask;
            for index in first + 1..last {
                self.frame[index] = source(index, self.frame[index]);
            }
            mask = !0;
        }
        mask &= (!0u32 << (31 - ((right - 1) & 31))).to_be();
        let word = &mut self.frame[last];
        *word ^= (*word ^ source(last, *word)) & mask;
    }

    #[inline(never)]
    pub(super) fn copy_span(&mut self, layer: &Layer, y: i32, left: i32, right: i32) {
        self.merge(y, left, right, |index, _| layer.0[index]);
    }

    #[inline(never)]
    pub fn fill(&mut self, area: Rect, tone: Tone) {
        let Some(area) = self.touch(area) else { return };
        for y in area.y_range() {
            self.span(y, area.min.x, area.max.x, tone);
        }
    }

    /// Fills whole rows with an 8 x 8 tile, in which 1 is black, moved right and down by `shift`.
    pub fn tile(&mut self, top: i32, bottom: i32, tile: &[u8; 8], shift: super::Step) {
        let Some(area) = self.touch(super::rect(0, top, SCREEN.max.x, bottom - top)) else {
            return;
        };
        for y in area.y_range() {
            let byte = tile[((y - shift.y) & 7) as usize].rotate_right(shift.x as u32 & 7);
            let word = u32::from_ne_bytes([!byte; 4]);
            self.merge(y, area.min.x, area.max.x, |_, _| word);
        }
    }

    pub fn invert(&mut self, area: Rect) {
        let Some(area) = self.touch(area) else { return };
        for y in area.y_range() {
            self.merge(y, area.min.x, area.max.x, |_, old| !old);
        }
    }

    pub fn copy(&mut self, layer: &Layer, area: Rect) {
        let Some(area) = self.touch(area) else { return };
        for y in area.y_range() {
            self.copy_span(layer, y, area.min.x, area.max.x);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{rect, testing::picture};
    use super::*;

    #[test]
    fn a_span_crosses_words_and_stops_at_the_clip() {
        let mut layer = Layer::new();
        let mut canvas = layer.canvas();
        canvas.fill(SCREEN, Tone::White);
        canvas.within(rect(30, 0, 40, 2), |canvas| canvas.fill(rect(-5, 1, 39, 9), Tone::Black));
        assert_eq!(picture(layer.frame(), rect(28, 0, 8, 3)), ["........", "..####..", "........"]);
    }

    #[test]
    fn the_leftmost_pixel_is_the_top_bit_of_the_first_byte() {
        let mut layer = Layer::new();
        layer.canvas().fill(rect(0, 0, 1, 1), Tone::White);
        assert_eq!(layer.frame()[0].to_ne_bytes(), [0x80, 0, 0, 0]);
    }

    #[test]
    fn grey_is_a_checker_fixed_to_the_screen() {
        let mut layer = Layer::new();
        layer.canvas().fill(rect(31, 1, 4, 2), Tone::Grey);
        assert_eq!(picture(layer.frame(), rect(31, 1, 4, 2)), [".#.#", "#.#."]);
    }

    #[test]
    fn touched_rows_come_back_as_runs() {
        let mut layer = Layer::new();
        let mut canvas = layer.canvas();
        for area in
            [rect(0, -4, 1, 6), rect(9, 30, 1, 40), rect(0, 230, 1, 99), rect(400, 99, 5, 5)]
        {
            canvas.fill(area, Tone::White);
        }
        assert_eq!(canvas.touched().runs().collect::<Vec<_>>(), [(0, 1), (30, 69), (230, 239)]);
    }
}
