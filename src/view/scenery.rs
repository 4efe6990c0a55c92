//! What stands round each ground, and what moves in it. A ground is one row of [`SCENERY`].

use core::f32::consts::TAU;

use super::{Cel, Lens, Prop};
use crate::art;
use crate::base::math;
use crate::gfx::{Canvas, Pixel, SCREEN, Sprite, Step, Tone, rect};
use crate::world::ground::Ground;
use crate::world::pitch;

/// A panorama is one whole turn. Its pivot is the middle of the view from side A, on the horizon.
pub(super) const TURN: i32 = 1280;
/// Pixels that it slides for each metre that the view, and the eye alone, move sideways.
const PAN: f32 = 36.0;
const PARALLAX: f32 = 10.0;
/// Crosswinds, in metres a second, from which a pennant lifts and then streams.
const WINDS: [f32; 2] = [0.5, 3.5];

pub struct Scenery {
    panorama: &'static Sprite<'static>,
    /// Above the panorama.
    sky: Tone,
    pub motions: &'static [Motion],
}

pub struct Motion {
    cels: &'static [Sprite<'static>],
    /// From the panorama's pivot.
    at: Step,
    way: Way,
}

enum Way {
    /// Runs through its cels.
    InPlace,
    /// Has five runs of cels: from a strong wind to the left, through calm, to one to the right.
    Blown,
    /// Goes right round the ground, and so is seen now and then.
    Circling,
    /// Goes this far to the right and back, with a run of cels for each way.
    Plying(i32),
}

/// So far right of the middle and above the horizon, as side A sees it.
const fn from_a(cels: &'static [Sprite<'static>], right: i32, up: i32, way: Way) -> Motion {
    Motion { cels, at: Step::new(right, -1 - up), way }
}

const fn from_b(cels: &'static [Sprite<'static>], right: i32, up: i32, way: Way) -> Motion {
    from_a(cels, right + TURN / 2, up, way)
}

const fn by_day(panorama: &'static Sprite<'static>, motions: &'static [Motion]) -> Scenery {
    Scenery { panorama, sky: Tone::White, motions }
}

/// In the order of [`Ground::ALL`].
#[rustfmt::skip]
static SCENERY: [Scenery; Ground::ALL.len()] = {
    use Way::{Blown, Circling, InPlace, Plying};
    use art::{AURORA, BIRDS, BOAT, MILL_SAILS, PENNANT, SMOKE, SWING};
    [
        by_day(&art::ORCHARD, &[
            from_a(&SMOKE, -17, 40, Blown), from_a(&SWING, 136, 28, InPlace),
            from_b(&PENNANT, -58, 50, Blown), from_b(&BOAT, -112, 18, Plying(28)),
        ]),
        by_day(&art::COTTAGE, &[
            from_a(&SMOKE, -21, 41, Blown), from_b(&PENNANT, 124, 50, Blown),
            from_b(&BIRDS, -120, 43, Circling),
        ]),
        by_day(&art::ABBEY, &[
            from_a(&BIRDS, -140, 43, Circling), from_a(&PENNANT, 130, 50, Blown),
            from_b(&PENNANT, 118, 50, Blown), from_b(&BOAT, -170, 11, Plying(56)),
        ]),
        by_day(&art::BEACH, &[
            from_a(&PENNANT, -134, 50, Blown), from_a(&BOAT, -196, 22, Plying(30)),
            from_a(&BIRDS, 70, 43, Circling), from_b(&PENNANT, -116, 50, Blown),
            from_b(&BIRDS, -60, 43, Circling),
        ]),
        by_day(&art::CLEARING, &[
            from_a(&SMOKE, 14, 41, Blown), from_b(&SMOKE, 68, 21, Blown),
            from_b(&BIRDS, -100, 43, Circling),
        ]),
        Scenery { sky: Tone::Black, ..by_day(&art::FROZEN_LAKE, &[
            from_a(&AURORA, -136, 53, InPlace), from_a(&SMOKE, 0, 40, Blown),
            from_b(&SMOKE, 127, 28, Blown),
        ]) },
        by_day(&art::COLLEGE, &[
            from_a(&PENNANT, -140, 50, Blown), from_a(&BIRDS, 40, 43, Circling),
            from_b(&PENNANT, -134, 50, Blown),
        ]),
        by_day(&art::FINAL, &[
            from_a(&PENNANT, 58, 50, Blown), from_b(&MILL_SAILS, 64, 33, InPlace),
            from_b(&PENNANT, 136, 50, Blown),
        ]),
        by_day(&art::HOME_LAWN, &[
            from_a(&PENNANT, -92, 50, Blown), from_a(&BIRDS, 30, 43, Circling),
            from_b(&PENNANT, 4, 50, Blown), from_b(&BIRDS, -110, 43, Circling),
        ]),
        by_day(&art::PRACTICE_FIELD, &[
            from_a(&PENNANT, -72, 50, Blown), from_a(&BIRDS, 20, 43, Circling),
            from_b(&PENNANT, 96, 50, Blown),
        ]),
    ]
};

