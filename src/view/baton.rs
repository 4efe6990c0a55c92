//! A baton: white with black marks while it flies, black once it rests.

use super::livery;
use super::solid::Solid;
use crate::base::math;
use crate::base::space::Magnitude;
use crate::gfx::{Canvas, Convex, ScreenPoint, ScreenVector, Stroke, Tone};
use crate::world::livery::BatonPaint;
use crate::world::pitch::{BATON_LENGTH, BATON_RADIUS};

/// Half a circle in five points: across, then outward.
const ARC: [(f32, f32); 5] = [(1.0, 0.0), (0.74, 0.74), (0.0, 1.0), (-0.74, 0.74), (-1.0, 0.0)];
/// The least length that a spent baton is drawn at, in widths.
const STUBBIEST: f32 = 1.8;

struct Cylinder {
    centre: ScreenPoint,
    /// From the centre to the end that shows.
    half: ScreenVector,
    across: ScreenVector,
    /// The short half-axis of an end's ellipse.
    bulge: ScreenVector,
}

impl Cylinder {
    /// The outline from `from` to `to` along it, each from -1 to 1, curved outward at both.
    fn length(&self, from: f32, to: f32) -> [ScreenPoint; 10] {
        core::array::from_fn(|index| {
            let (across, outward) = ARC[index % ARC.len()];
            let rim = self.across * across + self.bulge * outward;
            if index < ARC.len() {
                self.centre + self.half * to + rim
            } else {
                self.centre + self.half * from - rim
            }
        })
    }
}

#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    shape: &mut Convex,
    solid: &Solid,
    flying: bool,
    paint: Option<BatonPaint>,
) {
    let half = solid.arms[2] * solid.facing[2];
    let along = half.unit_or(ScreenVector::new(0.0, 1.0));
    let radius = (BATON_RADIUS * solid.scale).max(1.2);
    let side_on = (half.magnitude() / (BATON_LENGTH / 2.0 * solid.scale)).min(1.0);
    // At rest it stays a stick, however it points.
    let half = if flying { half } else { along * half.magnitude().max(radius * STUBBIEST) };
    let cylinder = Cylinder {
        centre: solid.origin,
        half,
        across: ScreenVector::new(-along.y, along.x) * radius,
        bulge: along * (radius * math::sqrt(1.0 - side_on * side_on).max(0.25)),
    };
    let whole = cylinder.length(-1.0, 1.0);
    let end_shows = cylinder.bulge.magnitude() > 1.8;

    if flying {
        shape.set(&whole).fill(canvas, 2, Tone::White);
        for mark in livery::baton_marks(paint) {
            let corners = mark.map(|(across, along)| {
                cylinder.centre + half * along - cylinder.bulge * 0.6 + cylinder.across * across
            });
            shape.set(&corners).fill(canvas, 0, Tone::Black);
        }
        if end_shows {
            shape.set(&cylinder.length(1.0, 1.0)).fill(canvas, 0, Tone::White).outline(canvas, 1);
        }
        shape.set(&whole);
        if radius < 3.5 {
            // An outline inside a thin baton would leave no white.
            shape.ring(canvas);
        } else {
            shape.outline(canvas, 2);
        }
        return;
    }

    shape.set(&whole).block(canvas, 1, Tone::Black);
    if radius > 3.0 {
        let upper = if cylinder.across.y > 0.0 { -cylinder.across } else { cylinder.across };
        let glint = cylinder.centre + upper * 0.4;
        canvas.line(glint - half * 0.75, glint + half * 0.3, Stroke::solid(1, Tone::White));
    }
    // On a small one the cut end would be an eye.
    if end_shows && radius > 4.0 {
        shape.set(&cylinder.length(1.0, 1.0)).fill(canvas, 0, Tone::White).outline(canvas, 1);
    }
}
