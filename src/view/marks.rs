//! Signs on the ground: the aim, the last landing, footprints and forbidden ground.

use core::f32::consts::TAU;

use heapless::Vec;

use super::Lens;
use crate::gfx::{
    Canvas, Convex, Rect, ScreenPoint, ScreenVector, Step, Stroke, Tone, nearest_pixel, rect,
};
use crate::layout::CLEAR_AREA;
use crate::math;
use crate::pieces::{Kind, Layout, Piece, Pose};
use crate::pitch::{self, Side};
use crate::space::{self, Magnitude, Metres, Offset, Spot};

/// Where a kubb would stand if raised on one end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub standing: Pose,
    pub allowed: bool,
    pub chosen: bool,
}

/// Where the centre of a punishment kubb may not go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeepOut {
    /// The half that is closed to it altogether.
    pub half: Side,
    /// Round the king and the four stakes of the open half.
    pub zones: [Option<Zone>; 5],
}

/// All that is within `margin` of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub centre: Spot,
    pub half_side: Metres,
    pub margin: Metres,
}

/// Drawn under the pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    None,
    Landing(Spot),
    Footprints([Footprint; 2]),
    KeepOut(KeepOut),
}

fn polygon(lens: &Lens, corners: impl Iterator<Item = Spot>) -> Vec<ScreenPoint, 16> {
    corners.filter_map(|spot| lens.project(spot.extend(0.0))).take(16).collect()
}

impl Zone {
    fn corners(self) -> impl Iterator<Item = Spot> {
        (0..16).map(move |step| {
            let (sin, cos) = math::sin_cos((step as f32 + 0.5) * (TAU / 16.0));
            let corner = Offset::new(self.half_side.copysign(cos), self.half_side.copysign(sin));
            self.centre + corner + Offset::new(cos, sin) * self.margin
        })
    }
}

fn cross(canvas: &mut Canvas, centre: ScreenPoint, reach: ScreenVector, width: i32) {
    for arm in [reach, ScreenVector::new(reach.x, -reach.y)] {
        canvas.line(centre - arm, centre + arm, Stroke::solid(width, Tone::Black));
    }
}

impl Marking {
    #[inline(never)]
    pub(super) fn draw(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        match self {
            Self::None | Self::Footprints(_) => {}
            Self::Landing(spot) => {
                let Some(at) = lens.project(spot.extend(0.0)).map(|at| nearest_pixel(at).to_f32())
                else {
                    return;
                };
                canvas.fill(
                    Rect::new(nearest_pixel(at), nearest_pixel(at)).inflate(6, 4),
                    Tone::White,
                );
                cross(canvas, at, ScreenVector::new(5.0, 2.5), 2);
            }
            Self::KeepOut(ground) => ground.draw(canvas, shape, lens),
        }
    }

    /// These go over the shadows, which would hide them.
    pub(super) fn draw_footprints(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        if let Self::Footprints(ends) = self {
            ends.iter().for_each(|end| end.draw(canvas, shape, lens));
        }
    }
}

impl Footprint {
    fn draw(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        let [x, y, _] =
            space::axes(&self.standing.rotation).map(|axis| axis.xy() * Kind::Kubb.half_size().x);
        let centre = self.standing.spot();
        let Some(middle) = lens.project(centre.extend(0.0)) else { return };
        let corners =
            polygon(lens, [x + y, x - y, -x - y, y - x].into_iter().map(|corner| centre + corner));
        let tone = if self.chosen { Tone::Hatched } else { Tone::White };
        shape.set(&corners).fill(canvas, 2, Tone::White).fill(canvas, 0, tone);
        shape.outline(canvas, if self.chosen { 2 } else { 1 });
        if !self.allowed {
            cross(canvas, middle, ScreenVector::new(6.0, 5.0), 2);
        }
    }
}

impl KeepOut {
    fn draw(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        let strip =
            [(-1.0, 0.0), (1.0, 0.0), (1.0, 2.0), (-1.0, 2.0)].into_iter().map(|(across, back)| {
                self.half.view(Spot::new(across * pitch::HALF_WIDTH, pitch::CENTRE_LINE - back))
            });
        shape.set(&polygon(lens, strip)).fill(canvas, 0, Tone::Hatched);
        for zone in self.zones.into_iter().flatten() {
            shape
                .set(&polygon(lens, zone.corners()))
                .fill(canvas, 0, Tone::Hatched)
                .outline(canvas, 1);
        }
    }
}

/// The aim point and the line to it. It goes over the cached picture, as it moves so often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub from: Option<Spot>,
    pub at: Spot,
}

impl Sight {
    const RADIUS: Metres = 0.13;
    const DOT_SPACING: Metres = 0.22;
    const POINTER: i32 = 5;

