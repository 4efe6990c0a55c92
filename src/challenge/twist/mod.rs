//! Twists: ways to play, from which the daily and endless deal their rounds.

mod deal;
mod table;

pub use deal::{Deal, Gauntlet, Haul, RoundClose};

use crate::base::space::Metres;
use crate::base::stored;
use crate::challenge::Medal;
use crate::world::pieces::{Outcome, Piece};
use crate::world::route::{Against, Waypoint};
use crate::world::yard::Yard;

/// A place in the table. Saves and pictures go by it, so the table is only ever appended to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twist(u8);

impl Twist {
    /// Kubbs on bare ground. Endless begins with it, and no day has it.
    pub const PLAIN: Self = Self(0);
    /// Of all the others.
    pub const COUNT: u8 = table::TWISTS.len() as u8 - 1;

    /// All but the plain one.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::nth)
    }

    pub(super) const fn nth(place: u8) -> Self {
        Self(1 + place)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn name(self) -> &'static str {
        self.terms().name
    }

    /// One sentence that says how to play it.
    pub const fn brief(self) -> &'static str {
        self.terms().brief
    }

    /// From 1 to 3: how hard it is, by measurement.
    pub const fn grade(self) -> u8 {
        self.terms().grade
    }

    pub const fn knack(self) -> Option<Knack> {
        self.terms().knack
    }

    /// The least score that earns a medal at its daily.
    pub const fn score_for(self, medal: Medal) -> u8 {
        self.terms().medals[medal as usize - 1]
    }

    pub fn medal(self, score: u8) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.score_for(medal))
    }

    /// The next medal up, and the score that it takes.
    pub fn next_medal(self, score: u8) -> Option<(Medal, u8)> {
        let medals = Medal::ALL.map(|medal| (medal, self.score_for(medal)));
        medals.into_iter().find(|&(_, needed)| score < needed)
    }

    /// For a baton that had the knack.
    pub fn praise(self, haul: Haul) -> Option<&'static str> {
        self.knack().filter(|_| haul.by_knack > 0).map(|knack| match knack {
            Knack::Thread => "Through the gate: it counts twice!",
            Knack::Bank => "Off the wall: it counts twice!",
            Knack::Skid => "A slide: it counts twice!",
            Knack::Chain => "Knocked on: it counts twice!",
        })
    }

    const fn terms(self) -> &'static TwistTerms {
        &table::TWISTS[self.index()]
    }
}

stored!(struct Twist(place in 0..=Twist::COUNT));

/// Places are x and y, with the thrower at y = 0.
struct TwistTerms {
    name: &'static str,
    brief: &'static str,
    yard: &'static Yard,
    /// Where each of the yard's props stands.
    props: &'static [(Metres, Metres)],
    king: Option<(Metres, Metres)>,
    /// Where kubbs may stand, the easiest first. A round fills some of them.
    berths: &'static [(Metres, Metres)],
    /// How many of the first berths are filled in every round.
    always: u8,
    /// Where each kubb of a berth stands from its middle.
    cluster: &'static [(Metres, Metres)],
    /// How far a berth may be moved each way.
    play: Metres,
    /// The kubbs stand under the fixtures, and not on them.
    is_sheltered: bool,
    /// Across the pitch, from either side, in m/s.
    wind: u8,
    step_back: Metres,
    /// The thrower may not walk from this x, on one side or the other.
    rooted: Option<Metres>,
    knack: Option<Knack>,
    grade: u8,
    medals: [u8; 3],
}

/// A way of felling a kubb that makes it count twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    /// Through a gate.
    Thread,
    /// Off a fixture.
    Bank,
    /// Along the ground.
    Skid,
    /// By something other than the baton.
    Chain,
}

impl Knack {
    fn fells(self, outcome: &Outcome, kubb: Piece) -> bool {
        let is_hit = |it: &Waypoint| matches!(it, Waypoint::Touch(Against::Piece(_)));
        let mut approach = outcome.route.iter().take_while(|it| !is_hit(it));
        match self {
            Self::Thread => approach.any(|it| matches!(it, Waypoint::Through(_))),
            Self::Bank => approach.any(|it| matches!(it, Waypoint::Touch(Against::Fixture(_)))),
            Self::Skid => approach.any(|it| it == Waypoint::Touch(Against::Ground)),
            Self::Chain => !outcome.touched.contains(kubb),
        }
    }
}
