//! Convex shapes as a span for each row: filled, grown by whole pixels, or outlined.

use super::{Canvas, Pixel, Rect, SCREEN, ScreenPoint, Tone};

/// Rows and columns kept beyond the screen, so that no outline shows along its edge.
const MARGIN: i32 = 4;
const ROWS: i32 = SCREEN.max.y + 2 * MARGIN;
const NO_SPAN: [i16; 2] = [i16::MAX / 2, i16::MIN / 2];

/// A kilobyte, so make one and [`Convex::set`] it for each shape.
pub struct Convex {
    /// The pixels whose centres are inside: left, and one past right. The last is always empty.
    spans: [[i16; 2]; ROWS as usize + 1],
    top: i32,
    bottom: i32,
}

/// The first pixel whose centre is at or beyond `edge`, held between `-MARGIN` and `limit`.
#[inline(always)]
fn first_pixel(edge: f32, limit: i32) -> i32 {
    ((edge + (MARGIN as f32 + 0.499)) as i32).clamp(0, limit + MARGIN) - MARGIN
}

impl Convex {
    pub const fn new() -> Self {
        Self { spans: [NO_SPAN; _], top: 0, bottom: 0 }
    }

    /// Becomes the polygon with these corners, in either order.
    #[inline(never)]
    pub fn set(&mut self, corners: &[ScreenPoint]) -> &Self {
        self.spans[(self.top + MARGIN) as usize..(self.bottom + MARGIN) as usize].fill(NO_SPAN);
        let (mut top, mut bottom) = (ROWS, -MARGIN);
        let mut previous = corners.last().copied().unwrap_or_default();
        for &corner in corners {
            let (high, low) =
                if previous.y < corner.y { (previous, corner) } else { (corner, previous) };
            previous = corner;
            let [first, end] = [high.y, low.y].map(|y| first_pixel(y, SCREEN.max.y + MARGIN));
            if first >= end {
                continue;
            }
            (top, bottom) = (top.min(first), bottom.max(end));
            let slope = (low.x - high.x) / (low.y - high.y);
            let mut x = high.x + slope * (first as f32 + 0.5 - high.y);
            for span in &mut self.spans[(first + MARGIN) as usize..(end + MARGIN) as usize] {
                let column = first_pixel(x, SCREEN.max.x + MARGIN) as i16;
                *span = [span[0].min(column), span[1].max(column)];
                x += slope;
            }
        }
        (self.top, self.bottom) = (top.min(bottom), bottom);
        self
    }

    #[inline(always)]
    fn span(&self, y: i32) -> (i32, i32) {
        let [left, right] = self.spans[((y + MARGIN) as usize).min(ROWS as usize)];
        (left.into(), right.into())
    }

    /// A row of the shape grown by `by` pixels, with its corners taken off. As it is convex, the
    /// rows between add nothing.
    #[inline(always)]
    fn grown(&self, y: i32, by: i32) -> (i32, i32) {
        let (left, right) = self.span(y.max(self.top).min(self.bottom - 1));
        if by == 0 {
            return (left, right);
        }
        let (above, below) = (self.span(y - by), self.span(y + by));
        let (corner_left, corner_right) = (above.0.min(below.0) + 1, above.1.max(below.1) - 1);
        if y - self.top == -by || y - self.bottom == by - 1 {
            (corner_left - by, corner_right + by)
        } else {
            (left.min(corner_left) - by, right.max(corner_right) + by)
        }
    }

    fn rows(&self, canvas: &mut Canvas, grow: i32) -> core::ops::Range<i32> {
        let area =
            Rect::new(Pixel::new(0, self.top - grow), Pixel::new(SCREEN.max.x, self.bottom + grow));
        canvas.touch(area).filter(|_| self.top < self.bottom).map_or(0..0, |area| area.y_range())
    }

    /// Fills the shape and `grow` pixels round it.
    #[inline(never)]
    pub fn fill(&self, canvas: &mut Canvas, grow: i32, tone: Tone) -> &Self {
        for y in self.rows(canvas, grow) {
            let (left, right) = self.grown(y, grow);
            canvas.span_in_loop(y, left, right, tone);
        }
        self
    }

    /// Blackens the shape's outermost pixels, and `weight - 1` more round them.
    #[inline(never)]
    pub fn outline(&self, canvas: &mut Canvas, weight: i32) {
        for y in self.rows(canvas, weight - 1) {
            let (left, right) = self.grown(y, weight - 1);
            let (above, here, below) = (self.span(y - 1), self.span(y), self.span(y + 1));
            let inner_left = (here.0 + 1).max(above.0).max(below.0).min(right);
            let inner_right = (here.1 - 1).min(above.1).min(below.1).max(inner_left);
            canvas.span_in_loop(y, left, inner_left, Tone::Black);
            canvas.span_in_loop(y, inner_right, right, Tone::Black);
        }
    }

    /// Blackens one pixel all round the shape, and none of it.
    #[inline(never)]
    pub fn ring(&self, canvas: &mut Canvas) {
        for y in self.rows(canvas, 1) {
            let ((left, right), (inner_left, inner_right)) = (self.grown(y, 1), self.span(y));
            canvas.span(y, left, inner_left.min(right), Tone::Black);
            canvas.span(y, inner_right.max(left), right, Tone::Black);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Layer, rect, testing::picture};
    use super::*;

    fn drawn(corners: &[(f32, f32)], draw: impl Fn(&Convex, &mut Canvas)) -> Vec<String> {
        let corners: Vec<_> = corners.iter().map(|&corner| corner.into()).collect();
        let mut layer = Layer::new();
        layer.canvas().fill(SCREEN, Tone::White);
        draw(Convex::new().set(&corners), &mut layer.canvas());
        picture(layer.frame(), rect(0, 0, 7, 6))
    }

    const BOX: [(f32, f32); 4] = [(1.0, 1.0), (6.0, 1.0), (6.0, 5.0), (1.0, 5.0)];

    #[test]
    fn a_thin_outline_lies_inside_the_shape() {
        let rows = drawn(&BOX, |shape, canvas| shape.outline(canvas, 1));
        assert_eq!(rows, [".......", ".#####.", ".#...#.", ".#...#.", ".#####.", "......."]);
    }

    #[test]
    fn a_heavy_outline_straddles_the_edge() {
        let rows = drawn(&BOX, |shape, canvas| shape.outline(canvas, 2));
        assert_eq!(rows, [".#####.", "#######", "##...##", "##...##", "#######", ".#####."]);
    }

    #[test]
    fn a_huge_shape_has_no_outline_along_the_edge_of_the_screen() {
        let huge = [(-9e6, -9e6), (9e6, -9e6), (9e6, 9e6), (-9e6, 9e6)];
        assert_eq!(drawn(&huge, |shape, canvas| shape.outline(canvas, 2)), ["......."; 6]);
        let filled = drawn(&huge, |shape, canvas| _ = shape.fill(canvas, 0, Tone::Black));
        assert_eq!(filled, ["#######"; 6]);
    }
}
