//! The start of the flight, as a dashed curve. Seen from behind, a true arc would be a straight
//! line, so this one sets out from a little to one side of the aim line, as the hand does.

use super::{Actor, Lens, Plane};
use crate::base::math;
use crate::base::space::{Metres, Offset, Spot};
use crate::gfx::{Canvas, Rect, SCREEN, ScreenPoint, ScreenVector, Stroke, Tone, nearest_pixel};
use crate::layout::{AIM_ARC_START, RAIL};

const DASHES: u8 = 7;
/// The shares of the flight at which the first dash and the last begin, and that each covers.
const SHOWN: (f32, f32) = (0.08, 0.72);
const DASH: f32 = 0.065;
/// In pixels, with the white edge.
const WEIGHT: i32 = 4;
/// The arc is drawn at one scale under every lens, so that a loft always looks the same.
const PIXELS_A_METRE: f32 = 48.0;
const MOST_ASIDE: f32 = 160.0;
const ARRIVAL: Metres = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimArc {
    pub from: Spot,
    pub to: Spot,
    /// The height of the foot of what is aimed at.
    pub lift: Metres,
    /// Of the middle of the flight, above a straight line.
    pub rise: Metres,
    /// The wind's push by the end.
    pub drift: Offset,
}

impl AimArc {
    fn dashes(&self, lens: &Lens) -> impl Iterator<Item = [ScreenPoint; 2]> {
        let [aimed, blown] =
            [self.to, self.to + self.drift].map(|it| lens.project(it.extend(self.lift + ARRIVAL)));
        let line = lens.project_line(self.from.extend(0.0), self.to.extend(0.0));
        let aside = line.map_or(0.0, |[near, far]| {
            let share = (AIM_ARC_START.y - far.y) / (near.y - far.y).max(1.0);
            math::lerp(far.x, near.x, share) - SCREEN.to_f32().center().x
        });
        let start = AIM_ARC_START + ScreenVector::new(aside.clamp(-MOST_ASIDE, MOST_ASIDE), 0.0);
        let lift = ScreenVector::new(0.0, -4.0 * self.rise * PIXELS_A_METRE);
        aimed.zip(blown).into_iter().flat_map(move |(aimed, blown)| {
            let at = move |share: f32| {
                let point = start.lerp(aimed, share)
                    + lift * (share * (1.0 - share))
                    + (blown - aimed) * (share * share);
                ScreenPoint::new(point.x, point.y.max((RAIL.max.y + WEIGHT) as f32))
            };
            (0..DASHES).map(move |dash| {
                let share = math::lerp(SHOWN.0, SHOWN.1, f32::from(dash) / f32::from(DASHES - 1));
                [at(share), at(share + DASH)]
            })
        })
    }
}

fn around(dash: [ScreenPoint; 2]) -> Rect {
    Rect::from_points(dash.map(nearest_pixel)).inflate(WEIGHT, WEIGHT)
}

impl Actor for AimArc {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Front
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.dashes(lens).fold(Rect::zero(), |all, dash| all.union(&around(dash)))
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        for stroke in [Stroke::solid(WEIGHT, Tone::White), Stroke::solid(WEIGHT - 2, Tone::Black)] {
            for dash in self.dashes(lens) {
                if canvas.reaches(around(dash)) {
                    canvas.line(dash[0], dash[1], stroke);
                }
            }
        }
    }
}
