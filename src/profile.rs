//! What the game remembers of its owner, apart from any one match.

use crate::codec::stored;
use crate::opponent::Level;
use crate::pitch::Surface;
use crate::rules::{MatchLength, Opening, Options};
use crate::throw::{Difficulty, Grip, Tempo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub grip: Grip,
    pub band: bool,
    pub sound: bool,
    pub music: bool,
}

/// How the next match will be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub surface: Surface,
    pub opening: Opening,
    pub length: MatchLength,
    pub difficulty: Difficulty,
    pub level: Level,
    pub king_toss: bool,
    pub raise_by_hand: bool,
    pub resurrection_king: bool,
    pub short_game: bool,
    pub base_kubbs: u8,
}

impl Setup {
    /// A few minutes' play, with nothing to decide but the throws.
    pub const fn quick(self) -> Self {
        Self {
            length: MatchLength::OneGame,
            king_toss: false,
            raise_by_hand: false,
            short_game: Options::QUICK.short_game,
            base_kubbs: Options::QUICK.base_kubbs.0[0],
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub setup: Setup,
    /// The owner's, and a guest's.
    pub tempos: [Tempo; 2],
}

impl Profile {
    pub const fn new() -> Self {
        Self {
            settings: Settings { grip: Grip::STANDARD, band: true, sound: true, music: true },
            setup: Setup {
                surface: Surface::Grass,
                opening: Opening::TwoFourSix,
                length: MatchLength::OneGame,
                difficulty: Difficulty::Normal,
                level: Level::Garden,
                king_toss: false,
                raise_by_hand: true,
                resurrection_king: false,
                short_game: false,
                base_kubbs: Options::MOST_BASE_KUBBS,
            },
            tempos: [Tempo::new(); 2],
        }
    }
}

stored!(struct Settings { grip, band, sound, music });
stored!(struct Setup {
    surface,
    opening,
    length,
    difficulty,
    level,
    king_toss,
    raise_by_hand,
    resurrection_king,
    short_game,
    base_kubbs in 1..=Options::MOST_BASE_KUBBS,
});
stored!(struct Profile {
    settings,
    setup,
    tempos,
});
