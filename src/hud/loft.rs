//! The plaque with the arc of the throw, and the power bar on it.

use super::Gauge;
use super::part::{Part, plaque};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, ScreenPoint, Stroke, Tone, rect};
use crate::layout::{LOFT_ARC, LOFT_PLAQUE, LOFT_WORD, POWER_BAR};
use crate::physics::Loft;
use crate::throw::FULL_WIND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoftPlaque(pub Loft);

impl Part for LoftPlaque {
    fn gives_way(values: &super::Values) -> bool {
        values.remark.is_some() || values.big_gauge.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        const STEPS: u8 = 10;
        let covered = plaque(canvas, LOFT_PLAQUE, Tone::White);
        let (word, peak) = match self.0 {
            Loft::Low => ("LOW", 0.34),
            Loft::Middle => ("MID", 0.64),
            Loft::High => ("HIGH", 0.95),
        };
        let area = LOFT_ARC.to_f32();
        let on_arc = |step: u8| {
            let share = f32::from(step) / f32::from(STEPS);
            let height = 4.0 * share * (1.0 - share) * peak;
            ScreenPoint::new(
                area.min.x + share * area.width(),
                area.max.y - 1.0 - height * area.height(),
            )
        };
        for step in 0..STEPS {
            canvas.line(on_arc(step), on_arc(step + 1), Stroke::solid(2, Tone::Black));
        }
        canvas.label(word, LOFT_WORD, Pen::new(font, Tone::Black, Align::Centre));
        covered
    }
}

/// Heights in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerBar {
    /// A new plaque wipes the bar, so it must count as a new bar.
    plaque: LoftPlaque,
    level: i32,
    band: Option<(i32, i32)>,
}

impl PowerBar {
    pub fn on(plaque: LoftPlaque, gauge: &Gauge) -> Self {
        let height = |angle: i16| {
            i32::from(angle.clamp(0, FULL_WIND as i16)) * POWER_BAR.height() / FULL_WIND as i32
        };
        Self {
            plaque,
            level: height(gauge.arm),
            band: gauge.band.map(|(low, high)| (height(low), height(high) + 1)),
        }
    }
}

impl Part for PowerBar {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let slice = |from: i32, to: i32| {
            rect(POWER_BAR.min.x, POWER_BAR.max.y - to, POWER_BAR.width(), to - from)
        };
        let covered = POWER_BAR.inflate(3, 2);
        canvas.fill(covered, Tone::White);
        canvas.frame(POWER_BAR, 1, Tone::Black);
        if let Some((low, high)) = self.band {
            let block = slice(low, high).inflate(2, 0);
            canvas.fill(block.inflate(1, 1), Tone::Black);
            canvas.fill(block, Tone::Grey);
        }
        canvas.fill(slice(0, self.level), Tone::Black);
        covered
    }
}
