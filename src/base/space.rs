//! Typed spaces. In the world, x runs across the pitch, y from A's baseline to B's, and z up.

use core::marker::PhantomData;

use crate::base::math;

/// The world, in metres.
#[derive(Clone, Copy, Debug)]
pub enum WorldSpace {}

pub type Metres = f32;
pub type Seconds = f32;
pub type Degrees = f32;
pub type Radians = f32;

pub type Point = euclid::Point3D<f32, WorldSpace>;
pub type Vector = euclid::Vector3D<f32, WorldSpace>;
/// A place on the ground.
pub type Spot = euclid::Point2D<f32, WorldSpace>;
/// A displacement along the ground.
pub type Offset = euclid::Vector2D<f32, WorldSpace>;
/// A unit quaternion.
pub type Rotation = euclid::Rotation3D<f32, WorldSpace, WorldSpace>;

pub const UP: Vector = Vector::new(0.0, 0.0, 1.0);
pub const UNTURNED: Rotation = quaternion(0.0, 0.0, 0.0, 1.0);

pub const fn quaternion(i: f32, j: f32, k: f32, r: f32) -> Rotation {
    Rotation { i, j, k, r, _unit: PhantomData }
}

/// A right-handed turn about a unit axis. euclid's own goes through `f64`, which the device lacks.
pub fn turn_about(axis: Vector, angle: Radians) -> Rotation {
    let (sin, cos) = math::sin_cos(angle / 2.0);
    quaternion(axis.x * sin, axis.y * sin, axis.z * sin, cos)
}

/// Where a rotation takes the x, y and z axes.
pub fn axes(rotation: &Rotation) -> [Vector; 3] {
    let Rotation { i, j, k, r, .. } = *rotation;
    [
        Vector::new(0.5 - j * j - k * k, i * j + k * r, i * k - j * r) * 2.0,
        Vector::new(i * j - k * r, 0.5 - i * i - k * k, j * k + i * r) * 2.0,
        Vector::new(i * k + j * r, j * k - i * r, 0.5 - i * i - j * j) * 2.0,
    ]
}

/// Length by the FPU's square root, which is much cheaper on the device than euclid's `length`.
pub trait Magnitude: Copy + core::ops::Mul<f32, Output = Self> {
    fn magnitude(self) -> f32;

    /// The same direction at length 1, or `fallback` when there is next to no length.
    fn unit_or(self, fallback: Self) -> Self {
        let magnitude = self.magnitude();
        if magnitude > 1e-6 { self * (1.0 / magnitude) } else { fallback }
    }
}

impl<U> Magnitude for euclid::Vector2D<f32, U> {
    fn magnitude(self) -> f32 {
        math::sqrt(self.square_length())
    }
}

impl<U> Magnitude for euclid::Vector3D<f32, U> {
    fn magnitude(self) -> f32 {
        math::sqrt(self.square_length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn axes_agree_with_euclid() {
        let rotation = turn_about(Vector::new(0.6, 0.0, 0.8), 1.1);
        let units = [Vector::new(1.0, 0.0, 0.0), Vector::new(0.0, 1.0, 0.0), UP];
        for (axis, unit) in axes(&rotation).into_iter().zip(units) {
            assert!((axis - rotation.transform_vector3d(unit)).magnitude() < 1e-6);
        }
    }
}
