//! One-line plaques: the prompt, the cut, the result, and the debug readout.

use super::part::{Part, plaque};
use super::{Key, Values, draw_hints};
use crate::base::words::Sentence;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone};
use crate::layout::READOUT;

const PADDING: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    /// Its narrowest, from the layout table.
    pub place: &'static Rect,
    pub label: &'static str,
    pub tone: Tone,
    pub key: Option<Key>,
}

impl Flag {
    pub const fn new(place: &'static Rect, label: &'static str) -> Self {
        Self { place, label, tone: Tone::White, key: None }
    }

    pub const fn urgent(self) -> Self {
        Self { tone: Tone::Black, ..self }
    }

    pub const fn with_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn area(&self, font: &Font) -> Rect {
        let mut area = *self.place;
        let key = if self.key.is_some() { area.height() - 2 } else { 0 };
        area.min.x = area.min.x.min(area.max.x - font.width(self.label) - key - 2 * PADDING);
        area
    }
}

impl Part for Flag {
    fn gives_way(values: &Values) -> bool {
        values.big_gauge.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let area = self.area(font);
        let covered = plaque(canvas, area, self.tone);
        let pen = Pen::new(font, self.tone.contrast(), Align::Centre);
        match self.key {
            Some(key) => draw_hints(canvas, &[(key, self.label)], area, pen),
            None => _ = canvas.label(self.label, area, pen),
        }
        covered
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout(pub Sentence);

impl Readout {
    /// For boards, which have no HUD to cache it in.
    pub fn draw_over(&self, canvas: &mut Canvas, font: &Font) {
        self.draw(canvas, font);
    }
}

impl Part for Readout {
    const STAYS: bool = true;

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        canvas.fill(READOUT, Tone::Black);
        canvas.label(
            &self.0,
            READOUT.inflate(-PADDING, 0),
            Pen::new(font, Tone::White, Align::Left),
        );
        READOUT
    }
}