    /// The aim point on the screen, the ring's half-size there, and the tip of the pointer above.
    fn place(&self, lens: &Lens) -> Option<(ScreenPoint, ScreenVector, ScreenPoint)> {
        let point = self.at.extend(0.0);
        let (scale, at) = (lens.scale(point)?, nearest_pixel(lens.project(point)?).to_f32());
        let across = (Self::RADIUS * scale).clamp(10.0, 24.0);
        let above = lens.project(self.at.extend(pitch::KUBB_HEIGHT))?.y - 5.0;
        let ring = ScreenVector::new(
            across,
            across * (lens.camera.eye.z / lens.depth(point)).clamp(0.3, 0.8),
        );
        Some((at, ring, ScreenPoint::new(at.x, above)))
    }

    /// All that it may draw on: the marker, and the line in each part of the clear area.
    pub fn bounds(&self, lens: &Lens) -> [Rect; 3] {
        let Some((at, ring, tip)) = self.place(lens) else { return [Rect::zero(); 3] };
        let marker = Rect::from_points([at - ring, at + ring * 1.25, tip].map(nearest_pixel));
        let line =
            self.from.and_then(|from| lens.project_line(from.extend(0.0), self.at.extend(0.0)));
        let start = line.map_or(marker.min, |[from, _]| nearest_pixel(from));
        let reach = Self::POINTER + 3;
        let line = Rect::from_points([nearest_pixel(at), start]).inflate(reach, reach);
        let [upper, lower] = CLEAR_AREA.map(|area| area.intersection(&line).unwrap_or_default());
        [marker.inflate(reach, reach), upper, lower]
    }

    /// The dots run back from the aim point, behind any wood, until they would leave the clear area.
    #[inline(never)]
    fn draw_line(&self, canvas: &mut Canvas, lens: &Lens, layout: &Layout, from: Spot) {
        let back = (from - self.at).unit_or(Offset::zero());
        let near_line =
            |(_, pose): &(Piece, &Pose)| (pose.spot() - self.at).cross(back).abs() < 0.4;
        let covers = |(piece, pose): (Piece, &Pose)| {
            let (scale, half) = (lens.scale(pose.centre)?, piece.kind().half_size());
            let upright = pose.long_axis().z.abs();
            let reach = ScreenVector::new(
                math::lerp(half.z, half.x * 1.5, upright),
                math::lerp(half.x, half.z * 1.1, upright),
            );
            let centre = lens.project(pose.centre)?;
            Some(
                Rect::new(
                    nearest_pixel(centre - reach * scale),
                    nearest_pixel(centre + reach * scale),
                )
                .inflate(1, 1),
            )
        };
        let wood: Vec<Rect, 12> =
            layout.placed().filter(near_line).filter_map(covers).take(12).collect();

        let dots = ((from - self.at).magnitude() / Self::DOT_SPACING) as i32;
        for step in 2..dots.min(48) {
            let spot = self.at + back * (step as f32 * Self::DOT_SPACING);
            let Some(dot) = lens.project(spot.extend(0.0)).map(nearest_pixel) else { break };
            let edged = rect(dot.x - 2, dot.y - 2, 4, 4);
            if !CLEAR_AREA.iter().any(|area| area.contains_box(&edged)) {
                break;
            }
            if !wood.iter().any(|piece| piece.intersects(&edged)) {
                canvas.fill(edged, Tone::White);
                canvas.fill(edged.inflate(-1, -1), Tone::Black);
            }
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, layout: &Layout) {
        let Some((at, ring, tip)) = self.place(lens) else { return };
        if let Some(from) = self.from {
            self.draw_line(canvas, lens, layout, from);
        }

        // The ring is open at the back, where it would cross the kubb that it is round.
        const RING: [(f32, f32); 5] =
            [(1.0, 0.1), (0.9, 0.6), (0.66, 0.98), (0.3, 1.2), (0.0, 1.25)];
        for stroke in [Stroke::solid(4, Tone::White), Stroke::solid(2, Tone::Black)] {
            for side in [-1.0, 1.0] {
                let on_ring =
                    |(x, y): (f32, f32)| at + ScreenVector::new(side * x * ring.x, y * ring.y);
                for pair in RING.windows(2) {
                    canvas.line(on_ring(pair[0]), on_ring(pair[1]), stroke);
                }
            }
        }
        let (tip, down) = (nearest_pixel(tip), Step::new(0, 1));
        canvas.arrowhead(tip + down * 2, down, Self::POINTER + 3, Tone::White);
        canvas.arrowhead(tip, down, Self::POINTER, Tone::Black);
    }
}
