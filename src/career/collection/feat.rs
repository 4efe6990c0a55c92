//! What earns a prize: a deed in a match, or a total in the records.

use super::total::Total;
use crate::career::bench::SeatId;
use crate::career::facts::{BatonFact, Fact, GameFact, TurnFact};
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::rules::{Options, PerSide, Team};
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

/// A fact of a person's match, and its circumstances.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    pub(super) fact: Fact,
    /// The owner if they are among the other team, or else its first person.
    pub(super) against: Option<PersonId>,
    /// Each side began with all five base kubbs.
    pub(super) is_full_set: bool,
    pub(super) surface: Surface,
    pub(super) wind: Wind,
    /// In this turn, a kubb has been thrown out twice.
    pub(super) is_punished: bool,
}

impl Deed {
    /// `None` if the computer had a hand in it. A throw is its thrower's, and a turn or a game is
    /// the whole team's.
    pub fn of(session: &Session, thrower: SeatId, team: Team, fact: &Fact) -> Option<Self> {
        let [own, other] = [team, team.other()].map(|team| &session.benches[team as usize]);
        let by_computer = match fact {
            Fact::Kubb(_) | Fact::Baton(_) => session.seat(thrower).is_computer(),
            Fact::TossWon => session.seat(SeatId { team, number: 0 }).is_computer(),
            Fact::TurnSoFar(_) | Fact::Turn(_) | Fact::Game(_) => {
                own.people().count() < own.seats().len()
            }
        };
        let (game, rivals) = (session.game(), other.people().map(|(_, seat)| seat.person()));
        (!by_computer).then(|| Self {
            fact: *fact,
            against: rivals.min_by_key(|&person| person != PersonId::OWNER),
            is_full_set: game.options().base_kubbs == PerSide::both(Options::MOST_BASE_KUBBS),
            surface: session.setup.surface,
            wind: session.setup.wind,
            is_punished: game.turn_so_far().throw_in.punished > 0,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Feat {
    Baton(fn(&BatonFact) -> bool),
    Turn(fn(&TurnFact) -> bool),
    /// A game won.
    Win(fn(&GameFact, &Deed) -> bool),
    Other(fn(&Deed) -> bool),
    Total(Total, u32),
    /// A deed that the records can also prove, as those of an older save may.
    Provable(&'static Self, Total),
}

impl Feat {
    pub(super) fn is_done_by(self, deed: &Deed) -> bool {
        match (self, &deed.fact) {
            (Self::Baton(test), Fact::Baton(baton)) => test(baton),
            (Self::Turn(test), Fact::Turn(turn)) => test(turn),
            (Self::Win(test), Fact::Game(game)) => game.won && test(game, deed),
            (Self::Other(test), _) => test(deed),
            (Self::Provable(feat, _), _) => feat.is_done_by(deed),
            _ => false,
        }
    }

    pub(super) fn is_proved_by(self, profile: &Profile) -> bool {
        match self {
            Self::Total(total, needed) => total.of(profile) >= needed,
            Self::Provable(_, total) => total.of(profile) > 0,
            _ => false,
        }
    }

    /// How much is done and how much is needed, if it is done in steps.
    pub fn progress(self, profile: &Profile) -> Option<(u32, u32)> {
        let Self::Total(total, needed @ 2..) = self else { return None };
        Some((total.of(profile).min(needed), needed))
    }
}
