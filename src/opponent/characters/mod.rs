//! Who the computer players are: their names, their looks, their skill and what they say.

mod levels;
mod returns;
mod rivals;
mod said;

pub use levels::Level;
pub use rivals::Rival;
pub use said::Said;

use super::Skill;
use crate::art::Looks;
use crate::gfx::Sprite;

#[derive(Debug)]
pub struct Character {
    pub name: &'static str,
    /// In capitals, for the rail.
    pub short_name: &'static str,
    pub looks: &'static Looks,
    pub skill: Skill,
    /// On Elo's scale, as `calibrate ratings` measures it.
    pub rating: u16,
    /// Saves record the lines said by their index, so add new ones at the end.
    pub lines: &'static [Line],
}

/// In the order of a portrait's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    Glad,
    Cross,
    Shocked,
    Glum,
}

/// What a line answers. "Your" is the player's, and "own" the speaker's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The speaker steps up to throw.
    Turn,
    YourHit,
    YourDouble,
    YourMiss,
    YourBlunder,
    OwnHit,
    OwnDouble,
    OwnMiss,
    OwnBlunder,
    /// The player has only the king left to fell.
    Threatened,
    Won,
    Lost,
}

impl Occasion {
    pub const fn is_own_throw(self) -> bool {
        matches!(self, Self::OwnHit | Self::OwnDouble | Self::OwnMiss | Self::OwnBlunder)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    pub occasion: Occasion,
    pub face: Face,
    pub words: &'static str,
}

impl Line {
    const fn new(occasion: Occasion, face: Face, words: &'static str) -> Self {
        Self { occasion, face, words }
    }
}

impl Character {
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        Rival::ALL.map(Rival::character).into_iter().chain(Level::ALL.map(Level::character))
    }

    pub const fn portrait(&self, face: Face) -> &'static Sprite<'static> {
        &self.looks.faces[face as usize]
    }

    /// What they say when the game is over.
    pub fn last_word(&self, has_won: bool) -> Option<&'static Line> {
        let occasion = if has_won { Occasion::Won } else { Occasion::Lost };
        self.lines.iter().find(|line| line.occasion == occasion)
    }
}

impl PartialEq for Character {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}
