//! Sprites, and the shifted words that sprites and glyphs are drawn with.

use super::row::Columns;
use super::{Canvas, Pixel, Rect, SCREEN, Sprite, Tone, rect};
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
        let (first, last) = ((area.min.x >> 5) as usize, ((area.max.x - 1) >> 5) as usize);
        let edges = [!0u32 >> (area.min.x & 31), !0u32 << (31 - ((area.max.x - 1) & 31))];
        let from = (first as i32 * 32 - bounds.min.x).rem_euclid(stride as i32 * 32) as usize;
        for y in area.y_range() {
            let source = &picture.white[(y - bounds.min.y) as usize * stride..][..stride];
            let words = &mut self.frame[y as usize * ROW_WORDS..][first..=last];
            let outer = [words[0], words[last - first]];
            let (mut column, mut before) = (from / 32, source[from / 32]);
            for word in words.iter_mut() {
                column = if column + 1 < stride { column + 1 } else { 0 };
                let pair = u64::from(before) << 32 | u64::from(source[column]);
                *word = ((pair << (from % 32) >> 32) as u32).to_be();
                before = source[column];
            }
            for (end, index) in [0, last - first].into_iter().enumerate() {
                words[index] ^= (words[index] ^ outer[end]) & !edges[end].to_be();
            }
        }
    }

    /// Draws the picture whose `[opaque, white]` words `source(row, index)` gives.
    #[inline(always)]
    pub(super) fn blit(&mut self, bounds: Rect, source: impl Fn(usize, usize) -> [u32; 2]) {
        let Some(area) = self.touch(bounds) else { return };
        let stride = (bounds.width() as usize).div_ceil(32);
        let shift = (bounds.min.x & 31) as u32;
        let Columns { first, last, head, tail } = Columns::new(area.min.x, area.max.x);
        // The picture's word that starts in the first word of the frame to be drawn on.
        let skipped = (first as i32 - (bounds.min.x >> 5)) as usize;
        let first_line = (area.min.y - bounds.min.y) as usize;
        for (row, line) in self.rows(area.min.y, area.max.y).iter_mut().zip(first_line..) {
            let (mut index, end) = (line * stride + skipped, (line + 1) * stride);
            let mut before = if skipped > 0 { source(line, index - 1) } else { [0; 2] };
            let (mut column, mut mask) = (first, head);
            while column <= last && column < ROW_WORDS {
                let here = if index < end { source(line, index) } else { [0; 2] };
                let join = |plane: usize| before[plane] << 1 << (31 - shift) | here[plane] >> shift;
                if column == last {
                    mask &= tail;
                }
                row[column] ^= (row[column] ^ join(1).to_be()) & join(0).to_be() & mask;
                (before, mask, index, column) = (here, !0, index + 1, column + 1);
            }
        }
    }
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
