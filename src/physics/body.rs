//! One piece of wood: its shape, its inertia and how it moves when nothing touches it.

use super::GRAVITY;
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Point, Rotation, Seconds, Vector};
use crate::world::pieces::{Kind, Pose};
use crate::world::pitch;
use crate::world::props::PropKind;

pub const ZERO: Vector = Vector::new(0.0, 0.0, 0.0);

/// What is the same for every piece of one kind.
pub struct Build {
    pub mass: f32,
    /// The moments of inertia across and about the long axis.
    pub inertia: (f32, f32),
    pub drag: f32,
    /// Half the size of the box that the wood surrounds; a bare line for a baton.
    pub core: Vector,
    /// How far the wood reaches beyond the core; 0 for a box.
    pub radius: Metres,
    /// From the centre to the farthest point.
    pub reach: Metres,
}

impl Build {
    pub const fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Kubb => &const { Self::block(Kind::Kubb, pitch::KUBB_MASS, 0.0899) },
            Kind::King => &const { Self::block(Kind::King, pitch::KING_MASS, 0.1630) },
            Kind::Baton => &const { Self::baton() },
        }
    }

    pub const fn of_prop(kind: PropKind) -> &'static Self {
        match kind {
            PropKind::Pot => &const { Self::prop(PropKind::Pot, 0.1273) },
            PropKind::Domino => &const { Self::prop(PropKind::Domino, 0.2127) },
            PropKind::Log => &const { Self::prop(PropKind::Log, 0.2062) },
        }
    }

    /// A domino is given the inertia with which it topples about both its short axes.
    const fn prop(kind: PropKind, reach: Metres) -> Self {
        let (half, mass, drag) = (kind.half_size(), kind.mass(), Kind::King.drag());
        let (thin, wide, long) = (half.x * half.x, half.y * half.y, half.z * half.z);
        if matches!(kind, PropKind::Log) {
            let inertia = (mass * (thin / 4.0 + long / 3.0), mass * thin / 2.0);
            let core = Vector::new(0.0, 0.0, half.z - half.x);
            return Self { mass, inertia, drag, core, radius: half.x, reach };
        }
        let inertia = (mass * (thin + long) / 3.0, mass * (thin + wide) / 3.0);
        Self { mass, inertia, drag, core: half, radius: 0.0, reach }
    }

    const fn block(kind: Kind, mass: f32, reach: Metres) -> Self {
        let core = kind.half_size();
        let (side, length) = (core.x * core.x, core.z * core.z);
        let inertia = (mass * (side + length) / 3.0, mass * side * 2.0 / 3.0);
        Self { mass, inertia, drag: kind.drag(), core, radius: 0.0, reach }
    }

    const fn baton() -> Self {
        let (mass, radius, length) = (pitch::BATON_MASS, pitch::BATON_RADIUS, pitch::BATON_LENGTH);
        let across = mass * (3.0 * radius * radius + length * length) / 12.0;
        Self {
            mass,
            inertia: (across, mass * radius * radius / 2.0),
            drag: Kind::Baton.drag(),
            core: Vector::new(0.0, 0.0, length / 2.0 - radius),
            radius,
            reach: 0.1517,
        }
    }
}

/// All that the solver's inner loop reads of a body, in two cache lines.
///
/// Every piece has equal inertia about its two short axes, so the direction of its long axis is
/// enough to give its inertia tensor.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Movement {
    pub centre: Point,
    pub velocity: Vector,
    pub spin: Vector,
    pub axis: Vector,
    pub inverse_mass: f32,
    /// The inverse inertia across the long axis.
    pub inverse_across: f32,
    /// What the inverse inertia about the long axis adds to that.
    pub inverse_extra: f32,
    /// The impulse with which the ground has pushed the body up in this step.
    pub borne: f32,
}

impl Movement {
    pub const NONE: Self = Self {
        centre: Point::new(0.0, 0.0, 0.0),
        velocity: ZERO,
        spin: ZERO,
        axis: ZERO,
        inverse_mass: 0.0,
        inverse_across: 0.0,
        inverse_extra: 0.0,
        borne: 0.0,
    };

    pub fn at_rest(build: &Build, pose: &Pose) -> Self {
        let (across, about) = build.inertia;
        Self {
            centre: pose.centre,
            axis: pose.long_axis(),
            inverse_mass: 1.0 / build.mass,
            inverse_across: 1.0 / across,
            inverse_extra: 1.0 / about - 1.0 / across,
            ..Self::NONE
        }
    }

    #[inline(always)]
    pub fn velocity_at(&self, point: Point) -> Vector {
        self.velocity + self.spin.cross(point - self.centre)
    }

