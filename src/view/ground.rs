//! The horizon, the rough, the pitch, its tufts and its lines.

use core::f32::consts::TAU;

use heapless::Vec;

use super::Lens;
use crate::art::{GROUNDS, THEMES, Theme};
use crate::base::math;
use crate::base::random::Random;
use crate::base::space::{Metres, Point, Spot};
use crate::gfx::{
    Canvas, Convex, Pixel, SCREEN, ScreenPoint, Step, Stroke, Tone, nearest_pixel, rect,
};
use crate::world::ground::Ground;
use crate::world::pitch::{CENTRE_LINE, HALF_WIDTH, LENGTH, Surface};

const BOUNDARY: Stroke = Stroke::solid(2, Tone::Black);
const CENTRE: Stroke = Stroke { dashes: (6, 4), ..BOUNDARY };
const ADVANTAGE: Stroke = Stroke { dashes: (2, 2), ..BOUNDARY };
/// Pixels of white between the lines and the rough.
const VERGE: i32 = 3;
/// A whole number of any horizon's pictures.
const PIXELS_A_TURN: f32 = 4000.0;
/// A tour ground's picture hangs from its top left corner.
const SKYLINE_PIVOT: Step = Step::new(-200, -63);
const SKYLINE_SINKING: i32 = 12;

/// The row from which the horizon shows whole under the rail. Above that it sinks.
const WHOLE_HORIZON: i32 = 62;

/// A camera lower than this is an impact camera, which draws only the nearest tufts.
const LOW_EYE: Metres = 1.0;
const LOW_EYE_TUFTS: usize = 24;
const TUFT_COLUMNS: usize = 8;
/// Each band of tufts: where it starts along the pitch, how deep it is, and its rows. They keep off
/// the lines, and the first and last lie in the outfield.
const TUFT_BANDS: [(Metres, Metres, usize); 4] =
    [(-2.8, 2.3, 2), (0.25, 3.55, 7), (CENTRE_LINE + 0.2, 3.55, 7), (LENGTH + 0.5, 2.3, 2)];
const TUFT_ROWS: usize = 18;

/// One tuft somewhere in each cell of a grid, with the rows in order of y.
static TUFTS: [Spot; TUFT_COLUMNS * TUFT_ROWS] = {
    const REACH: Metres = HALF_WIDTH - 0.12;
    let mut random = Random::new(11);
    let mut tufts = [Spot::new(0.0, 0.0); _];
    let (mut index, mut band, mut first_row) = (0, 0, 0);
    while index < tufts.len() {
        let (column, row) = (index % TUFT_COLUMNS, index / TUFT_COLUMNS);
        if row == first_row + TUFT_BANDS[band].2 {
            (band, first_row) = (band + 1, row);
        }
        let (start, depth, rows) = TUFT_BANDS[band];
        let across = (column as f32 + random.between(0.1, 0.9)) / TUFT_COLUMNS as f32;
        let along = ((row - first_row) as f32 + random.between(0.0, 1.0)) / rows as f32;
        tufts[index] = Spot::new((2.0 * across - 1.0) * REACH, start + along * depth);
        index += 1;
    }
    tufts
};

const CORNERS: [Point; 4] = [
    Point::new(-HALF_WIDTH, 0.0, 0.0),
    Point::new(HALF_WIDTH, 0.0, 0.0),
    Point::new(HALF_WIDTH, LENGTH, 0.0),
    Point::new(-HALF_WIDTH, LENGTH, 0.0),
];

fn boundary(lens: &Lens) -> impl Iterator<Item = [ScreenPoint; 2]> {
    (0..4).filter_map(|corner| lens.project_line(CORNERS[corner], CORNERS[(corner + 1) % 4]))
}

