//! The table of twists. docs/calibration.md has the measurements behind the grades and medals.

use core::f32::consts::FRAC_PI_2;

use super::{Knack, TwistTerms};
use crate::base::space::{Metres, Offset, Spot};
use crate::world::fixture_kinds::FixtureKind;
use crate::world::fixtures::Fixture;
use crate::world::pieces::{Piece, PieceSet};
use crate::world::props::PropKind::{Domino, Pot};
use crate::world::yard::{Patch, Yard};

const fn put(kind: &'static FixtureKind, x: Metres, y: Metres) -> Fixture {
    Fixture::new(kind, Spot::new(x, y))
}

const fn gust(x: Metres, y: Metres, air: f32) -> Patch {
    Patch::gust(Spot::new(x, y), Offset::new(5.0, 1.2), Offset::new(air, 0.0))
}

const PLAIN: TwistTerms = TwistTerms {
    name: "OPEN LAWN",
    brief: "A hit comes back. A miss costs a baton.",
    yard: &Yard::new(&[], &[], &[]),
    props: &[],
    king: None,
    berths: &[
        (0.7, 4.7),
        (-0.8, 4.9),
        (0.0, 5.4),
        (1.5, 5.6),
        (-1.5, 5.9),
        (0.6, 6.4),
        (-0.5, 6.8),
    ],
    always: 0,
    cluster: &[(0.0, 0.0)],
    play: 0.2,
    is_sheltered: false,
    wind: 0,
    step_back: 0.0,
    rooted: None,
    knack: None,
    grade: 1,
    medals: [12, 20, 23],
};

