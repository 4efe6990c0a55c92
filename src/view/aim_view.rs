//! The one composition behind every view that a throw is aimed in: scenery, the far baseline, then
//! the pitch. The camera looks level and straight down the pitch, and its picture is slid into
//! place, so that pieces stand upright and the cross lines lie flat.

use euclid::Box2D;

use super::Camera;
use crate::base::math;
use crate::base::space::{Metres, Spot, WorldSpace};
use crate::gfx::{SCREEN, ScreenBox, ScreenPoint, ScreenVector};
use crate::layout::{BASELINE_ROW, CLEAR_AREA, HORIZON_ROW, TARGET_AREA};
use crate::world::pitch::{self, KUBB_HEIGHT, LENGTH, Side};

/// How far the eye is above what it looks at, for each metre away. A group is seen from high up, so
/// that each kubb shows. The base kubbs are seen from low down, so that the centre line fits.
const RISE_OVER_GROUP: f32 = 0.62;
const RISE_OVER_BASELINE: f32 = 0.149;
/// Rather than sink much below this to fit deep ground in, the camera widens its lens.
const LEAST_RISE: f32 = 0.15;
/// Pixels between the horizon and the heads of the base kubbs.
const QUIET_STRIP: f32 = 10.0;
/// The share of any spare rows that go above what is framed.
const HEADROOM: f32 = 0.6;

/// What is tried, in order, until the king is whole or out of sight: lens, height, and slide.
const LENSES: [f32; 3] = [1.0, 0.85, 0.7];
const HEIGHTS: [f32; 3] = [1.0, 0.75, 1.4];
const SLIDES: [f32; 9] = [0.0, -20.0, 20.0, -45.0, 45.0, -75.0, 75.0, -110.0, 110.0];

/// What a view must show. Every spot is as `side` sees it.
#[derive(Clone, Copy)]
pub struct Subject {
    pub side: Side,
    pub eye: Spot,
    pub ground: Box2D<Metres, WorldSpace>,
    /// How much of what stands at the back of `ground` stays below the far baseline.
    pub height: Metres,
    pub tightest_lens: f32,
    /// For the front of `ground`.
    pub lowest_row: i32,
}

impl Subject {
    /// The camera, changed no more than it takes to have all of the king or none of him.
    pub fn framed(&self, king: Option<Spot>) -> Camera {
        let plain = self.camera(1.0, 1.0);
        let Some(king) = king else { return plain };
        for (lens, height) in LENSES.into_iter().flat_map(|lens| HEIGHTS.map(|by| (lens, by))) {
            let camera = self.camera(lens, height);
            let Some(outline) = king_outline(&camera, king) else { return camera };
            let slack = (TARGET_AREA.width() as f32 - self.width() * camera.focal_length) / 2.0;
            let slide = SLIDES.into_iter().map(|x| ScreenVector::new(x, 0.0)).find(|&slide| {
                slide.x.abs() <= slack.max(0.0) && is_whole_or_gone(&outline.translate(slide))
            });
            if let Some(slide) = slide {
                return Camera { anchor: camera.anchor + slide, ..camera };
            }
        }
        let [left, right] =
            [-0.2, 0.2].map(|x| self.side.view(king) + Spot::new(x, 0.0).to_vector());
        let ground = Box2D::from_points([self.ground.min, self.ground.max, left, right]);
        Self { ground, ..*self }.camera(1.0, 1.0)
    }

    /// The left and right edges of the picture, through a lens of one pixel.
    fn edges(&self) -> (f32, f32) {
        let Box2D { min, max } = self.ground.translate(-self.eye.to_vector());
        ((min.x / min.y).min(min.x / max.y), (max.x / min.y).max(max.x / max.y))
    }

    fn width(&self) -> f32 {
        let (left, right) = self.edges();
        right - left
    }

    pub fn focal_length(&self) -> f32 {
        let depth = self.ground.height() / (self.ground.min.y - self.eye.y);
        let fits_depth = (self.lowest_row - BASELINE_ROW) as f32 / (depth * LEAST_RISE).max(1e-4);
        self.tightest_lens.min(TARGET_AREA.width() as f32 / self.width()).min(fits_depth)
    }

    fn camera(&self, lens: f32, height: f32) -> Camera {
        let (area, lowest) = (TARGET_AREA.to_f32(), self.lowest_row as f32);
        let focal_length = self.focal_length() * lens;
        let back = self.ground.max.y.min(LENGTH);
        let [near, far, end] = [self.ground.min.y, back, LENGTH].map(|y| y - self.eye.y);

        let short = ((LENGTH - back) / 2.0).min(1.0);
        let tall = self.height * focal_length / far;
        let base_kubb = KUBB_HEIGHT * focal_length / end * (1.0 - short);
        let baseline = (HORIZON_ROW as f32 + QUIET_STRIP + base_kubb).max(BASELINE_ROW as f32);
        let top = baseline + short * tall;

        // A spot `d` metres away shows `drop / d` rows below the anchor.
        let rise = math::lerp(RISE_OVER_BASELINE, RISE_OVER_GROUP, short) * height;
        let spread = 1.0 / near - 1.0 / far;
        let drop = (rise * far * focal_length).min((lowest - top) / spread.max(1e-4));
        let spare = lowest - top - drop * spread;
        let true_row = baseline + drop * (1.0 / far - 1.0 / end);
        let far_row = true_row.min(top + spare * HEADROOM);
        let anchor_row = far_row - drop / far;
        let away_at = |row: f32| drop / (row - anchor_row).max(1.0);

        let (left, right) = self.edges();
        let eye_height = drop / focal_length;
        Camera {
            eye: self.side.view(self.eye).extend(eye_height),
            focus: self.side.view(Spot::new(self.eye.x, back)).extend(eye_height),
            anchor: ScreenPoint::new(
                area.center().x - left.midpoint(right) * focal_length,
                anchor_row,
            ),
            focal_length,
            ground_beyond: away_at(HORIZON_ROW as f32) - far,
            far_share: if far_row < true_row - 0.5 {
                (away_at(baseline) - far) / (end - far)
            } else {
                1.0
            },
        }
    }
}

/// All that the king covers, crown and white edge included.
pub fn king_outline(camera: &Camera, king: Spot) -> Option<ScreenBox> {
    let (foot, scale) = camera.lens().place(king.extend(0.0))?;
    let (half, tall) = (pitch::KING_SIDE * scale + 2.0, pitch::KING_HEIGHT * 1.2 * scale + 2.0);
    Some(ScreenBox::new(foot - ScreenVector::new(half, tall), foot + ScreenVector::new(half, 2.0)))
}

pub fn is_whole_or_gone(outline: &ScreenBox) -> bool {
    !outline.intersects(&SCREEN.to_f32())
        || CLEAR_AREA.iter().any(|area| area.to_f32().contains_box(outline))
}
