//! What the lesson sets up, and when each part of it has been learned.

use crate::base::space::{Metres, Spot};
use crate::challenge::Round;
use crate::rules::{Game, Phase, Target};
use crate::throw::{Difficulty, Stance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Flick,
    Aim,
    Timing,
    LineUp,
    ThrowIn,
    King,
}

/// What the player has done in a chapter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub batons: u8,
    /// A kubb has fallen.
    pub hit: bool,
    pub walked: bool,
    pub lofted: bool,
    pub looked: bool,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Flick, Self::Aim, Self::Timing, Self::LineUp, Self::ThrowIn, Self::King];

    pub const fn name(self) -> &'static str {
        ["THE FLICK", "AIMING", "TIMING", "LINING UP", "THROWING IN", "THE KING"][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The targets begin close and wide, and stand deep in the half, far from the king.
    pub fn round(self) -> Round {
        let row = |count: u8, x: f32, y| {
            let step = move |place: u8| (f32::from(place) - f32::from(count - 1) / 2.0) * 0.11;
            (0..count)
                .fold(Round::of(self.tries()), |round, place| round.kubb((x + step(place), y)))
        };
        match self {
            Self::Flick => row(3, 1.4, 7.4),
            Self::Aim => row(2, 1.8, 7.4),
            Self::Timing => row(1, -1.4, 7.0),
            Self::LineUp => Round::of(self.tries()).field(&[(1.3, 7.2), (1.25, 7.5)]),
            Self::ThrowIn => Round::of(self.tries()).in_hand(2),
            Self::King => Round::of(self.tries()),
        }
    }

    pub const fn stance(self) -> Stance {
        let (across, x, y) = match self {
            Self::Flick => (1.4, 1.4, 7.4),
            Self::Aim => (1.4, 1.2, 7.4),
            Self::Timing => (-1.4, -1.4, 7.0),
            Self::LineUp => (0.7, 1.3, 7.2),
            Self::ThrowIn => (1.4, 1.4, 4.7),
            Self::King => (0.0, 0.0, 4.0),
        };
        Stance { across, ..Stance::aimed_at(Spot::new(x, y)) }
    }

    /// The sway must be wide enough to see where it is taught.
    pub const fn difficulty(self) -> Difficulty {
        if matches!(self, Self::Timing) { Difficulty::Normal } else { Difficulty::Easy }
    }

    const fn tries(self) -> u8 {
        if matches!(self, Self::Flick | Self::Timing | Self::King) { 6 } else { 3 }
    }

    /// How far up the pitch the player stands.
    pub const fn head_start(self) -> Metres {
        match self {
            Self::Flick => 4.2,
            Self::Aim | Self::LineUp => 3.2,
            Self::Timing => 1.6,
            _ => 0.0,
        }
    }

    /// A headline and a sentence, once it is time to move on. Only the first hit and the king
    /// are waited for: the rest let a player go after a few tries.
    pub fn closing(self, progress: &Progress, game: &Game) -> Option<(&'static str, &'static str)> {
        let (hit, tried) = (progress.hit, progress.batons >= self.tries());
        let cleared = game.tally().target() == Target::King;
        let praise = |praise| if hit { praise } else { "GOOD TRY" };
        match self {
            Self::Flick => hit.then_some(("WELL THROWN!", "That is the whole motion.")),
            Self::Aim => {
                (hit || tried).then_some((praise("GOOD EYE!"), "The aim stays where you leave it."))
            }
            Self::Timing => (hit || tried)
                .then_some((praise("ON THE BEAT!"), "The sway learns your own rhythm.")),
            Self::LineUp => {
                (hit || tried).then_some((praise("NICELY DONE!"), "Kubbs in a line fall together."))
            }
            Self::ThrowIn => (cleared || tried)
                .then_some((praise("THAT'S KUBB!"), "A tight group falls in fewer batons.")),
            Self::King => (matches!(game.phase(), Phase::Over { .. }))
                .then_some(("YOU WIN!", "Fell him too soon, and you lose.")),
        }
    }
}
