//! A piece's shadow on the ground, or on the fixture that it stands on.

use super::Lens;
use super::solid::{Section, silhouette};
use crate::base::space::{self, Metres, Vector};
use crate::gfx::{Canvas, Convex, ScreenVector, Tone, nearest_pixel};
use crate::world::pieces::Pose;

/// Falls to the right and a little toward the viewer, which lifts it off a line it stands on.
/// A piece in the air casts it straight down, to show where over the pitch it is.
#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    shape: &mut Convex,
    pose: &Pose,
    (half_size, section): (Vector, Section),
    lens: &Lens,
    floor: Metres,
) {
    // A baton lies on its shadow. End-on, a sliver beside it would make it a crow.
    if section == Section::Round && pose.centre.z - floor < half_size.x * 1.5 {
        return;
    }
    let axes = space::axes(&pose.rotation);
    let halves = [axes[0] * half_size.x, axes[1] * half_size.y, axes[2] * half_size.z];
    // A baton's is short, or it would read as a second baton. One on a fixture must stay on its top.
    let length = if section == Section::Round || floor > 0.0 { 0.45 } else { 1.0 };
    let cast = (lens.right * 0.8 - lens.along * 0.55) * length;
    let rise: f32 = halves.iter().map(|half| half.z.abs()).sum();
    let middle = pose.centre.xy().extend(floor) + cast * rise.min(pose.centre.z - floor);
    if floor > lens.camera.eye.z {
        return;
    }
    let Some((origin, scale)) = lens.place(middle) else { return };
    let foreshortening = (lens.camera.eye.z - floor) / lens.depth(middle);
    let slimming = if section == Section::Round { 0.8 } else { 1.0 };
    let arms = core::array::from_fn(|axis| {
        let half = halves[axis] * if axis < 2 { slimming } else { 1.0 };
        let flat = half.xy().extend(0.0) + cast * half.z;
        ScreenVector::new(flat.dot(lens.right), -flat.dot(lens.along) * foreshortening) * scale
    });
    let mut corners = silhouette(nearest_pixel(origin).to_f32(), arms);
    // Thickened by a pixel, so that a far one is never a hairline.
    let middle_row = corners[0].y.midpoint(corners[3].y);
    for corner in &mut corners {
        corner.y += if corner.y > middle_row { 0.9 } else { -0.1 };
    }
    shape.set(&corners).fill(canvas, 0, Tone::Black);
}
