//! The table of drills. docs/practice.md credits them, and says how the medals were set.

use super::{Day, Round};
use crate::world::pitch::Surface;

/// Saves keep the bests in this order, so new drills go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drill {
    OpenPitch,
    Daily,
    EightMetres,
    Blasting,
    Inkasting,
    KingShots,
    KastAndBlast,
    Aisle,
    InTheRed,
    Punishment,
}

/// In the order of the frames of [`MEDALS`](crate::art::MEDALS), after the empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

pub(super) struct Terms {
    name: &'static str,
    /// What to do, and how it scores.
    brief: [&'static str; 2],
    rounds: Option<u8>,
    /// The king's points. At 0 a round ends with its last kubb.
    pub king: u8,
    /// For each baton left when a round is cleared.
    pub spare: u8,
    medals: Option<[u8; 3]>,
}

const fn scored(
    name: &'static str,
    brief: [&'static str; 2],
    (rounds, king, spare): (u8, u8, u8),
    medals: [u8; 3],
) -> Terms {
    Terms { name, brief, rounds: Some(rounds), king, spare, medals: Some(medals) }
}

/// By drill. The first three numbers are the rounds, the king's points and a spare baton's.
static TERMS: [Terms; Drill::ALL.len()] = [
    Terms {
        name: "OPEN PITCH",
        brief: ["Throw for as long as you like.", "What you fell, you throw in."],
        rounds: None,
        king: 1,
        spare: 0,
        medals: None,
    },
    scored(
        "DAILY",
        ["Clear today's kubbs and king.", "+1 a kubb, +2 the king."],
        (2, 2, 1),
        [7, 12, 16],
    ),
    scored(
        "8 METRES",
        ["Fell the five base kubbs, twice.", "+1 each, and then the king."],
        (2, 1, 0),
        [3, 6, 10],
    ),
    scored(
        "BLASTING",
        ["Clear three tight groups.", "+1 a kubb, +2 a spare baton."],
        (3, 0, 2),
        [15, 22, 25],
    ),
    scored(
        "INKASTING",
        ["Throw eight kubbs into a group.", "+3 tight, +1 close, 0 a stray."],
        (1, 0, 0),
        [9, 13, 16],
    ),
    scored(
        "KING SHOTS",
        ["Fell the king, then step back.", "In a row he pays 1, 2, 3, 4..."],
        (8, 1, 0),
        [7, 16, 36],
    ),
    scored(
        "KAST & BLAST",
        ["Throw in six, then fell them.", "+1 a kubb, +2 a spare baton."],
        (1, 0, 2),
        [3, 6, 8],
    ),
    scored(
        "THE AISLE",
        ["Fell kubbs from 4 to 8 metres.", "+1 for every metre."],
        (2, 0, 0),
        [18, 37, 60],
    ),
    scored(
        "IN THE RED",
        ["Win with no baton to spare.", "+1 a kubb, +3 the king."],
        (3, 3, 0),
        [2, 7, 14],
    ),
    scored(
        "PUNISHMENT",
        ["Fell six awkward kubbs.", "+1 a kubb. Mind the king."],
        (1, 0, 0),
        [2, 4, 6],
    ),
];

impl Drill {
    pub const ALL: &[Self] = &[
        Self::OpenPitch,
        Self::Daily,
        Self::EightMetres,
        Self::Blasting,
        Self::Inkasting,
        Self::KingShots,
        Self::KastAndBlast,
        Self::Aisle,
        Self::InTheRed,
        Self::Punishment,
    ];

    pub(super) const fn terms(self) -> &'static Terms {
        &TERMS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.terms().name
    }

    /// `None` for a drill with no end.
    pub(crate) const fn rounds(self) -> Option<u8> {
        self.terms().rounds
    }

    pub(crate) const fn brief(self) -> [&'static str; 2] {
        self.terms().brief
    }

    /// The least score that earns a medal. The open pitch has none.
    pub fn score_for(self, medal: Medal) -> Option<u8> {
        self.terms().medals.map(|scores| scores[medal as usize - 1])
    }

    pub fn medal(self, score: u8) -> Option<Medal> {
        let earned = |medal: &Medal| self.score_for(*medal).is_some_and(|least| score >= least);
        Medal::ALL.into_iter().rfind(earned)
    }

    /// `None` where the player's own choice holds.
    pub const fn surface(self, day: Day) -> Option<Surface> {
        match self {
            Self::OpenPitch => None,
            Self::Daily => Some(day.surface()),
            _ => Some(Surface::Grass),
        }
    }

    /// Round `number`, counted from 0, after a round in which `felled` kubbs fell.
    pub(super) fn round(self, number: u8, day: Day, felled: u8) -> Round {
        let mirror = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        match (self, number) {
            (Self::OpenPitch, _) => Round::of(6).base(5).in_hand(felled.min(5)),
            (Self::Daily, _) => day.round(number),
            (Self::EightMetres, _) => Round::of(6).base(5),
            (Self::Blasting, _) => {
                Round::of(4).group((1.5 * mirror, 4.3), 3 + 2 * usize::from(number))
            }
            (Self::Inkasting, _) => Round::of(0).in_hand(8),
            (Self::KingShots, _) => Round::of(1),
            (Self::KastAndBlast, _) => Round::of(4).in_hand(6),
            (Self::Aisle, _) => Round::of(5).field(
                [(2.2, 4.1), (1.8, 5.0), (1.4, 6.0), (1.0, 7.0), (0.6, 7.9)]
                    .map(|(x, y)| (x * mirror, y)),
            ),
            (Self::InTheRed, 0) => Round::of(3).field([(1.2, 4.5)]).base(1),
            (Self::InTheRed, 1) => Round::of(3).base(2),
            (Self::InTheRed, _) => Round::of(2).base(1),
            (Self::Punishment, _) => Round::of(6).field([
                (0.0, 4.45),
                (-2.4, 6.2),
                (2.4, 6.2),
                (-2.4, 7.4),
                (2.4, 7.4),
                (0.9, 7.9),
            ]),
        }
    }
}
