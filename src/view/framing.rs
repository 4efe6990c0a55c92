//! The game's cameras, each framed round what the player needs to see.

use euclid::Box2D;

use super::aim_view::Subject;
use super::{Camera, yard_view};
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Offset, Point, Radians, Spot, UP};
use crate::gfx::{Rect, ScreenPoint, ScreenVector};
use crate::layout::{FLIGHT_AREA, HORIZON_ROW, TARGET_AREA};
use crate::world::pieces::{Kind, Layout, Piece, PieceSet};
use crate::world::pitch::{self, Side};

/// How far behind the thrower the camera stands.
const AIM_BACK: Metres = 6.0;
/// From further back, far kubbs keep their size when near ones fill the width.
const CROWDED_BACK: Metres = 11.0;
/// In pixels to a metre. Under this a view gives up its margins.
const LEAST_ROOMY_SCALE: f32 = 70.0;
/// The most that each view closes in.
const BASELINE_SCALE: f32 = 114.0;
const GROUP_SCALE: f32 = 175.0;
const KING_SCALE: f32 = 145.0;
const THROW_IN_SCALE: f32 = 170.0;
const THROWN_IN_SCALE: f32 = 195.0;
const CLOSE_LOOK_SCALE: f32 = 230.0;
/// Ground shown true beyond a thrown-in kubb.
const THROWN_IN_DEPTH: Metres = 0.6;
/// The closer look follows the line of a throw only this far off straight.
const MOST_SLANT: f32 = 0.6;
/// A view gives way to one that shows the aim this much larger.
const WORTH_CLOSING_IN: f32 = 1.3;
/// Ground kept in view either side of a target: with five base kubbs, the corner stakes.
const ELBOW_ROOM: Metres = 0.55;
/// Kubbs this near the aim of a throw-in are the group that it joins.
const GROUP_REACH: Metres = 0.8;
/// The group is framed with a centre stake that is this near.
const STAKE_REACH: Metres = 1.2;

impl Camera {
    /// Changed no more than it takes to have a piece and its landing in `area`. A piece that is still
    /// below its landing is left to rise into view.
    fn keeping(mut self, piece: Point, landing: Point, area: Rect) -> Self {
        let (area, none) = (area.to_f32(), ScreenVector::zero());
        let lens = Self { focal_length: 1.0, anchor: ScreenPoint::zero(), ..self }.lens();
        let Some(landing) = lens.project(landing) else { return self };
        let piece = lens.project(piece).map(|at| ScreenPoint::new(at.x, at.y.min(landing.y)));
        let bounds = Box2D::from_points(piece.into_iter().chain([landing]));
        let fits = (area.width() / bounds.width()).min(area.height() / bounds.height());
        self.focal_length = self.focal_length.min(fits);
        let bounds =
            bounds.scale(self.focal_length, self.focal_length).translate(self.anchor.to_vector());
        self.anchor += (area.min - bounds.min).max(none) + (area.max - bounds.max).min(none);
        self
    }
}

/// `spots`, with `room` round each, from `back` metres behind the thrower at up to `scale`.
fn subject(
    side: Side,
    stance: Spot,
    spots: impl Iterator<Item = Spot>,
    room: Offset,
    (back, scale): (Metres, f32),
) -> Subject {
    let mut ground = Box2D::from_points(spots.map(|spot| side.view(spot))).inflate(room.x, room.y);
    let stance = side.view(stance);
    // Part way behind the thrower, the view shows the walk and both far corners still fit.
    let eye = Spot::new(math::lerp(ground.center().x, stance.x, 0.45), stance.y - back);
    ground.min.y = ground.min.y.min(pitch::LENGTH);
    let tightest_lens = scale * (ground.center().y - eye.y);
    Subject {
        side,
        eye,
        ground,
        height: pitch::KUBB_HEIGHT * 0.75,
        tightest_lens,
        lowest_row: TARGET_AREA.max.y,
    }
}

