//! From what a thrower means to do to how the piece leaves the hand.

use core::f32::consts::{FRAC_PI_2, PI};

use super::GRAVITY;
use super::body::{Build, ZERO};
use crate::base::math;
use crate::base::space::{
    self, Degrees, Magnitude, Metres, Offset, Point, Radians, Seconds, Spot, UP, Vector,
};
use crate::base::stored;
use crate::world::pieces::{Kind, Pose};

const HAND_HEIGHT: Metres = 0.8;
/// The distance of a throw is clamped to this range.
const RANGE: (Metres, Metres) = (0.3, 16.0);
const LOFTS: (Degrees, Degrees) = (0.0, 70.0);

/// How a baton comes over the spot aimed at.
struct Arrival {
    /// How far it has turned since the release.
    turn: Radians,
    /// The height of its centre.
    height: Metres,
    /// How far it is past square to its path, in the sense of its spin.
    lean: Degrees,
}

/// Nearly upright, which forgives errors of length.
const LONG_THROW: Arrival = Arrival { turn: 2.0 * PI, height: 0.143, lean: 3.0 };
/// Top first, so that it rides over the first kubb and carries on along its line into the next.
const FIELD_THROW: Arrival = Arrival { turn: PI, height: 0.11, lean: -38.0 };
/// Throws longer than this get a whole turn, and shorter ones half.
const WHOLE_TURN_RANGE: Metres = 6.0;

/// How much less steeply a thrown kubb points than it descends.
const THROW_IN_NOSE_UP: Degrees = 37.0;
/// How far a cut sets the kubb crosswise.
const CUT_ANGLE: Degrees = 58.0;
/// The spiral, in rad/s, with a cut and without.
const CUT_SPIRAL: f32 = 20.0;
const STRAIGHT_SPIRAL: f32 = 10.0;

/// The side to which a thrown kubb kicks, as the thrower sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Left,
    Straight,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// End over end, in a plane `tilt` from the vertical, its top to the thrower's right.
    Baton { tilt: Degrees },
    /// Nose down, spiralling about the long axis.
    Kubb { cut: Cut },
}

/// The lofts on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loft {
    Low,
    Middle,
    High,
}

