//! The ground, which yields to every piece by the same law, and the air above it.

use crate::math;
use crate::pitch::Surface;
use crate::space::{Metres, Offset};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub surface: Surface,
    /// The air's velocity, in m/s.
    pub wind: Offset,
}

impl Conditions {
    /// Grass in still air.
    pub const CALM: Self = Self::still(Surface::Grass);

    pub const fn still(surface: Surface) -> Self {
        Self { surface, wind: Offset::new(0.0, 0.0) }
    }
}

pub const WOOD_FRICTION: f32 = 0.35;
const WOOD_RESTITUTION: f32 = 0.6;

/// The rises of a knock's direction between which the ground comes to take all of it.
const GLANCING: f32 = 0.6;
const STEEP: f32 = 0.9;

/// A point that lands this fast, in m/s, digs in as far as any can.
const FULL_DIG_SPEED: f32 = 4.0;

/// A point that lands hard makes a dent. The dent's wall adds to the friction, and its width
/// resists turning. The dent itself is not kept: the ground stays a plane.
pub struct Turf {
    pub friction: f32,
    pub restitution: f32,
    /// Friction added in a full dent.
    pub plough: f32,
    /// Friction added for each m/s of sliding, by the blades, grains or snow pushed aside.
    pub skid_drag: f32,
    /// The arm with which a full dent resists turning.
    pub dent: Metres,
    /// The arm with which the ground resists turning, for each m/s at which a piece travels.
    pub tumble_drag: f32,
    /// The arm with which it resists slow rolling, as a share of the rolling radius.
    pub rolling: f32,
}

impl Turf {
    pub const fn of(surface: Surface) -> &'static Self {
        match surface {
            Surface::Grass => &Self {
                friction: 0.7,
                restitution: 0.05,
                plough: 0.32,
                skid_drag: 0.0,
                dent: 0.015,
                tumble_drag: 0.0035,
                rolling: 0.18,
            },
            Surface::Sand => &Self {
                friction: 0.9,
                restitution: 0.03,
                plough: 0.6,
                skid_drag: 0.2,
                dent: 0.015,
                tumble_drag: 0.009,
                rolling: 0.25,
            },
            Surface::Snow => &Self {
                friction: 0.25,
                restitution: 0.02,
                plough: 0.1,
                skid_drag: 0.065,
                dent: 0.004,
                tumble_drag: 0.004,
                rolling: 0.12,
            },
        }
    }

    /// Of wood on wood, along a normal with this `rise`. A steep knock drives the lower piece into
    /// the ground, and so is as dead as the ground is.
    pub fn wood_restitution(&self, rise: f32) -> f32 {
        let backing = (rise.abs() - GLANCING) * (1.0 / (STEEP - GLANCING));
        math::lerp(WOOD_RESTITUTION, self.restitution, backing.clamp(0.0, 1.0))
    }
}

/// How far a point that lands at `speed` digs in, from 0 to 1.
pub fn dig(speed: f32) -> f32 {
    (speed * (1.0 / FULL_DIG_SPEED)).min(1.0)
}
