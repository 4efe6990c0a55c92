//! What the lesson and the drills add to the HUD: a sentence, and a large gauge.

use super::part::{Part, plaque};
use super::{Gauge, Key};
use crate::art::BUTTONS;
use crate::art::fonts::READING;
use crate::base::words::Sentence;
use crate::gfx::{Align, Canvas, Font, Layer, Pen, Pixel, Rect, Step, Tone, centre_of};
use crate::layout::{BIG_GAUGE, BIG_GAUGE_AREA, READOUT, TIP};

const PADDING: i32 = 8;
const KEY_ROOM: i32 = 19;

/// One sentence under the rail, after the buttons that it speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub keys: &'static [Key],
    pub sentence: Sentence,
    /// The readout has the top place.
    pub lowered: bool,
}

impl Part for Tip {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let keys = self.keys.len() as i32 * KEY_ROOM;
        let spare = TIP.width() - READING.width(&self.sentence) - keys - 2 * PADDING;
        let drop = Step::new(0, if self.lowered { READOUT.height() } else { 0 });
        let area = TIP.inflate(-spare.max(0) / 2, 0).translate(drop);
        let covered = plaque(canvas, area, Tone::White);
        let mut words = area.inflate(-PADDING + 1, 0).translate(Step::new(0, -1));
        for &key in self.keys {
            let centre = Pixel::new(words.min.x + KEY_ROOM / 2 - 3, centre_of(area).y);
            canvas.sprite(&BUTTONS[key as usize], centre);
            words.min.x += KEY_ROOM;
        }
        canvas.label(&self.sentence, words, Pen::new(&READING, Tone::Black, Align::Centre));
        covered
    }
}

/// Shown in place of the gauge, the loft plaque and the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BigGauge(pub Gauge);

impl Part for BigGauge {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        self.0.draw_at(canvas, BIG_GAUGE);
        BIG_GAUGE_AREA
    }

    fn copy(&self, canvas: &mut Canvas, layer: &Layer, _: Rect) {
        self.0.copy_at(canvas, layer, BIG_GAUGE);
    }

    fn change_from(&self, old: &Self) -> Option<Rect> {
        self.0.swept_from(&old.0, BIG_GAUGE)
    }
}
