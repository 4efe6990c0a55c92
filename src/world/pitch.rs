//! The pitch table: every dimension of the ground and the wood, in metres and kilograms.

use crate::base::space::{Metres, Offset, Spot};
use crate::base::stored;

pub const WIDTH: Metres = 5.0;
pub const LENGTH: Metres = 8.0;
pub const HALF_WIDTH: Metres = WIDTH / 2.0;
pub const CENTRE_LINE: Metres = LENGTH / 2.0;
pub const CENTRE: Spot = Spot::new(0.0, CENTRE_LINE);
pub const BASE_KUBB_SPACING: Metres = 1.0;

pub const KUBB_SIDE: Metres = 0.07;
pub const KUBB_HEIGHT: Metres = 0.15;
pub const KUBB_MASS: f32 = 0.40;
pub const KING_SIDE: Metres = 0.09;
pub const KING_HEIGHT: Metres = 0.30;
pub const KING_MASS: f32 = 1.2;
pub const BATON_RADIUS: Metres = 0.022;
pub const BATON_LENGTH: Metres = 0.30;
pub const BATON_MASS: f32 = 0.25;
pub const STAKE_RADIUS: Metres = 0.01;
pub const STAKE_HEIGHT: Metres = 0.15;

pub const STAKES: [Spot; 6] = [
    Spot::new(-HALF_WIDTH, 0.0),
    Spot::new(HALF_WIDTH, 0.0),
    Spot::new(-HALF_WIDTH, CENTRE_LINE),
    Spot::new(HALF_WIDTH, CENTRE_LINE),
    Spot::new(-HALF_WIDTH, LENGTH),
    Spot::new(HALF_WIDTH, LENGTH),
];

/// One end of the pitch, and the team that throws from it in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// The y of this side's baseline.
    pub const fn baseline(self) -> Metres {
        match self {
            Self::A => 0.0,
            Self::B => LENGTH,
        }
    }

    /// The way this side throws.
    pub const fn forward(self) -> Offset {
        match self {
            Self::A => Offset::new(0.0, 1.0),
            Self::B => Offset::new(0.0, -1.0),
        }
    }

    /// A spot as this side sees it, standing at y = 0 with x to its right. It is its own inverse.
    pub const fn view(self, spot: Spot) -> Spot {
        match self {
            Self::A => spot,
            Self::B => Spot::new(-spot.x, LENGTH - spot.y),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Grass,
    Sand,
    Snow,
}

impl Surface {
    pub const ALL: [Self; 3] = [Self::Grass, Self::Sand, Self::Snow];
}

stored!(enum Side { 0 => A, 1 => B });
stored!(enum Surface { 0 => Grass, 1 => Sand, 2 => Snow });
