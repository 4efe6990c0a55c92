//! Where the picture is taken from, and the conversion between metres and pixels.

use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Point, UP, Vector};
use crate::base::time::Millis;
use crate::gfx::{ScreenPoint, ScreenVector, Tween};

/// Nothing nearer the eye than this is drawn.
const NEAR: Metres = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Point,
    pub focus: Point,
    /// Where the focus appears.
    pub anchor: ScreenPoint,
    /// In pixels.
    pub focal_length: f32,
    /// How far beyond the focus the ground ends and the horizon stands.
    pub ground_beyond: Metres,
}

impl Camera {
    pub const UNSET: Self = Self {
        eye: Point::new(0.0, -1.0, 1.0),
        focus: Point::new(0.0, 0.0, 0.0),
        anchor: ScreenPoint::new(0.0, 0.0),
        focal_length: 1.0,
        ground_beyond: 0.0,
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
        }
    }

    /// Moves a share of the way to `goal`, and all the way once no pixel would tell the difference.
    pub fn ease_to(&mut self, goal: &Self, share: f32) {
        let metres =
            (self.eye - goal.eye).magnitude() / 4.0 + (self.focus - goal.focus).magnitude();
        let pixels = (self.anchor - goal.anchor).magnitude()
            + (self.focal_length - goal.focal_length).abs() / 6.0
            + metres * 100.0;
        *self = self.blend(goal, if pixels < 1.5 { 1.0 } else { share });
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
        Lens { camera: *self, right, down: forward.cross(right), forward, along: along.extend(0.0) }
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
}

impl Lens {
    pub fn depth(&self, point: Point) -> Metres {
        (point - self.camera.eye).dot(self.forward)
    }

    /// Pixels to a metre at a point; `None` if it is too near, or behind.
    pub fn scale(&self, point: Point) -> Option<f32> {
        let depth = self.depth(point);
        (depth >= NEAR).then(|| self.camera.focal_length / depth)
    }

    pub fn project(&self, point: Point) -> Option<ScreenPoint> {
        Some(self.project_at(point, self.scale(point)?))
    }

    pub(super) fn project_at(&self, point: Point, scale: f32) -> ScreenPoint {
        let sight = point - self.camera.eye;
        self.camera.anchor + ScreenVector::new(sight.dot(self.right), sight.dot(self.down)) * scale
    }

    /// The part of a straight line that is in front of the camera.
    pub fn project_line(&self, from: Point, to: Point) -> Option<[ScreenPoint; 2]> {
        let (near, far) = (self.depth(from), self.depth(to));
        let cut = || {
            let point = from.lerp(to, (NEAR - near) / (far - near));
            self.project_at(point, self.camera.focal_length / NEAR)
        };
        match (self.project(from), self.project(to)) {
            (None, None) => None,
            (from, to) => Some([from.unwrap_or_else(cut), to.unwrap_or_else(cut)]),
        }
    }

    /// The spot of ground that shows at a point of the screen.
    #[cfg(test)]
    pub fn ground_at(&self, point: ScreenPoint) -> Option<crate::base::space::Spot> {
        let slope = (point - self.camera.anchor) / self.camera.focal_length;
        let ray = self.forward + self.right * slope.x + self.down * slope.y;
        (ray.z < 0.0).then(|| (self.camera.eye - ray * (self.camera.eye.z / ray.z)).xy())
    }
}
