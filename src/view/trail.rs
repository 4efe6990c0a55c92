//! Three speed lines behind a flying baton, along the path it really took.

use super::Lens;
use crate::base::space::{Magnitude, Point};
use crate::gfx::{Canvas, ScreenVector, Stroke, Tone};
use crate::world::pitch::BATON_LENGTH;

/// Where the baton is, then where it was, at even steps back in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trail(pub [Point; 5]);

impl Trail {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        let (Some(head), Some(scale)) = (lens.project(self.0[0]), lens.scale(self.0[0])) else {
            return;
        };
        let clearance = BATON_LENGTH * 0.55 * scale;
        // Each line: how far to the side, in clearances, and how many steps it runs back.
        for (aside, steps) in [(-0.42, 3), (0.0, 4), (0.42, 3)] {
            for pair in self.0[..=steps].windows(2) {
                let Some([mut from, to]) = lens.project_line(pair[0], pair[1]) else { break };
                let way = (to - from).unit_or(ScreenVector::zero());
                if (to - head).magnitude() <= clearance {
                    continue;
                }
                from += way * (clearance - (from - head).magnitude()).max(0.0);
                let shift = ScreenVector::new(-way.y, way.x) * (aside * clearance);
                for stroke in [Stroke::solid(3, Tone::White), Stroke::solid(1, Tone::Black)] {
                    canvas.line(from + shift, to + shift, stroke);
                }
            }
        }
    }
}
