//! Convex shapes as a span for each row: filled, grown by whole pixels, or outlined.

use super::row::{PixelRow, fill_row};
use super::{Canvas, SCREEN, ScreenPoint, Tone};

/// Rows and columns kept beyond the screen, so that no outline shows along its edge. A shape may
/// grow by no more than this.
const MARGIN: i32 = 4;
const ROWS: i32 = SCREEN.max.y + 2 * MARGIN;
/// Past the margin, and a power of two less one, which the processor clamps to in one instruction.
const LAST_COLUMN: i32 = 511;
/// Added to an edge before it is rounded down, to give the first pixel whose centre is beyond it.
const BIAS: f32 = MARGIN as f32 + 0.499;

/// The pixels of a row whose centres are inside: left, and one past right.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct RowSpan(i16, i16);

const NO_SPAN: RowSpan = RowSpan(i16::MAX / 2, i16::MIN / 2);

/// A kilobyte, so make one and [`Convex::set`] it for each shape.
pub struct Convex {
    /// From the top of the margin. A byte can index no other, so none needs a check.
    spans: [RowSpan; 256],
    top: i32,
    bottom: i32,
}

impl Convex {
    pub const fn new() -> Self {
        Self { spans: [NO_SPAN; _], top: 0, bottom: 0 }
    }

    /// Becomes the polygon with these corners, in either order.
    #[inline(never)]
    pub fn set(&mut self, corners: &[ScreenPoint]) -> &Self {
        for y in self.top..self.bottom {
            self.spans[usize::from((y + MARGIN) as u8)] = NO_SPAN;
        }
        let row_of = |corner: &ScreenPoint| ((corner.y + BIAS) as i32).clamp(0, ROWS);
        let (mut top, mut bottom) = (ROWS, 0);
        let Some(mut previous) = corners.last().map(|corner| (corner, row_of(corner))) else {
            (self.top, self.bottom) = (0, 0);
            return self;
        };
        for corner in corners {
            let next = (corner, row_of(corner));
            let ((high, first), (low, end)) =
                if previous.1 < next.1 { (previous, next) } else { (next, previous) };
            previous = next;
            if first == end {
                continue;
            }
            (top, bottom) = (top.min(first), bottom.max(end));
            let slope = (low.x - high.x) / (low.y - high.y);
            let mut x = high.x + BIAS + slope * ((first - MARGIN) as f32 + 0.5 - high.y);
            for span in &mut self.spans[first as usize..end as usize] {
                let column = (x as i32).clamp(0, LAST_COLUMN) - MARGIN;
                if column < span.0.into() {
                    span.0 = column as i16;
                }
                if column > span.1.into() {
                    span.1 = column as i16;
                }
                x += slope;
            }
        }
        (self.top, self.bottom) = (top.min(bottom) - MARGIN, bottom - MARGIN);
        self
    }

    #[inline(always)]
    fn span(&self, y: i32) -> (i32, i32) {
        let RowSpan(left, right) = self.spans[usize::from((y + MARGIN) as u8)];
        (left.into(), right.into())
    }

    /// A row of the shape grown by `by` pixels, at least 1, with its corners taken off. As it is
    /// convex, the rows between add nothing.
    #[inline(always)]
    fn grown(&self, y: i32, by: i32) -> (i32, i32) {
        let (above, below) = (self.span(y - by), self.span(y + by));
        let (mut left, mut right) = (above.0.min(below.0) + 1, above.1.max(below.1) - 1);
        if y + by != self.top && y - by != self.bottom - 1 {
            let own = self.span(y.max(self.top).min(self.bottom - 1));
            (left, right) = (left.min(own.0), right.max(own.1));
        }
        (left - by, right + by)
    }

    /// Calls `draw(row, y, clipped columns)` for each row of the grown shape that shows.
    #[inline(always)]
    fn each_row(
        &self,
        canvas: &mut Canvas,
        grow: i32,
        draw: impl Fn(&mut PixelRow, i32, (i32, i32)),
    ) {
        debug_assert!((0..=MARGIN).contains(&grow));
        let clip = canvas.clip;
        let (mut y, end) = (clip.min.y.max(self.top - grow), clip.max.y.min(self.bottom + grow));
        if y < end && self.top < self.bottom {
            canvas.mark(y, end);
            for row in canvas.rows(y, end) {
                draw(row, y, (clip.min.x, clip.max.x));
                y += 1;
            }
        }
    }

    /// Fills the shape and `grow` pixels round it.
    #[inline(always)]
    pub fn fill(&self, canvas: &mut Canvas, grow: i32, tone: Tone) -> &Self {
        if grow == 0 {
            self.fill_inside(canvas, tone);
        } else {
            self.fill_grown(canvas, grow, tone);
        }
        self
    }

    #[inline(never)]
    fn fill_inside(&self, canvas: &mut Canvas, tone: Tone) {
        self.each_row(canvas, 0, |row, y, (first, end)| {
            let (left, right) = self.span(y);
            fill_row(row, left.max(first), right.min(end), tone.word(y));
        });
    }

    #[inline(never)]
    fn fill_grown(&self, canvas: &mut Canvas, grow: i32, tone: Tone) {
        self.each_row(canvas, grow, |row, y, (first, end)| {
            let (left, right) = self.grown(y, grow);
            fill_row(row, left.max(first), right.min(end), tone.word(y));
        });
    }

    /// Blackens the shape's outermost pixels, and `weight - 1` more round them.
    #[inline(never)]
    pub fn outline(&self, canvas: &mut Canvas, weight: i32) {
        self.each_row(canvas, weight - 1, |row, y, (first, end)| {
            let (above, here, below) = (self.span(y - 1), self.span(y), self.span(y + 1));
            let (left, right) = if weight == 1 { here } else { self.grown(y, weight - 1) };
            let inner_left = (here.0 + 1).max(above.0).max(below.0).min(right);
            let inner_right = (here.1 - 1).min(above.1).min(below.1).max(inner_left);
            fill_row(row, left.max(first), inner_left.min(end), 0);
            fill_row(row, inner_right.max(first), right.min(end), 0);
        });
    }

    /// Blackens one pixel all round the shape, and none of it.
    #[inline(never)]
    pub fn ring(&self, canvas: &mut Canvas) {
        self.each_row(canvas, 1, |row, y, (first, end)| {
            let ((left, right), (inner_left, inner_right)) = (self.grown(y, 1), self.span(y));
            fill_row(row, left.max(first), inner_left.min(right).min(end), 0);
            fill_row(row, inner_right.max(left).max(first), right.min(end), 0);
        });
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