    /// The spin that an angular impulse adds.
    #[inline(always)]
    pub fn spin_from(&self, twist: Vector) -> Vector {
        twist * self.inverse_across + self.axis * (self.inverse_extra * self.axis.dot(twist))
    }

    #[inline(always)]
    pub fn push(&mut self, point: Point, impulse: Vector) {
        self.velocity += impulse * self.inverse_mass;
        self.spin += self.spin_from((point - self.centre).cross(impulse));
    }

    /// The speed along `direction` that a unit impulse that way gives to `point`.
    #[inline(always)]
    pub fn mobility(&self, point: Point, direction: Vector) -> f32 {
        let twist = (point - self.centre).cross(direction);
        let about = self.axis.dot(twist);
        self.inverse_mass
            + self.inverse_across * twist.square_length()
            + self.inverse_extra * about * about
    }

    /// Begins a step with gravity and drag.
    pub fn fall(&mut self, build: &Build, wind: Vector, duration: Seconds) {
        let airspeed = self.velocity - wind;
        self.velocity -= airspeed * (build.drag * airspeed.magnitude() * duration);
        self.velocity.z -= GRAVITY * duration;
        self.borne = 0.0;
    }

    /// Moves on at constant velocity and angular momentum. A body with an axis of symmetry turns
    /// steadily about its momentum and about that axis, so no gyroscopic term gains energy.
    pub fn coast(&mut self, rotation: &mut Rotation, duration: Seconds) {
        let share = self.inverse_extra / (self.inverse_across + self.inverse_extra);
        let own = self.spin.dot(self.axis) * share;
        let precession = self.spin - self.axis * own;
        *rotation = turned(rotation, self.axis * (own * duration));
        *rotation = turned(rotation, precession * duration);
        self.centre += self.velocity * duration;
        self.axis = space::axes(rotation)[2];
        self.spin = precession + self.axis * own;
    }

    /// The most that turning moves the outline, in m/s. A baton's roll moves none of it.
    pub fn sweep(&self, build: &Build) -> f32 {
        let about = self.spin.dot(self.axis);
        self.spin.cross(self.axis).magnitude() * build.reach + about.abs() * build.core.y * 1.42
    }

    pub fn energy(&self, build: &Build) -> f32 {
        let about = self.spin.dot(self.axis);
        let turning = build.inertia.0 * self.spin.cross(self.axis).square_length()
            + build.inertia.1 * about * about;
        build.mass * (GRAVITY * self.centre.z + self.velocity.square_length() / 2.0) + turning / 2.0
    }
}

/// `rotation` followed by a small turn, given as its axis times its angle.
#[inline(never)]
pub fn turned(rotation: &Rotation, turn: Vector) -> Rotation {
    let tangent = turn * (0.5 + turn.square_length() * (1.0 / 24.0));
    let part = Vector::new(rotation.i, rotation.j, rotation.k);
    let vector = part + tangent * rotation.r + tangent.cross(part);
    normalised(vector, rotation.r - tangent.dot(part))
}

pub fn normalised(vector: Vector, scalar: f32) -> Rotation {
    let scale = 1.0 / math::sqrt(vector.square_length() + scalar * scalar);
    space::quaternion(vector.x * scale, vector.y * scale, vector.z * scale, scalar * scale)
}

/// A body as collision detection sees it: a box, or a line with a radius round it.
#[derive(Clone, Copy)]
pub struct Collider {
    pub centre: Point,
    pub axes: [Vector; 3],
    pub core: [Metres; 3],
    pub radius: Metres,
}

impl Collider {
    #[inline(never)]
    pub fn new(build: &Build, centre: Point, rotation: &Rotation) -> Self {
        let (core, radius) = (build.core.to_array(), build.radius);
        Self { centre, axes: space::axes(rotation), core, radius }
    }

    pub fn is_round(&self) -> bool {
        self.radius > 0.0
    }

    /// A world vector in the solid's own axes.
    #[inline(never)]
    pub fn inward(&self, vector: Vector) -> [f32; 3] {
        [self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector)]
    }

    /// The inverse of [`Self::inward`].
    #[inline(never)]
    pub fn outward(&self, [x, y, z]: [f32; 3]) -> Vector {
        self.axes[0] * x + self.axes[1] * y + self.axes[2] * z
    }

    /// How far the core reaches from the centre along a unit direction.
    #[inline(never)]
    pub fn extent(&self, direction: Vector) -> Metres {
        self.axes[0].dot(direction).abs() * self.core[0]
            + self.axes[1].dot(direction).abs() * self.core[1]
            + self.axes[2].dot(direction).abs() * self.core[2]
    }
}
