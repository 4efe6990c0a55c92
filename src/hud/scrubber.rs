//! A replay's place in its throw, and its controls.

use super::part::{Part, plaque};
use super::{Hint, draw_hints};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone, rect};
use crate::layout::{SCRUBBER, SCRUBBER_HINTS};
use crate::math;

/// Places are pixels along the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrubber {
    now: i32,
    landing: i32,
    pub(super) hints: Hints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints(&'static [Hint]);

impl Scrubber {
    /// Times are shares of the whole throw.
    pub fn new(now: f32, landing: f32, hints: &'static [Hint]) -> Self {
        let along = |share: f32| math::round(share.clamp(0.0, 1.0) * (SCRUBBER.width() - 4) as f32);
        Self { now: along(now), landing: along(landing), hints: Hints(hints) }
    }
}

impl Part for Scrubber {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let covered = plaque(canvas, SCRUBBER, Tone::White);
        let track = SCRUBBER.inflate(-2, -2);
        canvas.fill(rect(track.min.x, track.min.y, self.now, track.height()), Tone::Black);
        canvas.invert(rect(track.min.x + self.landing - 1, track.min.y, 2, track.height()));
        covered
    }
}

impl Part for Hints {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let covered = plaque(canvas, SCRUBBER_HINTS, Tone::Black);
        draw_hints(canvas, self.0, SCRUBBER_HINTS, Pen::new(font, Tone::White, Align::Centre));
        covered
    }
}
