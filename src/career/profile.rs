//! What the game remembers apart from any one match.

use crate::base::stored;
use crate::career::best_throws::BestThrows;
use crate::career::bests::Bests;
use crate::career::collection::Collection;
use crate::career::dailies::Dailies;
use crate::career::high_scores::HighScores;
use crate::career::knock_out::KnockOut;
use crate::career::party::Party;
use crate::career::people::{People, PersonId};
use crate::career::roster::Roster;
use crate::career::season::Season;
use crate::career::stars::Stars;
use crate::career::tour::Tour;
use crate::opponent::Level;
use crate::rules::{MatchLength, Opening, Options, PerSide};
use crate::throw::Difficulty;
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub band: bool,
    pub sound: bool,
    pub music: bool,
}

impl Settings {
    const STANDARD: Self = Self { band: true, sound: true, music: true };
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

/// What several people have under way, apart from any match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gathering {
    Party,
    KnockOut,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub setup: Setup,
    pub people: People,
    pub collection: Collection,
    pub best_throws: BestThrows,
    pub roster: Roster,
    pub tour: Tour,
    pub season: Season,
    /// A bit for each rule card that a match has shown.
    pub rules_taught: u16,
    pub bests: Bests,
    pub stars: Stars,
    pub dailies: Dailies,
    pub endless: HighScores,
    pub party: Party,
    pub knock_out: KnockOut,
    /// `None` if a match has been played since.
    pub latest: Option<Gathering>,
    /// The lesson has been taken up or declined, so the game opens on the title.
    pub lesson_offered: bool,
}

impl Profile {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            settings: Settings::STANDARD,
            setup: Setup::STANDARD,
            people: People::new(),
            collection: Collection::EMPTY,
            best_throws: BestThrows::NONE,
            roster: Roster::new(),
            tour: Tour::new(),
            season: Season::NONE,
            rules_taught: 0,
            bests: Bests::NONE,
            stars: Stars::NONE,
            dailies: Dailies::NONE,
            endless: HighScores::NONE,
            party: Party::NONE,
            knock_out: KnockOut::NONE,
            latest: None,
            lesson_offered: false,
        }
    }

    /// Tables and brackets keep the name and face that the person last had.
    pub fn delete_person(&mut self, person: PersonId) {
        self.party.follow(&self.people);
        self.knock_out.follow(&self.people);
        self.endless.part_with(person, &self.people);
        self.best_throws.forget(person);
        self.people.delete(person);
    }

    /// Makes it as new. Assigning a whole new one would keep a blank copy of its long lists, over
    /// 100 KB, in the program.
    pub fn clear(&mut self) {
        let Self {
            settings,
            setup,
            people,
            collection,
            best_throws,
            roster,
            tour,
            season,
            rules_taught,
            bests,
            stars,
            dailies,
            endless,
            party,
            knock_out,
            latest,
            lesson_offered,
        } = self;
        people.clear();
        best_throws.clear();
        (*settings, *setup) = (Settings::STANDARD, Setup::STANDARD);
        (*rules_taught, *lesson_offered) = (0, false);
        *collection = Collection::EMPTY;
        *roster = const { Roster::new() };
        *tour = const { Tour::new() };
        *season = Season::NONE;
        *bests = Bests::NONE;
        *stars = Stars::NONE;
        *dailies = Dailies::NONE;
        *endless = HighScores::NONE;
        *party = Party::NONE;
        *knock_out = KnockOut::NONE;
        *latest = None;
    }

    /// What RESUME takes up in place of a match: what was played last, or with no match saved
    /// whichever is under way.
    pub fn gathering_to_resume(&self, has_match: bool) -> Option<Gathering> {
        let others = [Gathering::Party, Gathering::KnockOut].into_iter().filter(|_| !has_match);
        self.latest.into_iter().chain(others).find(|gathering| match gathering {
            Gathering::Party => self.party.is_under_way(),
            Gathering::KnockOut => self.knock_out.is_under_way(),
        })
    }
}

stored!(enum Gathering { 0 => Party, 1 => KnockOut });
stored!(struct Settings { 0: band, 1: sound, 2: music });
stored!(struct Setup from (Self::STANDARD) {
    0: surface,
    1: opening,
    2: length,
    3: difficulty,
    4: level,
    5: king_toss,
    6: raise_by_hand,
    7: resurrection_king,
    8: short_game,
    9: base_kubbs in 1..=Options::MOST_BASE_KUBBS,
    10: wind,
});
stored!(struct Profile from (Self::new()) {
    0: settings,
    1: setup,
    2: people,
    3: roster,
    4: tour,
    5: rules_taught,
    6: bests,
    12: stars,
    16: dailies,
    17: endless,
    7: lesson_offered,
    20: collection,
    21: best_throws,
    8: season,
    28: party,
    29: knock_out,
    30: latest,
});
