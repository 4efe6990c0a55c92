//! What the game remembers of its owner, apart from any one match.

use crate::base::codec::stored;
use crate::base::text;
use crate::career::records::Records;
use crate::career::roster::{Name, Roster};
use crate::career::tour::Tour;
use crate::challenge::Bests;
use crate::opponent::Level;
use crate::rules::{MatchLength, Opening, Options, PerSide, Team};
use crate::throw::{Difficulty, Grip, Tempo};
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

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
    pub wind: Wind,
}

impl Setup {
    pub const STANDARD: Self = Self {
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
        wind: Wind::Off,
    };

    pub const fn rules(&self) -> Options {
        let Self { opening, resurrection_king, short_game, .. } = *self;
        let base_kubbs = PerSide::both(self.base_kubbs);
        Options { opening, resurrection_king, short_game, base_kubbs, ..Options::TOURNAMENT }
    }

    /// A few minutes' play, with nothing to decide but the throws. One short game can be over
    /// in a minute, so it is the best of three.
    pub const fn quick(self) -> Self {
        Self {
            length: MatchLength::BestOfThree,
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
    pub roster: Roster,
    pub tour: Tour,
    pub records: Records,
    /// A bit for each rule card that a match has shown.
    pub rules_taught: u16,
    /// The owner's, and a guest's.
    pub tempos: [Tempo; 2],
    pub bests: Bests,
    /// The lesson has been taken up or declined, so the game opens on the title.
    pub lesson_offered: bool,
}

impl Profile {
    pub const fn new() -> Self {
        Self {
            settings: Settings { grip: Grip::STANDARD, band: true, sound: true, music: true },
            setup: Setup::STANDARD,
            roster: Roster::new(),
            tour: Tour::new(),
            records: Records::new(),
            rules_taught: 0,
            tempos: [Tempo::new(); 2],
            bests: Bests::NONE,
            lesson_offered: false,
        }
    }

    /// A tempo belongs to a person, so it changes sides with them, and a new guest starts afresh.
    pub fn rename(&mut self, team: Team, name: &str) {
        let guest: Name = text!("{}", self.roster.name(Team::Two));
        let swaps = name.trim() == self.roster.name(team.other());
        self.roster.rename(team, name);
        if swaps {
            self.tempos.swap(0, 1);
        } else if guest != self.roster.name(Team::Two) {
            self.tempos[Team::Two as usize] = Tempo::new();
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
    wind,
});
stored!(struct Profile {
    settings,
    setup,
    rules_taught,
    tempos,
    roster,
    tour,
    records,
    bests,
    lesson_offered,
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::space::Spot;
    use crate::physics::{Cut, Loft};
    use crate::throw::{Aim, Pace, Swing, Throw};
    use crate::world::pieces::Kind;

    #[test]
    fn a_tempo_changes_sides_with_its_owner_and_is_not_left_to_a_new_guest() {
        let mut profile = Profile::new();
        let aim = Aim { from: Spot::zero(), to: Spot::new(0.0, 8.0), loft: Loft::Middle };
        let pace = Pace::Cranked { duration: 0.3 };
        let swing = Swing { wind_back: 90.0, pace, tilt: 0.0, cut: Cut::Straight };
        Throw::new(&aim, Kind::Baton, &swing, &mut profile.tempos[0], Difficulty::Normal);
        let known = |profile: &Profile| profile.tempos.each_ref().map(|t| t.usual().is_some());
        profile.rename(Team::One, "BO");
        assert_eq!(known(&profile), [true, false]);
        profile.rename(Team::Two, "BO");
        assert_eq!(known(&profile), [false, true]);
        profile.rename(Team::Two, "ÅSA");
        assert_eq!(known(&profile), [false, false]);
    }
}