impl Loft {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];

    pub const fn degrees(self, kind: Kind) -> Degrees {
        let lofts = match kind {
            Kind::Kubb => [32.0, 41.0, 52.0],
            Kind::Baton | Kind::King => [9.0, 15.0, 35.0],
        };
        lofts[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delivery {
    /// The spot under the hand.
    pub from: Spot,
    /// A baton strikes a kubb that stands here; a kubb first lands here.
    pub to: Spot,
    /// Above the horizontal, from 0 to 70.
    pub loft: Degrees,
    pub style: Style,
}

/// A piece as it leaves the hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    pub pose: Pose,
    /// In m/s.
    pub velocity: Vector,
    /// The axis times the rate, in rad/s.
    pub spin: Vector,
}

impl Launch {
    /// A placeholder for `const` state.
    pub const NONE: Self = Self {
        pose: Pose { centre: Point::new(0.0, 0.0, 0.0), rotation: space::UNTURNED },
        velocity: ZERO,
        spin: ZERO,
    };

    /// The launch that carries out `delivery` in still air.
    pub fn of(delivery: &Delivery) -> Self {
        Self::onto(delivery, 0.0)
    }

    /// The same for a target whose foot is `lift` above the ground. The whole flight is tilted up
    /// to it, and takes as long.
    pub fn onto(delivery: &Delivery, lift: Metres) -> Self {
        let offset = delivery.to - delivery.from;
        let forward = offset.unit_or(Offset::new(0.0, 1.0)).extend(0.0);
        let distance = offset.magnitude().clamp(RANGE.0, RANGE.1);
        let (sin, cos) = math::sin_cos(delivery.loft.clamp(LOFTS.0, LOFTS.1).to_radians());
        let slope = sin / cos + lift / distance;
        let heading = math::atan2(-forward.x, forward.y);
        let throw = match delivery.style {
            Style::Baton { tilt } => end_over_end((distance, lift), slope, tilt.to_radians()),
            Style::Kubb { cut } => throw_in((distance, lift), slope, cut),
        };
        let facing = space::turn_about(UP, heading);
        Self {
            pose: Pose {
                centre: delivery.from.extend(HAND_HEIGHT) + forward.cross(UP) * throw.aside,
                rotation: throw.rotation.then(&facing),
            },
            velocity: (forward + UP * slope) * throw.ground_speed,
            spin: facing.transform_vector3d(throw.spin),
        }
    }
}

/// A launch along +y, with x to the thrower's right.
struct Arc {
    ground_speed: f32,
    /// How far to the right of the hand the piece's centre is.
    aside: Metres,
    rotation: space::Rotation,
    spin: Vector,
}

const RIGHT: Vector = Vector::new(1.0, 0.0, 0.0);
const AHEAD: Vector = Vector::new(0.0, 1.0, 0.0);

/// An underarm throw gives backspin: the lower end swings forward and up.
fn end_over_end((distance, lift): (Metres, Metres), slope: f32, tilt: Radians) -> Arc {
    let Arrival { turn, height, lean } =
        if distance > WHOLE_TURN_RANGE { LONG_THROW } else { FIELD_THROW };
    let flight = Ballistic::to(Kind::Baton, distance, lift + height, slope);
    let plane = space::turn_about(AHEAD, tilt);
    let rotation = space::turn_about(RIGHT, -flight.descent + lean.to_radians()).then(&plane);
    let spin = plane.transform_vector3d(RIGHT) * (turn / flight.time);
    Arc { ground_speed: flight.ground_speed, aside: 0.0, rotation, spin }
}

fn throw_in((distance, lift): (Metres, Metres), slope: f32, cut: Cut) -> Arc {
    /// How far the lowest corner of a spiralling end hangs from its middle, on average.
    const CORNER: Metres = 0.0446;
    let (crosswise, spiral) = match cut {
        Cut::Left => (-CUT_ANGLE.to_radians(), -CUT_SPIRAL),
        Cut::Straight => (0.0, STRAIGHT_SPIRAL),
        Cut::Right => (CUT_ANGLE.to_radians(), CUT_SPIRAL),
    };
    let half_length = Kind::Kubb.half_size().z;
    let pitch = Ballistic::to(Kind::Kubb, distance, lift + half_length, slope).descent
        - THROW_IN_NOSE_UP.to_radians();
    // It is the nose that must land on the spot, ahead of the centre, below it and to one side.
    let (sin, cos) = math::sin_cos(pitch);
    let (out, below) = (half_length * cos - CORNER * sin, half_length * sin + CORNER * cos);
    let (leftward, ahead) = math::sin_cos(crosswise);
    let flight = Ballistic::to(Kind::Kubb, distance - out * ahead, lift + below, slope);
    let rotation =
        space::turn_about(RIGHT, -FRAC_PI_2 - pitch).then(&space::turn_about(UP, crosswise));
    let spin = space::axes(&rotation)[2] * spiral;
    Arc { ground_speed: flight.ground_speed, aside: out * leftward, rotation, spin }
}

#[derive(Clone, Copy)]
struct Ballistic {
    /// The level part of the speed at the release.
    ground_speed: f32,
    time: Seconds,
    /// The angle below the horizontal at the end.
    descent: Radians,
}

impl Ballistic {
    /// The flight that leaves the hand at `slope` and is at `height` after `distance`.
    fn to(kind: Kind, distance: Metres, height: Metres, slope: f32) -> Self {
        const SLICES: usize = 8;
        let (drag, slice) = (Build::of(kind).drag, distance / SLICES as f32);
        // The drop below the line of the release is nearly proportional to 1 / ground speed². So
        // scaling that by the error in the drop converges quickly.
        let drop = HAND_HEIGHT + slope * distance - height;
        let mut first_slowness = 2.0 * drop / (GRAVITY * distance * distance);
        let (mut time, mut last_slope) = (0.0, slope);
        for _ in 0..4 {
            let (mut slowness, mut dropped) = (first_slowness, 0.0);
            (time, last_slope) = (0.0, slope);
            for _ in 0..SLICES {
                let middle_slope = last_slope - GRAVITY * slowness * slice / 2.0;
                let growth = drag * slice * math::sqrt(1.0 + middle_slope * middle_slope);
                let half_growth = 1.0 + growth + growth * growth / 2.0;
                slowness *= half_growth;
                let bend = GRAVITY * slowness * slice;
                dropped += (slope - last_slope + bend / 2.0) * slice;
                time += math::sqrt(slowness) * slice;
                last_slope -= bend;
                slowness *= half_growth;
            }
            first_slowness *= drop / dropped;
        }
        let descent = math::atan2(-last_slope, 1.0);
        Self { ground_speed: 1.0 / math::sqrt(first_slowness), time, descent }
    }
}

stored!(enum Cut { 0 => Left, 1 => Straight, 2 => Right });
stored!(enum Style { 0 => Baton { tilt }, 1 => Kubb { cut } });
stored!(enum Loft { 0 => Low, 1 => Middle, 2 => High });
stored!(struct Delivery { 0: from, 1: to, 2: loft, 3: style });
