//! Pictures of the pitch: cameras, ground, pieces and effects.

mod actor;
mod aim_arc;
mod aim_view;
mod baton;
mod blocks;
mod burst;
mod camera;
mod figures;
mod fixture;
mod forearm;
pub mod framing;
mod ground;
mod hidden;
mod livery;
mod marks;
mod onlookers;
mod order;
mod patches;
mod pointer;
mod props;
mod scenery;
mod shadow;
mod sight;
mod solid;
mod sparing;
mod traces;
mod trail;
mod turf;
mod vantage;
mod yard_view;

pub use actor::{Actor, Cel, Figure, Overlay, Plane, Prop};
pub use aim_arc::AimArc;
pub use burst::{Burst, Hit};
pub use camera::{Camera, Lens};
pub use figures::{Bystander, FarPose, NearPose, piece_boxes};
pub use forearm::Forearm;
pub use hidden::hidden_targets;
pub use livery::draw_sample;
pub use marks::{FootprintMark, KeepOut, KeepOutZone, Marking};
pub use onlookers::{Onlooker, OnlookerPose, Regular};
pub use pointer::Pointer;
pub use scenery::Scenery;
pub use sight::Sight;
pub use sparing::Splinters;
pub use traces::{Touchdown, Traces};
pub use trail::Trail;
pub use vantage::Vantage;

use crate::base::space::{Magnitude, Metres, Point, Vector};
use crate::gfx::{Canvas, Convex, Rect, nearest_pixel};
use crate::world::ground::Ground;
use crate::world::livery::Livery;
use crate::world::pieces::{Kind, Layout, PIECES, Piece, PieceSet, Pose};
use order::{THINGS, Thing};
use solid::{Section, Solid};

/// What is in view of a scene, from far to near. In a heap it is dear to work out.
pub struct DrawOrder(heapless::Vec<Thing, THINGS>);

impl DrawOrder {
    pub const EMPTY: Self = Self(heapless::Vec::new());
}

/// All that a picture of the pitch depends on, so that equal scenes can share a cached picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    pub ground: Ground,
    pub livery: Livery,
    pub layout: Layout,
    /// Kubbs that count as down even if they do not lie flat.
    pub down: PieceSet,
    /// A baton that is still on its way, and so white.
    pub flying: Option<Piece>,
    pub advantage_line: Option<Metres>,
    pub marking: Marking,
    /// Targets that are outlined through whatever stands before them.
    pub hidden: PieceSet,
    pub splinters: Option<Splinters>,
}

impl Scene {
    pub const EMPTY: Self = Self {
        camera: Camera::UNSET,
        ground: Ground::HomeLawn,
        livery: Livery::PLAIN,
        layout: Layout::EMPTY,
        down: PieceSet::EMPTY,
        flying: None,
        advantage_line: None,
        marking: Marking::None,
        hidden: PieceSet::EMPTY,
        splinters: None,
    };

