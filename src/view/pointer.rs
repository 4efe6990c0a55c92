//! Where a raised arm would send the piece now. It runs up the pitch as the arm winds, and sways.

use super::{Actor, Lens, Plane};
use crate::base::space::{Metres, Spot};
use crate::gfx::{Canvas, Pixel, Rect, Step, Tone, nearest_pixel, rect};
use crate::world::pitch::KUBB_HEIGHT;

/// In pixels: the height of the foot, and its white edge.
const FOOT: i32 = 8;
const EDGE: i32 = 2;

/// A needle as tall as a kubb on a triangular foot. On target, it meets the aim's own arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub at: Spot,
    /// That of the ring.
    pub lift: Metres,
    /// The foot is solid once the length is right, and hollow until then.
    pub solid: bool,
}

impl Pointer {
    /// Its spot on the screen, and the needle's height.
    fn place(&self, lens: &Lens) -> Option<(Pixel, i32)> {
        let (at, scale) = lens.place(self.at.extend(self.lift))?;
        let at = nearest_pixel(at);
        let highest = lens.horizon_row() - (self.lift * scale) as i32;
        Some((Pixel::new(at.x, at.y.max(highest)), (KUBB_HEIGHT * scale) as i32 + EDGE))
    }
}

impl Actor for Pointer {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Front
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.place(lens).map_or(Rect::zero(), |(at, height)| {
            rect(at.x - FOOT, at.y - height, 2 * FOOT + 1, height + FOOT).inflate(2 * EDGE, EDGE)
        })
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        let Some((at, height)) = self.place(lens) else { return };
        let (needle, up) = (rect(at.x - 1, at.y - height, 3, height + 1), Step::new(0, -1));
        canvas.fill(needle.inflate(1, 1), Tone::White);
        canvas.arrowhead(at + up * EDGE, up, FOOT + 2 * EDGE, Tone::White);
        canvas.fill(needle.inflate(-i32::from(!self.solid), 0), Tone::Black);
        canvas.arrowhead(at, up, FOOT, Tone::Black);
        if !self.solid {
            canvas.arrowhead(at - up * EDGE, up, FOOT - EDGE - 1, Tone::White);
        }
    }
}
