//! A replay's place in its throw.

use super::part::{Part, plaque};
use crate::base::math;
use crate::gfx::{Canvas, Font, Rect, Tone, rect};
use crate::layout::SCRUBBER;

/// Places are pixels along the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scrubber {
    now: i32,
    landing: i32,
}

impl Scrubber {
    /// Times are shares of the whole throw.
    pub fn new(now: f32, landing: f32) -> Self {
        let along = |share: f32| math::round(share.clamp(0.0, 1.0) * (SCRUBBER.width() - 4) as f32);
        Self { now: along(now), landing: along(landing) }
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
