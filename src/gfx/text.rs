//! Setting a line of type.

use super::{Canvas, Font, Glyph, Pixel, Rect, Tone, centre_of, rect};
use crate::base::platform::ROW_WORDS;
use crate::base::words::must_fit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub font: &'a Font<'a>,
    pub tone: Tone,
    pub align: Align,
}

impl<'a> Pen<'a> {
    pub const fn new(font: &'a Font<'a>, tone: Tone, align: Align) -> Self {
        Self { font, tone, align }
    }
}

#[cfg(test)]
thread_local! {
    /// Lines set on this thread, for the tests that hold that a normal frame sets none.
    pub static LINES_SET: core::cell::Cell<u32> = const { core::cell::Cell::new(0) };
}

impl Glyph {
    /// From the pen to the bitmap's right edge.
    fn right(&self) -> i32 {
        i32::from(self.left) + i32::from(self.width)
    }
}

impl Font<'_> {
    pub(super) fn glyph(&self, letter: char) -> Option<&Glyph> {
        let index = self.glyphs.binary_search_by_key(&letter, |glyph| glyph.letter).ok()?;
        self.glyphs.get(index)
    }

    fn kern(&self, left: char, right: char) -> i32 {
        let key = |left: char, right: char| u32::from(left) << 16 | u32::from(right);
        let found = self.kerning.binary_search_by_key(&key(left, right), |it| key(it.0, it.1));
        found.map_or(0, |index| self.kerning[index].2.into())
    }

    /// Each glyph with the pen's place. A letter that the font lacks shows as a question mark.
    fn set(&self, text: &str) -> impl Iterator<Item = (i32, &Glyph)> {
        let (mut pen, mut previous) = (0, '\0');
        text.chars().filter_map(move |letter| {
            let glyph = self.glyph(letter).or_else(|| self.glyph('?'))?;
            let place = pen + self.kern(previous, letter);
            (pen, previous) = (place + i32::from(glyph.advance), letter);
            Some((place, glyph))
        })
    }

    /// From the pen's start to the last letter's right edge.
    pub(crate) fn width(&self, text: &str) -> i32 {
        let last = self.set(text).last();
        last.map_or(0, |(pen, glyph)| pen + glyph.right())
    }

    /// Breaks text at spaces into lines of at most `width`. A longer word gets a line of its own.
    pub(crate) fn wrap<'t>(&self, mut text: &'t str, width: i32) -> impl Iterator<Item = &'t str> {
        core::iter::from_fn(move || {
            let right = |(pen, glyph): (i32, &Glyph)| pen + glyph.right();
            let mut letters = text.char_indices().zip(self.set(text).map(right));
            let too_far = letters.find(|&((_, letter), right)| letter != ' ' && right > width);
            let end = too_far.map_or(Some(text.len()), |((index, _), _)| text[..index].rfind(' '));
            let end = end.or_else(|| text.find(' ')).unwrap_or(text.len());
            let (line, rest) = (!text.is_empty()).then(|| text.split_at(end))?;
            text = rest.trim_ascii_start();
            Some(line)
        })
    }
}

impl Canvas<'_> {
    /// Sets a line with the top of its capitals at `at`, and gives their box.
    #[inline(never)]
    pub fn text(&mut self, text: &str, at: Pixel, pen: Pen) -> Rect {
        #[cfg(test)]
        LINES_SET.set(LINES_SET.get() + 1);
        let start = match pen.align {
            Align::Left => at.x,
            Align::Centre => at.x - pen.font.width(text) / 2,
            Align::Right => at.x - pen.font.width(text),
        };
        let (white, mut end) = (if pen.tone == Tone::White { !0 } else { 0 }, start);
        for (place, glyph) in pen.font.set(text) {
            let (left, top) = (start + place + i32::from(glyph.left), at.y + i32::from(glyph.top));
            let bounds = rect(left, top, glyph.width.into(), glyph.height.into());
            self.glyph(&pen.font.ink[glyph.offset.into()..], bounds, white);
            end = bounds.max.x;
        }
        rect(start, at.y, end - start, pen.font.capital_height.into())
    }

    /// Nearly every glyph is a word wide and shows from side to side, which needs no masks.
    #[inline(never)]
    fn glyph(&mut self, ink: &[u32], bounds: Rect, white: u32) {
        let Some(area) = self.touch(bounds) else { return };
        let (column, shift) = ((bounds.min.x >> 5) as usize, bounds.min.x & 31);
        if bounds.width() > 32 || area.width() < bounds.width() || column >= ROW_WORDS - 1 {
            return self.any_glyph(ink, bounds, white);
        }
        let shown = &ink[(area.min.y - bounds.min.y) as usize..];
        for (row, ink) in self.rows(area.min.y, area.max.y).iter_mut().zip(shown) {
            row[column] ^= (row[column] ^ white) & (ink >> shift).to_be();
            row[column + 1] ^= (row[column + 1] ^ white) & (ink << 1 << (31 - shift)).to_be();
        }
    }

    #[inline(never)]
    fn any_glyph(&mut self, ink: &[u32], bounds: Rect, white: u32) {
        self.blit(bounds, |_, index| [ink[index], white]);
    }

    /// Sets a line half way down `area`, and gives its box. Text is never clipped or shrunk, so a
    /// line that does not fit is a fault of the layout, and fails whichever test draws it.
    pub fn label(&mut self, text: &str, area: Rect, pen: Pen) -> Rect {
        let x = match pen.align {
            Align::Left => area.min.x,
            Align::Centre => centre_of(area).x,
            Align::Right => area.max.x,
        };
        let y = area.min.y + (area.height() - i32::from(pen.font.capital_height)) / 2;
        let set = self.text(text, Pixel::new(x, y), pen);
        must_fit!(area.contains_box(&set), "{text:?} needs {set:?} and has {area:?}");
        must_fit!(
            text.chars().all(|letter| pen.font.glyph(letter).is_some()),
            "{text:?}: no glyph"
        );
        set
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Layer, SCREEN, testing::picture};
    use super::*;

    #[test]
    fn a_kerned_line_is_set_from_its_right_edge_and_wraps_at_spaces() {
        let glyph = |letter, offset| Glyph {
            letter,
            advance: 4,
            left: 0,
            top: 0,
            width: 2,
            height: 2,
            offset,
        };
        let font = Font {
            capital_height: 2,
            glyphs: &[glyph('L', 0), glyph('T', 2)],
            kerning: &[('L', 'T', -1)],
            ink: &[2 << 30, 3 << 30, 3 << 30, 1 << 30],
        };
        let mut layer = Layer::new();
        layer.canvas().fill(SCREEN, Tone::White);
        layer.canvas().text("LTL", Pixel::new(10, 0), Pen::new(&font, Tone::Black, Align::Right));
        assert_eq!(picture(layer.frame(), rect(0, 0, 11, 2)), [".#..##..#..", ".##..#..##."]);
        assert_eq!(font.wrap("L T LLLLL TT", 10).collect::<Vec<_>>(), ["L T", "LLLLL", "TT"]);
    }

    #[test]
    #[should_panic = "needs"]
    fn a_label_that_overflows_its_place_fails_the_test_that_draws_it() {
        let pen = Pen::new(&crate::art::fonts::LABEL, Tone::Black, Align::Left);
        Layer::new().canvas().label("TOO WIDE", super::super::rect(0, 0, 20, 14), pen);
    }
}
