//! Convex shapes as a span for each row: filled, grown by whole pixels, or outlined.

use super::row::{PixelRow, Strip, fill_row};
use super::{Canvas, Rect, SCREEN, ScreenPoint, Tone};

/// Rows and columns kept beyond the screen, so that no outline shows along its edge. A shape may
/// grow by no more than this.
const MARGIN: i32 = 4;
const ROWS: i32 = SCREEN.max.y + 2 * MARGIN;
/// Past the margin, and a power of two less one, which the processor clamps to in one instruction.
const LAST_COLUMN: i32 = 511;
/// Added to an edge before it is rounded down, to give the first pixel whose centre is beyond it.
const BIAS: f32 = MARGIN as f32 + 0.499;

/// An edge is followed in this many parts of a pixel.
const GRAINS: i32 = 4096;
/// A corner that turns less than this, in square pixels, makes no dent.
const STRAIGHT: f32 = 0.01;
/// A block is drawn in strips of this many columns, which leaves a word room to look either side.
const STRIP: i32 = 27;
/// Beyond this width, filling spans is quicker.
const WIDEST_IN_STRIPS: i32 = 3 * STRIP;

/// The pixels of a row whose centres are inside: left, and one past right.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct RowSpan([i16; 2]);

const NO_SPAN: RowSpan = RowSpan([i16::MAX / 2, i16::MIN / 2]);

/// A kilobyte, so make one and [`Convex::set`] it for each shape.
pub struct Convex {
    /// From the top of the margin. A byte can index no other, so none needs a check.
    spans: [RowSpan; 256],
    top: i32,
    bottom: i32,
    left: i32,
    right: i32,
}

impl Convex {
    pub const fn new() -> Self {
        Self { spans: [NO_SPAN; _], top: 0, bottom: 0, left: 0, right: 0 }
    }

    /// Becomes the polygon with these corners, in either order. A dent is filled in, row by row.
    #[inline(never)]
    pub fn set(&mut self, corners: &[ScreenPoint]) -> &Self {
        let used = (self.top + MARGIN) as usize..(self.bottom + MARGIN) as usize;
        self.spans.get_mut(used).unwrap_or_default().fill(NO_SPAN);
        let row_of = |corner: &ScreenPoint| ((corner.y + BIAS) as i32).clamp(0, ROWS);
        let (mut top, mut bottom) = (ROWS, 0);
        let Some(mut previous) = corners.last().map(|corner| (corner, row_of(corner))) else {
            (self.top, self.bottom) = (0, 0);
            return self;
        };
        let (mut left, mut right, mut last) = (f32::MAX, f32::MIN, *previous.0);
        let (mut heading, mut turns) =
            (last - corners[corners.len().saturating_sub(2)], (0f32, 0f32));
        for &corner in corners {
            let turn = core::mem::replace(&mut heading, corner - last).cross(heading);
            turns = (turns.0.min(turn), turns.1.max(turn));
            (left, right, last) = (left.min(corner.x), right.max(corner.x), corner);
        }
        let (is_clockwise, is_dented) = (turns.1 > -turns.0, turns.1.min(-turns.0) > STRAIGHT);
        let column_of = |x: f32| (x as i32).clamp(0, LAST_COLUMN) - MARGIN;
        (self.left, self.right) = (column_of(left + BIAS), column_of(right + BIAS));
        for corner in corners {
            let next = (corner, row_of(corner));
            let ((high, first), (low, end)) =
                if previous.1 < next.1 { (previous, next) } else { (next, previous) };
            // The edges that run down are all on one side.
            let side = usize::from((previous.1 < next.1) == is_clockwise);
            previous = next;
            if first == end {
                continue;
            }
            (top, bottom) = (top.min(first), bottom.max(end));
            let slope = (low.x - high.x) / (low.y - high.y);
            let start = high.x + BIAS + slope * ((first - MARGIN) as f32 + 0.5 - high.y);
            let [mut x, slope] = [start, slope].map(|pixels| (pixels * GRAINS as f32) as i32);
            let spans = &mut self.spans[first as usize..end as usize];
            if is_dented {
                widen(spans, x, slope);
                continue;
            }
            for span in spans {
                span.0[side] = column_at(x);
                x = x.wrapping_add(slope);
            }
        }
        (self.top, self.bottom) = (top.min(bottom) - MARGIN, bottom - MARGIN);
        self
    }

