//! The start of the flight, as a string of beads. Seen from behind, a true arc would be a straight
//! line, so this one sets out from the hand, which is to one side.

use super::{Actor, Lens, Plane};
use crate::base::math;
use crate::base::space::{Metres, Offset, Spot};
use crate::gfx::{Canvas, Rect, ScreenPoint, ScreenVector, Tone, nearest_pixel};
use crate::layout::{AIM_ARC_START, RAIL};

const BEADS: u8 = 9;
/// The shares of the flight at the first bead and the last.
const SHOWN: (f32, f32) = (0.12, 0.84);
/// In pixels, likewise.
const RADII: (f32, f32) = (3.6, 2.2);
/// The arc is drawn at one scale under every lens, so that a loft always looks the same.
const PIXELS_A_METRE: f32 = 56.0;
const ARRIVAL: Metres = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimArc {
    pub to: Spot,
    /// Of the middle of the flight, above a straight line.
    pub rise: Metres,
    /// The wind's push by the end.
    pub drift: Offset,
}

impl AimArc {
    /// Each bead's centre and radius.
    fn beads(&self, lens: &Lens) -> impl Iterator<Item = (ScreenPoint, f32)> {
        let [aimed, blown] =
            [self.to, self.to + self.drift].map(|it| lens.project(it.extend(ARRIVAL)));
        let lift = ScreenVector::new(0.0, -4.0 * self.rise * PIXELS_A_METRE);
        aimed.zip(blown).into_iter().flat_map(move |(aimed, blown)| {
            (0..BEADS).map(move |bead| {
                let place = f32::from(bead) / f32::from(BEADS - 1);
                let share = math::lerp(SHOWN.0, SHOWN.1, place);
                let centre = AIM_ARC_START.lerp(aimed, share)
                    + lift * (share * (1.0 - share))
                    + (blown - aimed) * (share * share);
                let radius = math::lerp(RADII.0, RADII.1, place);
                let below_rail = centre.y.max(RAIL.max.y as f32 + radius + 1.0);
                (ScreenPoint::new(centre.x, below_rail).round(), radius)
            })
        })
    }
}

fn around(centre: ScreenPoint) -> Rect {
    let (centre, reach) = (nearest_pixel(centre), RADII.0 as i32 + 2);
    Rect::new(centre, centre).inflate(reach, reach)
}

impl Actor for AimArc {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Front
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.beads(lens).fold(Rect::zero(), |all, (centre, _)| all.union(&around(centre)))
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        for (centre, radius) in self.beads(lens) {
            if canvas.reaches(around(centre)) {
                canvas.disc(centre, radius + 1.0, Tone::White);
                canvas.disc(centre, radius, Tone::Black);
                canvas.disc(centre, radius - 1.2, Tone::White);
            }
        }
    }
}