    /// Covers the whole canvas, for a picture with no actors in it.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        self.draw_backdrop(canvas, lens);
        self.draw_pieces(canvas, lens, &self.order(lens), &mut |_, _| {});
    }

    pub fn order(&self, lens: &Lens) -> DrawOrder {
        DrawOrder(order::far_to_near(&self.layout, lens))
    }

    /// Shadows, then pieces from far to near. Before each piece, `draw_beyond` is to draw whatever
    /// else stands farther than a depth, which never grows.
    pub fn draw_pieces(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        order: &DrawOrder,
        draw_beyond: &mut dyn FnMut(&mut Canvas, Metres),
    ) {
        self.draw_in_order(canvas, lens, &order.0, draw_beyond);
        hidden::draw(canvas, lens, &self.layout, self.hidden);
        if !self.layout.yard.is_pitch() {
            sparing::draw_hearts(canvas, lens, self);
        }
    }

    /// Covers the whole canvas with scenery, ground and lines.
    #[inline(never)]
    pub fn draw_backdrop(&self, canvas: &mut Canvas, lens: &Lens) {
        let mut shape = const { Convex::new() };
        ground::draw(canvas, &mut shape, lens, self.ground);
        for patch in self.layout.yard.patches() {
            patches::draw(canvas, &mut shape, lens, patch);
        }
        self.marking.draw(canvas, &mut shape, lens);
        ground::draw_lines(canvas, lens, self.advantage_line);
    }

    #[inline(never)]
    fn draw_in_order(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        things: &[Thing],
        draw_beyond: &mut dyn FnMut(&mut Canvas, Metres),
    ) {
        let mut shape = const { Convex::new() };
        // Kept, so that the code which makes them does not fight the pieces' for the cache.
        let mut solids: heapless::Vec<(Piece, Solid), PIECES> = heapless::Vec::new();
        let fixture_at = |canvas: &Canvas, number, part| {
            Some(self.layout.yard.fixture(number).part(part)).filter(|fixture| {
                !canvas.is_narrowed()
                    || may_reach(canvas, lens, fixture.centre(), fixture.half_size)
            })
        };
        for (_, fixture) in self.layout.yard.fixtures() {
            let whole = fixture.whole();
            if fixture::may_show(&whole, lens)
                && may_reach(canvas, lens, whole.centre(), whole.half_size)
            {
                fixture::draw_shadow(canvas, &mut shape, fixture, lens);
            }
        }
        for &thing in things {
            match thing {
                Thing::Piece(piece) => {
                    let (half_size, section) =
                        (self.layout.half_size(piece), Section::of(piece, &self.layout));
                    if let Some(pose) = &self.layout[piece]
                        && may_reach(canvas, lens, pose.centre, half_size)
                        && let Some(solid) = Solid::new(pose, half_size, section, lens)
                    {
                        if self.floor(pose) == 0.0 {
                            shadow::draw(canvas, &mut shape, pose, (half_size, section), lens, 0.0);
                        }
                        let _has_room = solids.push((piece, solid));
                    }
                }
                Thing::Part(..) => {}
            }
        }
        self.marking.draw_footprints(canvas, &mut shape, lens);
        let (mut solids, mut nearest) = (solids.iter().peekable(), Metres::MAX);
        for &thing in things {
            let Some(centre) = thing.centre(&self.layout) else { continue };
            nearest = nearest.min(lens.depth(centre.xy().extend(0.0)));
            match thing {
                Thing::Piece(piece) => {
                    if let Some((_, solid)) = solids.next_if(|(next, _)| *next == piece) {
                        draw_beyond(canvas, nearest);
                        self.draw_perched_shadow(canvas, &mut shape, piece, lens);
                        self.draw_piece(canvas, &mut shape, piece, solid);
                    }
                }
                Thing::Part(number, part) => {
                    if let Some(fixture) = &fixture_at(canvas, number, part) {
                        draw_beyond(canvas, nearest);
                        let is_broken = self.layout.broken.has_fixture(number);
                        fixture::draw(canvas, &mut shape, fixture, lens, is_broken);
                    }
                }
            }
        }
        if let Some(splinters) = &self.splinters {
            splinters.draw(canvas, &mut shape, lens);
        }
    }

    /// The height of what is under a piece: the top of a fixture, or the ground.
    fn floor(&self, pose: &Pose) -> Metres {
        let yard = self.layout.yard;
        if yard.is_pitch() { 0.0 } else { yard.top_at(pose.spot(), pose.centre.z) }
    }

    /// Of a piece that is right on top of a fixture, which has been drawn by now.
    #[inline(never)]
    fn draw_perched_shadow(
        &self,
        canvas: &mut Canvas,
        shape: &mut Convex,
        piece: Piece,
        lens: &Lens,
    ) {
        let Some(pose) = &self.layout[piece] else { return };
        let (floor, half_size) = (self.floor(pose), self.layout.half_size(piece));
        if floor > 0.0 && pose.centre.z - floor < half_size.z * 1.3 {
            let section = Section::of(piece, &self.layout);
            shadow::draw(canvas, shape, pose, (half_size, section), lens, floor);
        }
    }

    fn draw_piece(&self, canvas: &mut Canvas, shape: &mut Convex, piece: Piece, solid: &Solid) {
        if let Some(prop) = self.layout.yard.prop(piece) {
            return props::draw(canvas, shape, solid, prop, self.layout.broken.has_piece(piece));
        }
        match piece.kind() {
            Kind::Kubb => blocks::draw_kubb(canvas, shape, solid, self.shows_fallen(piece)),
            Kind::King => blocks::draw_king(canvas, shape, solid, self.livery.king),
            Kind::Baton => {
                baton::draw(canvas, shape, solid, self.flying == Some(piece), self.livery.batons)
            }
        }
    }

    pub fn shows_fallen(&self, piece: Piece) -> bool {
        self.down.contains(piece)
            || self.layout[piece].as_ref().is_some_and(|pose| lies_low(pose, self.floor(pose)))
    }
}

/// Whether a thing or its shadow could touch the part of the canvas that is being repainted.
fn may_reach(canvas: &Canvas, lens: &Lens, centre: Point, half_size: Vector) -> bool {
    /// Room for outlines and white edges, in pixels.
    const EDGE: i32 = 6;
    if !canvas.is_narrowed() {
        return true;
    }
    [centre, centre.xy().extend(0.0)].into_iter().any(|point| {
        let Some((at, scale)) = lens.place(point) else { return true };
        let at = nearest_pixel(at);
        let reach = (3.0 * half_size.magnitude() * scale) as i32 + EDGE;
        canvas.reaches(Rect::new(at, at).inflate(reach, reach))
    })
}

fn lies_low(pose: &Pose, floor: Metres) -> bool {
    pose.centre.z - floor < crate::world::pitch::KUBB_HEIGHT && pose.long_axis().z.abs() < 0.4
}

#[cfg(test)]
mod tests;
