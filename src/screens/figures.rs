//! Rates and scores in words, and the small kubbs and batons that count things on a page.

use crate::base::text;
use crate::base::words::Words;
use crate::gfx::{Canvas, Pixel, Rect, Tone, rect};
use crate::rules::Rate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// `33%`
    Percent,
    /// `1.16`
    Ratio,
}

impl Scale {
    pub fn hundredths(self, value: u32) -> Words {
        match self {
            Self::Percent => text!("{}%", value.min(100)),
            Self::Ratio => text!("{}.{:02}", (value / 100).min(9), value % 100),
        }
    }

    /// A dash if there were no tries.
    pub fn show(self, rate: Rate) -> Words {
        rate.percent().map_or_else(|| text!("-"), |value| self.hundredths(value))
    }
}

pub fn score(won: u16, lost: u16) -> Words {
    text!("{won}-{lost}")
}

/// A block of wood with this front face, a black right side and a line of grain.
pub fn draw_block(canvas: &mut Canvas, face: Rect, tone: Tone) {
    const DEPTH: i32 = 3;
    canvas.fill(face, tone);
    canvas.frame(face, 1, Tone::Black);
    for back in 1..=DEPTH {
        canvas.fill(rect(face.max.x - 1 + back, face.min.y - back, 1, face.height()), Tone::Black);
        canvas.fill(rect(face.min.x + back, face.min.y - back, face.width() - 1, 1), Tone::White);
        let width = if back == DEPTH { face.width() } else { 1 };
        canvas.fill(rect(face.min.x + back, face.min.y - back, width, 1), Tone::Black);
    }
    if tone == Tone::White && face.height() > 12 {
        let third = face.height() / 3;
        canvas.fill(rect(face.min.x + 2, face.min.y + 3, 1, third), Tone::Black);
        canvas.fill(rect(face.max.x - 4, face.max.y - 3 - third, 1, third), Tone::Black);
    }
}

/// Standing on `foot`, its bottom left corner.
pub fn draw_kubb(canvas: &mut Canvas, foot: Pixel) {
    draw_block(canvas, rect(foot.x, foot.y - 17, 9, 17), Tone::White);
}

/// Upright on `foot`, its bottom left corner.
pub fn draw_baton(canvas: &mut Canvas, foot: Pixel) {
    let baton = rect(foot.x, foot.y - 26, 6, 26);
    canvas.fill(baton.inflate(0, -1), Tone::Black);
    canvas.fill(baton.inflate(-1, 0), Tone::Black);
    for (down, height) in [(1, 4), (8, 10), (21, 4)] {
        canvas.fill(rect(baton.min.x + 1, baton.min.y + down, 3, height), Tone::White);
    }
}
