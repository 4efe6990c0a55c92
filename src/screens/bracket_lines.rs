//! The lines of a knock-out's bracket.

use crate::gfx::{Canvas, Pixel, Rect, Step, Tone};

/// Square corners through these points. A winner's way is bold.
pub fn draw_way(canvas: &mut Canvas, corners: [Pixel; 4], is_bold: bool) {
    for leg in corners.windows(2) {
        let span = Rect::new(leg[0].min(leg[1]), leg[0].max(leg[1]) + Step::new(1, 1));
        let weight = i32::from(is_bold) * 2;
        canvas.fill(span.inflate(weight, weight), Tone::White);
    }
}

/// From left to right, with its step up or down at `x`.
pub fn stepped(from: Pixel, x: i32, to: Pixel) -> [Pixel; 4] {
    [from, Pixel::new(x, from.y), Pixel::new(x, to.y), to]
}
