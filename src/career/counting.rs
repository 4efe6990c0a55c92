//! The one place where a match's throw is judged and all that it earns is counted, so that one
//! write of the save holds both or neither.

use super::collection::Deed;
use super::facts::{Fact, Prelude};
use super::profile::Profile;
use super::records::Mode;
use super::session::{Purpose, Session};
use crate::rules::{Team, Verdict};
use crate::world::pieces::Outcome;
use crate::world::pitch::Side;

impl Session {
    /// Judges the throw that was in flight, and credits whoever earns anything by it.
    pub fn count(&mut self, outcome: &Outcome, profile: &mut Profile) -> Verdict {
        let prelude = self.in_flight.as_ref().map(|throw| Prelude::of(self.game(), throw, outcome));
        let verdict = self.judge(outcome);
        self.credit(profile);
        if let Some(prelude) = &prelude {
            prelude.tell(self, &verdict, &mut |team, fact| hear(self, profile, team, fact));
        }
        verdict
    }

    /// Adds a game that has just ended to each person's records, and to the tour.
    #[inline(never)]
    fn credit(&self, profile: &mut Profile) {
        let Some(winner) = self.game().winner() else { return };
        let (owner, stats) = (self.series.side(Team::One), self.record.stats());
        let mode = match self.purpose {
            Purpose::Friendly if self.is_computer(owner.other()) => Mode::VsPlaydate,
            Purpose::Friendly => Mode::PassAndPlay,
            Purpose::Quick => Mode::Quick,
            Purpose::Tour(_) => Mode::Tour,
        };
        for side in Side::BOTH {
            let person = profile.people.at_mut(self.seat(side).person());
            person.records.add_game(mode, winner == side, &stats[side]);
        }
        if let Purpose::Tour(rival) = self.purpose {
            let rivalry = &mut profile.tour.rivalries[rival as usize];
            rivalry.throwing += stats[owner.other()];
            if let Some(team) = self.series.winner() {
                rivalry.score.add(team == Team::One);
            }
        }
    }
}

/// Hands a fact to everything that is earned by facts.
fn hear(session: &Session, profile: &mut Profile, team: Team, fact: &Fact) {
    if let Some(deed) = Deed::of(session, team, fact) {
        profile.collection.hear(&deed);
    }
}
