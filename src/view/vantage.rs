//! Lines of sight among fixtures, and an impact camera that none of them blocks.

use super::{Camera, framing};
use crate::base::math;
use crate::base::space::{Degrees, Metres, Offset, Point, UP};
use crate::gfx::ScreenPoint;
use crate::world::fixture_kinds::{Carving, FixtureShape};
use crate::world::fixtures::FixturePart;
use crate::world::pieces::Kind;
use crate::world::yard::Yard;

/// What is tried, in order: a turn from the usual place to the right, and a rise.
const PLACES: [(Degrees, Metres); 7] = [
    (0.0, 0.0),
    (-52.0, 0.0),
    (45.0, 0.15),
    (-97.0, 0.15),
    (70.0, 0.5),
    (-122.0, 0.5),
    (125.0, 0.3),
];
/// Fixtures are big, so the lens is wider than in a match.
const FOCAL_LENGTH: f32 = 560.0;
/// So much to either side of the hit must show too.
const ELBOW_ROOM: Metres = 0.3;
/// A fixture this near the eye would fill the picture.
const TOO_NEAR: Metres = 0.9;

/// Whether a line from `eye` meets a part, short of `to`.
fn meets(part: &FixturePart, eye: Point, to: Point) -> bool {
    let own =
        |point: Point| part.offset_of(point.xy()).extend(point.z - part.centre().z).to_array();
    let slim = if part.shape == FixtureShape::Box { 1.0 } else { 0.85 };
    let (from, to, half) = (own(eye), own(to), part.half_size);
    let (mut near, mut far) = (0.0f32, 1.0f32);
    for (axis, half) in [half.x * slim, half.y * slim, half.z].into_iter().enumerate() {
        let pace = 1.0 / (to[axis] - from[axis]);
        let (first, second) = ((-half - from[axis]) * pace, (half - from[axis]) * pace);
        (near, far) = (near.max(first.min(second)), far.min(first.max(second)));
    }
    near < far
}

/// Whether a fixture stands between the eye and a point. Glass hides nothing.
#[inline(never)]
pub fn is_hidden(yard: &Yard, eye: Point, point: Point) -> bool {
    !yard.is_pitch()
        && yard.fixtures().any(|(_, fixture)| {
            meets(&fixture.whole(), eye, point)
                && fixture.parts().any(|it| it.carving != Carving::Glass && meets(&it, eye, point))
        })
}

/// The side and the height from which a hit is watched.
#[derive(Clone, Copy, Debug)]
pub struct Vantage {
    heading: Offset,
    rise: Metres,
}

impl Vantage {
    /// The first with a clear view of a hit by a piece thrown along `heading`, or else the clearest.
    #[inline(never)]
    pub fn of(yard: &Yard, hit: Point, heading: Offset) -> Self {
        let (mut best, mut least) = (Self { heading, rise: 0.0 }, usize::MAX);
        for (turn, rise) in PLACES {
            let (sin, cos) = math::rough_sin_cos(turn.to_radians());
            let heading = heading * cos + Offset::new(-heading.y, heading.x) * sin;
            let vantage = Self { heading, rise };
            let faults = vantage.faults(yard, hit);
            if faults < least {
                (best, least) = (vantage, faults);
            }
            if faults == 0 {
                break;
            }
        }
        best
    }

    fn faults(&self, yard: &Yard, hit: Point) -> usize {
        let eye = self.camera(hit).eye;
        // A little short of the hit, so that a wall which is struck does not hide itself.
        let seen = (hit + UP * 0.03).lerp(eye, 0.05);
        let aside = (hit - eye).cross(UP) * (ELBOW_ROOM / 3.0);
        let is_blocked = |point| usize::from(is_hidden(yard, eye, point));
        let looming = yard
            .fixtures()
            .filter(|(_, it)| it.whole().is_within(TOO_NEAR, eye.xy().lerp(hit.xy(), 0.15)));
        4 * is_blocked(seen)
            + is_blocked(seen + aside)
            + is_blocked(seen - aside)
            + 2 * looming.count()
    }

    pub fn camera(&self, watched: Point) -> Camera {
        let level = framing::impact(Kind::Baton, watched.xy(), self.heading);
        let lift = UP * ((watched.z - 0.15).max(0.0) * 0.75);
        Camera {
            eye: level.eye + lift + UP * (0.15 + self.rise),
            focus: level.focus + lift,
            anchor: ScreenPoint::new(level.anchor.x, level.anchor.y + 30.0 * self.rise),
            focal_length: FOCAL_LENGTH,
            ground_beyond: level.ground_beyond - 5.0 * self.rise,
            ..level
        }
    }
}
