//! A black card with a picture on the left, and a few lines beside it.

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Sprite, Tone, centre_of, rect};
use crate::hud::{Hint, draw_hints};
use crate::layout::{CARD_HINTS, CARD_KICKER, CARD_LINES, CARD_NAME, CARD_RULE};

const LINE_HEIGHT: i32 = 20;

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
        canvas.label(self.kicker, CARD_KICKER, pen(&DISPLAY));
        let fits = DISPLAY_LARGE.width(self.name) <= CARD_NAME.width();
        canvas.label(self.name, CARD_NAME, pen(if fits { &DISPLAY_LARGE } else { &DISPLAY }));
        draw_rule(canvas, CARD_RULE);
        let top = centre_of(CARD_LINES).y - self.lines.len() as i32 * LINE_HEIGHT / 2;
        for (line, y) in self.lines.iter().zip((top..).step_by(LINE_HEIGHT as usize)) {
            canvas.label(
                line,
                rect(CARD_LINES.min.x, y, CARD_LINES.width(), LINE_HEIGHT),
                pen(&READING),
            );
        }
        draw_hints(canvas, self.hints, CARD_HINTS, pen(font));
    }
}

/// A rule with the king's diamond let into it.
fn draw_rule(canvas: &mut Canvas, area: Rect) {
    let middle = centre_of(area);
    canvas.fill(area, Tone::White);
    canvas.fill(rect(middle.x - 10, area.min.y, 21, area.height()), Tone::Black);
    for way in [(0, 1), (0, -1)].map(crate::gfx::Step::from) {
        canvas.arrowhead(middle + way * 5, way, 6, Tone::White);
    }
}