fn king(layout: &Layout) -> Option<Spot> {
    layout[Piece::KING].map(|king| king.spot())
}

/// The view for throwing a baton: every target and the aim point, as large as they fit.
pub fn aim(side: Side, stance: Spot, layout: &Layout, targets: PieceSet, aim: Spot) -> Camera {
    if !layout.yard.is_pitch() {
        return yard_view::aim(side, stance, layout, targets, aim);
    }
    let placed = layout.placed().filter(|(piece, _)| targets.contains(*piece));
    let spots = placed.map(|(_, pose)| side.view(pose.spot())).chain([side.view(aim)]);
    let bounds = Box2D::from_points(spots);
    let deep = ((bounds.max.y - pitch::CENTRE_LINE - 1.0) / 3.0).clamp(0.0, 1.0);
    let at_king = targets.contains(Piece::KING);
    let scale = math::lerp(if at_king { KING_SCALE } else { GROUP_SCALE }, BASELINE_SCALE, deep);
    let corners = [bounds.min, bounds.max].map(|corner| side.view(corner));
    let around = |across, back| {
        subject(side, stance, corners.into_iter(), Offset::new(across, 0.06), (back, scale))
    };
    let mut view = around(ELBOW_ROOM, AIM_BACK);
    if view.focal_length() < LEAST_ROOMY_SCALE * (bounds.max.y - view.eye.y) {
        view = around(pitch::KUBB_SIDE * 2.0, CROWDED_BACK);
    }
    if at_king {
        // The further the aim is behind him, the more room he has already.
        let behind = bounds.max.y - pitch::CENTRE_LINE;
        view.height = math::lerp(pitch::KING_HEIGHT * 0.9, view.height, behind.clamp(0.0, 1.0));
    }
    view.framed(king(layout))
}

/// The view for throwing a kubb in. The first shows the pitch from stake to stake, and the rest
/// close in on the group that they join.
pub fn throw_in(side: Side, stance: Spot, layout: &Layout, aim: Spot) -> Camera {
    let group = || {
        let kubbs = layout.placed().filter(|(piece, _)| piece.kind() == Kind::Kubb);
        kubbs.map(|(_, pose)| pose.spot()).filter(|&spot| {
            (spot - aim).magnitude() < GROUP_REACH
                && side.view(spot).y < pitch::LENGTH - pitch::KUBB_SIDE
        })
    };
    let is_first = group().next().is_none();
    let stakes = pitch::STAKES.into_iter().filter(|&stake| {
        stake.y == pitch::CENTRE_LINE && (is_first || (stake - aim).magnitude() < STAKE_REACH)
    });
    // Beside a group a stake counts only for the width, as there is room for it below.
    let stakes = stakes.map(|stake| if is_first { stake } else { Spot::new(stake.x, aim.y) });
    let beyond = is_first.then(|| aim + side.forward());
    let spots = group().chain(stakes).chain([aim]).chain(beyond);
    let room = Offset::new(if is_first { 0.15 } else { 0.3 }, 0.06);
    let view = subject(side, stance, spots, room, (AIM_BACK, THROW_IN_SCALE));
    view.framed(king(layout))
}

/// A closer look at the aim point, straight down the line of the throw.
pub fn close_look(side: Side, stance: Spot, layout: &Layout, aim: Spot) -> Camera {
    let (from, to) = (side.view(stance), side.view(aim));
    let slant = ((to.x - from.x) / (to.y - from.y).max(0.1)).clamp(-MOST_SLANT, MOST_SLANT);
    let eye = from - Offset::new(slant, 1.0) * AIM_BACK;
    let view = subject(
        side,
        stance,
        [aim].into_iter(),
        Offset::new(0.2, 0.1),
        (AIM_BACK, CLOSE_LOOK_SCALE),
    );
    let mut camera = Subject { eye, ..view }.framed(king(layout));
    // It looks up at what is raised.
    camera.anchor.y += layout.aim_height(aim) * CLOSE_LOOK_SCALE * 0.8;
    camera
}

