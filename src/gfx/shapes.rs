//! Lines, frames, discs and sectors.

use super::line_edge::LineEdge;
use super::row::fill_row;
use super::{Canvas, Layer, Pixel, Rect, SCREEN, ScreenPoint, ScreenVector, Tone, rect};
use crate::base::math;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub width: i32,
    pub tone: Tone,
    /// Pixels on, then pixels off.
    pub dashes: (i32, i32),
}

impl Stroke {
    pub const fn solid(width: i32, tone: Tone) -> Self {
        Self { width, tone, dashes: (1, 0) }
    }
}

/// How far a disc reaches either side of its centre, `offset` rows below it.
fn half_chord(radius: f32, offset: f32) -> f32 {
    math::sqrt((radius * radius - offset * offset).max(0.0))
}

fn disc_bounds(centre: ScreenPoint, radius: f32) -> Rect {
    let reach = ScreenVector::splat(radius);
    Rect::new(super::nearest_pixel(centre - reach), super::nearest_pixel(centre + reach))
}

impl Canvas<'_> {
    /// A line between two points anywhere. Dashes are fixed to the screen, so they do not crawl.
    #[inline(never)]
    pub fn line(&mut self, from: ScreenPoint, to: ScreenPoint, stroke: Stroke) {
        let steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let (from, to) = if steep { (from.yx(), to.yx()) } else { (from, to) };
        let (from, to) = if from.x < to.x { (from, to) } else { (to, from) };
        let limit = if steep { SCREEN.max.y } else { SCREEN.max.x };
        let (first, end) = (math::round(from.x).max(0), math::round(to.x).min(limit));
        if first >= end {
            return;
        }
        let slope = (to.y - from.y) / (to.x - from.x);
        let start =
            from.y + 0.5 - stroke.width as f32 / 2.0 + slope * (first as f32 + 0.5 - from.x);
        // Held, as only lines far off screen would overflow.
        let start = start.clamp(-8000.0, 8000.0);
        let finish = start + slope * (end - 1 - first) as f32;
        let low = math::floor(start.min(finish));
        let high = math::floor(start.max(finish)) + stroke.width;
        let (min, max) = (Pixel::new(first, low), Pixel::new(end, high));
        let bounds = if steep { Rect::new(min.yx(), max.yx()) } else { Rect::new(min, max) };
        let Some(area) = self.touch(bounds) else { return };
        let (rows, edge) = (self.rows(area.min.y, area.max.y), LineEdge { first, start, slope });
        if steep {
            edge.draw_steep(rows, &area, &stroke);
        } else {
            edge.draw_shallow(rows, &area, &stroke);
        }
    }

    /// The border of `area`, inside it.
    pub fn frame(&mut self, area: Rect, weight: i32, tone: Tone) {
        let (width, height) = (area.width(), area.height());
        self.fill(rect(area.min.x, area.min.y, width, weight), tone);
        self.fill(rect(area.min.x, area.max.y - weight, width, weight), tone);
        self.fill(rect(area.min.x, area.min.y, weight, height), tone);
        self.fill(rect(area.max.x - weight, area.min.y, weight, height), tone);
    }

    /// Calls `row(canvas, y, left, right)` for each row of a disc.
    fn disc_rows(
        &mut self,
        centre: ScreenPoint,
        radius: f32,
        row: &dyn Fn(&mut Self, i32, i32, i32),
    ) {
        let Some(area) = self.touch(disc_bounds(centre, radius)) else { return };
        for y in area.y_range() {
            let half = half_chord(radius, y as f32 + 0.5 - centre.y);
            row(self, y, math::round(centre.x - half), math::round(centre.x + half));
        }
    }

    #[inline(never)]
    pub fn disc(&mut self, centre: ScreenPoint, radius: f32, tone: Tone) {
        let Some(area) = self.touch(disc_bounds(centre, radius)) else { return };
        let (least, most) = (area.min.x as f32, area.max.x as f32);
        for (row, y) in self.rows(area.min.y, area.max.y).iter_mut().zip(area.min.y..) {
            let (middle, half) = (centre.x + 0.5, half_chord(radius, y as f32 + 0.5 - centre.y));
            let (left, right) = ((middle - half).max(least), (middle + half).min(most));
            fill_row(row, left as i32, right as i32, tone.word(y));
        }
    }

    pub fn copy_disc(&mut self, layer: &Layer, centre: ScreenPoint, radius: f32) {
        self.disc_rows(centre, radius, &|canvas, y, left, right| {
            canvas.copy_span(layer, y, left, right)
        });
    }

    /// The part of a ring that lies clockwise of `from` and anticlockwise of `to`, which are
    /// directions less than half a turn apart.
    pub fn sector(
        &mut self,
        centre: ScreenPoint,
        (inner, outer): (f32, f32),
        (from, to): (ScreenVector, ScreenVector),
        tone: Tone,
    ) {
        self.disc_rows(centre, outer, &|canvas, y, mut left, mut right| {
            let offset = y as f32 + 0.5 - centre.y;
            for edge in [from, -to] {
                // Inside is where edge.x * offset - edge.y * x is positive.
                let bound = || math::round(centre.x + edge.x * offset / edge.y);
                if edge.y > 1e-4 {
                    right = right.min(bound());
                } else if edge.y < -1e-4 {
                    left = left.max(bound());
                } else if edge.x * offset < 0.0 {
                    return;
                }
            }
            let hole = half_chord(inner, offset);
            canvas.span(y, left, right.min(math::round(centre.x - hole)), tone);
            canvas.span(y, left.max(math::round(centre.x + hole)), right, tone);
        });
    }

    /// A solid arrowhead, `size` pixels from its tip to its base, pointing along one axis.
    pub fn arrowhead(&mut self, tip: Pixel, pointing: super::Step, size: i32, tone: Tone) {
        for back in 0..size {
            let middle = tip - pointing * back;
            let (wide, tall) = (back * pointing.y.abs(), back * pointing.x.abs());
            self.fill(rect(middle.x - wide, middle.y - tall, 2 * wide + 1, 2 * tall + 1), tone);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::picture;
    use super::*;

    fn drawn(area: Rect, draw: impl Fn(&mut Canvas)) -> Vec<String> {
        let mut layer = Layer::new();
        layer.canvas().fill(SCREEN, Tone::White);
        draw(&mut layer.canvas());
        picture(layer.frame(), area)
    }

    #[test]
    fn a_dashed_line_from_far_off_screen_keeps_its_rhythm() {
        let stroke = Stroke { width: 2, tone: Tone::Black, dashes: (6, 4) };
        let rows = drawn(rect(0, 0, 14, 4), |canvas| {
            canvas.line((-1e5, 2.0).into(), (1e5, 2.0).into(), stroke)
        });
        assert_eq!(rows, ["..............", "######....####", "######....####", ".............."]);
    }

    #[test]
    fn a_steep_line_has_one_pixel_a_row() {
        let stroke = Stroke::solid(1, Tone::Black);
        let rows = drawn(rect(0, 0, 3, 4), |canvas| {
            canvas.line((2.0, 4.0).into(), (0.0, 0.0).into(), stroke)
        });
        assert_eq!(rows, ["#..", "#..", ".#.", ".#."]);
    }

    #[test]
    fn a_sector_fills_only_its_quarter_of_the_ring() {
        let (down, left) = (ScreenVector::new(0.0, 1.0), ScreenVector::new(-1.0, 0.0));
        let rows = drawn(rect(0, 3, 6, 5), |canvas| {
            canvas.sector((4.0, 4.0).into(), (2.0, 4.0), (down, left), Tone::Black);
        });
        assert_eq!(rows, ["......", "##....", "###...", ".###..", "..##.."]);
    }
}
