//! A sprite at any angle. Its master is twice as fine as the screen, so that its edges stay clean.

use super::{Canvas, Pixel, Rect, ScreenBox, ScreenVector, Sprite};
use crate::base::math;
use crate::base::platform::ROW_WORDS;
use crate::base::space::Radians;

/// Pixels of the master to one of the screen.
const FINENESS: f32 = 2.0;
const FRACTION_BITS: u32 = 16;

impl Sprite<'_> {
    /// What it covers when drawn by [`Canvas::turned_sprite`].
    pub(crate) fn turned_bounds(&self, at: Pixel, clockwise: Radians) -> Rect {
        let (sin, cos) = math::sin_cos(clockwise);
        let Rect { min, max } = self.bounds(Pixel::zero());
        let corners =
            [(min.x, min.y), (max.x, min.y), (min.x, max.y), (max.x, max.y)].map(|(x, y)| {
                let (x, y) = (x as f32 / FINENESS, y as f32 / FINENESS);
                at.to_f32() + ScreenVector::new(x * cos - y * sin, x * sin + y * cos)
            });
        ScreenBox::from_points(corners).to_i32().inflate(1, 1)
    }
}

impl Canvas<'_> {
    /// Draws a sprite at half its size, turned about its pivot, which is on `at`.
    #[inline(never)]
    pub fn turned_sprite(&mut self, sprite: &Sprite, at: Pixel, clockwise: Radians) {
        let Some(area) = self.touch(sprite.turned_bounds(at, clockwise)) else { return };
        let fixed = |value: f32| math::round(value * FINENESS * (1 << FRACTION_BITS) as f32);
        let (sin, cos) = math::sin_cos(clockwise);
        let (sin, cos, stride) = (fixed(sin), fixed(cos), usize::from(sprite.width).div_ceil(32));
        let [pivot_x, pivot_y, width, height] = [
            sprite.pivot.0.into(),
            sprite.pivot.1.into(),
            sprite.width.into(),
            sprite.height.into(),
        ]
        .map(|whole: i32| whole << FRACTION_BITS);
        for y in area.y_range() {
            // The place on the master under the row's pixel at x = at.x.
            let (across, down) = (pivot_x + (y - at.y) * sin, pivot_y + (y - at.y) * cos);
            let ([left, right], [top, bottom]) =
                (within(across, cos, width), within(down, -sin, height));
            let from = left.max(top).max(area.min.x - at.x);
            let row = &mut self.frame[y as usize * ROW_WORDS..][..ROW_WORDS];
            for step in from..right.min(bottom).min(area.max.x - at.x) {
                let (across, down) = (across + step * cos, down - step * sin);
                let column = (across >> FRACTION_BITS) as usize;
                let (word, bit) = (
                    (down >> FRACTION_BITS) as usize * stride + column / 32,
                    1 << 31 >> (column % 32),
                );
                if sprite.mask.is_none_or(|mask| mask[word] & bit != 0) {
                    let x = (at.x + step) as usize;
                    let (pixel, word_on_screen) =
                        ((1u32 << 31 >> (x % 32)).to_be(), &mut row[x / 32]);
                    *word_on_screen = if sprite.white[word] & bit == 0 {
                        *word_on_screen & !pixel
                    } else {
                        *word_on_screen | pixel
                    };
                }
            }
        }
    }
}

/// The steps, the last excluded, for which `start + step * slope` is in `0..limit`.
fn within(start: i32, slope: i32, limit: i32) -> [i32; 2] {
    match slope {
        0 if (0..limit).contains(&start) => [i32::MIN, i32::MAX],
        0 => [0, 0],
        1.. => [-start.div_euclid(slope), (limit - 1 - start).div_euclid(slope) + 1],
        _ => [-(limit - 1 - start).div_euclid(-slope), start.div_euclid(-slope) + 1],
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{is_black, pixels};
    use super::super::{Layer, SCREEN, Tone, rect};
    use super::*;

    #[test]
    fn a_bar_keeps_its_area_and_points_the_way_it_is_turned() {
        let bar = Sprite { width: 20, height: 80, pivot: (10, 80), white: &[0; 80], mask: None };
        for degrees in (-180..180).step_by(9) {
            let (mut layer, at, turn) =
                (Layer::new(), Pixel::new(60, 60), (degrees as f32).to_radians());
            layer.canvas().fill(SCREEN, Tone::White);
            layer.canvas().turned_sprite(&bar, at, turn);
            let ink: Vec<_> =
                pixels(rect(0, 0, 120, 120)).filter(|&it| is_black(layer.frame(), it)).collect();
            // An edge may gain or lose one line of pixels.
            assert!(ink.len().abs_diff(400) <= 40, "{} pixels at {degrees}", ink.len());
            let middle =
                ink.iter().map(|it| (*it - at).to_f32()).sum::<ScreenVector>() / ink.len() as f32;
            assert!((middle - ScreenVector::new(turn.sin(), -turn.cos()) * 20.0).length() < 1.5);
        }
    }
}
