//! The dial that shows the arm: at rest at 6 o'clock, at full power at 10.

use super::Values;
use super::part::Part;
use crate::base::math;
use crate::base::space::Degrees;
use crate::gfx::{Canvas, Font, Layer, Placement, Rect, ScreenPoint, ScreenVector, Stroke, Tone};
use crate::gfx::{WidgetPoint, nearest_pixel};
use crate::layout::GAUGE;
use crate::throw::FULL_WIND;

const RADIUS: f32 = 27.0;
const HALO: f32 = 2.0;
const ARC: (f32, f32) = (19.0, 25.0);
const BAND: (f32, f32) = (12.0, RADIUS);
const KNOB: f32 = 4.9;
const KNOB_ORBIT: f32 = 22.0;
const TICK_REACH: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// Whole degrees back from rest, so that a tremor redraws nothing.
    pub arm: i16,
    pub band: Option<(i16, i16)>,
}

/// The way an arm points when it is wound back by `angle`.
fn direction(angle: Degrees) -> ScreenVector {
    // Its error is a thirtieth of a pixel at the rim.
    let (sin, cos) = math::rough_sin_cos(angle.to_radians());
    ScreenVector::new(-sin, cos)
}

fn on_dial(place: Placement, angle: Degrees, radius: f32) -> ScreenPoint {
    place.to_screen(WidgetPoint::zero() + direction(angle).cast_unit() * radius)
}

impl Gauge {
    /// `arm` in degrees, and `band` in shares of full power.
    pub fn new(arm: Degrees, band: Option<(f32, f32)>) -> Self {
        let degrees = |power: f32| math::round(power.clamp(0.0, 1.0) * FULL_WIND) as i16;
        Self {
            arm: math::round(arm) as i16,
            band: band.map(|(low, high)| (degrees(low), degrees(high))),
        }
    }

    fn band_edges(&self) -> impl Iterator<Item = Degrees> {
        self.band.into_iter().flat_map(|(low, high)| [low, high]).map(f32::from)
    }

    /// All that the arm passed over since `old`, if nothing else has changed.
    pub(super) fn swept_from(&self, old: &Self, place: Placement) -> Option<Rect> {
        let (least, most) = (self.arm.min(old.arm), self.arm.max(old.arm));
        let knobs = [least, -90, 0, 90, most]
            .map(|angle| on_dial(place, angle.clamp(least, most).into(), KNOB_ORBIT));
        let reach = math::round(KNOB * place.scale) + 2;
        let area = Rect::from_points(knobs.into_iter().chain([place.centre]).map(nearest_pixel));
        (self.band == old.band).then(|| area.inflate(reach, reach))
    }

    pub(super) fn copy_at(&self, canvas: &mut Canvas, layer: &Layer, place: Placement) {
        canvas.copy_disc(layer, place.centre, (RADIUS + HALO) * place.scale);
        for edge in self.band_edges() {
            canvas.copy_disc(layer, on_dial(place, edge, RADIUS + HALO), 3.0 * place.scale);
        }
    }

    #[inline(never)]
    pub fn draw_at(&self, canvas: &mut Canvas, place: Placement) {
        let Placement { centre, scale } = place;
        let scaled = |(inner, outer): (f32, f32)| (inner * scale, outer * scale);
        let radial = |canvas: &mut Canvas, angle, (from, to), width, tone| {
            let stroke = Stroke::solid(math::round(width * scale), tone);
            canvas.line(on_dial(place, angle, from), on_dial(place, angle, to), stroke);
        };

        canvas.disc(centre, (RADIUS + HALO) * scale, Tone::White);
        for edge in self.band_edges() {
            canvas.disc(on_dial(place, edge, RADIUS + HALO), 3.0 * scale, Tone::White);
        }
        canvas.disc(centre, RADIUS * scale, Tone::Black);
        canvas.disc(centre, ARC.1 * scale, Tone::White);
        // The hours are cut in the rim, and 10 o'clock is the stop.
        for hour in [5, 6, 7, 8, 9, 10, 11] {
            radial(canvas, hour as f32 * 30.0, (22.0, ARC.1 + 1.0), 1.0, Tone::Black);
        }
        radial(canvas, 0.0, (ARC.0, ARC.1 + 1.0), 2.0, Tone::Black);
        radial(canvas, FULL_WIND + 2.0, (16.0, ARC.1 + 1.0), 2.0, Tone::Black);

        if let Some((low, high)) = self.band {
            let edges = (direction(low.into()), direction(high.into()));
            canvas.sector(centre, scaled((BAND.0 - 1.0, BAND.1)), edges, Tone::Black);
            canvas.sector(centre, scaled((BAND.0, ARC.1)), edges, Tone::Grey);
        }
        for edge in self.band_edges() {
            radial(canvas, edge, (BAND.0 - 1.0, RADIUS), 1.0, Tone::Black);
            radial(canvas, edge, (RADIUS - 1.0, TICK_REACH + 1.0), 2.0, Tone::Black);
        }

        let arm = f32::from(self.arm);
        if arm > 0.0 {
            canvas.sector(
                centre,
                scaled(ARC),
                (direction(0.0), direction(arm.min(179.0))),
                Tone::Black,
            );
        }
        let knob = nearest_pixel(on_dial(place, arm, KNOB_ORBIT)).to_f32();
        radial(canvas, arm, (0.0, ARC.0), 2.0, Tone::Black);
        canvas.disc(centre, 3.5 * scale, Tone::Black);
        canvas.disc(knob, KNOB * scale, Tone::Black);
        canvas.disc(knob, 2.8 * scale, Tone::White);
    }
}

impl Part for Gauge {
    fn gives_way(values: &Values) -> bool {
        values.big_gauge.is_some() || values.crank_prompt.is_some_and(|prompt| !prompt.upside_down)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        self.draw_at(canvas, GAUGE);
        let reach = TICK_REACH as i32 + 2;
        let centre = nearest_pixel(GAUGE.centre);
        let mut area = Rect::new(centre, centre).inflate(reach, reach);
        // No tick points straight up or down.
        area.min.y = centre.y - (RADIUS + HALO) as i32;
        area.max.y = centre.y + (RADIUS + HALO) as i32 + 1;
        area
    }

    fn copy(&self, canvas: &mut Canvas, layer: &Layer, _: Rect) {
        self.copy_at(canvas, layer, GAUGE);
    }

    fn change_from(&self, old: &Self) -> Option<Rect> {
        self.swept_from(old, GAUGE)
    }
}
