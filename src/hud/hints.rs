//! Button hints: a ringed button and one word.

use super::part::{Part, plaque};
use crate::art::BUTTONS;
use crate::base::words::must_fit;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Tone, centre_of};
use crate::layout::HINT_BAR;

const AFTER_KEY: i32 = 3;
const BETWEEN: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    A,
    B,
    Pad,
    Crank,
}

pub type Hint = (Key, &'static str);

/// A plaque of hints along the foot of the pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintBar(pub &'static [Hint]);

impl Part for HintBar {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let covered = plaque(canvas, HINT_BAR, Tone::Black);
        draw_hints(canvas, self.0, HINT_BAR, Pen::new(font, Tone::White, Align::Centre));
        covered
    }
}

/// Sets a row of hints in `area`, aligned as the pen is.
#[inline(never)]
pub fn draw_hints(canvas: &mut Canvas, hints: &[Hint], area: Rect, pen: Pen) {
    let key = i32::from(BUTTONS[0].width);
    let width = |(_, word): &Hint| key + AFTER_KEY + pen.font.width(word) + BETWEEN;
    let spare = area.width() + BETWEEN - hints.iter().map(width).sum::<i32>();
    let mut left = area.min.x
        + match pen.align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
    must_fit!(spare >= 0, "{hints:?} overflow {area:?}");
    for hint in hints {
        canvas.sprite(&BUTTONS[hint.0 as usize], Pixel::new(left + key / 2, centre_of(area).y - 1));
        let rest = Rect::new(Pixel::new(left + key + AFTER_KEY, area.min.y), area.max);
        canvas.label(hint.1, rest, Pen { align: Align::Left, ..pen });
        left += width(hint);
    }
}
