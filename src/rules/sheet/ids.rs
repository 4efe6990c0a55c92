//! The ids by which a sheet that we write names its throwers.

use core::fmt::{self, Display, Write};

use heapless::Vec;

use crate::rules::{MOST_PLAYERS, PerSide, PlayerNumber};
use crate::world::pitch::Side;

/// One or two small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThrowerId(u8, Option<u8>);

impl Display for ThrowerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        [Some(self.0), self.1].into_iter().flatten().try_for_each(|it| f.write_char(it.into()))
    }
}

/// No two are alike, even across the teams.
pub struct ThrowerIds(PerSide<Vec<ThrowerId, MOST_PLAYERS>>);

impl ThrowerIds {
    /// A player gets their initial, or if that is taken a second letter with it.
    #[inline(never)]
    pub fn of(players: &PerSide<&[&str]>) -> Self {
        let mut ids = PerSide([Vec::new(), Vec::new()]);
        for side in Side::BOTH {
            for name in players[side] {
                let mut letters = name.chars().filter_map(plain_letter).chain(b'a'..=b'z');
                let initial = letters.next().unwrap_or(b'a');
                let mut choices = [None].into_iter().chain(letters.map(Some));
                let is_free = |second: &Option<u8>| {
                    ids.0.iter().all(|team| !team.contains(&ThrowerId(initial, *second)))
                };
                let second = choices.find(is_free).flatten();
                _ = ids[side].push(ThrowerId(initial, second));
            }
        }
        Self(ids)
    }

    pub fn of_team(&self, side: Side) -> &[ThrowerId] {
        &self.0[side]
    }

    /// `None` if the players are not known.
    pub fn get(&self, side: Side, player: PlayerNumber) -> Option<ThrowerId> {
        self.of_team(side).get(usize::from(player)).copied()
    }
}

/// An id has no accents, digits or spaces.
const fn plain_letter(letter: char) -> Option<u8> {
    match letter {
        'Å' | 'Ä' => Some(b'a'),
        'É' => Some(b'e'),
        'Ö' => Some(b'o'),
        'Ü' => Some(b'u'),
        _ if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() as u8),
        _ => None,
    }
}
