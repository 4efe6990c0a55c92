//! What a match is played for, and the terms that the rivals set.

use super::knock_out::KnockOutTie;
use super::profile::Setup;
use super::season::SeasonRound;
use super::seat::Occupant;
use crate::base::stored;
use crate::opponent::Rival;
use crate::rules::{MatchLength, Opening, Options, PerSide, Team};
use crate::world::wind::Wind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Friendly,
    Quick,
    Tour(Rival),
    /// The harder match that a rival offers once the cup is won.
    Return(Rival),
    Season(Rival, SeasonRound),
    /// Between teams of people.
    KnockOut(KnockOutTie),
}

impl Purpose {
    /// Whom the computer plays as.
    pub const fn computer(self, setup: &Setup) -> Occupant {
        match self {
            Self::Tour(rival) | Self::Season(rival, _) => Occupant::Rival(rival),
            Self::Return(rival) => Occupant::Returning(rival),
            Self::Friendly | Self::Quick | Self::KnockOut(_) => Occupant::Level(setup.level),
        }
    }

    pub const fn rival(self) -> Option<Rival> {
        match self {
            Self::Tour(rival) | Self::Return(rival) | Self::Season(rival, _) => Some(rival),
            Self::Friendly | Self::Quick | Self::KnockOut(_) => None,
        }
    }

    /// The rival, in the matches that start from the tour's map. Their goals count in those.
    pub const fn host(self) -> Option<Rival> {
        if let Self::Tour(rival) | Self::Return(rival) = self { Some(rival) } else { None }
    }

    /// A match with no rival adds nothing to its set-up.
    pub const fn terms(self) -> MatchTerms {
        match self {
            Self::Tour(rival) => MatchTerms::at(rival)[0],
            Self::Return(rival) => MatchTerms::at(rival)[1],
            Self::Season(rival, _) => MatchTerms::short(5).blowing(MatchTerms::at(rival)[0].wind),
            Self::Friendly | Self::Quick | Self::KnockOut(_) => {
                MatchTerms::full(Options::MOST_BASE_KUBBS)
            }
        }
    }

    /// A rival sets the rules. The owner's difficulty and way of raising are kept.
    pub const fn setup(self, own: Setup) -> Setup {
        let (Some(rival), terms) = (self.rival(), self.terms()) else { return own };
        Setup {
            surface: rival.ground().surface(),
            wind: terms.wind,
            base_kubbs: terms.base_kubbs,
            short_game: terms.short_game,
            opening: terms.opening,
            length: terms.length,
            king_toss: terms.king_toss,
            difficulty: own.difficulty,
            raise_by_hand: own.raise_by_hand,
            ..Setup::STANDARD
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchTerms {
    pub base_kubbs: u8,
    pub short_game: bool,
    pub wind: Wind,
    pub length: MatchLength,
    pub king_toss: bool,
    opening: Opening,
    /// Unless there is a toss.
    pub first: Team,
    /// How many fewer base kubbs the rival has to fell, and how many fewer batons the owner has.
    kubbs_given: u8,
    batons_given: u8,
}

impl MatchTerms {
    /// On the tour, and in the return match.
    const fn at(rival: Rival) -> [Self; 2] {
        use Wind::{Breeze, Strong};
        const FINAL: MatchTerms =
            MatchTerms { length: MatchLength::BestOfThree, king_toss: true, ..MatchTerms::full(5) };
        match rival {
            Rival::Lillemor => {
                [Self::short(2), Self { first: Team::Two, opening: Opening::Six, ..Self::short(4) }]
            }
            Rival::FarfarAke => [Self::short(3), Self { kubbs_given: 1, ..Self::short(5) }],
            Rival::PastorMarta => [Self::full(3), Self { first: Team::Two, ..Self::full(5) }],
            Rival::Sixten => [Self::short(4).blowing(Breeze), Self::short(5).blowing(Strong)],
            Rival::Bjorn => [Self::full(4), Self { batons_given: 1, ..Self::full(4) }],
            Rival::Ylva => {
                let twice = Self { length: MatchLength::BestOfThree, ..Self::short(5) };
                [Self::short(5), twice.blowing(Breeze)]
            }
            Rival::DoktorEk => {
                [Self::full(5).blowing(Breeze), Self { king_toss: true, ..Self::full(5) }]
            }
            Rival::DrottningSigrid => [FINAL, FINAL.blowing(Breeze)],
        }
    }

    const fn full(base_kubbs: u8) -> Self {
        Self {
            base_kubbs,
            short_game: false,
            wind: Wind::Off,
            length: MatchLength::OneGame,
            king_toss: false,
            opening: Opening::TwoFourSix,
            first: Team::One,
            kubbs_given: 0,
            batons_given: 0,
        }
    }

    const fn short(base_kubbs: u8) -> Self {
        Self { short_game: true, ..Self::full(base_kubbs) }
    }

    const fn blowing(self, wind: Wind) -> Self {
        Self { wind, ..self }
    }

    /// The rules with the odds that the owner, who is the first team, must give.
    pub(super) const fn handicap(&self, rules: Options) -> Options {
        let (PerSide([own_kubbs, kubbs]), PerSide([own_batons, batons])) =
            (rules.base_kubbs, rules.batons);
        Options {
            base_kubbs: PerSide([own_kubbs - self.kubbs_given, kubbs]),
            batons: PerSide([own_batons - self.batons_given, batons]),
            ..rules
        }
    }
}

stored!(enum Purpose {
    0 => Friendly, 1 => Quick, 2 => Tour(rival), 3 => Return(rival), 4 => Season(rival, round),
    8 => KnockOut(tie),
});
