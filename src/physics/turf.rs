//! The ground and the air. The same rules apply to every kind of piece.

use super::body::{Build, Movement};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Seconds};
use crate::world::fixture_kinds::Material;
use crate::world::pieces::{PerPiece, Piece, PieceSet};
use crate::world::pitch::Surface;
use crate::world::yard::Yard;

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

/// Friction added where an edge bites into wood that the ground holds still.
const WOOD_BITE: f32 = 0.6;

/// As the vertical part of a knock's normal goes from `GLANCING` to `STEEP`, the ground absorbs
/// more of it.
const GLANCING: f32 = 0.6;
const STEEP: f32 = 0.9;

/// A point that lands this fast, in m/s, digs in as far as any can.
const FULL_DIG_SPEED: f32 = 4.0;

/// The ground is firm under a piece that rises no faster than this, in m/s, as one that topples does.
const FIRM_RISE: f32 = 0.8;
/// The cover slows a piece's turning this many times as fast as its travel, since the ends sweep it.
const COVER_SPIN_DRAG: f32 = 2.0;

/// A point that lands hard makes a dent. The dent's wall adds to the friction, and its width
/// resists turning. The dent itself is not kept: the ground stays a plane.
pub struct Turf {
    pub friction: f32,
    pub restitution: f32,
    /// Friction added in a full dent.
    pub plough: f32,
    /// The share of a hard push that goes into the ground, and does not lift the piece.
    pub give: f32,
    /// The depth of the blades, loose grains or powder on top.
    pub cover: Metres,
    /// The cover slows a piece in it by this times its speed squared, in 1/m.
    pub cover_drag: f32,
    /// The arm with which a full dent resists turning.
    pub dent: Metres,
    /// The arm with which the ground resists turning, for each m/s at which a piece travels.
    pub tumble_drag: f32,
    /// The arm with which it resists slow rolling, as a share of the rolling radius.
    pub rolling: f32,
}

impl Turf {
    /// Nothing digs into it, and it has no cover.
    pub const ICE: &Self = &Self {
        friction: 0.07,
        restitution: 0.05,
        plough: 0.0,
        give: 0.6,
        cover: 0.0,
        cover_drag: 0.0,
        dent: 0.014,
        tumble_drag: 0.001,
        rolling: 0.08,
    };

    pub const fn of(surface: Surface) -> &'static Self {
        match surface {
            Surface::Grass => &Self {
                friction: 0.63,
                restitution: 0.05,
                plough: 0.32,
                give: 0.4,
                cover: 0.06,
                cover_drag: 0.5,
                dent: 0.014,
                tumble_drag: 0.0026,
                rolling: 0.18,
            },
            Surface::Sand => &Self {
                friction: 0.9,
                restitution: 0.03,
                plough: 0.6,
                give: 0.6,
                cover: 0.04,
                cover_drag: 0.9,
                dent: 0.015,
                tumble_drag: 0.009,
                rolling: 0.25,
            },
            Surface::Snow => &Self {
                friction: 0.35,
                restitution: 0.02,
                plough: 0.38,
                give: 0.5,
                cover: 0.05,
                cover_drag: 0.25,
                dent: 0.005,
                tumble_drag: 0.002,
                rolling: 0.12,
            },
        }
    }

    /// The friction and restitution of a knock on a piece or a fixture, where `rise` is the
    /// vertical part of the normal. A steep knock drives the lower piece into the ground, so it
    /// bounces as little as the ground does, and grips more.
    pub fn knock(&self, material: Material, rise: f32) -> (f32, f32) {
        let backing = ((rise.abs() - GLANCING) * (1.0 / (STEEP - GLANCING))).clamp(0.0, 1.0);
        let restitution = math::lerp(material.restitution, self.restitution, backing);
        (material.friction + WOOD_BITE * backing, restitution)
    }

    /// Slows a piece that reaches down into the cover. It takes much from one that flies, and
    /// almost nothing from one that topples.
    pub fn brush(&self, motion: &mut Movement, build: &Build, duration: Seconds) {
        let underside = motion.axis.z.abs() * build.core.z + build.core.x + build.radius;
        if motion.centre.z < self.cover + underside {
            let loss = self.cover_drag * motion.velocity.magnitude() * duration;
            motion.velocity *= 1.0 / (1.0 + loss);
            motion.spin *= 1.0 / (1.0 + COVER_SPIN_DRAG * loss);
        }
    }

    /// Gives way under a piece that vaults, which a rigid plane would throw for metres.
    pub fn give_way(&self, motion: &mut Movement) {
        if motion.velocity.z > FIRM_RISE {
            let lost = self.give * motion.borne.max(0.0) * motion.inverse_mass;
            motion.velocity.z = (motion.velocity.z - lost).max(FIRM_RISE);
        }
    }
}

/// What the solver must know of all that is not moving.
pub struct Surroundings<'a> {
    pub turf: &'static Turf,
    pub on_ice: PieceSet,
    pub yard: &'static Yard,
    pub builds: &'a PerPiece<&'static Build>,
}

impl Surroundings<'_> {
    pub const fn under(&self, piece: Piece) -> &'static Turf {
        if self.on_ice.contains(piece) { Turf::ICE } else { self.turf }
    }
}

/// How far a point that lands at `speed` digs in, from 0 to 1.
pub fn dig(speed: f32) -> f32 {
    (speed * (1.0 / FULL_DIG_SPEED)).min(1.0)
}
