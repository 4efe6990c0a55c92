//! What a landing does to the ground: a puff, and in sand or snow a dent and a furrow that stay.

use super::Lens;
use crate::art::{DENTS, PUFF};
use crate::base::space::{Magnitude, Metres, Offset, Seconds, Spot};
use crate::gfx::{Canvas, ScreenVector, Stroke, Tone, nearest_pixel};
use crate::world::pieces::{PIECES, Piece};
use crate::world::pitch::Surface;

/// The sheet has a run of cels for grass, then one for sand and snow.
const PUFF_PAGES: usize = PUFF.len() / 2;
const PUFF_PAGE: Seconds = 0.06;
/// In pixels to a metre: the least scale for the near and the middle size of a dent.
const SIZES: [f32; 2] = [160.0, 100.0];
const FURROW_HALF_WIDTH: Metres = 0.03;
const SHORTEST_FURROW: Metres = 0.1;

/// Where a piece came down, and how far it has ploughed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touchdown {
    pub at: Spot,
    pub skid: Offset,
    pub age: Seconds,
}

/// Each piece leaves one trace, until it is thrown again.
pub struct Traces {
    dents: [Option<(Spot, Offset)>; PIECES],
    puff: Option<(Spot, usize)>,
    changed: bool,
}

impl Traces {
    pub const fn new() -> Self {
        Self { dents: [None; _], puff: None, changed: false }
    }

    /// Rakes the ground smooth.
    pub fn clear(&mut self) {
        *self = Self { changed: true, ..Self::new() };
    }

    /// With `None`, the piece is still in the air.
    pub fn show(&mut self, piece: Piece, touchdown: Option<Touchdown>) {
        let dent = touchdown.map(|it| (it.at, it.skid));
        let puff = touchdown.map(|it| (it.at, (it.age / PUFF_PAGE) as usize));
        let puff = puff.filter(|&(_, page)| page < PUFF_PAGES);
        self.changed |= (dent, puff) != (self.dents[piece.index()], self.puff);
        (self.dents[piece.index()], self.puff) = (dent, puff);
    }

    pub fn settle_puff(&mut self) {
        self.changed |= self.puff.take().is_some();
    }

    /// Whether they have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        core::mem::take(&mut self.changed)
    }

    /// They go under all the wood, so a puff never hides a hit.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, surface: Surface) {
        let is_soft = surface != Surface::Grass;
        let place = |spot: Spot| {
            lens.place(spot.extend(0.0)).filter(|_| !lens.is_beyond_horizon(spot.extend(0.0)))
        };
        for &(spot, skid) in self.dents.iter().flatten().filter(|_| is_soft) {
            let Some((at, scale)) = place(spot) else { continue };
            if let Some((end, _)) = place(spot + skid)
                && skid.magnitude() > SHORTEST_FURROW
            {
                let way = (end - at).unit_or(ScreenVector::zero());
                let aside = ScreenVector::new(-way.y, way.x / 2.0) * (FURROW_HALF_WIDTH * scale);
                for (bank, reach) in [(aside, 1.0), (-aside, 0.7)] {
                    let to = at.lerp(end, reach) + bank * 0.5;
                    canvas.line(at + bank, to, Stroke::solid(1, Tone::Black));
                }
            }
            let size = SIZES.iter().filter(|&&least| scale < least).count();
            canvas.sprite(&DENTS[size], nearest_pixel(at));
        }
        if let Some((spot, page)) = self.puff
            && let Some((at, _)) = place(spot)
        {
            canvas.sprite(&PUFF[usize::from(is_soft) * PUFF_PAGES + page], nearest_pixel(at));
        }
    }
}
