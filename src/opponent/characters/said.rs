//! Which lines have been used in a game.

use super::{Character, Line, Occasion};
use crate::base::stored;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Said {
    /// A bit for each of a character's lines.
    lines: u32,
}

impl Said {
    pub const NOTHING: Self = Self { lines: 0 };

    /// Uses up a line for the occasion, if one is left. `seed` varies the order from game to game.
    pub fn take(
        &mut self,
        speaker: &Character,
        occasion: Occasion,
        seed: u32,
    ) -> Option<&'static Line> {
        let mut fresh = (0..u32::BITS)
            .zip(speaker.lines)
            .filter(|&(bit, line)| line.occasion == occasion && self.lines >> bit & 1 == 0);
        let choice = seed.checked_rem(fresh.clone().count() as u32)?;
        let (bit, line) = fresh.nth(choice as usize)?;
        self.lines |= 1 << bit;
        Some(line)
    }
}

stored!(struct Said from (Self::NOTHING) { 0: lines });

#[cfg(test)]
mod tests {
    use super::*;
    use Occasion::*;
    use std::collections::BTreeSet;

    const OCCASIONS: [Occasion; 12] = [
        Turn,
        YourHit,
        YourDouble,
        YourMiss,
        YourBlunder,
        OwnHit,
        OwnDouble,
        OwnMiss,
        OwnBlunder,
        Threatened,
        Won,
        Lost,
    ];

    #[test]
    fn everybody_answers_every_occasion_and_says_each_line_once() {
        let mut heard = BTreeSet::new();
        for (seed, speaker) in (0..).zip(Character::all()) {
            let (mut said, before) = (Said::NOTHING, heard.len());
            for occasion in OCCASIONS {
                let lines: Vec<_> =
                    core::iter::from_fn(|| said.take(speaker, occasion, seed)).collect();
                assert!(!lines.is_empty(), "{} on {occasion:?}", speaker.name);
                for line in lines {
                    assert_eq!(line.occasion, occasion);
                    assert!(heard.insert(line.words), "{:?} twice", line.words);
                }
            }
            assert_eq!(heard.len() - before, speaker.lines.len(), "{}", speaker.name);
        }
    }
}
