//! Spans and rectangles on a frame, and the record of which rows they touched.

use super::row::{Columns, PixelRow, fill_row};
use super::{Rect, SCREEN};
use crate::base::platform::{Frame, SCREEN_HEIGHT};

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
    pub(super) fn word(self, y: i32) -> u32 {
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
    /// A run of the touched rows, so that most shapes need not add theirs.
    marked: (i32, i32),
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { frame, clip: SCREEN, touched: Rows::default(), marked: (0, 0) }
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

    /// Whether less than whole rows can be drawn on.
    pub fn is_narrowed(&self) -> bool {
        self.clip.width() < SCREEN.width()
    }

    pub fn reaches(&self, area: Rect) -> bool {
        self.clip.intersects(&area)
    }

    /// Draws without marking any row, for a picture that will end as the screen already shows it.
    pub fn unmarked(&mut self, draw: impl FnOnce(&mut Canvas)) {
        draw(&mut Canvas::new(self.frame));
    }

    /// Notes that `area` is about to be drawn on, and gives the part of it that can be.
    #[inline(always)]
    pub(super) fn touch(&mut self, area: Rect) -> Option<Rect> {
        let visible = Rect::new(area.min.max(self.clip.min), area.max.min(self.clip.max));
        if visible.is_empty() {
            return None;
        }
        self.mark(visible.min.y, visible.max.y);
        Some(visible)
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, top: i32, bottom: i32) {
        if top < self.marked.0 || bottom > self.marked.1 {
            self.mark_more(top, bottom);
        }
    }

    #[inline(never)]
    fn mark_more(&mut self, top: i32, bottom: i32) {
        self.touched.insert(top, bottom);
        let (first, end) = self.marked;
        let joins = top <= end && first <= bottom;
        self.marked = if joins { (first.min(top), end.max(bottom)) } else { (top, bottom) };
    }

    /// The rows `top..bottom`, which have been touched.
    #[inline(always)]
    pub(super) fn rows(&mut self, top: i32, bottom: i32) -> &mut [PixelRow] {
        let rows = self.frame.as_chunks_mut().0;
        rows.get_mut(top as usize..bottom as usize).unwrap_or_default()
    }

    /// Fills `left..right` of a row that has been touched.
    #[inline(never)]
    pub(super) fn span(&mut self, y: i32, left: i32, right: i32, tone: Tone) {
        let (columns, word) = (self.clip.x_range(), tone.word(y));
        if let [row] = self.rows(y, y + 1) {
            fill_row(row, left.max(columns.start), right.min(columns.end), word);
        }
    }

    pub(super) fn copy_span(&mut self, layer: &Layer, y: i32, left: i32, right: i32) {
        self.copy(layer, super::rect(left, y, right - left, 1));
    }

    /// Replaces each word of `area` with `source(y, place in the row, old word)`.
    #[inline(always)]
    fn merge(&mut self, area: Rect, source: impl Fn(i32, usize, u32) -> u32) {
        let Some(area) = self.touch(area) else { return };
        let columns = Columns::new(area.min.x, area.max.x);
        for (row, y) in self.rows(area.min.y, area.max.y).iter_mut().zip(area.min.y..) {
            columns.merge(row, |index, old| source(y, index, old));
        }
    }

    #[inline(never)]
    pub fn fill(&mut self, area: Rect, tone: Tone) {
        self.merge(area, |y, _, _| tone.word(y));
    }

    /// Fills whole rows with an 8 x 8 tile, in which 1 is black, moved right and down by `shift`.
    #[inline(never)]
    pub fn tile(&mut self, top: i32, bottom: i32, tile: &[u8; 8], shift: super::Step) {
        let Some(area) = self.touch(super::rect(0, top, SCREEN.max.x, bottom - top)) else {
            return;
        };
        let (columns, is_whole) = (Columns::new(area.min.x, area.max.x), !self.is_narrowed());
        for (row, y) in self.rows(area.min.y, area.max.y).iter_mut().zip(area.min.y..) {
            let byte = tile[((y - shift.y) & 7) as usize].rotate_right(shift.x as u32 & 7);
            let w = u32::from(!byte) * 0x0101_0101;
            if is_whole {
                // Spelt out, since a loop would take five times as long.
                let last = row[12] ^ (row[12] ^ w) & columns.tail;
                *row = [w, w, w, w, w, w, w, w, w, w, w, w, last];
            } else {
                columns.merge(row, |_, _| w);
            }
        }
    }

    #[inline(never)]
    pub fn invert(&mut self, area: Rect) {
        self.merge(area, |_, _, old| !old);
    }

    #[inline(never)]
    pub fn copy(&mut self, layer: &Layer, area: Rect) {
        let Some(area) = self.touch(area) else { return };
        let columns = Columns::new(area.min.x, area.max.x);
        let sources: &[PixelRow] = &layer.0.as_chunks().0[area.min.y as usize..];
        for (row, source) in self.rows(area.min.y, area.max.y).iter_mut().zip(sources) {
            columns.merge(row, |index, _| source[index]);
        }
    }

    pub fn copy_to(&self, layer: &mut Layer) {
        layer.0.copy_from_slice(self.frame);
    }

    /// Notes that an area has changed, where it was drawn [unmarked](Self::unmarked).
    pub fn mark_changed(&mut self, area: Rect) {
        self.touch(area);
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
