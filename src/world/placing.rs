//! Pieces on top of things: putting them there, and telling what holds them up.

use core::f32::consts::FRAC_PI_2;

use super::pieces::{Kind, Layout, Piece, PieceSet, Pose};
use super::props::PropKind;
use crate::base::space::{self, Metres, Radians, Spot, UP};

/// The aim climbs to the foot of a raised piece that is this near.
const CLIMBING_REACH: Metres = 0.3;
/// Surfaces this close rest on each other.
const SEATED: Metres = 0.0015;
/// An axis that rises this much is upright, to half a degree.
const PLUMB: f32 = 0.999_96;
/// A piece that lies across two others rests this far out towards each end.
const BEARING: f32 = 0.8;

/// Where and how a piece is put down. Its height follows from what is there already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub spot: Spot,
    pub heading: Radians,
    pub is_lying: bool,
    pub is_beneath: bool,
}

impl Placing {
    /// A domino faces the thrower.
    pub const fn standing(spot: Spot) -> Self {
        Self { spot, heading: 0.0, is_lying: false, is_beneath: false }
    }

    /// With its long axis across the pitch.
    pub const fn lying(spot: Spot) -> Self {
        Self { is_lying: true, ..Self::standing(spot) }
    }

    /// Anticlockwise.
    pub const fn turned(self, heading: Radians) -> Self {
        Self { heading, ..self }
    }

    /// Under a table or a gate's bar, rather than on it.
    pub const fn on_ground(self) -> Self {
        Self { is_beneath: true, ..self }
    }
}

impl Layout {
    /// Puts a piece down on whatever is at a spot: the ground, a fixture or another piece.
    #[inline(never)]
    pub fn put(&mut self, piece: Piece, placing: Placing) {
        let Placing { spot, heading, is_lying, is_beneath } = placing;
        self[piece] = None;
        let parts = self.yard.fixtures().flat_map(|(_, fixture)| fixture.parts());
        let above = parts.filter(|part| is_beneath && part.lift > 0.0 && part.is_within(0.0, spot));
        let ceiling = above.map(|part| part.lift).fold(Metres::MAX, f32::min);
        let top_at = |spot| self.top_at(spot, ceiling, Piece::all().collect());
        let half = self.half_size(piece);
        let (rotation, height) = if is_lying {
            let pose = Pose::lying(piece.kind(), spot, heading);
            let end = pose.long_axis().xy() * (half.z * BEARING);
            let tops = [spot - end, spot, spot + end].map(top_at);
            (pose.rotation, tops.into_iter().fold(0.0, f32::max) + half.x)
        } else {
            let is_domino = self.yard.prop(piece) == Some(PropKind::Domino);
            let facing = if is_domino { heading + FRAC_PI_2 } else { heading };
            (space::turn_about(UP, facing), top_at(spot) + half.z)
        };
        self[piece] = Some(Pose { centre: spot.extend(height), rotation });
    }

    /// The height that a throw aimed at `spot` is meant for: the top of the fixture that the
    /// nearest upright piece stands on, or else the ground.
    #[inline(never)]
    pub fn aim_height(&self, spot: Spot) -> Metres {
        if self.yard.is_pitch() {
            return 0.0;
        }
        let (mut least, mut nearest) = (CLIMBING_REACH * CLIMBING_REACH, None);
        for (piece, pose) in self.placed().filter(|(piece, _)| piece.kind() != Kind::Baton) {
            let square = (pose.spot() - spot).square_length();
            let stands = || self.is_round(piece) || pose.long_axis().z.abs() > 0.9;
            if square < least && stands() {
                (least, nearest) = (square, Some(pose.centre));
            }
        }
        nearest.map_or(0.0, |centre| self.yard.top_at(centre.xy(), centre.z))
    }

    /// `steady`, and every piece that sits square on a fixture or on those, with its middle or both
    /// its ends held up.
    #[inline(never)]
    pub fn seated_on(&self, mut steady: PieceSet) -> PieceSet {
        loop {
            let before = steady;
            for (piece, pose) in self.placed().filter(|(piece, _)| !before.contains(*piece)) {
                let Some(rise) = self.half_height(piece, pose) else { continue };
                let (spot, foot) = (pose.spot(), pose.centre.z - rise);
                let is_held = |spot| self.top_at(spot, foot + SEATED, steady) > foot - SEATED;
                let end = pose.long_axis().xy() * (self.half_size(piece).z * BEARING);
                if is_held(spot) || is_held(spot - end) && is_held(spot + end) {
                    steady.insert(piece);
                }
            }
            if steady == before {
                return steady;
            }
        }
    }

    /// The highest top over a spot that is no higher than `ceiling`, of a fixture or of `pieces`.
    #[inline(never)]
    fn top_at(&self, spot: Spot, ceiling: Metres, pieces: PieceSet) -> Metres {
        let top = |piece: Piece| {
            let (pose, half) = (self[piece].as_ref()?, self.half_size(piece));
            let apart = (spot - pose.spot()).extend(0.0);
            if apart.square_length() > half.square_length() {
                return None;
            }
            let mut sides = space::axes(&pose.rotation).into_iter().zip(half.to_array());
            let is_under = sides.all(|(axis, half)| axis.dot(apart).abs() <= half);
            Some(pose.centre.z + self.half_height(piece, pose).filter(|_| is_under)?)
        };
        let tops = pieces.iter().filter_map(top).filter(|&top| top <= ceiling);
        tops.fold(self.yard.top_at(spot, ceiling), f32::max)
    }

    /// `None` unless the piece stands or lies flat.
    fn half_height(&self, piece: Piece, pose: &Pose) -> Option<Metres> {
        let (axes, half) = (space::axes(&pose.rotation), self.half_size(piece).to_array());
        let rolls = self.is_round(piece) && axes[2].z * axes[2].z < 1.0 - PLUMB * PLUMB;
        let upright = (0..3).find(|&axis| axes[axis].z.abs() > PLUMB);
        if rolls { Some(half[0]) } else { upright.map(|axis| half[axis]) }
    }
}