impl Scenery {
    pub fn of(ground: Ground) -> &'static Self {
        &SCENERY[ground as usize]
    }

    /// Side A's opening view, for a card.
    pub fn draw_view(&self, canvas: &mut Canvas, horizon: i32) {
        self.draw(canvas, SCREEN.center().x, horizon);
    }

    /// Covers the rows above `horizon`, and gives the first row below it that is left.
    pub(super) fn draw(&self, canvas: &mut Canvas, pan: i32, horizon: i32) -> i32 {
        let bounds = self.panorama.bounds(Pixel::new(pan, horizon));
        canvas.fill(rect(0, 0, SCREEN.width(), bounds.min.y), self.sky);
        canvas.ring_picture(self.panorama, Pixel::new(pan, horizon));
        bounds.max.y
    }
}

impl Motion {
    /// How it looks on a page of its book, in a wind that blows so fast to side A's right.
    pub fn prop(&self, page: u32, wind: f32) -> Prop {
        let (runs, run, moved) = match self.way {
            Way::InPlace => (1, 0, 0),
            Way::Blown => {
                let strength = WINDS.iter().filter(|&&least| wind.abs() >= least).count();
                let rightward = (wind > 0.0) == (self.at.x < TURN / 4);
                (5, if rightward { 2 + strength } else { 2 - strength }, 0)
            }
            Way::Circling => (1, 0, (page % TURN as u32) as i32 * 2),
            Way::Plying(reach) => {
                let along = (page / 2 % (2 * reach as u32)) as i32;
                (2, usize::from(along >= reach), reach - (along - reach).abs())
            }
        };
        let pages = self.cels.len() / runs;
        let cel = Cel(&self.cels[run * pages + page as usize % pages]);
        Prop { cel, offset: self.at + Step::new(moved, 0) }
    }
}

/// The column of the panorama's pivot. It moves in even steps, so that fine lines do not flicker.
pub(super) fn pan(lens: &Lens) -> i32 {
    let (middle, turns) = (lens.middle(), math::atan2(lens.along.x, lens.along.y) / TAU);
    let aside = (middle - pitch::CENTRE.extend(0.0)) * PAN + (middle - lens.camera.eye) * PARALLAX;
    (SCREEN.center().x - math::round(turns * TURN as f32 + aside.dot(lens.right))) & !1
}

/// Where a point of the panorama shows, on its turn that is nearest the screen.
pub(super) fn place(lens: &Lens, offset: Step) -> Pixel {
    let left = SCREEN.center().x - TURN / 2;
    Pixel::new((pan(lens) + offset.x - left).rem_euclid(TURN) + left, lens.horizon_row() + offset.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Layer;
    use crate::gfx::testing::{is_black, pixels};
    use crate::layout::{HORIZON_ROW, RAIL};
    use crate::view::tests::opening_camera_of;
    use crate::view::{Actor, Scene};
    use crate::world::pitch::Side;

    #[test]
    fn each_end_of_each_ground_has_a_bold_view_of_its_own() {
        let band = rect(0, RAIL.max.y, SCREEN.width(), HORIZON_ROW - RAIL.max.y);
        let mut views: Vec<Vec<bool>> = Vec::new();
        for (ground, side) in Ground::ALL.into_iter().flat_map(|it| Side::BOTH.map(|by| (it, by))) {
            assert_eq!(i32::from(Scenery::of(ground).panorama.width), TURN);
            let (camera, mut layer) = (opening_camera_of(side), Layer::new());
            Scene { camera, ground, ..Scene::EMPTY }.draw(&mut layer.canvas(), &camera.lens());
            let view: Vec<bool> = pixels(band).map(|at| is_black(layer.frame(), at)).collect();
            let ink = view.iter().filter(|&&black| black).count();
            assert!(ink * 4 > view.len(), "{ground:?} from {side:?} is pale");
            for other in &views {
                let unlike = view.iter().zip(other).filter(|(one, other)| one != other).count();
                assert!(unlike * 4 > view.len(), "{ground:?} from {side:?} is like another");
            }
            views.push(view);
        }
    }

    #[test]
    fn a_wind_across_the_pitch_blows_one_way_from_each_end() {
        for (ground, side) in Ground::ALL.into_iter().flat_map(|it| Side::BOTH.map(|by| (it, by))) {
            let lens = opening_camera_of(side).lens();
            let blown = Scenery::of(ground).motions.iter().find(|motion| {
                matches!(motion.way, Way::Blown) && !motion.prop(0, 0.0).bounds(&lens).is_empty()
            });
            let blown = blown.unwrap_or_else(|| panic!("no wind shows at {ground:?} to {side:?}"));
            // Ink to the right of the pole or chimney, less ink to the left.
            let lean = |wind| {
                let (prop, mut layer) = (blown.prop(0, wind), Layer::new());
                layer.canvas().fill(SCREEN, Tone::White);
                prop.draw(&mut layer.canvas(), &lens);
                let ink = pixels(prop.bounds(&lens)).filter(|&at| is_black(layer.frame(), at));
                ink.map(|at| at.x - place(&lens, prop.offset).x).sum::<i32>()
            };
            let right = lens.right.x;
            let leans = [-5.0, -2.0, 0.0, 2.0, 5.0].map(|wind| lean(wind * right));
            assert!(leans.is_sorted() && leans[1] < 0 && leans[3] > 0, "{ground:?}: {leans:?}");
        }
    }
}
