//! Loose props. They are black, like fixtures, since none is a target.

use super::solid::{Solid, silhouette};
use crate::base::space::Magnitude;
use crate::gfx::{Canvas, Convex, ScreenPoint, ScreenVector, Stroke, Tone};
use crate::world::props::PropKind;

const GOUGE: Stroke = Stroke::solid(1, Tone::White);
/// Across a domino's face, and along it.
const PIPS: [(f32, f32); 5] =
    [(-0.42, 0.74), (0.0, 0.5), (0.42, 0.26), (-0.42, -0.3), (0.42, -0.72)];
const PETALS: [(f32, f32); 5] =
    [(0.0, 1.0), (0.95, 0.31), (0.59, -0.81), (-0.59, -0.81), (-0.95, 0.31)];

#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    shape: &mut Convex,
    solid: &Solid,
    kind: PropKind,
    is_broken: bool,
) {
    match kind {
        PropKind::Pot => draw_pot(canvas, shape, solid, is_broken),
        PropKind::Domino => draw_domino(canvas, shape, solid),
        PropKind::Log => draw_log(canvas, shape, solid),
    }
}

fn blacken(canvas: &mut Canvas, shape: &mut Convex, corners: &[ScreenPoint]) {
    shape.set(corners).block(canvas, 1, Tone::Black);
}

#[inline(never)]
fn draw_domino(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid) {
    blacken(canvas, shape, &silhouette(solid.origin, solid.arms));
    let width = solid.face_width(0);
    if solid.face_width(1) > 2.5 && width > 2.5 {
        let side = solid.facing[1];
        canvas.line(solid.on_face(0, side, -0.95), solid.on_face(0, side, 0.95), GOUGE);
    }
    if width < 6.0 || solid.arms[2].magnitude() < 8.0 {
        return;
    }
    canvas.line(solid.on_face(0, -0.7, 0.0), solid.on_face(0, 0.7, 0.0), GOUGE);
    for (across, along) in PIPS {
        canvas.disc(solid.on_face(0, across, along), (width * 0.13).max(1.1), Tone::White);
    }
}

#[inline(never)]
fn draw_log(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid) {
    let (size, half) = (PropKind::Log.half_size(), solid.arms[2] * solid.facing[2]);
    let (radius, along) = (size.x * solid.scale, half.unit_or(ScreenVector::new(0.0, 1.0)));
    let end_on = 1.0 - half.magnitude() / (size.z * solid.scale);
    let (across, bulge) = (
        ScreenVector::new(-along.y, along.x) * radius,
        along * (radius * (0.5 + 0.5 * end_on.max(0.0))),
    );
    let drum = |length: ScreenVector, centre: ScreenPoint, share: f32| -> [ScreenPoint; 10] {
        core::array::from_fn(|index| {
            let (aside, out) =
                [(1.0, 0.0), (0.74, 0.74), (0.0, 1.0), (-0.74, 0.74), (-1.0, 0.0)][index % 5];
            centre
                + (length + (across * aside + bulge * out) * share)
                    * if index < 5 { 1.0 } else { -1.0 }
        })
    };
    blacken(canvas, shape, &drum(half, solid.origin, 1.0));
    // The furrows are fixed to the bark, so that it is seen to roll.
    for (axis, from, to) in [(0, -0.85, 0.1), (1, -0.3, 0.6)] {
        let aside =
            across * (0.7 * solid.arms[axis].dot(across) * solid.facing[axis] / (radius * radius));
        canvas.line(solid.origin + aside + half * from, solid.origin + aside + half * to, GOUGE);
    }
    let (end, none) = (solid.origin + half, ScreenVector::zero());
    shape.set(&drum(none, end, 1.0)).fill(canvas, 0, Tone::White).outline(canvas, 1);
    shape.set(&drum(none, end, 0.45)).outline(canvas, 1);
}

/// It is round, so it is drawn flat about its axis.
#[inline(never)]
fn draw_pot(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, is_broken: bool) {
    let size = PropKind::Pot.half_size() * solid.scale;
    let up = solid.arms[2].unit_or(ScreenVector::new(0.0, -1.0));
    let at = |(across, rise): (f32, f32)| {
        solid.origin + ScreenVector::new(-up.y, up.x) * (across * size.x) + up * (rise * size.z)
    };
    let stem = Stroke::solid(if size.x > 9.0 { 3 } else { 2 }, Tone::Black);
    let head = if is_broken { (1.5, 0.5) } else { (0.0, 2.2) };
    let bend = if is_broken { (0.4, 1.1) } else { (0.1, 1.5) };
    for stroke in [Stroke::solid(stem.width + 2, Tone::White), stem] {
        canvas.line(at((0.0, 0.0)), at(bend), stroke);
        canvas.line(at(bend), at(head), stroke);
    }
    if is_broken {
        for shard in [
            [(-0.7, -1.0), (0.0, -1.0), (-0.2, -0.2), (-1.05, 0.6)],
            [(0.2, -1.0), (0.85, -1.0), (1.0, 0.0), (0.1, -0.4)],
            [(-1.9, -1.0), (-1.1, -1.0), (-1.3, -0.5), (-1.6, -0.6)],
        ] {
            blacken(canvas, shape, &shard.map(at));
        }
    } else {
        for side in [-1.0, 1.0] {
            blacken(
                canvas,
                shape,
                &[(0.2, 1.0), (0.8, 1.15), (1.05, 1.65), (0.45, 1.5)]
                    .map(|(x, y)| at((x * side, y))),
            );
        }
        blacken(canvas, shape, &[(-0.68, -1.0), (0.68, -1.0), (0.98, 0.5), (-0.98, 0.5)].map(at));
        blacken(canvas, shape, &[(-1.12, 0.5), (1.12, 0.5), (1.12, 1.0), (-1.12, 1.0)].map(at));
        canvas.line(at((-0.4, -0.75)), at((-0.58, 0.15)), GOUGE);
    }
    let (centre, petal) = (at(head), size.x * 0.3);
    canvas.disc(centre, petal * 2.3 + 2.0, Tone::White);
    for (radius, tone) in [(petal + 1.0, Tone::Black), (petal, Tone::White)] {
        for (x, y) in PETALS {
            canvas.disc(centre + ScreenVector::new(x, -y) * (petal * 1.4), radius, tone);
        }
    }
    canvas.disc(centre, petal * 0.9, Tone::Black);
}
