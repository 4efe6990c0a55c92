//! A black card with a picture on the left, and a few lines beside it.

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Sprite, Step, Tone, centre_of, rect};
use crate::hud::{Hint, draw_hints};
use crate::layout::{CARD_HEADING, CARD_HINTS, CARD_LINE, CARD_RULE};

pub struct Card<'a> {
    pub board: &'a Sprite<'a>,
    /// The small line above the name.
    pub kicker: &'a str,
    pub name: &'a str,
    /// One sentence to a line.
    pub lines: &'a [&'a str],
    pub hints: &'a [Hint],
}

impl Card<'_> {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.sprite(self.board, Pixel::zero());
        draw_heading(canvas, self.kicker, self.name, CARD_HEADING);
        draw_rule(canvas, CARD_RULE);
        draw_lines(canvas, self.lines, CARD_LINE, pen(&READING));
        draw_hints(canvas, self.hints, CARD_HINTS, pen(font));
    }
}

pub fn draw_heading(canvas: &mut Canvas, kicker: &str, name: &str, [above, below]: [Rect; 2]) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.label(kicker, above, pen(&DISPLAY));
    let fits = DISPLAY_LARGE.width(name) <= below.width();
    canvas.label(name, below, pen(if fits { &DISPLAY_LARGE } else { &DISPLAY }));
}

pub fn draw_framed_portrait(canvas: &mut Canvas, portrait: &Sprite, place: Rect) {
    canvas.fill(place.inflate(6, 6), Tone::Black);
    canvas.frame(place.inflate(4, 4), 2, Tone::White);
    canvas.fill(place, Tone::White);
    canvas.sprite(portrait, place.min);
}

/// A black plate round `caption` and `body`, with these words in the first.
pub fn draw_captioned_plate(
    canvas: &mut Canvas,
    font: &Font,
    words: &str,
    caption: Rect,
    body: Rect,
) {
    let plate = caption.union(&body);
    canvas.fill(plate.inflate(4, 4), Tone::Black);
    canvas.frame(plate.inflate(2, 2), 2, Tone::White);
    canvas.fill(caption, Tone::White);
    let pen = Pen::new(font, Tone::Black, Align::Centre);
    canvas.label(words, caption.translate(Step::new(0, -1)), pen);
}

/// Spreads the lines evenly above and below `middle`.
pub fn draw_lines(canvas: &mut Canvas, lines: &[impl AsRef<str>], middle: Rect, pen: Pen) {
    for (number, line) in (0..).zip(lines) {
        let down = (2 * number + 1 - lines.len() as i32) * middle.height() / 2;
        canvas.label(line.as_ref(), middle.translate(Step::new(0, down)), pen);
    }
}

/// A white speech bubble, for a speaker on its left.
pub fn draw_bubble(canvas: &mut Canvas, area: Rect) {
    for (x, y) in [(0, -3), (-1, -1), (-3, 0)] {
        canvas.fill(area.inflate(x, y), Tone::White);
    }
    canvas.arrowhead(area.min + Step::new(-7, 11), Step::new(-1, 0), 7, Tone::White);
}

/// A horizontal line with the king's diamond in it.
pub fn draw_rule(canvas: &mut Canvas, area: Rect) {
    let middle = centre_of(area);
    canvas.fill(area, Tone::White);
    canvas.fill(rect(middle.x - 10, area.min.y, 21, area.height()), Tone::Black);
    for way in [(0, 1), (0, -1)].map(Step::from) {
        canvas.arrowhead(middle + way * 5, way, 6, Tone::White);
    }
}
