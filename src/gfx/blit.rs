//! Sprites, and the shifted words that sprites and glyphs are drawn with.

use super::{Canvas, Pixel, Rect, Sprite, rect};
use crate::base::platform::ROW_WORDS;

impl Sprite<'_> {
    /// What it covers when drawn at `at`.
    pub(crate) fn bounds(&self, at: Pixel) -> Rect {
        let (left, top) = (at.x - i32::from(self.pivot.0), at.y - i32::from(self.pivot.1));
        rect(left, top, self.width.into(), self.height.into())
    }
}

impl Canvas<'_> {
    /// Draws a sprite with its pivot on `at`.
    pub fn sprite(&mut self, sprite: &Sprite, at: Pixel) {
        self.blit(sprite.bounds(at), |index| {
            [sprite.mask.map_or(!0, |mask| mask[index]), sprite.white[index]]
        });
    }

    /// Draws the picture whose `[opaque, white]` words, row by row, `source` gives.
    #[inline(always)]
    pub(super) fn blit(&mut self, bounds: Rect, source: impl Fn(usize) -> [u32; 2]) {
        let Some(area) = self.touch(bounds) else { return };
        let stride = (bounds.width() + 31) >> 5;
        let shift = (bounds.min.x & 31) as u32;
        let (first, last) = (area.min.x >> 5, (area.max.x - 1) >> 5);
        let column = first - (bounds.min.x >> 5);
        let edges = [!0u32 >> (area.min.x & 31), !0u32 << (31 - ((area.max.x - 1) & 31))];
        for y in area.y_range() {
            let row = (y - bounds.min.y) * stride;
            let fetch = |column| {
                if (0..stride).contains(&column) { source((row + column) as usize) } else { [0; 2] }
            };
            let mut before = fetch(column - 1);
            let mut mask = edges[0];
            let start = y as usize * ROW_WORDS;
            let words = &mut self.frame[start + first as usize..=start + last as usize];
            for (step, word) in (0..).zip(words) {
                let here = fetch(column + step);
                let join =
                    |plane: usize| before[plane].unbounded_shl(32 - shift) | here[plane] >> shift;
                if first + step == last {
                    mask &= edges[1];
                }
                *word ^= (*word ^ join(1).to_be()) & (join(0) & mask).to_be();
                (before, mask) = (here, !0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{is_black, pixels};
    use super::super::{Layer, SCREEN, Tone};
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn a_sprite_lands_pixel_for_pixel_wherever_it_is_clipped() {
        let mut random = Random::new(3);
        let words: Vec<[u32; 2]> =
            (0..15).map(|_| random.bits()).map(|bits| [bits, bits & bits.rotate_left(7)]).collect();
        let [mask, white] =
            [0, 1].map(|plane| words.iter().map(|word| word[plane]).collect::<Vec<_>>());
        let sprite =
            Sprite { width: 70, height: 5, pivot: (3, 1), white: &white, mask: Some(&mask) };
        let clip = rect(5, 1, 390, 5);
        for x in (-80..410).step_by(7) {
            let mut layer = Layer::new();
            layer.canvas().fill(SCREEN, Tone::Grey);
            let at = Pixel::new(x, 1);
            layer.canvas().within(clip, |canvas| canvas.sprite(&sprite, at));
            let bounds = sprite.bounds(at);
            for pixel in pixels(rect(0, 0, 400, 7)) {
                let local = pixel - bounds.min;
                let bit = |plane: usize| {
                    words[(local.y * 3 + local.x / 32) as usize][plane] >> (31 - local.x % 32) & 1
                        == 1
                };
                let covered = bounds.contains(pixel) && clip.contains(pixel) && bit(0);
                let expected = if covered { !bit(1) } else { (pixel.x + pixel.y) % 2 == 1 };
                assert_eq!(is_black(layer.frame(), pixel), expected, "{pixel:?} at {x}");
            }
        }
    }
}