/// Neighbours here are neighbouring days, so like twists are kept apart.
pub(super) static TWISTS: [TwistTerms; 17] = [
    PLAIN,
    TwistTerms {
        name: "OVER THE TOP",
        brief: "Lob the fence: hold B and press up.",
        yard: &Yard::new(
            &[
                put(FixtureKind::FENCE, -1.6, 4.4),
                put(FixtureKind::FENCE, 0.0, 4.4),
                put(FixtureKind::FENCE, 1.6, 4.4),
            ],
            &[],
            &[],
        ),
        berths: &[(0.6, 5.5), (-0.7, 5.4), (1.4, 5.3), (-1.5, 5.5), (0.0, 5.2), (1.0, 6.1)],
        play: 0.12,
        grade: 3,
        medals: [10, 18, 23],
        ..PLAIN
    },
    TwistTerms {
        name: "SKITTLES",
        brief: "They stand in threes. Strike them all.",
        berths: &[(0.8, 5.0), (-0.9, 5.2), (0.0, 5.9), (1.5, 6.2), (-1.6, 6.4), (0.5, 7.0)],
        cluster: &[(0.0, 0.0), (-0.07, 0.14), (0.07, 0.14)],
        medals: [26, 42, 52],
        ..PLAIN
    },
    TwistTerms {
        name: "FLOWER SHOW",
        brief: "Break a pot, and the round is over.",
        yard: &Yard::new(&[], &[Pot; 5], &[]),
        props: &[(0.0, 5.3), (-1.1, 5.5), (1.1, 5.5), (-0.55, 6.7), (0.55, 6.7)],
        berths: &[(0.55, 5.2), (-0.55, 5.2), (1.6, 5.5), (-1.6, 5.5), (1.1, 6.6), (-1.1, 6.6)],
        play: 0.08,
        grade: 2,
        medals: [9, 17, 23],
        ..PLAIN
    },
    TwistTerms { name: "GALE", brief: "It blows hard. Aim well upwind.", wind: 8, ..PLAIN },
    TwistTerms {
        name: "THREE GATES",
        brief: "A kubb felled through a gate counts twice.",
        yard: &Yard::new(
            &[
                put(FixtureKind::GATE, -1.3, 4.8).long(0.6),
                put(FixtureKind::GATE, 0.0, 4.8).long(0.6),
                put(FixtureKind::GATE, 1.3, 4.8).long(0.6),
            ],
            &[],
            &[],
        ),
        berths: &[(0.0, 5.3), (1.3, 5.3), (-1.3, 5.3), (1.6, 5.7), (-1.6, 5.7), (0.25, 5.8)],
        play: 0.08,
        knack: Some(Knack::Thread),
        grade: 2,
        medals: [20, 35, 39],
        ..PLAIN
    },
    TwistTerms {
        name: "TOWERS",
        brief: "One on another. Both must come down.",
        berths: &[(0.8, 5.2), (-0.7, 5.4), (0.0, 6.0), (1.5, 6.2), (-1.5, 6.5), (0.6, 7.0)],
        cluster: &[(0.0, 0.0), (0.0, 0.0)],
        medals: [18, 32, 38],
        ..PLAIN
    },
    TwistTerms {
        name: "BLACK ICE",
        brief: "Slide into a kubb, and it counts twice.",
        yard: &Yard::new(&[], &[], &[Patch::ice(Spot::new(0.0, 5.2), Offset::new(3.8, 2.0))]),
        berths: &[(0.6, 6.45), (-0.6, 6.45), (1.4, 6.45), (-1.4, 6.45), (0.0, 6.6), (1.0, 6.8)],
        play: 0.1,
        knack: Some(Knack::Skid),
        grade: 2,
        medals: [18, 34, 39],
        ..PLAIN
    },
    TwistTerms {
        name: "HIGH PERCH",
        brief: "Pick them off the stumps and barrels.",
        yard: &Yard::new(
            &[
                put(FixtureKind::STUMP, 0.7, 4.8),
                put(FixtureKind::STUMP, -0.8, 5.0).high(0.35),
                put(FixtureKind::BARREL, 0.0, 5.7),
                put(FixtureKind::STUMP, 1.5, 5.8).high(0.4),
                put(FixtureKind::BARREL, -1.6, 6.0),
            ],
            &[],
            &[],
        ),
        berths: &[(0.7, 4.8), (-0.8, 5.0), (0.0, 5.7), (1.5, 5.8), (-1.6, 6.0)],
        play: 0.04,
        grade: 2,
        medals: [11, 20, 23],
        ..PLAIN
    },
    TwistTerms {
        name: "KING'S GUARD",
        brief: "Fell his guards, and let the king stand.",
        yard: &Yard::new(&[], &[], &[]).sparing(PieceSet::of(&[Piece::KING])),
        king: Some((0.0, 5.4)),
        berths: &[(0.5, 5.2), (-0.5, 5.2), (0.36, 5.7), (-0.36, 5.7), (0.0, 6.2), (0.2, 4.8)],
        play: 0.04,
        grade: 2,
        medals: [13, 20, 23],
        ..PLAIN
    },
    TwistTerms {
        name: "DOMINO RUN",
        brief: "A kubb felled by a domino counts twice.",
        yard: &Yard::new(&[], &[Domino; 6], &[]),
        props: &[(0.8, 5.0), (0.8, 5.22), (0.8, 5.44), (-0.8, 5.4), (-0.8, 5.62), (-0.8, 5.84)],
        berths: &[(0.8, 5.64), (-0.8, 6.04), (0.0, 6.0), (1.6, 6.2), (-1.7, 6.4), (0.1, 6.9)],
        always: 2,
        knack: Some(Knack::Chain),
        medals: [20, 31, 35],
        ..PLAIN
    },
    TwistTerms {
        name: "LONG SHOT",
        brief: "Pairs, from two long steps further back.",
        berths: &[(0.7, 6.4), (-0.8, 6.6), (0.0, 7.1), (1.5, 7.3), (-1.5, 7.5), (0.6, 7.7)],
        cluster: &[(0.0, 0.0), (0.05, 0.15)],
        play: 0.12,
        step_back: 2.0,
        grade: 3,
        medals: [10, 27, 36],
        ..PLAIN
    },
    TwistTerms {
        name: "BANK SHOT",
        brief: "A kubb felled off a wall counts twice.",
        yard: &Yard::new(
            &[
                put(FixtureKind::PLANK_WALL, -1.2, 5.2).long(2.4).turned(FRAC_PI_2),
                put(FixtureKind::PLANK_WALL, 1.2, 5.2).long(2.4).turned(FRAC_PI_2),
            ],
            &[],
            &[],
        ),
        berths: &[(0.9, 5.3), (-0.9, 5.3), (0.88, 6.1), (-0.88, 6.1), (0.85, 6.7), (-0.85, 6.7)],
        play: 0.05,
        knack: Some(Knack::Bank),
        grade: 2,
        medals: [18, 34, 39],
        ..PLAIN
    },
    TwistTerms {
        name: "GUSTS",
        brief: "Two gusts, each its own way. Read the arc.",
        yard: &Yard::new(&[], &[], &[gust(0.0, 3.6, 16.0), gust(0.0, 5.6, -16.0)]),
        berths: &[(0.7, 4.7), (-0.8, 4.8), (0.0, 6.0), (1.4, 6.4), (-1.4, 6.5), (0.5, 7.0)],
        grade: 2,
        medals: [13, 20, 23],
        ..PLAIN
    },
    TwistTerms {
        name: "UNDER COVER",
        brief: "They hide under tables. Throw low.",
        yard: &Yard::new(
            &[
                put(FixtureKind::TABLE, -0.8, 5.0).long(1.2),
                put(FixtureKind::TABLE, 0.8, 5.5).long(1.2),
            ],
            &[],
            &[],
        ),
        berths: &[(-0.55, 5.0), (0.55, 5.5), (-1.05, 5.0), (1.05, 5.5)],
        is_sheltered: true,
        play: 0.05,
        grade: 2,
        ..PLAIN
    },
    TwistTerms {
        name: "GLASSHOUSE",
        brief: "Glass behind them. Break it and you stop.",
        yard: &Yard::new(
            &[
                put(FixtureKind::PANE, -1.2, 6.0),
                put(FixtureKind::PANE, 0.0, 6.3),
                put(FixtureKind::PANE, 1.2, 6.0),
            ],
            &[],
            &[],
        ),
        berths: &[(0.6, 5.2), (-0.6, 5.2), (0.0, 5.3), (1.3, 5.1), (-1.3, 5.1), (0.6, 6.2)],
        play: 0.08,
        grade: 3,
        medals: [8, 16, 23],
        ..PLAIN
    },
    TwistTerms {
        name: "CORNERED",
        brief: "No walking, and bales in the way.",
        yard: &Yard::new(
            &[put(FixtureKind::BALE, -0.75, 4.2), put(FixtureKind::BALE, 0.75, 4.2)],
            &[],
            &[],
        ),
        berths: &[(0.3, 5.4), (-0.3, 5.5), (1.1, 5.7), (-1.1, 5.7), (0.0, 6.3), (1.5, 6.5)],
        play: 0.12,
        rooted: Some(2.2),
        grade: 2,
        ..PLAIN
    },
];
