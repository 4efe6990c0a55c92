//! The aim point and the line to it. They go over the cached picture, as they move so often.

use core::f32::consts::TAU;

use heapless::Vec;

use super::{Lens, vantage};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Spot, Vector};
use crate::gfx::{
    Canvas, Rect, ScreenPoint, ScreenVector, Step, Stroke, Tone, nearest_pixel, rect,
};
use crate::layout::CLEAR_AREA;
use crate::world::pieces::{Layout, Piece, Pose};
use crate::world::pitch::{KING_HEIGHT, KUBB_HEIGHT};

const RADIUS: Metres = 0.13;
const DOT_SPACING: Metres = 0.22;
const RING_SIDES: u8 = 16;
/// In pixels: the pointer's height, and its gap above a piece.
const POINTER: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub from: Option<Spot>,
    pub at: Spot,
    /// The height that the ring has climbed to.
    pub lift: Metres,
}

/// A pointer with a white edge, its tip on `tip`.
fn draw_pointer(canvas: &mut Canvas, tip: ScreenPoint) {
    let (tip, down) = (nearest_pixel(tip), Step::new(0, 1));
    canvas.arrowhead(tip + down * 2, down, POINTER + 4, Tone::White);
    canvas.arrowhead(tip, down, POINTER, Tone::Black);
}

/// Roughly what a piece covers on the screen.
fn covers(lens: &Lens, half: Vector, pose: &Pose) -> Option<Rect> {
    let (scale, upright) = (lens.scale(pose.centre)?, pose.long_axis().z.abs());
    let reach = ScreenVector::new(half.z, half.y)
        .lerp(ScreenVector::new(half.y * 1.5, half.z * 1.1), upright);
    let centre = lens.project(pose.centre)?;
    Some(
        Rect::new(nearest_pixel(centre - reach * scale), nearest_pixel(centre + reach * scale))
            .inflate(1, 1),
    )
}

impl Sight {
    pub const fn on_ground(from: Option<Spot>, at: Spot) -> Self {
        Self { from, at, lift: 0.0 }
    }

    /// The aim point on the screen, and the ring's half-size there.
    fn ring(&self, lens: &Lens) -> Option<(ScreenPoint, ScreenVector)> {
        let point = self.at.extend(self.lift);
        let across = (RADIUS * lens.scale(point)?).clamp(12.0, 24.0);
        let flattening = (lens.camera.eye.z / lens.depth(point)).clamp(0.42, 0.8);
        Some((
            nearest_pixel(lens.project(point)?).to_f32(),
            ScreenVector::new(across, across * flattening),
        ))
    }

    /// The pointer's tip, above a piece of this height.
    fn tip(&self, lens: &Lens, at: ScreenPoint, height: Metres) -> ScreenPoint {
        let top = lens.project(self.at.extend(self.lift + height)).unwrap_or(at);
        ScreenPoint::new(at.x, top.y - POINTER as f32)
    }

    /// All that it may draw on: the marker, and the line in each part of the clear area.
    pub fn bounds(&self, lens: &Lens) -> [Rect; 3] {
        let Some((at, ring)) = self.ring(lens) else { return [Rect::zero(); 3] };
        let foot = lens.project(self.at.extend(0.0)).unwrap_or(at);
        let marker = [at - ring, at + ring, foot, self.tip(lens, at, KING_HEIGHT * 1.2)];
        let line =
            self.from.and_then(|from| lens.project_line(from.extend(0.0), self.at.extend(0.0)));
        let line = line.unwrap_or([at; 2]);
        let around = |points: &[ScreenPoint]| {
            Rect::from_points(points.iter().copied().map(nearest_pixel))
                .inflate(POINTER + 4, POINTER + 4)
        };
        let [upper, lower] =
            CLEAR_AREA.map(|area| area.intersection(&around(&line)).unwrap_or_default());
        [around(&marker), upper, lower]
    }

    /// The line and the ring pass behind any wood.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, layout: &Layout) {
        let Some((at, ring)) = self.ring(lens) else { return };
        let back = self.from.map_or(Offset::zero(), |from| from - self.at);
        let way = back.unit_or(Offset::new(0.0, 1.0));
        let near =
            layout.placed().filter(|(_, pose)| (pose.spot() - self.at).cross(way).abs() < 0.4);
        let wood: Vec<Rect, 12> = near
            .filter_map(|(piece, pose)| covers(lens, layout.half_size(piece), pose))
            .take(12)
            .collect();
        let is_hidden = |area: Rect| wood.iter().any(|piece| piece.intersects(&area));
        let is_walled_off = |point| vantage::is_hidden(layout.yard, lens.camera.eye, point);

        for step in 2..((back.magnitude() / DOT_SPACING) as i32).min(48) {
            let spot = self.at + way * (step as f32 * DOT_SPACING);
            let Some(dot) = lens.project(spot.extend(0.0)).map(nearest_pixel) else { break };
            let edged = rect(dot.x - 2, dot.y - 2, 4, 4);
            if !CLEAR_AREA.iter().any(|area| area.contains_box(&edged)) {
                break;
            }
            if !is_hidden(edged) && !is_walled_off(spot.extend(0.01)) {
                canvas.fill(edged, Tone::White);
                canvas.fill(edged.inflate(-1, -1), Tone::Black);
            }
        }

        // A ring that has climbed is tied to its spot, and one behind a fixture is broken.
        if self.lift > 0.0
            && let Some(foot) = lens.project(self.at.extend(0.0))
        {
            let top = ScreenPoint::new(foot.x, (at.y + ring.y).min(foot.y));
            canvas.line(top, foot, Stroke::solid(4, Tone::White));
            canvas.line(top, foot, Stroke { width: 2, tone: Tone::Black, dashes: (2, 2) });
        }
        let stride = 1 + usize::from(is_walled_off(self.at.extend(self.lift + 0.03)));
        let corners: [ScreenPoint; RING_SIDES as usize + 1] = core::array::from_fn(|corner| {
            let (sin, cos) = math::rough_sin_cos(corner as f32 * TAU / f32::from(RING_SIDES));
            at + ScreenVector::new(cos * ring.x, sin * ring.y)
        });
        for stroke in [Stroke::solid(4, Tone::White), Stroke::solid(2, Tone::Black)] {
            for side in corners.windows(2).step_by(stride) {
                let middle = nearest_pixel(side[0].lerp(side[1], 0.5));
                if !is_hidden(rect(middle.x - 1, middle.y, 2, 1)) {
                    canvas.line(side[0], side[1], stroke);
                }
            }
        }

        let at_king = layout[Piece::KING]
            .is_some_and(|king| (king.spot() - self.at).magnitude() < RADIUS * 1.5);
        draw_pointer(
            canvas,
            self.tip(lens, at, if at_king { KING_HEIGHT * 1.2 } else { KUBB_HEIGHT }),
        );
    }
}
