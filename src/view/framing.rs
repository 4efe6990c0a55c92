//! The game's cameras, each framed round what the player needs to see.

use euclid::Box2D;

use super::Camera;
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Offset, Point, Radians, Spot, UP};
use crate::gfx::{Rect, ScreenBox, ScreenPoint, ScreenVector};
use crate::layout::{CROWDED_TARGET_AREA, FLIGHT_AREA, TARGET_AREA};
use crate::world::pieces::{Kind, Layout, PieceSet};
use crate::world::pitch::{self, Side};

const AIM_BACK: Metres = 6.0;
const AIM_HEIGHT: Metres = 3.4;
const THROW_IN_HEIGHT: Metres = 5.0;
const TIGHTEST_LENS: f32 = 1900.0;
/// Wider than this, far kubbs get too small, and the view gives up its margins instead.
const WIDEST_ROOMY_LENS: f32 = 950.0;
const CLOSE_LOOK_LENS: f32 = 3000.0;
/// Ground kept in view either side of a target: with five base kubbs, the corner stakes.
const ELBOW_ROOM: Metres = 0.5;
/// A horizon that ends above this row is a sliver under the rail, and better left out.
const LEAST_HORIZON: i32 = 24;
/// The horizon stands this far behind the far baseline in the aiming views.
const OUTFIELD: Metres = 1.45;

impl Camera {
    /// Shortens the lens until all the points can fit in `area`, and gives where they then show.
    fn widen(&mut self, points: impl Iterator<Item = Point>, area: &ScreenBox) -> ScreenBox {
        let lens = Self { focal_length: 1.0, anchor: ScreenPoint::zero(), ..*self }.lens();
        let bounds = Box2D::from_points(points.filter_map(|point| lens.project(point)));
        let fits = (area.width() / bounds.width()).min(area.height() / bounds.height());
        self.focal_length = self.focal_length.min(fits);
        bounds.scale(self.focal_length, self.focal_length).translate(self.anchor.to_vector())
    }

    /// With all the points in the middle of `area`.
    fn fitted(mut self, points: impl Iterator<Item = Point>, area: Rect) -> Self {
        let bounds = self.widen(points, &area.to_f32());
        self.anchor += area.to_f32().center() - bounds.center();
        if super::ground::horizon_row(&self.lens()) < LEAST_HORIZON {
            self.ground_beyond += OUTFIELD;
        }
        self
    }

    /// Changed no more than it takes to have all the points in `area`.
    fn keeping(mut self, points: impl Iterator<Item = Point>, area: Rect) -> Self {
        let (area, none) = (area.to_f32(), ScreenVector::zero());
        let bounds = self.widen(points, &area);
        self.anchor += (area.min - bounds.min).max(none) + (area.max - bounds.max).min(none);
        self
    }
}

/// Looks at `focus` from behind the thrower, as far as the outfield.
fn from_behind(side: Side, stance: Spot, height: Metres, focus: Spot, focal_length: f32) -> Camera {
    // Part way behind the thrower, the view shows the walk and both far corners still fit.
    let eye = Spot::new(math::lerp(focus.x, stance.x, 0.45), stance.y) - side.forward() * AIM_BACK;
    Camera {
        eye: eye.extend(height),
        focus: focus.extend(0.0),
        anchor: TARGET_AREA.to_f32().center(),
        focal_length,
        ground_beyond: pitch::LENGTH + OUTFIELD - side.view(focus).y,
    }
}

fn either_side(spot: Spot, room: Metres) -> [Point; 2] {
    [-room, room].map(|across| (spot + Offset::new(across, 0.0)).extend(0.0))
}

/// The view for throwing a baton: every target and the aim point, as large as they fit.
pub fn aim(side: Side, stance: Spot, layout: &Layout, targets: PieceSet, aim: Spot) -> Camera {
    let placed = || layout.placed().filter(move |(piece, _)| targets.contains(*piece));
    let bounds = Box2D::from_points(placed().map(|(_, pose)| pose.spot()).chain([aim]));
    // A wide view has room for the centre line, which tells the eye how far away the targets are.
    let centre = (bounds.width() > pitch::HALF_WIDTH).then_some(pitch::CENTRE.extend(0.0));
    let points = |room| {
        let targets = placed().flat_map(move |(piece, pose)| {
            let [left, right] = either_side(pose.spot(), room);
            [left, right, pose.spot().extend(piece.kind().half_size().z * 2.0)]
        });
        targets.chain(either_side(aim, room))
    };
    let camera = from_behind(side, stance, AIM_HEIGHT, bounds.center(), TIGHTEST_LENS);
    let roomy = camera.fitted(points(ELBOW_ROOM).chain(centre), TARGET_AREA);
    if roomy.focal_length >= WIDEST_ROOMY_LENS {
        return roomy;
    }
    Camera { focal_length: WIDEST_ROOMY_LENS, ..camera }
        .fitted(points(pitch::KUBB_SIDE), CROWDED_TARGET_AREA)
}