/// Whether the aim point is well inside a camera's view, and on ground that is shown true.
pub(super) fn holds(camera: &Camera, aim: Spot) -> bool {
    let (lens, area) = (camera.lens(), TARGET_AREA.inflate(-8, 1).to_f32());
    let aim = aim.extend(0.0);
    !lens.is_shortened(aim) && lens.project(aim).is_some_and(|point| area.contains(point))
}

/// Whether a moved aim is reason to leave `camera` for `fresh`, which is framed round it.
pub fn is_outdone(camera: &Camera, fresh: &Camera, aim: Spot) -> bool {
    let scale = |camera: &Camera| camera.lens().scale(aim.extend(0.0)).unwrap_or(0.0);
    !holds(camera, aim) || scale(fresh) > scale(camera) * WORTH_CLOSING_IN
}

/// Close by where a piece thrown along `heading` comes down.
pub fn impact(kind: Kind, landing: Spot, heading: Offset) -> Camera {
    // A throw-in is seen from high up, to read the group.
    if kind == Kind::Kubb {
        let side = if heading.y >= 0.0 { Side::A } else { Side::B };
        let at = side.view(landing);
        // What it joins is shown true, and so is the centre line that it fell short of.
        let back = Spot::new(at.x, at.y.max(pitch::CENTRE_LINE) + THROWN_IN_DEPTH);
        let spots = [landing, side.view(back)].into_iter();
        let view = subject(side, landing, spots, Offset::new(0.3, 0.1), (4.0, THROWN_IN_SCALE));
        return Subject { lowest_row: FLIGHT_AREA.max.y, ..view }.framed(None);
    }
    // From low down and to the right, a baton's tumble shows.
    let eye = landing - heading * 2.75 + Offset::new(heading.y, -heading.x) * 1.35;
    Camera {
        eye: eye.extend(0.55),
        focus: landing.extend(0.0),
        anchor: ScreenPoint::new(214.0, 162.0),
        focal_length: 720.0,
        ground_beyond: 7.0,
        far_share: 1.0,
    }
}

/// The way from the aim view to the impact view, `share` of the way through the flight.
pub fn following(aim: &Camera, impact: &Camera, share: f32, piece: Point) -> Camera {
    // It hangs back, so that the piece stays well ahead of it at the top of the arc.
    let along = math::ease(share * math::lerp(0.55, 1.0, share));
    // The shortened ground opens out last, once the camera is low enough to have room for it.
    let Camera { far_share, ground_beyond, .. } = aim.blend(impact, along * along * along);
    let path = Camera { far_share, ground_beyond, ..aim.blend(impact, along) };
    let both =
        path.keeping(piece + UP * (pitch::BATON_LENGTH / 2.0), impact.lens().middle(), FLIGHT_AREA);
    let mut camera = path.blend(&both, math::ease(share * 12.0));
    // It may look up at the sky, and never down so far as to lose the scenery.
    camera.anchor.y += (HORIZON_ROW - camera.lens().horizon_row()).max(0) as f32;
    camera
}

/// The same view, slid to show `spot` clear of the notice at the foot of the screen.
pub fn above_notice(camera: &Camera, spot: Spot) -> Camera {
    let lens = camera.lens();
    if lens.forward.z.abs() < 0.01 {
        return impact(Kind::Kubb, spot, lens.along.xy());
    }
    let shift = spot.extend(0.0) - lens.middle();
    let raise = lens.project(lens.middle()).map_or(0.0, |middle| (middle.y - 150.0).max(0.0));
    let anchor = camera.anchor - ScreenVector::new(0.0, raise);
    Camera { eye: camera.eye + shift, focus: camera.focus + shift, anchor, ..*camera }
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
        far_share: 1.0,
    }
}
