//! Pictures of the pitch: cameras, ground, pieces and effects.

mod baton;
mod blocks;
mod burst;
mod camera;
pub mod framing;
mod ground;
mod marks;
mod order;
mod shadow;
mod sight;
mod solid;
mod trail;

pub use burst::{Burst, Hit};
pub use camera::{Camera, Lens};
pub use marks::{FootprintMark, KeepOut, KeepOutZone, Marking};
pub use sight::Sight;
pub use trail::Trail;

use crate::base::space::Metres;
use crate::gfx::{Canvas, Convex};
use crate::world::pieces::{Kind, Layout, Piece, PieceSet, Pose};
use crate::world::pitch::Surface;
use order::{THINGS, Thing};
use solid::Solid;

/// All that a picture of the pitch depends on, so that equal scenes can share a cached picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    pub surface: Surface,
    /// One of [`GROUNDS`](crate::art::GROUNDS), in place of the surface's own horizon.
    pub skyline: Option<u8>,
    pub layout: Layout,
    /// Kubbs that count as down even if they do not lie flat.
    pub down: PieceSet,
    /// A baton that is still on its way, and so white.
    pub flying: Option<Piece>,
    pub advantage_line: Option<Metres>,
    pub marking: Marking,
}

impl Scene {
    pub const EMPTY: Self = Self {
        camera: Camera::UNSET,
        surface: Surface::Grass,
        skyline: None,
        layout: Layout::EMPTY,
        down: PieceSet::EMPTY,
        flying: None,
        advantage_line: None,
        marking: Marking::None,
    };

    /// Covers the whole canvas, in the one draw order: ground, lines, shadows, pieces by depth.
    /// Effects and then the HUD go on top.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        // Three functions, so that their large locals are never on the stack together.
        self.draw_ground(canvas, lens);
        self.draw_in_order(canvas, lens, &order::far_to_near(&self.layout, lens));
    }

    #[inline(never)]
    fn draw_ground(&self, canvas: &mut Canvas, lens: &Lens) {
        let mut shape = const { Convex::new() };
        ground::draw(canvas, &mut shape, lens, self.surface, self.skyline);
        self.marking.draw(canvas, &mut shape, lens);
        ground::draw_lines(canvas, lens, self.advantage_line);
    }

    #[inline(never)]
    fn draw_in_order(&self, canvas: &mut Canvas, lens: &Lens, things: &[Thing]) {
        let mut shape = const { Convex::new() };
        // Kept, so that the code which makes them does not fight the pieces' for the cache.
        let mut solids: heapless::Vec<(Thing, Solid), THINGS> = heapless::Vec::new();
        for &thing in things {
            let (half_size, section) = thing.shape();
            if let Some(pose) = thing.pose(&self.layout)
                && let Some(solid) = Solid::new(&pose, half_size, section, lens)
            {
                shadow::draw(canvas, &mut shape, &pose, (half_size, section), lens);
                let _has_room = solids.push((thing, solid));
            }
        }
        self.marking.draw_footprints(canvas, &mut shape, lens);
        for (thing, solid) in &solids {
            match *thing {
                Thing::Stake(_) => blocks::draw_stake(canvas, &mut shape, solid),
                Thing::Piece(piece) => match piece.kind() {
                    Kind::Kubb => {
                        blocks::draw_kubb(canvas, &mut shape, solid, self.shows_fallen(piece))
                    }
                    Kind::King => blocks::draw_king(canvas, &mut shape, solid),
                    Kind::Baton => {
                        baton::draw(canvas, &mut shape, solid, self.flying == Some(piece))
                    }
                },
            }
        }
    }

    pub fn shows_fallen(&self, piece: Piece) -> bool {
        self.down.contains(piece) || self.layout[piece].as_ref().is_some_and(lies_low)
    }
}

fn lies_low(pose: &Pose) -> bool {
    pose.centre.z < crate::world::pitch::KUBB_HEIGHT && pose.long_axis().z.abs() < 0.4
}

#[cfg(test)]
mod tests;
