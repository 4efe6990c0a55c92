//! What is scattered over the ground: tufts, swathes of grass, ripples or drifts, and litter.

use super::Lens;
use crate::art::{LITTER, THEMES};
use crate::base::math;
use crate::base::random::Random;
use crate::base::space::{Metres, Spot};
use crate::gfx::{Canvas, SCREEN, nearest_pixel};
use crate::world::ground::Ground;
use crate::world::pitch::{CENTRE_LINE, HALF_WIDTH, LENGTH};

/// In pixels to a metre: the least scale for the near and the middle size of a drawing.
const NEAR: f32 = 135.0;
const MIDDLE: f32 = 98.0;
/// A camera lower than this is an impact camera, which draws only the nearest marks.
const LOW_EYE: Metres = 1.0;
const LOW_EYE_MARKS: usize = 24;
/// No drawing reaches further than this from its foot, in pixels.
const REACH: (i32, i32) = (48, 22);
/// For each ground: two bold things for beside the pitch, then a light one for on it.
const LITTER_A_GROUND: usize = 3;

#[derive(Clone, Copy)]
enum TurfMark {
    Tuft,
    Swathe,
    Light,
    Bold,
}

/// Marks keep off the cross lines, in bands that start here. The outer two are the outfield.
const BANDS: [Metres; 4] = [-3.9, 0.3, CENTRE_LINE + 0.2, LENGTH + 0.4];
const BAND_DEPTH: Metres = 3.5;
const ROWS_A_BAND: usize = 14;
/// Seven on the pitch, and two beyond each sideline.
const COLUMNS: usize = 11;
const COLUMN_WIDTH: Metres = 0.73;
/// Marks come in ranks. A view from higher up spreads the ground over more rows, and shows one more
/// rank for each so many pixels that a metre of it takes.
const RANKS: usize = 8;
const LEAST_RANKS: usize = 2;
const ROWS_A_RANK: f32 = 13.0;

/// The units of a mark's place, across the pitch and along it. In bytes, the marks miss the cache
/// a quarter as often.
const GRAIN: (Metres, Metres) = (1.0 / 32.0, 1.0 / 16.0);

/// One mark somewhere in each cell of a grid, with the rows in order of y.
static MARKS: [(i8, u8, TurfMark); BANDS.len() * ROWS_A_BAND * COLUMNS] = {
    let mut random = Random::new(11);
    let mut marks = [(0, 0, TurfMark::Tuft); _];
    let mut index = 0;
    while index < marks.len() {
        let (column, row) = (index % COLUMNS, index / COLUMNS);
        let along = ((row % ROWS_A_BAND) as f32 + random.between(0.2, 0.8)) / ROWS_A_BAND as f32;
        let x = (column as f32 - (COLUMNS / 2) as f32 + random.between(-0.3, 0.3)) * COLUMN_WIDTH;
        let y = BANDS[row / ROWS_A_BAND] + along * BAND_DEPTH;
        let is_off_pitch = x.abs() > HALF_WIDTH + 0.2 || y < -1.0 || y > LENGTH + 1.0;
        let mark = match (column * 2 + row) % 5 {
            _ if x.abs() > HALF_WIDTH + 0.2 && (row + column / 2) % 2 == 0 => TurfMark::Bold,
            0 | 3 if x.abs() < HALF_WIDTH - 0.25 || is_off_pitch => TurfMark::Swathe,
            1 if is_off_pitch => TurfMark::Bold,
            1 => TurfMark::Light,
            _ => TurfMark::Tuft,
        };
        marks[index] =
            (math::round(x / GRAIN.0) as i8, math::round((y - BANDS[0]) / GRAIN.1) as u8, mark);
        index += 1;
    }
    marks
};

#[inline(never)]
pub fn draw(canvas: &mut Canvas, lens: &Lens, ground: Ground, top: i32) {
    let theme = &THEMES[ground.surface() as usize];
    let litter = &LITTER[ground as usize * LITTER_A_GROUND..];
    let (eye, middle) = (lens.camera.eye, lens.middle());
    let rows_a_metre = lens.scale(middle).unwrap_or(0.0) * eye.z / lens.depth(middle);
    // From higher up the outfield's would stand just behind the base kubbs, and muddle them.
    let (ranks, skipped, limit) = if eye.z < LOW_EYE {
        (LEAST_RANKS, 0, LOW_EYE_MARKS)
    } else {
        (LEAST_RANKS + (rows_a_metre / ROWS_A_RANK) as usize, ROWS_A_BAND * COLUMNS, MARKS.len())
    };
    let mut area = SCREEN.inflate(REACH.0, REACH.1);
    area.min.y = top + REACH.1 / 2;
    let area = area.to_f32();
    let (mut next, mut left) = (skipped, limit);
    let (origin, way) = if lens.along.y > 0.0 { (0, 1) } else { (MARKS.len() - 1, -1) };
    while next < MARKS.len() - skipped && left > 0 {
        let index = origin.wrapping_add_signed(way * next as isize);
        next += 1;
        // A stride of three scatters each rank evenly over the rows and columns.
        if index * 3 % RANKS >= ranks {
            continue;
        }
        let (x, y, mark) = MARKS[index];
        let spot = Spot::new(f32::from(x) * GRAIN.0, BANDS[0] + f32::from(y) * GRAIN.1);
        let Some((at, scale)) = lens.place(spot.extend(0.0)).filter(|(at, _)| area.contains(*at))
        else {
            continue;
        };
        // On shortened ground a few of the smallest tell how far away it is.
        let is_far = lens.is_shortened(spot.extend(0.0));
        if is_far && index % (2 * RANKS) > 0 {
            continue;
        }
        let size = usize::from(is_far || scale < NEAR) + usize::from(is_far || scale < MIDDLE);
        let variation = index % 3;
        let sprite = match mark {
            TurfMark::Swathe => &theme.swathes[size * 3 + variation],
            TurfMark::Light if size < 2 => &litter[2],
            TurfMark::Bold if size == 0 => &litter[index / COLUMNS / 2 % 2],
            TurfMark::Bold | TurfMark::Light | TurfMark::Tuft => &theme.tufts[size][variation],
        };
        canvas.sprite(sprite, nearest_pixel(at));
        left -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Sprite;

    fn ink(sprite: &Sprite) -> u32 {
        let mask = sprite.mask.unwrap();
        mask.iter().zip(sprite.white).map(|(mask, white)| (mask & !white).count_ones()).sum()
    }

    #[test]
    fn no_tuft_or_litter_on_the_pitch_has_half_the_ink_of_the_kubb_beside_it() {
        use crate::view::tests::kubb_ink_at;
        for (size, scale) in [NEAR, MIDDLE, 77.0].into_iter().enumerate() {
            let tufts = THEMES.iter().flat_map(|theme| &theme.tufts[size]);
            let litter = LITTER.iter().skip(2).step_by(LITTER_A_GROUND).filter(|_| size < 2);
            let heaviest = tufts.chain(litter).map(ink).max().unwrap();
            assert!(heaviest as usize * 2 < kubb_ink_at(scale), "{heaviest} pixels at {scale}");
        }
    }
}
