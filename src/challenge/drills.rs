//! The table of drills. docs/playing.md credits them, and docs/calibration.md measures the medals.

use super::Round;
use super::terms::{Challenge, Goal, KingPoints, KubbPoints, Rounds, Scoring};
use crate::base::space::Metres;

const PLAIN: Scoring = Scoring::A_POINT_EACH;
const BASE_KUBBS: Round = Round::of(6).base(5);
const AISLE: Round =
    Round::of(5).field(&[(2.2, 4.1), (1.8, 5.0), (1.4, 6.0), (1.0, 7.0), (0.6, 7.9)]);

/// The pair stands somewhere else each time, so that no one throw can be repeated for a medal.
const fn throw_in_to(pair: (Metres, Metres)) -> Round {
    Round::of(0).group(pair, 2).in_hand(1)
}

/// The second kubb stands this far from the first. A baton to spare means that one took both.
const fn pair(first: (Metres, Metres), apart: (Metres, Metres)) -> Round {
    Round::of(2).row(first, apart, 2)
}

/// Just over the centre line, and from one kubb of a wall to the next.
const ON_THE_LINE: Metres = 4.06;
const BRICK: Metres = 0.095;

pub(super) const ALL: &[Challenge] = &[
    Challenge {
        id: "open-pitch",
        name: "OPEN PITCH",
        brief: ["Throw for as long as you like.", "What you fell, you throw in."],
        rounds: Rounds::Open(BASE_KUBBS),
        goal: Goal::King,
        scoring: PLAIN,
        medals: None,
    },
    Challenge {
        id: "eight-metres",
        name: "8 METRES",
        brief: ["Fell the five base kubbs, twice.", "+1 each, and then the king."],
        rounds: Rounds::Listed(&[BASE_KUBBS; 2]),
        goal: Goal::King,
        scoring: PLAIN,
        medals: Some([3, 6, 10]),
    },
    Challenge {
        id: "blasting",
        name: "BLASTING",
        brief: ["Clear three tight groups.", "+1 a kubb, +2 a spare baton."],
        rounds: Rounds::Listed(&[
            Round::of(4).group((1.5, 4.3), 3),
            Round::of(4).group((-1.5, 4.3), 5),
            Round::of(4).group((1.5, 4.3), 7),
        ]),
        goal: Goal::Kubbs,
        scoring: Scoring { spare_baton: 2, ..PLAIN },
        medals: Some([15, 22, 25]),
    },
    Challenge {
        id: "inkasting",
        name: "INKASTING",
        brief: ["Land a kubb by each of 8 pairs.", "+3 tight, +1 close, 0 a stray."],
        rounds: Rounds::Listed(&[
            throw_in_to((1.4, 4.6)),
            throw_in_to((2.0, 5.5)),
            throw_in_to((-1.4, 4.6)),
            throw_in_to((-2.0, 5.6)),
            throw_in_to((0.7, 5.4)),
            throw_in_to((2.15, 4.25)),
            throw_in_to((-0.8, 6.4)),
            throw_in_to((-2.2, 4.2)),
        ]),
        goal: Goal::ThrowIn,
        scoring: Scoring { tight: 3, close: 1, ..PLAIN },
        medals: Some([9, 15, 20]),
    },
    Challenge {
        id: "king-shots",
        name: "KING SHOTS",
        brief: ["Fell the king, then step back.", "In a row he pays 1, 2, 3, 4..."],
        rounds: Rounds::Listed(&[Round::of(1); 8]),
        goal: Goal::King,
        scoring: Scoring { king: KingPoints::Streak { step_back: 0.5 }, ..PLAIN },
        medals: Some([7, 16, 36]),
    },
    Challenge {
        id: "kast-and-blast",
        name: "KAST & BLAST",
        brief: ["Throw in six, then fell them.", "+1 a kubb, +2 a spare baton."],
        rounds: Rounds::Listed(&[Round::of(4).in_hand(6)]),
        goal: Goal::Kubbs,
        scoring: Scoring { spare_baton: 2, ..PLAIN },
        medals: Some([3, 6, 8]),
    },
    Challenge {
        id: "aisle",
        name: "THE AISLE",
        brief: ["Fell kubbs from 4 to 8 metres.", "+1 for every metre."],
        rounds: Rounds::Listed(&[AISLE, AISLE.mirrored()]),
        goal: Goal::Kubbs,
        scoring: Scoring { kubb: KubbPoints::Metres, ..PLAIN },
        medals: Some([18, 37, 60]),
    },
    Challenge {
        id: "in-the-red",
        name: "IN THE RED",
        brief: ["Win with no baton to spare.", "+1 a kubb, +3 the king."],
        rounds: Rounds::Listed(&[
            Round::of(3).field(&[(1.2, 4.5)]).base(1),
            Round::of(3).base(2),
            Round::of(2).base(1),
        ]),
        goal: Goal::King,
        scoring: Scoring { king: KingPoints::Each(3), ..PLAIN },
        medals: Some([2, 7, 14]),
    },
    Challenge {
        id: "punishment",
        name: "PUNISHMENT",
        brief: ["Fell six awkward kubbs.", "+1 a kubb. Mind the king."],
        rounds: Rounds::Listed(&[Round::of(6).field(&[
            (0.0, 4.45),
            (-2.4, 6.2),
            (2.4, 6.2),
            (-2.4, 7.4),
            (2.4, 7.4),
            (0.9, 7.9),
        ])]),
        goal: Goal::Kubbs,
        scoring: PLAIN,
        medals: Some([2, 4, 6]),
    },
    Challenge {
        id: "doubles",
        name: "DOUBLES",
        brief: ["Line up six pairs, and fell them.", "+1 a kubb, +3 for a double."],
        rounds: Rounds::Listed(&[
            pair((0.9, 4.3), (0.0, 0.13)),
            pair((-1.2, 4.3), (0.1, 0.0)),
            pair((1.0, 4.5), (-0.06, 0.2)),
            pair((-1.9, 4.3), (-0.12, 0.26)),
            pair((1.7, 5.2), (0.0, 0.32)),
            pair((-0.9, 6.0), (-0.05, 0.16)),
        ]),
        goal: Goal::Kubbs,
        scoring: Scoring { spare_baton: 3, ..PLAIN },
        medals: Some([10, 21, 27]),
    },
    Challenge {
        id: "wall",
        name: "THE WALL",
        brief: ["Break a wall on the centre line.", "+1 a kubb, +2 a spare baton."],
        rounds: Rounds::Listed(&[
            Round::of(6).row((1.0, ON_THE_LINE), (BRICK, 0.0), 8),
            Round::of(6).row((-0.5, ON_THE_LINE), (-BRICK, 0.0), 5).row(
                (0.5, ON_THE_LINE),
                (BRICK, 0.0),
                5,
            ),
        ]),
        goal: Goal::Kubbs,
        scoring: Scoring { spare_baton: 2, ..PLAIN },
        medals: Some([13, 19, 24]),
    },
];
