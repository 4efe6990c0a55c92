//! After a throw: its power, and once it is down a needle for where the sway sent it.

use super::part::{Part, plaque};
use crate::art::fonts::DISPLAY;
use crate::base::math;
use crate::base::text;
use crate::base::words::Words;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::layout::{CHIP_BAR, LINE_SCALE, POWER_CHIP, POWER_FIGURE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerChip {
    percent: u8,
    /// Pixels right of the middle of the scale.
    needle: Option<i8>,
}

impl PowerChip {
    /// `power` runs from 0 to 1, and `needle` from -1 on the left to 1 on the right.
    pub fn new(power: f32, needle: Option<f32>) -> Self {
        let reach = (LINE_SCALE.width() / 2 - 5) as f32;
        Self {
            percent: math::round(power * 100.0) as u8,
            needle: needle.map(|needle| math::round(needle.clamp(-1.0, 1.0) * reach) as i8),
        }
    }
}

impl Part for PowerChip {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let covered = plaque(canvas, POWER_CHIP, Tone::White);
        let figure: Words = text!("{}%", self.percent);
        canvas.label(&figure, POWER_FIGURE, Pen::new(&DISPLAY, Tone::Black, Align::Right));
        // The power bar again, so that the figure is not taken for a score.
        let level = CHIP_BAR.height() * i32::from(self.percent.min(100)) / 100;
        canvas.frame(CHIP_BAR, 1, Tone::Black);
        canvas.fill(
            rect(CHIP_BAR.min.x, CHIP_BAR.max.y - level, CHIP_BAR.width(), level),
            Tone::Black,
        );
        let (middle, floor) = (centre_of(LINE_SCALE).x, LINE_SCALE.max.y);
        for notch in -3..=3 {
            let height = if notch == 0 { LINE_SCALE.height() } else { 3 };
            canvas.fill(rect(middle + notch * 10, floor + 1 - height, 1, height), Tone::Black);
        }
        if let Some(needle) = self.needle {
            let tip = Pixel::new(middle + i32::from(needle), floor - 2);
            canvas.arrowhead(tip, Step::new(0, 1), 5, Tone::Black);
        }
        covered
    }
}
