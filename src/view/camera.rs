//! Where the picture is taken from, and the conversion between metres and pixels.

use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Point, UP, Vector};
use crate::base::time::Millis;
use crate::gfx::{SCREEN, ScreenPoint, ScreenVector, Tween};
use crate::world::pitch::LENGTH;

/// Nothing nearer the eye than this is drawn.
const NEAR: Metres = 0.4;
/// What stands on shortened ground shrinks by this share of the shortening, and so looks far away.
const SHRINKING: f32 = 0.62;
/// In pixels to a metre: no kubb shrinks to under 9 px.
const LEAST_SHRUNK_SCALE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Point,
    pub focus: Point,
    /// Where the focus appears.
    pub anchor: ScreenPoint,
    /// In pixels.
    pub focal_length: f32,
    /// How far beyond the focus the ground ends and the horizon stands, as it is shown.
    pub ground_beyond: Metres,
    /// The share of its true length that the pitch beyond the focus is shown at. Under 1, a close
    /// view of field kubbs still has room for the far baseline and the scenery.
    pub far_share: f32,
}

impl Camera {
    pub const UNSET: Self = Self {
        eye: Point::new(0.0, -1.0, 1.0),
        focus: Point::new(0.0, 0.0, 0.0),
        anchor: ScreenPoint::new(0.0, 0.0),
        focal_length: 1.0,
        ground_beyond: 0.0,
        far_share: 1.0,
    };

    pub fn blend(&self, other: &Self, share: f32) -> Self {
        if share >= 1.0 {
            return *other;
        }
        Self {
            eye: self.eye.lerp(other.eye, share),
            focus: self.focus.lerp(other.focus, share),
            anchor: self.anchor.lerp(other.anchor, share),
            focal_length: math::lerp(self.focal_length, other.focal_length, share),
            ground_beyond: math::lerp(self.ground_beyond, other.ground_beyond, share),
            far_share: math::lerp(self.far_share, other.far_share, share),
        }
    }

    /// Moves a share of the way to `goal`, and all the way once no pixel would tell the difference.
    fn ease_to(&mut self, goal: &Self, share: f32) {
        let metres =
            (self.eye - goal.eye).magnitude() / 4.0 + (self.focus - goal.focus).magnitude();
        let pixels = (self.anchor - goal.anchor).magnitude()
            + (self.focal_length - goal.focal_length).abs() / 6.0
            + metres * 100.0;
        if pixels < 1.5 {
            *self = *goal;
            return;
        }
        // Left to itself the horizon would dip and come back.
        let rows = [&*self, goal].map(|camera| camera.lens().horizon());
        *self = self.blend(goal, share);
        if rows.iter().all(|row| SCREEN.to_f32().y_range().contains(row)) {
            self.anchor.y += math::lerp(rows[0], rows[1], share) - self.lens().horizon();
        }
    }

    /// Halves the gap to `goal` every `half_life`, whatever the frame rate.
    pub fn chase(&mut self, goal: &Self, elapsed: Millis, half_life: Millis) {
        if self != goal {
            self.ease_to(goal, Tween::chase(elapsed, half_life));
        }
    }

    pub fn lens(&self) -> Lens {
        let sight = self.focus - self.eye;
        let forward = sight.unit_or(-UP);
        let along = sight.xy().unit_or(Offset::new(0.0, 1.0));
        let right = Vector::new(along.y, -along.x, 0.0);
        let to_baseline = if along.y > 0.0 { LENGTH - self.focus.y } else { self.focus.y };
        Lens {
            camera: *self,
            right,
            down: forward.cross(right),
            forward,
            along: along.extend(0.0),
            squeeze: (1.0 / self.far_share.max(0.01) - 1.0) / to_baseline.max(0.1),
        }
    }
}

