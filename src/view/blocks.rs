//! The square pieces: kubbs, the king and posts.

use super::livery;
use super::solid::{Solid, silhouette};
use crate::base::space::{Magnitude, Metres};
use crate::gfx::{Canvas, Convex, ScreenPoint, ScreenVector, Stroke, Tone};
use crate::world::livery::KingDress;

const HAIRLINE: Stroke = Stroke::solid(1, Tone::Black);
/// The way across the screen that the light falls.
const SHADE: ScreenVector = ScreenVector::new(1.0, 0.8);
/// Heights in pixels from which a kubb shows its grain, and the king its ring and diamond.
const GRAINED: f32 = 15.0;
const ORNAMENTED: f32 = 27.0;
const OUTLINED_CROWN: f32 = 48.0;

/// Cuts along a face: across, from, to.
const GRAIN: [[f32; 3]; 3] = [[-0.1, -0.55, 0.25], [0.42, 0.0, 0.62], [-0.52, 0.3, 0.66]];

/// Heights on the king, from -1 at his foot to 1 at his top.
const CROWN_FOOT: f32 = 0.5;
const COLLAR: (f32, f32) = (0.26, CROWN_FOOT);
const RING: f32 = 0.1;
const DIAMOND: f32 = -0.42;

/// The white edge, the faces and the outline of a box that ends at `top` on its long axis.
fn draw_box(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, top: f32, tone: Tone) {
    let [x, y, z] = solid.arms;
    let corners =
        silhouette(solid.at([0.0, 0.0, (top - 1.0) / 2.0]), [x, y, z * ((top + 1.0) / 2.0)]);
    let weight = solid.weight();
    shape.set(&corners).block(canvas, weight, tone);

    let end = if solid.facing[2] > 0.0 { top } else { -1.0 };
    let [near_x, near_y, _] = solid.facing;
    for axis in (0..3).filter(|&axis| !solid.lit[axis]) {
        let face = if axis < 2 {
            solid.band(axis, -1.0, top)
        } else {
            [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]| solid.at([x, y, end]))
        };
        shape.set(&face).fill(canvas, 0, Tone::Black);
    }

    // The three edges that meet at the nearest corner, where the faces beside them have room.
    let corner = solid.at([near_x, near_y, end]);
    let widths = [solid.face_width(0), solid.face_width(1)];
    // A hairline is lost in the checker.
    let edge = Stroke::solid(if tone == Tone::Grey { weight } else { 1 }, Tone::Black);
    if widths[0].min(widths[1]) > 2.5 {
        canvas.line(solid.at([near_x, near_y, -1.0]), solid.at([near_x, near_y, top]), edge);
    }
    if x.cross(y).abs() * 2.0 > 1.1 * x.magnitude().max(y.magnitude()) {
        canvas.line(corner, solid.at([-near_x, near_y, end]), edge);
        canvas.line(corner, solid.at([near_x, -near_y, end]), edge);
    }

    // Turned so that no unlit face shows, a white piece still needs its black side.
    let shaded: f32 = (0..2).filter(|&axis| !solid.lit[axis]).map(|axis| widths[axis]).sum();
    let wanted = ((widths[0] + widths[1]) * 0.22).max(2.7);
    if shaded < wanted && tone == Tone::White {
        let sides = [[near_x, -near_y], [-near_x, near_y]];
        let first = (solid.at([near_x, -near_y, 0.0]) - solid.origin).dot(SHADE) > 0.0;
        let (face, [x, y]) = if first { (0, sides[0]) } else { (1, sides[1]) };
        let (foot, head) = (solid.at([x, y, -1.0]), solid.at([x, y, top]));
        let inward = if z.y.abs() > 3.0 * z.x.abs() {
            ScreenVector::new(-wanted, 0.0)
        } else {
            (solid.at([near_x, near_y, -1.0]) - foot) * (wanted / widths[face].max(wanted))
        };
        shape.set(&[foot, head, head + inward, foot + inward]).fill(canvas, 0, Tone::Black);
    }
}

/// The widest long face in the light, and its width.
fn show_face(solid: &Solid) -> Option<(usize, f32)> {
    let faces = (0..2).filter(|&axis| solid.lit[axis]).map(|axis| (axis, solid.face_width(axis)));
    faces.max_by(|a, b| a.1.total_cmp(&b.1))
}

#[inline(never)]
pub fn draw_kubb(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, fallen: bool) {
    draw_box(canvas, shape, solid, 1.0, if fallen { Tone::Grey } else { Tone::White });
    if fallen || solid.height < GRAINED {
        return;
    }
    let Some((axis, width)) = show_face(solid) else { return };
    let cuts = usize::from(width > 5.5) + usize::from(width > 10.0) + usize::from(width > 13.0);
    for &[across, from, to] in &GRAIN[..cuts] {
        canvas.line(solid.on_face(axis, across, from), solid.on_face(axis, across, to), HAIRLINE);
    }
}

