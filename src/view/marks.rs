//! Signs on the ground: the last landing, footprints and forbidden ground.

use core::f32::consts::TAU;

use heapless::Vec;

use super::Lens;
use crate::base::math;
use crate::base::space::{self, Metres, Offset, Spot};
use crate::gfx::{Canvas, Convex, Rect, ScreenPoint, ScreenVector, Stroke, Tone, nearest_pixel};
use crate::world::pieces::{Kind, Pose};
use crate::world::pitch::{self, Side};

/// Where a kubb would stand if raised on one end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FootprintMark {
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
    pub zones: [Option<KeepOutZone>; 5],
}

/// All that is within `margin` of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeepOutZone {
    pub centre: Spot,
    pub half_side: Metres,
    pub margin: Metres,
}

/// Drawn under the pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    None,
    Landing(Spot),
    Footprints([FootprintMark; 2]),
    KeepOut(KeepOut),
}

fn polygon(lens: &Lens, corners: impl Iterator<Item = Spot>) -> Vec<ScreenPoint, 16> {
    corners.filter_map(|spot| lens.project(spot.extend(0.0))).take(16).collect()
}

impl KeepOutZone {
    fn corners(self) -> impl Iterator<Item = Spot> {
        (0..16).map(move |step| {
            let (sin, cos) = math::rough_sin_cos((step as f32 + 0.5) * (TAU / 16.0));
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

impl FootprintMark {
    fn draw(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        let [x, y, _] =
            space::axes(&self.standing.rotation).map(|axis| axis.xy() * Kind::Kubb.half_size().x);
        let centre = self.standing.spot();
        let Some(middle) = lens.project(centre.extend(0.0)) else { return };
        let corners =
            polygon(lens, [x + y, x - y, -x - y, y - x].into_iter().map(|corner| centre + corner));
        shape.set(&corners).fill(canvas, 2, Tone::White);
        shape.outline(canvas, if self.chosen { 2 } else { 1 });
        if self.chosen {
            canvas.disc(middle, 4.5, Tone::Black);
        }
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
        shape.set(&polygon(lens, strip)).fill(canvas, 0, Tone::Barred);
        for zone in self.zones.into_iter().flatten() {
            shape
                .set(&polygon(lens, zone.corners()))
                .fill(canvas, 0, Tone::Barred)
                .outline(canvas, 1);
        }
    }
}
