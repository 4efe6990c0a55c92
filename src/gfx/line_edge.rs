//! The rows of a line. Each is worked out from its number alone, so a clip moves no pixel.

use super::row::{PixelRow, fill_row};
use super::{Rect, Stroke};

/// Where a line's near edge runs, across the axis that it mostly follows.
pub struct LineEdge {
    /// Its first pixel along that axis.
    pub first: i32,
    /// The edge there.
    pub start: f32,
    pub slope: f32,
}

impl LineEdge {
    /// `rows` are those of `area`, the part of the line's bounds that shows.
    #[inline(always)]
    pub fn draw_steep(&self, rows: &mut [PixelRow], area: &Rect, stroke: &Stroke) {
        let fixed = |pixels: f32| (pixels * 65536.0) as i32;
        let Stroke { width, tone, dashes: (on, off) } = *stroke;
        let slope = fixed(self.slope);
        let mut across = fixed(self.start) + slope * (area.min.y - self.first);
        let (brush, room) = (!(!0u32).unbounded_shr(width as u32), 32 - width);
        // Most rows are a few pixels of one word, with nothing to clip.
        let easy = if off == 0 { (area.width() - width + 1).max(0) as u32 } else { 0 };
        for (row, y) in rows.iter_mut().zip(area.min.y..) {
            let left = across >> 16;
            across += slope;
            if ((left - area.min.x) as u32) < easy
                && left & 31 <= room
                && let Some(word) = row.get_mut((left >> 5) as usize)
            {
                *word ^= (*word ^ tone.word(y)) & (brush >> (left & 31)).to_be();
            } else if off == 0 || y % (on + off) < on {
                fill_span(row, left.max(area.min.x), (left + width).min(area.max.x), tone.word(y));
            }
        }
    }

    #[inline(always)]
    pub fn draw_shallow(&self, rows: &mut [PixelRow], area: &Rect, stroke: &Stroke) {
        let Stroke { width, tone, dashes: (on, off) } = *stroke;
        let run = if self.slope.abs() > 1e-6 { 1.0 / self.slope } else { 1e6 };
        // The rows in which the line's two edges are at its first pixel.
        let (top, bottom) = (self.start - 1.0, self.start + (width - 1) as f32);
        let (enters, leaves) = if run > 0.0 { (bottom, top) } else { (top, bottom) };
        // A pixel that the edge just meets belongs to the row below.
        let origin = self.first as f32 + if run > 0.0 { 0.999 } else { 1.001 };
        let (least, most) = (area.min.x as f32, area.max.x as f32);
        for (row, y) in rows.iter_mut().zip(area.min.y..) {
            let left = (origin + (y as f32 - enters) * run).max(least).min(most) as i32;
            let right = (origin + (y as f32 - leaves) * run).min(most) as i32;
            if off == 0 {
                fill_span(row, left, right, tone.word(y));
                continue;
            }
            let mut dash = left - left % (on + off);
            while dash < right {
                fill_span(row, left.max(dash), right.min(dash + on), tone.word(y));
                dash += on + off;
            }
        }
    }
}

#[inline(never)]
fn fill_span(row: &mut PixelRow, left: i32, right: i32, word: u32) {
    fill_row(row, left, right, word);
}
