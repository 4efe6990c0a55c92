//! How the rivals throw in their return matches, after a winter of practice.

use super::Rival;
use crate::opponent::Skill;

impl Rival {
    /// Their habits are as before, and their errors smaller.
    pub const fn return_skill(self) -> Skill {
        Skill { spread: self.return_form().0, hitches: 0.0, ..self.skill() }
    }

    /// On the return match's own terms.
    pub const fn return_rating(self) -> u16 {
        self.return_form().1
    }

    /// The spread, and the rating that `calibrate ratings` measures.
    const fn return_form(self) -> (f32, u16) {
        match self {
            Self::Lillemor => (1.5, 1500),
            Self::FarfarAke => (1.1, 1400),
            Self::PastorMarta => (1.2, 1450),
            Self::Sixten => (1.1, 1450),
            Self::Bjorn => (1.5, 1500),
            Self::Ylva => (0.55, 1600),
            Self::DoktorEk => (0.75, 1650),
            Self::DrottningSigrid => (0.55, 1750),
        }
    }
}
