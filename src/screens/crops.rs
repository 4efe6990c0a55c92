//! Portraits, cut to the room that a page has for them.

use crate::base::math;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Sprite, Step, Tone, centre_of, rect};
use crate::layout::season::{EYES, NOSE};

/// From this height a crop has room for the mouth.
const WHOLE_FACE: i32 = 34;
const ROUNDEL_RADIUS: i32 = 46;

pub const fn white<'a>(font: &'a Font<'a>) -> Pen<'a> {
    Pen::new(font, Tone::White, Align::Centre)
}

/// As much of a portrait as fits in `area`, with its point `anchor` in the middle.
pub fn draw_crop(canvas: &mut Canvas, portrait: &Sprite, anchor: Step, area: Rect) {
    canvas.within(area, |canvas| canvas.sprite(portrait, centre_of(area) - anchor));
    canvas.frame(area, 2, Tone::Black);
    canvas.frame(area, 1, Tone::White);
}

/// The whole face, or in a strip the eyes.
pub fn draw_face(canvas: &mut Canvas, portrait: &Sprite, area: Rect) {
    draw_crop(canvas, portrait, if area.height() < WHOLE_FACE { EYES } else { NOSE }, area);
}

/// The portrait without its corners, for a board that has a ring for it.
pub fn draw_roundel(canvas: &mut Canvas, portrait: &Sprite, middle: Pixel) {
    for row in -ROUNDEL_RADIUS..ROUNDEL_RADIUS {
        let (radius, height) = (ROUNDEL_RADIUS as f32, row as f32 + 0.5);
        let reach = math::round(math::sqrt(radius * radius - height * height));
        let chord = rect(middle.x - reach, middle.y + row, 2 * reach, 1);
        canvas.within(chord, |canvas| canvas.sprite(portrait, middle - NOSE));
    }
}
