//! Everybody goes home from a party with a title.

use super::{Guest, GuestNumber, MOST_GUESTS, Party};
use crate::challenge::stunt::{Go, GoMark, PartyPoints};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    Winner,
    Robbed,
    WoodenSpoon,
    Heartbreaker,
    Kingslayer,
    OneShot,
    WreckingBall,
    EarlyBird,
    SteadyHand,
    LateBloomer,
    Gardener,
    GoodSport,
}

impl Honour {
    /// In the order in which they are given out.
    const EARNED: [Self; 11] = [
        Self::Winner,
        Self::Robbed,
        Self::WoodenSpoon,
        Self::Heartbreaker,
        Self::Kingslayer,
        Self::OneShot,
        Self::WreckingBall,
        Self::EarlyBird,
        Self::SteadyHand,
        Self::LateBloomer,
        Self::Gardener,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Winner => "Life of the party",
            Self::Robbed => "Robbed at the last",
            Self::WoodenSpoon => "The wooden spoon",
            Self::Heartbreaker => "Heartbreaker",
            Self::Kingslayer => "Kingslayer",
            Self::OneShot => "One-shot wonder",
            Self::WreckingBall => "Wrecking ball",
            Self::EarlyBird => "Early bird",
            Self::SteadyHand => "Steady hand",
            Self::LateBloomer => "Late bloomer",
            Self::Gardener => "Dug the garden",
            Self::GoodSport => "Good sport",
        }
    }

    /// How well a guest has earned it. At 0 or less they have not.
    fn claim(self, party: &Party, number: GuestNumber) -> PartyPoints {
        let Guest { goes, has_lost_toss, .. } = &party.guests[number];
        let count = |is: &dyn Fn(&Go) -> bool| goes.iter().filter(|go| is(go)).count() as i16;
        let marked = |mark| count(&|go| go.mark == mark);
        let (first, last) = (goes.first().map(|go| go.points), goes.last().map(|go| go.points));
        let table = |rounds_back| party.standings(party.rounds() - rounds_back);
        match self {
            Self::Winner => (table(0).place(number) == 1).into(),
            Self::Robbed => (*has_lost_toss || table(1).has_crown(number)).into(),
            Self::WoodenSpoon => table(0).has_spoon(number).into(),
            Self::Heartbreaker => marked(GoMark::Spoilt),
            Self::Kingslayer => marked(GoMark::Ransomed),
            Self::OneShot => marked(GoMark::ClearedWithOne),
            Self::WreckingBall => goes.iter().map(|go| i16::from(go.felled) - 3).max().unwrap_or(0),
            Self::EarlyBird => first.filter(|_| party.standings(1).place(number) <= 2).unwrap_or(0),
            Self::SteadyHand => (count(&|go| go.points <= 0) == 0).into(),
            Self::LateBloomer => last.unwrap_or(0) - first.unwrap_or(0),
            Self::Gardener => count(&|go| go.felled == 0),
            Self::GoodSport => 0,
        }
    }
}

impl Party {
    /// By guest. Each goes to the best claim among those who have none yet.
    #[inline(never)]
    pub fn honours(&self) -> [Honour; MOST_GUESTS] {
        let mut honours = [Honour::GoodSport; _];
        for honour in Honour::EARNED {
            let free = (0..self.guests.len()).filter(|&it| honours[it] == Honour::GoodSport);
            if let Some((1.., number)) = free.map(|it| (honour.claim(self, it), it)).max() {
                honours[number] = honour;
            }
        }
        honours
    }
}
