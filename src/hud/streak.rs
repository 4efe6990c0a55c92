//! A tab under the rail in endless: what points are multiplied by, what a miss costs, and how near
//! a streak is to earning a baton.

use super::Values;
use super::goals::hang;
use super::part::Part;
use crate::base::text;
use crate::base::words::Words;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone, centre_of, rect};
use crate::layout::endless::STREAK_TAB;

const PADDING: i32 = 5;
const NOTCH: i32 = 7;
const NOTCH_PITCH: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakTab {
    pub worth: u8,
    /// In batons. It is shown once it is more than one.
    pub miss_cost: u8,
    pub hits: u8,
    pub needed: u8,
}

impl Part for StreakTab {
    fn gives_way(values: &Values) -> bool {
        values.tip.is_some() || values.readout.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let words: Words = match (self.worth, self.miss_cost) {
            (1, 1) => text!("STREAK"),
            (worth, 1) => text!("X{worth} · STREAK"),
            (1, cost) => text!("MISS -{cost}"),
            (worth, cost) => text!("X{worth} · MISS -{cost}"),
        };
        let mut tab = STREAK_TAB;
        let notches = tab.max.x - i32::from(self.needed) * NOTCH_PITCH - 3;
        tab.min.x = notches - font.width(&words) - 2 * PADDING;
        let covered = hang(canvas, tab);
        canvas.label(&words, tab.inflate(-PADDING, 0), Pen::new(font, Tone::White, Align::Left));
        for hit in 0..self.needed {
            let left = notches + i32::from(hit) * NOTCH_PITCH;
            let notch = rect(left, centre_of(tab).y - 5, NOTCH, 10);
            canvas.frame(notch, if hit < self.hits { NOTCH / 2 + 1 } else { 1 }, Tone::White);
        }
        covered
    }
}
