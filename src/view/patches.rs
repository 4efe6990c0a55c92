//! Ice and gusts. They are part of the backdrop, under all that stands.

use super::Lens;
use super::fixture::{line, scatter, trace};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, UP, Vector};
use crate::gfx::{Canvas, Convex, Stroke, Tone};
use crate::world::yard::{Patch, PatchKind};

const HAIRLINE: Stroke = Stroke::solid(1, Tone::Black);
const BOLD: Stroke = Stroke::solid(2, Tone::Black);
/// How much is cut from each corner of the ice, and how far its banks stand above it.
const CHAMFER: Metres = 0.16;
const BANK: Metres = 0.035;
/// A streak of wind: along it and up, in its own lengths. It ends in a curl.
const STREAK: [(f32, f32); 11] = [
    (-0.5, 0.0),
    (-0.25, 0.025),
    (0.05, -0.01),
    (0.32, -0.01),
    (0.45, 0.03),
    (0.5, 0.1),
    (0.46, 0.17),
    (0.38, 0.19),
    (0.31, 0.15),
    (0.32, 0.09),
    (0.38, 0.08),
];
/// A gust has one more chevron for each so many m/s.
const AIR_A_CHEVRON: f32 = 7.0;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, shape: &mut Convex, lens: &Lens, patch: &Patch) {
    match patch.kind {
        PatchKind::Ice => draw_ice(canvas, shape, lens, patch),
        PatchKind::Gust(air) => draw_gust(canvas, lens, patch, air),
    }
}

/// A bare sheet with a black far bank, bands of glare and a few cracks.
#[inline(never)]
fn draw_ice(canvas: &mut Canvas, shape: &mut Convex, lens: &Lens, patch: &Patch) {
    let [x, y] = patch.size.to_array().map(|size| 1.0 - (2.0 * CHAMFER / size).min(0.5));
    let rim =
        [(x, -1.0), (1.0, -y), (1.0, y), (x, 1.0), (-x, 1.0), (-1.0, y), (-1.0, -y), (-x, -1.0)];
    let at = |(x, y): (f32, f32)| patch.at(x, y).extend(0.0);
    if let Some(bank) = trace(canvas, shape, lens, &rim.map(|it| at(it) + UP * BANK)) {
        bank.fill(canvas, 1, Tone::Black);
    }
    let Some(sheet) = trace(canvas, shape, lens, &rim.map(at)) else { return };
    sheet.fill(canvas, 0, Tone::Barred).outline(canvas, 2);
    for (middle, half) in [(-0.45, 0.13), (-0.2, 0.04), (0.42, 0.09)] {
        let band =
            [(-half - 0.3, -0.86), (half - 0.3, -0.86), (half + 0.3, 0.86), (0.3 - half, 0.86)];
        if let Some(glare) = trace(canvas, shape, lens, &band.map(|(x, y)| at((middle + x, y)))) {
            glare.fill(canvas, 0, Tone::White);
        }
    }
}

/// Dashes round its ground, chevrons on it, and streaks in the air above.
#[inline(never)]
fn draw_gust(canvas: &mut Canvas, lens: &Lens, patch: &Patch, air: Offset) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| patch.at(x, y).extend(0.0));
    for side in 0..4 {
        line(
            canvas,
            lens,
            corners[side],
            corners[(side + 1) % 4],
            Stroke { dashes: (3, 3), ..HAIRLINE },
        );
    }
    let way = air.unit_or(Offset::new(1.0, 0.0)).extend(0.0);
    let across = way.cross(UP);
    let chevrons = 1 + ((air.magnitude() / AIR_A_CHEVRON) as u32).min(2);
    // Depth is much foreshortened, so a chevron is cut long in that direction.
    let stretched = |arm: Vector| Vector::new(arm.x, arm.y * (patch.size.y * 1.6).min(2.6), 0.0);
    for number in 0..chevrons {
        let tip = patch.centre.extend(0.0) + stretched(way * (0.13 * (number as f32 - 0.5)));
        for side in [-1.0, 1.0] {
            let tail = tip + stretched(across * (0.15 * side) - way * 0.14);
            line(canvas, lens, tip, tail, Stroke::solid(3, Tone::Black));
        }
    }
    // Seen from behind, a head wind's streaks would be dots, so they curl to the side.
    let curl = if way.x.abs() > 0.5 { UP } else { across * 0.7 };
    let streaks = (math::round(patch.size.x * 1.3) as u32).clamp(2, 5);
    for number in 0..streaks {
        let x = (2 * number + 1) as f32 / streaks as f32 - 1.0;
        let height = [0.12, 0.3][number as usize % 2];
        let middle = patch.at(x * 0.85, 0.5 * scatter(number, 4)).extend(height);
        let length = if way.x.abs() > 0.5 { 0.6 } else { 1.4 };
        let at = |(along, up): (f32, f32)| middle + way * (along * length) + curl * (up * 0.6);
        for (index, pair) in STREAK.windows(2).enumerate() {
            line(canvas, lens, at(pair[0]), at(pair[1]), if index == 0 { HAIRLINE } else { BOLD });
        }
        line(canvas, lens, at((-0.3, -0.08)), at((0.2, -0.09)), HAIRLINE);
    }
}
