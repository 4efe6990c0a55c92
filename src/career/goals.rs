//! What each rival challenges the owner to do, besides winning.

use super::facts::{BatonFact, Fact, GameFact, KubbFact, TurnFact};
use crate::opponent::Rival;
use crate::physics::Cut;
use crate::rules::{Lie, Mark, Rate};

pub const GOALS_A_RIVAL: usize = 3;

/// Which of one rival's goals something is true of.
pub type GoalTicks = [bool; GOALS_A_RIVAL];

pub struct RivalGoal {
    pub name: &'static str,
    pub task: &'static str,
    pub is_met_by: fn(&Fact) -> bool,
}

/// A goal whose test is a pattern.
macro_rules! goal {
    ($name:literal, $task:literal, $pattern:pat $(if $guard:expr)?) => {
        RivalGoal {
            name: $name,
            task: $task,
            is_met_by: |fact| matches!(*fact, $pattern $(if $guard)?),
        }
    };
}

impl RivalGoal {
    pub const COUNT: usize = Rival::ALL.len() * GOALS_A_RIVAL;

    /// Saves know a goal by its rival and its place here, so these are never reordered.
    pub const fn set_by(rival: Rival) -> &'static [Self; GOALS_A_RIVAL] {
        match rival {
            Rival::Lillemor => &LILLEMOR,
            Rival::FarfarAke => &AKE,
            Rival::PastorMarta => &MARTA,
            Rival::Sixten => &SIXTEN,
            Rival::Bjorn => &BJORN,
            Rival::Ylva => &YLVA,
            Rival::DoktorEk => &EK,
            Rival::DrottningSigrid => &SIGRID,
        }
    }
}

static LILLEMOR: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "FIRST PICK",
        "Hit with your very first baton.",
        Fact::Baton(BatonFact { number: 1, streak: 1, .. })
    ),
    goal!(
        "FULL BASKET",
        "Win without losing a base kubb.",
        Fact::Game(GameFact { won: true, base_lost: 0, .. })
    ),
    goal!(
        "NO DO-OVERS",
        "Fell the king at the first try.",
        Fact::Game(GameFact { king: Rate { hits: 1, tries: 1 }, .. })
    ),
];

static AKE: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "SKY HIGH",
        "Fell a base kubb with the high loft.",
        Fact::Baton(baton) if baton.is_lob && baton.felled_base()
    ),
    goal!(
        "LAGOM",
        "Throw a kubb in within 25 cm of halfway.",
        Fact::Kubb(KubbFact { lie, depth, .. }) if lie != Lie::Out && depth <= 0.25
    ),
    goal!(
        "NO HURRY",
        "Fell the king with a turn's last baton.",
        Fact::Baton(BatonFact { mark: Mark::King, is_last: true, .. })
    ),
];

static MARTA: [RivalGoal; GOALS_A_RIVAL] = [
    goal!("TWO BY TWO", "Fell two kubbs with one baton.", Fact::Baton(baton) if baton.kubbs() >= 2),
    goal!(
        "THE MEEK",
        "Fell a base kubb from the advantage line.",
        Fact::Baton(baton) if baton.from_advantage && baton.felled_base()
    ),
    goal!(
        "RISE AGAIN",
        "Win from two base kubbs behind.",
        Fact::Game(GameFact { won: true, worst_deficit: 2.., .. })
    ),
];

static SIXTEN: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "BIG WAVE",
        "Fell three base kubbs in one turn.",
        Fact::TurnSoFar(TurnFact { base_felled: 3.., .. })
    ),
    goal!(
        "CROSS-SHORE",
        "Fell a base kubb from 3 m to its side.",
        Fact::Baton(baton) if baton.felled_base() && baton.reach.x.abs() >= 3.0
    ),
    goal!(
        "BEACH CLOSED",
        "Win and give him no advantage line.",
        Fact::Game(GameFact { won: true, gave_advantage: false, .. })
    ),
];

static BJORN: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "WOODPILE",
        "Throw four kubbs into one pile.",
        Fact::Kubb(KubbFact { lie, pile: 4.., .. }) if lie != Lie::Out
    ),
    goal!("TIMBER!", "Fell three kubbs with one baton.", Fact::Baton(baton) if baton.kubbs() >= 3),
    goal!(
        "NO WASTE",
        "Win with at most four misses.",
        Fact::Game(GameFact { won: true, hits, .. }) if hits.tries - hits.hits <= 4
    ),
];

static YLVA: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "FIVE TARGETS",
        "Hit with five batons in a row.",
        Fact::Baton(BatonFact { streak: 5.., .. })
    ),
    goal!(
        "NO PENALTY",
        "Win with no kubb thrown out.",
        Fact::Game(GameFact { won: true, thrown_in, .. }) if thrown_in.hits == thrown_in.tries
    ),
    goal!(
        "DEAD EYE",
        "Beat her hit rate from 8 metres.",
        Fact::Game(GameFact { eight_metres: own, their_eight_metres: hers, .. })
            if own.hits * hers.tries > hers.hits * own.tries
    ),
];

static EK: [RivalGoal; GOALS_A_RIVAL] = [
    goal!(
        "TANGENT",
        "Cut a kubb in so that it touches one.",
        Fact::Kubb(KubbFact { lie: Lie::Tight, cut: Cut::Left | Cut::Right, .. })
    ),
    goal!(
        "Q.E.D.",
        "Clear five field kubbs in three batons.",
        Fact::TurnSoFar(TurnFact { field_felled: 5.., cleared_in: Some(..=3), .. })
    ),
    goal!(
        "DISPROVED",
        "Win by the seventh turn.",
        Fact::Game(GameFact { won: true, turns: ..=7, .. })
    ),
];

static SIGRID: [RivalGoal; GOALS_A_RIVAL] = [
    goal!("FOR MORMOR", "Win the king toss.", Fact::TossWon),
    goal!(
        "FLAWLESS",
        "Hit with all six batons of a turn.",
        Fact::TurnSoFar(TurnFact { hits: Rate { hits: 6, .. }, .. })
    ),
    goal!(
        "ABDICATION",
        "Win by two games to none.",
        Fact::Game(GameFact { final_score: Some([2, 0]), .. })
    ),
];
