//! What stands on the lawn as a try begins, and what the thrower is given. It has no goals.

use crate::base::space::{Metres, Offset, Spot};
use crate::throw::Stance;
use crate::world::ground::Ground;
use crate::world::pieces::Piece;
use crate::world::pitch;
use crate::world::placing::Placing;
use crate::world::yard::Yard;

/// The thrower is at y = 0, and throws towards +y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub ground: Ground,
    pub wind: Offset,
    pub yard: &'static Yard,
    /// From the bottom up.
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
        yard: Yard::PITCH,
        pieces: &[],
        batons: 1,
        line: 0.0,
        walk: [-pitch::HALF_WIDTH, pitch::HALF_WIDTH],
        stance: Stance::aimed_at(pitch::CENTRE),
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub piece: Piece,
    pub placing: Placing,
    pub is_target: bool,
}

impl Placed {
    /// Upright, on whatever is there.
    pub const fn target(piece: Piece, spot: Spot) -> Self {
        Self { piece, placing: Placing::standing(spot), is_target: true }
    }
}
