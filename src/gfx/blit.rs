//! Sprites, and the shifted words that sprites and glyphs are drawn with.

use super::row::{Columns, Strip};
use super::{Canvas, Pixel, Rect, SCREEN, Sprite, Tone, rect};
use crate::base::platform::ROW_WORDS;

/// A picture is drawn in upright strips, of so few rows that they stay in the cache from one to the next.
const BAND: i32 = 24;

impl Sprite<'_> {
    /// What it covers when drawn at `at`.
    pub(crate) fn bounds(&self, at: Pixel) -> Rect {
        let (left, top) = (at.x - i32::from(self.pivot.0), at.y - i32::from(self.pivot.1));
        rect(left, top, self.width.into(), self.height.into())
    }
}

impl Canvas<'_> {
    /// Draws a sprite with its pivot on `at`.
    #[inline(never)]
    pub fn sprite(&mut self, sprite: &Sprite, at: Pixel) {
        let bounds = sprite.bounds(at);
        match sprite.mask {
            Some(mask) => {
                let white = &sprite.white[..mask.len()];
                self.blit(bounds, |_, index| [mask[index], white[index]]);
            }
            None => self.solid_sprite(sprite.white, bounds),
        }
    }

    #[inline(never)]
    fn solid_sprite(&mut self, white: &[u32], bounds: Rect) {
        self.blit(bounds, |_, index| [!0, white[index]]);
    }

    /// Draws a sprite's shape alone, in black or white, through a pattern of two `rows`.
    #[inline(never)]
    pub fn silhouette(&mut self, sprite: &Sprite, at: Pixel, rows: [u32; 2], tone: Tone) {
        let white = if tone == Tone::White { !0 } else { 0 };
        self.blit(sprite.bounds(at), |row, index| {
            [sprite.mask.map_or(!0, |mask| mask[index]) & rows[row % 2], white]
        });
    }

    /// Covers whole rows with a solid picture that joins itself end to end, and is a whole number of
    /// words wide. It takes a fraction of the time that [`Canvas::sprite`] would.
    #[inline(never)]
    pub fn ring_picture(&mut self, picture: &Sprite, at: Pixel) {
        let (bounds, stride) = (picture.bounds(at), usize::from(picture.width / 32));
        let rows = rect(0, bounds.min.y, SCREEN.width(), bounds.height());
        let Some(area) = self.touch(rows).filter(|_| stride > 0) else { return };
        let Columns { first, last, head, tail } = Columns::new(area.min.x, area.max.x);
        let from = (first as i32 * 32 - bounds.min.x).rem_euclid(stride as i32 * 32) as u32;
        let (start, shift) = (from as usize / 32, from % 32);
        let lines = picture.white.chunks_exact(stride).skip((area.min.y - bounds.min.y) as usize);
        for (row, line) in self.rows(area.min.y, area.max.y).iter_mut().zip(lines) {
            let [left, right] = [row[first], row[last.min(ROW_WORDS - 1)]];
            let (mut carried, mut sources) = (line[start] << shift, &line[start + 1..]);
            let mut words = &mut row[first..=last];
            while !words.is_empty() {
                let (run, rest) = words.split_at_mut(words.len().min(sources.len()));
                carried = shift_into(run, sources, carried, shift);
                (words, sources) = (rest, line);
            }
            row[first] ^= (row[first] ^ left) & !head;
            row[last] ^= (row[last] ^ right) & !tail;
        }
    }

    /// Draws the picture whose `[opaque, white]` words `source(row, index)` gives.
    #[inline(always)]
    pub(super) fn blit(&mut self, bounds: Rect, source: impl Fn(usize, usize) -> [u32; 2]) {
        let Some(area) = self.touch(bounds) else { return };
        let stride = (bounds.width() as usize).div_ceil(32);
        let mut top = area.min.y;
        while top < area.max.y {
            let rows = self.rows(top, area.max.y.min(top + BAND));
            let line = (top - bounds.min.y) as usize;
            let mut column = (area.min.x - bounds.min.x) >> 5;
            while let x = bounds.min.x + 32 * column
                && x < area.max.x
            {
                let strip = Strip::new(x, area.min.x.max(x), area.max.x.min(x + 32));
                let (mut line, mut index) = (line, line * stride + column as usize);
                for row in &mut *rows {
                    let [opaque, white] = source(line, index);
                    if opaque != 0 {
                        strip.draw(row, opaque, white);
                    }
                    (line, index) = (line + 1, index + stride);
                }
                column += 1;
            }
            top += BAND;
        }
    }
}

/// Gives the bits that are left over for the next word.
#[inline(never)]
fn shift_into(words: &mut [u32], sources: &[u32], mut carried: u32, shift: u32) -> u32 {
    for (word, source) in words.iter_mut().zip(sources) {
        let turned = source.rotate_left(shift);
        let kept = turned & !0 << shift;
        *word = (carried | turned ^ kept).to_be();
        carried = kept;
    }
    carried
}

#[cfg(test)]
mod tests {
    use super::super::Layer;
    use super::super::testing::{is_black, pixels};
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn a_ring_picture_is_its_sprite_drawn_end_to_end() {
        let mut random = Random::new(5);
        let white: Vec<u32> = (0..15).map(|_| random.bits()).collect();
        let picture = Sprite { width: 96, height: 5, pivot: (3, 1), white: &white, mask: None };
        for x in (-96..96).step_by(5) {
            let clip = rect(random.below(200) as i32, 1, 1 + random.below(300) as i32, 9);
            let (mut ring, mut sprites) = (Layer::new(), Layer::new());
            ring.canvas().within(clip, |canvas| canvas.ring_picture(&picture, Pixel::new(x, 1)));
            sprites.canvas().within(clip, |canvas| {
                (-2..7).for_each(|turn| canvas.sprite(&picture, Pixel::new(x + turn * 96, 1)));
            });
            assert!(ring.frame() == sprites.frame(), "at {x} in {clip:?}");
        }
    }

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