/// The higher view for throwing kubbs in: the whole target half, with the centre stakes.
pub fn throw_in(side: Side, stance: Spot) -> Camera {
    let far = side.view(Spot::new(0.0, pitch::LENGTH));
    let room = pitch::HALF_WIDTH + pitch::KUBB_HEIGHT;
    let points = either_side(pitch::CENTRE, room)
        .into_iter()
        .chain(either_side(far, room).map(|corner| corner + UP * pitch::KUBB_HEIGHT));
    from_behind(side, stance, THROW_IN_HEIGHT, pitch::CENTRE.lerp(far, 0.5), TIGHTEST_LENS)
        .fitted(points, TARGET_AREA)
}

/// A closer look at the aim point, straight down the line of the throw.
pub fn close_look(side: Side, stance: Spot, aim: Spot) -> Camera {
    let eye = stance - (aim - stance).unit_or(side.forward()) * AIM_BACK;
    Camera {
        eye: eye.extend(AIM_HEIGHT),
        anchor: ScreenPoint::new(200.0, 116.0),
        ..from_behind(side, stance, AIM_HEIGHT, aim, CLOSE_LOOK_LENS)
    }
}

/// The same view with the horizon just behind the far baseline, so that a close one is not bare.
pub fn hedged(camera: &Camera, side: Side) -> Camera {
    const VERGE: Metres = 0.15;
    Camera { ground_beyond: pitch::LENGTH + VERGE - side.view(camera.focus.xy()).y, ..*camera }
}

/// Whether the aim point is well inside a camera's view.
pub fn holds(camera: &Camera, aim: Spot) -> bool {
    let area = CROWDED_TARGET_AREA.inflate(-8, 1).to_f32();
    camera.lens().project(aim.extend(0.0)).is_some_and(|point| area.contains(point))
}

/// Low and close, where a piece thrown along `heading` comes down.
pub fn impact(kind: Kind, landing: Spot, heading: Offset) -> Camera {
    // From the right a baton's tumble shows. A throw-in is seen from higher up, to read the group.
    let (back, aside, height, anchor) = match kind {
        Kind::Kubb => (3.0, 0.3, 1.5, ScreenPoint::new(200.0, 116.0)),
        Kind::Baton | Kind::King => (2.75, 1.35, 0.55, ScreenPoint::new(214.0, 160.0)),
    };
    let eye = landing - heading * back + Offset::new(heading.y, -heading.x) * aside;
    Camera {
        eye: eye.extend(height),
        focus: landing.extend(0.0),
        anchor,
        focal_length: 720.0,
        ground_beyond: 7.0,
    }
}

/// The way from the aim view to the impact view, `share` of the way through the flight.
pub fn following(aim: &Camera, impact: &Camera, share: f32, piece: Point) -> Camera {
    // It hangs back, so that the piece stays well ahead of it at the top of the arc.
    let path = aim.blend(impact, math::ease(share * math::lerp(0.55, 1.0, share)));
    let both = path.keeping([piece, impact.focus].into_iter(), FLIGHT_AREA);
    path.blend(&both, math::ease(share * 3.0))
}

/// The same view, slid to show `spot` clear of the notice at the foot of the screen.
pub fn above_notice(camera: &Camera, spot: Spot) -> Camera {
    let focus = spot.extend(0.0);
    let anchor = ScreenPoint::new(214.0, camera.anchor.y.min(150.0));
    Camera { eye: camera.eye + (focus - camera.focus), focus, anchor, ..*camera }
}

/// The impact view swung round its focus, for replays.
pub fn orbit(camera: &Camera, turn: Radians, rise: Metres) -> Camera {
    let arm = space::turn_about(UP, turn).transform_vector3d(camera.eye - camera.focus);
    Camera { eye: camera.focus + arm + UP * rise, ..*camera }
}

/// From above, `width` metres across the screen, with the thrower's end at the bottom. Close up it
/// stands to the right, or a kubb lying along the pitch would look like one standing.
pub fn overhead(side: Side, centre: Spot, width: Metres) -> Camera {
    const DISTANCE: Metres = 6.0;
    let back = side.view(Spot::new(if width < pitch::HALF_WIDTH { 0.2 } else { 0.0 }, -0.55))
        - side.view(Spot::zero());
    Camera {
        eye: (centre + back * DISTANCE).extend(DISTANCE * 0.81),
        focus: centre.extend(0.0),
        anchor: ScreenPoint::new(200.0, 104.0),
        focal_length: crate::gfx::SCREEN.width() as f32 * DISTANCE / width,
        ground_beyond: 12.0,
    }
}
