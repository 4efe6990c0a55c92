//! The aim view of a yard: what is up, and the fixtures and gusts on the way to it.

use euclid::Box2D;

use super::Camera;
use super::aim_view::Subject;
use crate::base::math;
use crate::base::space::{Metres, Offset, Point, Spot};
use crate::layout::{RAIL, TARGET_AREA};
use crate::world::pieces::{Kind, Layout, PieceSet};
use crate::world::pitch::{self, Side};
use crate::world::yard::PatchKind;

/// From further back than in a match, near fixtures do not dwarf far targets.
const BACK: Metres = 8.0;
/// The most that it closes in, in pixels to a metre.
const TIGHTEST: f32 = 150.0;
const ROOM: Offset = Offset::new(0.25, 0.06);
/// Nothing nearer the thrower than this, or further out, widens the view.
const NEAREST: Spot = Spot::new(-pitch::HALF_WIDTH - 0.5, 2.5);
const FARTHEST: Spot = Spot::new(pitch::HALF_WIDTH + 0.5, pitch::LENGTH);
/// Pixels kept over the tallest thing, for a heart or the aim's arrow.
const HEADROOM: i32 = 18;
/// The lens widens by this share, at most this often, until the tallest thing is under the rail.
const WIDENING: (f32, usize) = (0.88, 8);

/// Calls `visit` with the top of everything that must show.
#[inline(never)]
fn each_top(layout: &Layout, targets: PieceSet, visit: &mut dyn FnMut(Point)) {
    for (piece, pose) in layout.placed().filter(|(piece, _)| piece.kind() != Kind::Baton) {
        if targets.contains(piece) || layout.is_round(piece) || pose.long_axis().z.abs() > 0.8 {
            visit(pose.spot().extend(pose.centre.z + layout.half_size(piece).z));
        }
    }
    for (_, fixture) in layout.yard.fixtures() {
        let whole = fixture.whole();
        whole.corners().into_iter().for_each(|corner| visit(corner.extend(whole.top())));
    }
    for patch in layout.yard.patches().iter().filter(|patch| patch.kind != PatchKind::Ice) {
        visit(patch.centre.extend(0.0));
    }
}

#[inline(never)]
pub fn aim(side: Side, stance: Spot, layout: &Layout, targets: PieceSet, aim: Spot) -> Camera {
    let mut ground = Box2D::new(side.view(aim), side.view(aim));
    each_top(layout, targets, &mut |top| {
        let spot = side.view(top.xy()).clamp(NEAREST, FARTHEST);
        ground = Box2D::new(ground.min.min(spot), ground.max.max(spot));
    });
    let (ground, stance) = (ground.inflate(ROOM.x, ROOM.y), side.view(stance));
    let eye = Spot::new(math::lerp(ground.center().x, stance.x, 0.45), stance.y - BACK);
    let mut view = Subject {
        side,
        eye,
        ground,
        height: pitch::KUBB_HEIGHT * 0.75,
        tightest_lens: TIGHTEST * (ground.center().y - eye.y),
        lowest_row: TARGET_AREA.max.y,
    };
    for _ in 0..WIDENING.1 {
        let (lens, mut highest) = (view.framed(None).lens(), f32::MAX);
        each_top(layout, targets, &mut |top| {
            highest = highest.min(lens.project(top).map_or(highest, |at| at.y));
        });
        if highest >= (RAIL.max.y + HEADROOM) as f32 {
            break;
        }
        view.tightest_lens = view.focal_length() * WIDENING.0;
    }
    view.framed(None)
}
