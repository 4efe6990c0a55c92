//! What stands on the lawn as a try begins, and what the thrower is given. It has no goals.

use crate::base::space::{Metres, Offset, Radians, Spot};
use crate::throw::Stance;
use crate::world::fixtures::Fixtures;
use crate::world::ground::Ground;
use crate::world::pieces::{Piece, Pose};
use crate::world::pitch;

/// The thrower is at y = 0, and throws towards +y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub ground: Ground,
    pub wind: Offset,
    pub fixtures: Fixtures,
    pub pieces: &'static [Placed],
    pub batons: u8,
    /// How far the throwing line is in front of the baseline.
    pub line: Metres,
    /// The least and the greatest x at which the thrower may stand.
    pub walk: [Metres; 2],
    /// How the first baton is lined up.
    pub stance: Stance,
}

impl Arrangement {
    /// Nothing but the stakes, and one baton.
    pub const BARE: Self = Self {
        ground: Ground::PracticeField,
        wind: Offset::new(0.0, 0.0),
        fixtures: Fixtures::STAKES,
        pieces: &[],
        batons: 1,
        line: 0.0,
        walk: [-pitch::HALF_WIDTH, pitch::HALF_WIDTH],
        stance: Stance::aimed_at(pitch::CENTRE),
    };
}

/// What a piece is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Target,
    /// It bears the mark of what must not be hit. Goals say what felling it costs.
    Spared,
    /// It may fall or stand.
    Loose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub piece: Piece,
    pub duty: Duty,
    pub spot: Spot,
    /// The height of whatever it rests on.
    pub lift: Metres,
    /// Anticlockwise. At 0, a lying piece runs across the pitch.
    pub turn: Radians,
    pub is_lying: bool,
}

impl Placed {
    /// Upright on the ground.
    pub const fn target(piece: Piece, spot: Spot) -> Self {
        Self { piece, duty: Duty::Target, spot, lift: 0.0, turn: 0.0, is_lying: false }
    }

    pub fn pose(&self) -> Pose {
        let on_ground = if self.is_lying { Pose::lying } else { Pose::standing };
        let mut pose = on_ground(self.piece.kind(), self.spot, self.turn);
        pose.centre.z += self.lift;
        pose
    }
}