/// A camera with its axes worked out.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub camera: Camera,
    pub right: Vector,
    pub down: Vector,
    pub forward: Vector,
    /// Forward along the ground.
    pub along: Vector,
    /// How fast the ground shortens with each metre beyond the focus.
    squeeze: f32,
}

impl Lens {
    pub fn depth(&self, point: Point) -> Metres {
        (point - self.camera.eye).dot(self.forward)
    }

    /// Where a point is shown to be, and at what share of its size. It moves only along the pitch,
    /// so every line of the pitch stays straight.
    #[inline(always)]
    fn shown(&self, point: Point) -> (Point, f32) {
        let beyond = point.y - self.camera.focus.y;
        if self.squeeze <= 0.0 || beyond * self.along.y <= 0.0 {
            return (point, 1.0);
        }
        let kept = 1.0 / (1.0 + self.squeeze * beyond.abs());
        let moved = Point::new(point.x, self.camera.focus.y + beyond * kept, point.z);
        let least = LEAST_SHRUNK_SCALE * self.depth(moved) / self.camera.focal_length;
        let size = math::lerp(1.0, kept, SHRINKING).max(least).min(1.0);
        (Point { z: point.z * size, ..moved }, size)
    }

    #[inline(never)]
    fn moved(&self, point: Point) -> Point {
        self.shown(point).0
    }

    /// Whether the ground at a point is shown at under half its depth.
    pub fn is_shortened(&self, point: Point) -> bool {
        (point.y - self.camera.focus.y) * self.along.y.signum() * self.squeeze > 0.4
    }

    /// Where a point shows, and the pixels to a metre there; `None` if it is too near, or behind.
    #[inline(never)]
    pub fn place(&self, point: Point) -> Option<(ScreenPoint, f32)> {
        let (point, size) = self.shown(point);
        let depth = self.depth(point);
        (depth >= NEAR).then(|| {
            let scale = self.camera.focal_length / depth;
            (self.project_at(point, scale), scale * size)
        })
    }

    pub fn scale(&self, point: Point) -> Option<f32> {
        self.place(point).map(|(_, scale)| scale)
    }

    pub fn project(&self, point: Point) -> Option<ScreenPoint> {
        self.place(point).map(|(at, _)| at)
    }

    /// The ground half way across the screen, as far away as the focus.
    pub fn middle(&self) -> Point {
        let Camera { focus, anchor, focal_length, .. } = self.camera;
        let across = (SCREEN.to_f32().center().x - anchor.x) * self.depth(focus) / focal_length;
        focus.xy().extend(0.0) + self.right * across
    }

    fn horizon(&self) -> f32 {
        let edge = self.camera.focus.xy().extend(0.0) + self.along * self.camera.ground_beyond;
        self.project_at(edge, self.camera.focal_length / self.depth(edge).max(NEAR)).y
    }

    /// The first row of ground.
    pub fn horizon_row(&self) -> i32 {
        math::round(self.horizon())
    }

    pub fn is_beyond_horizon(&self, point: Point) -> bool {
        (self.moved(point) - self.camera.focus).dot(self.along) > self.camera.ground_beyond
    }

    #[inline(always)]
    fn project_at(&self, point: Point, scale: f32) -> ScreenPoint {
        let sight = point - self.camera.eye;
        self.camera.anchor + ScreenVector::new(sight.dot(self.right), sight.dot(self.down)) * scale
    }

    /// The part of a straight line that is in front of the camera.
    pub fn project_line(&self, from: Point, to: Point) -> Option<[ScreenPoint; 2]> {
        let cut = || {
            let [from, to] = [from, to].map(|end| self.moved(end));
            let (near, far) = (self.depth(from), self.depth(to));
            let point = from.lerp(to, (NEAR - near) / (far - near));
            self.project_at(point, self.camera.focal_length / NEAR)
        };
        match (self.project(from), self.project(to)) {
            (None, None) => None,
            (from, to) => Some([from.unwrap_or_else(cut), to.unwrap_or_else(cut)]),
        }
    }
}