#[inline(never)]
pub fn draw_king(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, dress: Option<KingDress>) {
    let is_ornamented = solid.height >= ORNAMENTED && !dress.is_some_and(livery::covers_front);
    let crown_is_nearer = solid.facing[2] > 0.0;
    if !crown_is_nearer {
        draw_crown(canvas, shape, solid);
    }
    draw_box(canvas, shape, solid, CROWN_FOOT, Tone::White);
    for axis in 0..2 {
        shape.set(&solid.band(axis, COLLAR.0, COLLAR.1)).fill(canvas, 0, Tone::Black);
        if is_ornamented {
            let ring = Stroke::solid(1, if solid.lit[axis] { Tone::Black } else { Tone::White });
            canvas.line(solid.on_face(axis, -0.9, RING), solid.on_face(axis, 0.9, RING), ring);
        }
    }
    if let Some((axis, _)) = show_face(solid).filter(|_| is_ornamented) {
        let diamond = [(0.0, 0.32), (0.6, 0.0), (0.0, -0.32), (-0.6, 0.0)];
        let corners = diamond.map(|(across, along)| solid.on_face(axis, across, DIAMOND + along));
        shape.set(&corners).fill(canvas, 0, Tone::Black);
    }
    if let Some(dress) = dress {
        livery::dress_king(canvas, shape, solid, dress);
    }
    if crown_is_nearer {
        draw_crown(canvas, shape, solid);
    }
}

/// Four points across the king's width. They fan out, and always face the viewer, because at
/// true size and angle they would hide each other.
fn draw_crown(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid) {
    const FAN: f32 = 1.45;
    const NOTCH: f32 = 0.5;
    let [x, y, z] = solid.arms;
    let up = z.unit_or(ScreenVector::new(0.0, -1.0));
    let sideways = ScreenVector::new(-up.y, up.x);
    let across = sideways * (x.dot(sideways).abs() + y.dot(sideways).abs());
    // It starts at the near edge of the collar, and hides the end of the block behind it.
    let end = (x.dot(up).abs() + y.dot(up).abs()) * solid.facing[2].max(0.0);
    let foot = solid.at([0.0, 0.0, CROWN_FOOT]) - up * (end * 0.3);
    let rise = up * (z.magnitude() * 0.62 + end * 1.5);
    let at = |side: f32, height: f32| {
        foot + across * (side * (1.0 + (FAN - 1.0) * height)) + rise * height
    };

    let zigzag: [ScreenPoint; 9] = core::array::from_fn(|corner| match corner {
        0 => at(-1.0, 0.0),
        8 => at(1.0, 0.0),
        _ => at((corner as f32 - 4.0) / 3.0, if corner % 2 == 1 { 1.0 } else { NOTCH }),
    });
    let weight = solid.weight();
    let lifted = |corner: usize| zigzag[corner].lerp(zigzag[if corner == 0 { 1 } else { 7 }], 0.5);
    for point in [
        [lifted(0), zigzag[1], zigzag[2]],
        [zigzag[2], zigzag[3], zigzag[4]],
        [zigzag[4], zigzag[5], zigzag[6]],
        [zigzag[6], zigzag[7], lifted(8)],
    ] {
        shape.set(&point).fill(canvas, weight, Tone::White);
    }
    if solid.height < OUTLINED_CROWN {
        // Outlined, points this small would close up. They are cut from black, with a white band.
        for point in zigzag.windows(3).step_by(2) {
            shape.set(point).fill(canvas, 0, Tone::Black).outline(canvas, 1);
        }
        shape.set(&[zigzag[0], at(-1.0, NOTCH), at(1.0, NOTCH), zigzag[8]]).fill(
            canvas,
            0,
            Tone::Black,
        );
        shape.set(&[at(-0.72, 0.04), at(-0.76, 0.36), at(0.5, 0.36), at(0.45, 0.04)]).fill(
            canvas,
            0,
            Tone::White,
        );
        for tip in [1, 3, 5, 7] {
            let foot = zigzag[tip - 1].lerp(zigzag[tip + 1], 0.5);
            canvas.line(foot.lerp(zigzag[tip], 0.4), zigzag[tip], HAIRLINE);
        }
        return;
    }
    shape.set(&[zigzag[0], at(-1.0, NOTCH), at(1.0, NOTCH), zigzag[8]]).fill(
        canvas,
        0,
        Tone::White,
    );
    shape.set(&[at(0.5, 0.0), zigzag[6], zigzag[7], zigzag[8]]).fill(canvas, 0, Tone::Black);
    for pair in zigzag.windows(2).chain([[zigzag[8], zigzag[0]].as_slice()]) {
        canvas.line(pair[0], pair[1], Stroke::solid(weight, Tone::Black));
    }
}

#[inline(never)]
pub fn draw_post(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, radius: Metres) {
    let (foot, head) = (solid.at([0.0, 0.0, -1.0]), solid.at([0.0, 0.0, 1.0]));
    let half = ScreenVector::new((solid.scale * radius).max(1.0), 0.0);
    shape.set(&[foot - half, foot + half, head + half, head - half]);
    shape.block(canvas, 1, Tone::Black);
    // A painted cap tells it from a baton stuck on end.
    let (neck, brim) = (solid.at([0.0, 0.0, 0.45]), half + ScreenVector::new(1.0, 0.0));
    shape.set(&[neck - brim, neck + brim, head + brim, head - brim]);
    shape.block(canvas, 1, Tone::White);
}