    #[inline(always)]
    fn span(&self, y: i32) -> (i32, i32) {
        let RowSpan([left, right]) = self.spans[usize::from((y + MARGIN) as u8)];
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

    /// Fills the shape and outlines it, with a white pixel all round that. `weight` is 1 or 2.
    #[inline(never)]
    pub fn block(&self, canvas: &mut Canvas, weight: i32, tone: Tone) {
        if self.right - self.left > WIDEST_IN_STRIPS {
            self.fill(canvas, weight, Tone::White);
            if tone != Tone::White {
                self.fill(canvas, 0, tone);
            }
            if tone != Tone::Black || weight > 1 {
                self.outline(canvas, weight);
            }
            return;
        }
        let (min, max) = ((self.left, self.top).into(), (self.right, self.bottom).into());
        let Some(area) = canvas.touch(Rect::new(min, max).inflate(weight, weight)) else { return };
        let rows = canvas.rows(area.min.y, area.max.y);
        let mut left = area.min.x;
        while left < area.max.x {
            let x = left - 2;
            let strip = Strip::new(x, left, area.max.x.min(left + STRIP));
            if weight == 1 {
                self.thin_strip(rows, area.min.y, x, strip, tone);
            } else {
                self.heavy_strip(rows, area.min.y, x, strip, tone);
            }
            left += STRIP;
        }
    }

    /// The 31 pixels of a row from column `x` on, with 1 for inside.
    #[inline(always)]
    fn bits(&self, y: i32, x: i32) -> u32 {
        let (left, right) = self.span(y);
        !0 >> (left - x).clamp(0, 31) & !(!0 >> (right - x).clamp(0, 31))
    }

    #[inline(always)]
    fn thin_strip(&self, rows: &mut [PixelRow], top: i32, x: i32, strip: Strip, tone: Tone) {
        let (mut above, mut here) = (self.bits(top - 1, x), self.bits(top, x));
        for (row, y) in rows.iter_mut().zip(top..) {
            let below = self.bits(y + 1, x);
            let inner = narrowed(here) & above & below;
            let white = !here | inner & tone.word(y + x);
            strip.draw(row, widened(here) | above | below, white);
            (above, here) = (here, below);
        }
    }

    #[inline(always)]
    fn heavy_strip(&self, rows: &mut [PixelRow], top: i32, x: i32, strip: Strip, tone: Tone) {
        let (mut far_above, mut above) = (self.bits(top - 2, x), self.bits(top - 1, x));
        let (mut here, mut below) = (self.bits(top, x), self.bits(top + 1, x));
        for (row, y) in rows.iter_mut().zip(top..) {
            let far_below = self.bits(y + 2, x);
            let inner = narrowed(here) & above & below;
            let white = !(widened(here) | above | below) | inner & tone.word(y + x);
            let opaque = widened(widened(above | here | below) | far_above | far_below);
            strip.draw(row, opaque, white);
            (far_above, above, here, below) = (above, here, below, far_below);
        }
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

#[inline(always)]
fn column_at(grains: i32) -> i16 {
    ((grains >> GRAINS.ilog2()).clamp(0, LAST_COLUMN) - MARGIN) as i16
}

/// Takes an edge into the spans, whichever side it is on.
#[inline(never)]
fn widen(spans: &mut [RowSpan], mut x: i32, slope: i32) {
    for RowSpan([left, right]) in spans {
        (*left, *right) = (column_at(x).min(*left), column_at(x).max(*right));
        x = x.wrapping_add(slope);
    }
}

#[inline(always)]
const fn widened(bits: u32) -> u32 {
    bits | bits << 1 | bits >> 1
}

#[inline(always)]
const fn narrowed(bits: u32) -> u32 {
    bits & bits << 1 & bits >> 1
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
    fn a_block_is_its_edge_fill_and_outline_wherever_it_is_clipped() {
        for (x, weight, tone) in (-30..400).step_by(13).flat_map(|x| {
            [(1, Tone::Grey), (2, Tone::White), (2, Tone::Hatched)].map(|it| (x, it.0, it.1))
        }) {
            let corners = [(0.0, 2.0), (61.0, 2.0), (61.0, 30.0), (0.0, 30.0)];
            let mut shape = Convex::new();
            shape.set(&corners.map(|(across, down)| (x as f32 + across, down).into()));
            let [quick, plain] = [true, false].map(|is_quick| {
                let mut layer = Layer::new();
                layer.canvas().fill(SCREEN, Tone::Barred);
                layer.canvas().within(rect(x / 2, 1, 300, 40), |canvas| {
                    if is_quick {
                        return shape.block(canvas, weight, tone);
                    }
                    shape.fill(canvas, weight, Tone::White).fill(canvas, 0, tone);
                    shape.outline(canvas, weight);
                });
                picture(layer.frame(), rect(0, 0, 400, 34))
            });
            assert_eq!(quick, plain, "{tone:?} at {x}");
        }
    }

    #[test]
    fn a_polygon_is_filled_in_either_order_and_across_a_dent() {
        let dented = [(1.0, 1.0), (3.5, 4.0), (6.0, 1.0), (6.0, 5.0), (1.0, 5.0)];
        let backwards = [BOX[3], BOX[2], BOX[1], BOX[0]];
        for corners in [&BOX[..], &backwards, &dented] {
            let rows = drawn(corners, |shape, canvas| _ = shape.fill(canvas, 0, Tone::Black));
            assert_eq!(rows, [".......", ".#####.", ".#####.", ".#####.", ".#####.", "......."]);
        }
    }

    #[test]
    fn a_huge_shape_has_no_outline_along_the_edge_of_the_screen() {
        let huge = [(-9e6, -9e6), (9e6, -9e6), (9e6, 9e6), (-9e6, 9e6)];
        assert_eq!(drawn(&huge, |shape, canvas| shape.outline(canvas, 2)), ["......."; 6]);
        let filled = drawn(&huge, |shape, canvas| _ = shape.fill(canvas, 0, Tone::Black));
        assert_eq!(filled, ["#######"; 6]);
    }
}