/// Trees and mountains stand tall, and the sea lies low.
const fn deepest_sinking(surface: Surface) -> i32 {
    match surface {
        Surface::Grass | Surface::Snow => 28,
        Surface::Sand => 14,
    }
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, shape: &mut Convex, lens: &Lens, ground: Ground) {
    let surface = ground.surface();
    let skyline = (surface == Surface::Grass).then_some(ground as u8);
    let theme = &THEMES[surface as usize];
    let horizon = lens.horizon_row();
    // Where its pivot lies from the middle of the horizon, and how far it may sink.
    let (picture, pivot, deepest) = match skyline.and_then(|index| GROUNDS.get(usize::from(index)))
    {
        Some(picture) => (picture, SKYLINE_PIVOT, SKYLINE_SINKING),
        None => (&theme.horizon, Step::new(0, -1), deepest_sinking(surface)),
    };
    let width = i32::from(picture.width);
    let turns = math::atan2(lens.along.x, lens.along.y) / TAU;
    // In even steps, so that fine patterns do not flicker.
    let pan = math::round(lens.camera.anchor.x - turns * PIXELS_A_TURN) & !1;

    let sky = rect(0, 0, SCREEN.max.x, horizon);
    canvas.fill(sky, Tone::White);
    // With little sky it sinks behind the ground, to show its treetops rather than its trunks.
    let sunk = (WHOLE_HORIZON - horizon).clamp(0, deepest);
    let left = (pan + pivot.x).rem_euclid(width) - width;
    canvas.within(sky, |canvas| {
        for x in (left..SCREEN.max.x).step_by(width as usize) {
            canvas.sprite(picture, Pixel::new(x, horizon + pivot.y + sunk));
        }
        canvas.fill(rect(0, horizon - 2, SCREEN.max.x, 2), Tone::Black);
    });
    canvas.tile(horizon, SCREEN.max.y, &theme.rough, Step::new(pan, horizon & !1));

    let corners: Vec<ScreenPoint, 8> = boundary(lens).flatten().collect();
    shape.set(&corners).fill(canvas, VERGE, Tone::White);
    draw_tufts(canvas, lens, theme, horizon);
}

fn draw_tufts(canvas: &mut Canvas, lens: &Lens, theme: &Theme, horizon: i32) {
    let low = lens.camera.eye.z < LOW_EYE;
    let limit = if low { LOW_EYE_TUFTS } else { TUFTS.len() };
    let mut area = SCREEN.inflate(8, 8).to_f32();
    area.min.y = area.min.y.max(horizon as f32);
    let near_to_far =
        (0..TUFTS.len()).map(|n| if lens.along.y > 0.0 { n } else { TUFTS.len() - 1 - n });
    let visible = near_to_far.filter_map(|index| {
        let foot = TUFTS[index].extend(0.0);
        // From higher up the outfield's would stand just behind the base kubbs, and muddle them.
        let (at, scale) = lens.place(foot).filter(|_| low || (0.0..LENGTH).contains(&foot.y))?;
        (area.contains(at) && !lens.is_shortened(foot)).then_some((index, scale, at))
    });
    for (index, scale, at) in visible.take(limit) {
        let size = usize::from(scale < 118.0) + usize::from(scale < 88.0);
        let variations = &theme.tufts[size];
        canvas.sprite(&variations[index % variations.len()], nearest_pixel(at));
    }
}

#[inline(never)]
pub fn draw_lines(canvas: &mut Canvas, lens: &Lens, advantage_line: Option<Metres>) {
    for [from, to] in boundary(lens) {
        canvas.line(from, to, BOUNDARY);
    }
    for (y, stroke) in [(Some(CENTRE_LINE), CENTRE), (advantage_line, ADVANTAGE)] {
        let across =
            |y| lens.project_line(Point::new(-HALF_WIDTH, y, 0.0), Point::new(HALF_WIDTH, y, 0.0));
        if let Some([from, to]) = y.and_then(across) {
            canvas.line(from, to, stroke);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Layer;
    use crate::gfx::testing::{is_black, pixels};
    use crate::view::tests::{low_camera, opening_camera};

    #[test]
    fn the_rough_is_beyond_the_lines_and_never_on_the_pitch() {
        for (camera, surface) in [opening_camera(), low_camera(Spot::new(2.0, 7.5))]
            .into_iter()
            .flat_map(|camera| Surface::ALL.map(|surface| (camera, surface)))
        {
            let (lens, mut layer) = (camera.lens(), Layer::new());
            draw(&mut layer.canvas(), &mut Convex::new(), &lens, Ground::for_friendly(surface));
            let tuft = &THEMES[surface as usize].tufts[0][0];
            let tufts = TUFTS.iter().filter_map(|spot| lens.project(spot.extend(0.0)));
            let tufts: std::vec::Vec<_> = tufts.map(|at| tuft.bounds(nearest_pixel(at))).collect();
            let mut rough = 0;
            for at in pixels(rect(0, lens.horizon_row(), 400, 240).intersection_unchecked(&SCREEN))
            {
                if is_black(layer.frame(), at) && !tufts.iter().any(|tuft| tuft.contains(at)) {
                    let spot = lens.ground_at(at.to_f32()).unwrap();
                    assert!(spot.x.abs() > HALF_WIDTH || spot.y > LENGTH, "rough at {spot:?}");
                    rough += 1;
                }
            }
            assert!(rough > 100);
        }
    }
}
