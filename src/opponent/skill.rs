//! Who the computer plays as: five levels, and the eight rivals of the tour.

use crate::base::space::{Metres, Radians, Spot};
use crate::base::stored;
use crate::physics::Loft;

/// Standard deviations for a spread of 1: of the line, and of the length as a share of the distance.
pub(super) const LINE_ERROR: Radians = 0.0098;
pub(super) const LENGTH_ERROR: f32 = 0.021;

/// Habits, strengths and weaknesses. Each factor multiplies the spread, so less is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tactics {
    pub baton_loft: Loft,
    pub throw_in_loft: Loft,
    /// Where it builds a group, as the thrower sees the pitch: x to the right, y from its baseline.
    pub throw_in_spot: Spot,
    /// Whether it cuts its throw-ins towards the sideline.
    pub cuts: bool,
    /// The factor for kubbs thrown in.
    pub throw_in: f32,
    /// The factor for batons at up to [`SHORT_RANGE`]. It fades to 1 at [`LONG_RANGE`].
    pub short_range: f32,
    /// A further factor for king shots.
    pub nerves: f32,
}

const SHORT_RANGE: Metres = 5.5;
const LONG_RANGE: Metres = 7.5;

impl Tactics {
    /// By the book, with no strengths or weaknesses.
    pub const PLAIN: Self = Self {
        baton_loft: Loft::Middle,
        throw_in_loft: Loft::Middle,
        throw_in_spot: Spot::new(2.0, 4.25),
        cuts: true,
        throw_in: 1.0,
        short_range: 1.0,
        nerves: 1.0,
    };

    pub(super) fn range_factor(&self, distance: Metres) -> f32 {
        let share = ((distance - SHORT_RANGE) / (LONG_RANGE - SHORT_RANGE)).clamp(0.0, 1.0);
        crate::base::math::lerp(self.short_range, 1.0, share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// The size of its errors from 8 m. A practised player's is about 1.
    pub spread: f32,
    /// The share of its batons that wobble.
    pub hitches: f32,
    pub tactics: Tactics,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    #[default]
    Garden,
    Club,
    Tournament,
    Champion,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Garden, Self::Club, Self::Tournament, Self::Champion];

    pub const fn name(self) -> &'static str {
        ["BEGINNER", "GARDEN", "CLUB", "TOURNAMENT", "CHAMPION"][self as usize]
    }

    pub const fn skill(self) -> Skill {
        let ((spread, hitches), baton_loft, throw_in_spot) = match self {
            Self::Beginner => ((3.15, 0.04), Loft::Middle, Spot::new(1.7, 4.35)),
            Self::Garden => ((2.2, 0.02), Loft::Middle, Spot::new(2.0, 4.17)),
            Self::Club => ((1.76, 0.01), Loft::Low, Spot::new(2.3, 4.04)),
            Self::Tournament => ((1.33, 0.0), Loft::Low, Spot::new(2.3, 4.04)),
            Self::Champion => ((0.93, 0.0), Loft::Low, Spot::new(2.3, 4.04)),
        };
        let (throw_in, short_range, nerves) = (0.58, 0.76, 0.85);
        let tactics =
            Tactics { baton_loft, throw_in_spot, throw_in, short_range, nerves, ..Tactics::PLAIN };
        Skill { spread, hitches, tactics }
    }
}

/// The opponents of the tour, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// A girl of nine: fearless, and wild beyond five metres.
    Lillemor,
    /// An old hand who lobs everything.
    FarfarAke,
    /// Calm and careful: she throws in deep and safe, and seldom misses the king.
    PastorMarta,
    /// A lifeguard who throws flat and fast.
    Sixten,
    /// A lumberjack who blasts groups and is poor from 8 m.
    Bjorn,
    /// A skier: a sniper from 8 m, and loose at throwing in.
    Ylva,
    /// A surveyor with perfect throw-ins, nervous at the king.
    DoktorEk,
    /// The champion.
    DrottningSigrid,
}

impl Rival {
    pub const ALL: [Self; 8] = [
        Self::Lillemor,
        Self::FarfarAke,
        Self::PastorMarta,
        Self::Sixten,
        Self::Bjorn,
        Self::Ylva,
        Self::DoktorEk,
        Self::DrottningSigrid,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Lillemor => "Lillemor",
            Self::FarfarAke => "Farfar Åke",
            Self::PastorMarta => "Pastor Märta",
            Self::Sixten => "Sixten",
            Self::Bjorn => "Björn",
            Self::Ylva => "Ylva",
            Self::DoktorEk => "Doktor Ek",
            Self::DrottningSigrid => "Drottning Sigrid",
        }
    }

    /// In capitals, for the rail.
    pub(crate) const fn short_name(self) -> &'static str {
        ["LILLEMOR", "ÅKE", "MÄRTA", "SIXTEN", "BJÖRN", "YLVA", "DOKTOR EK", "SIGRID"]
            [self as usize]
    }

    pub const fn skill(self) -> Skill {
        use Loft::{High, Low, Middle};
        // Its spread and hitches, the lofts for batons and kubbs, where it groups, and the factors for throw-ins, short
        // range and nerves.
        let ((spread, hitches), lofts, (x, y), [throw_in, short_range, nerves]) = match self {
            Self::Lillemor => ((3.2, 0.06), (Middle, Low), (-1.3, 4.6), [0.8, 0.7, 0.7]),
            Self::FarfarAke => ((2.0, 0.02), (High, High), (-1.7, 4.35), [0.7, 0.6, 1.0]),
            Self::PastorMarta => ((2.0, 0.0), (Middle, Middle), (1.6, 4.6), [0.7, 0.75, 0.6]),
            Self::Sixten => ((1.6, 0.03), (Low, Low), (-2.1, 4.26), [0.9, 0.82, 1.1]),
            Self::Bjorn => ((2.35, 0.01), (Low, Middle), (2.25, 4.08), [0.22, 0.28, 2.2]),
            Self::Ylva => ((0.7, 0.0), (Middle, Low), (-1.6, 4.4), [3.0, 2.0, 0.8]),
            Self::DoktorEk => ((1.0, 0.0), (Low, High), (2.2, 4.12), [0.25, 0.7, 3.2]),
            Self::DrottningSigrid => ((0.7, 0.0), (Low, Middle), (-2.2, 4.1), [0.6, 0.7, 1.0]),
        };
        let tactics = Tactics {
            baton_loft: lofts.0,
            throw_in_loft: lofts.1,
            throw_in_spot: Spot::new(x, y),
            cuts: !matches!(self, Self::Lillemor | Self::FarfarAke),
            throw_in,
            short_range,
            nerves,
        };
        Skill { spread, hitches, tactics }
    }
}

stored!(enum Level { 0 => Beginner, 1 => Garden, 2 => Club, 3 => Tournament, 4 => Champion });
stored!(enum Rival {
    0 => Lillemor, 1 => FarfarAke, 2 => PastorMarta, 3 => Sixten,
    4 => Bjorn, 5 => Ylva, 6 => DoktorEk, 7 => DrottningSigrid,
});
