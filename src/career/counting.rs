//! The one place where a match's throw is judged and all that it earns is counted, so that one
//! write of the save holds both or neither.

use super::bench::SeatId;
use super::collection::Deed;
use super::facts::{Fact, Prelude};
use super::people::People;
use super::profile::Profile;
use super::records::Mode;
use super::season::TieResult;
use super::session::{Purpose, Session};
use crate::rules::{Team, Verdict};
use crate::world::pieces::Outcome;
use crate::world::pitch::Side;

impl Session {
    /// Judges the throw that was in flight, and credits whoever earns anything by it.
    pub fn count(&mut self, outcome: &Outcome, profile: &mut Profile) -> Verdict {
        let prelude = self.in_flight.as_ref().map(|throw| Prelude::of(self.game(), throw, outcome));
        let thrower = self.thrower();
        let verdict = self.judge(outcome);
        self.credit(profile);
        if let Some(prelude) = &prelude {
            let mut news = self.goals_to_tell;
            prelude.tell(self, thrower.number, &verdict, &mut |team, fact| {
                if let (Some(rival), Team::One) = (self.purpose.host(), team) {
                    profile.tour.tick_goals(rival, fact, &mut news);
                }
                hear(self, profile, thrower, team, fact);
            });
            self.goals_to_tell = news;
        }
        verdict
    }

    /// Gives the game up, which counts as any other loss.
    pub fn resign(&mut self, team: Team, profile: &mut Profile) {
        let side = self.series.side(team);
        if self.in_flight.is_none() && self.series.game_mut().resign(side).is_ok() {
            self.record.note(self.series.game());
            self.credit(profile);
        }
    }

    /// Adds a game that has just ended to each person's records and rating, and to the tour or
    /// the season.
    #[inline(never)]
    fn credit(&mut self, profile: &mut Profile) {
        let Some(winner) = self.game().winner() else { return };
        let owner = self.series.side(Team::One);
        let mode = match self.purpose {
            Purpose::Friendly if Side::BOTH.iter().any(|&it| self.is_computer(it)) => {
                Mode::VsPlaydate
            }
            Purpose::Friendly | Purpose::KnockOut(_) => Mode::PassAndPlay,
            Purpose::Quick => Mode::Quick,
            Purpose::Tour(_) | Purpose::Return(_) | Purpose::Season(..) => Mode::Tour,
        };
        for side in Side::BOTH {
            for (number, seat) in self.bench(side).people() {
                let records = &mut profile.people.at_mut(seat.person()).records;
                records.add_game(mode, winner == side, &self.record.stats_by(side, number));
            }
        }
        for (_, won) in self.bench(winner).people() {
            for (_, lost) in self.bench(winner.other()).people() {
                profile.people.add_win(won.person(), lost.person());
            }
        }
        self.rate(&mut profile.people, self.series.team(winner));
        let match_won = self.series.winner().map(|team| team == Team::One);
        match (self.purpose, match_won) {
            (Purpose::Tour(rival), _) => {
                let rivalry = &mut profile.tour.rivalries[rival as usize];
                rivalry.throwing += self.record.stats_by(owner.other(), 0);
                match_won.into_iter().for_each(|won| rivalry.score.add(won));
            }
            (Purpose::Return(rival), Some(won)) => {
                profile.tour.rivalries[rival as usize].returns.add(won);
            }
            (Purpose::KnockOut(tie), Some(_)) => {
                profile.knock_out.count(tie, self.series.team(winner));
            }
            (Purpose::Season(..), Some(first_won)) => {
                let game = self.game();
                let kubbs = [owner.other(), owner].map(|far_end| {
                    let standing = game.tally().base_kubbs(far_end);
                    game.options().base_kubbs[far_end].saturating_sub(standing)
                });
                profile.season.count(self.purpose, TieResult { first_won, kubbs });
            }
            _ => {}
        }
    }

    /// A handicap between people is there to even the game, which then says nothing of who is
    /// stronger. A return match's odds are part of its rating. A team's players each face the gap
    /// between the two teams' means.
    fn rate(&mut self, people: &mut People, winner: Team) {
        let options = self.game().options();
        let is_even = [options.base_kubbs, options.batons].iter().all(|it| it.0[0] == it.0[1]);
        let mut seats = self.benches.iter().flat_map(|bench| bench.seats());
        let counts = seats.all(|seat| seat.occupant.rating(people).is_some())
            && (is_even || self.purpose.rival().is_some());
        let means = self.benches.each_ref().map(|bench| bench.rating(people));
        for team in Team::BOTH {
            let (own, other) = (means[team as usize], means[team.other() as usize]);
            for seat in self.benches[team as usize].seats_mut() {
                seat.rated = (counts && !seat.is_computer()).then(|| {
                    let rating = &mut people.at_mut(seat.person()).rating;
                    rating.add_game((rating.points() + other).saturating_sub(own), team == winner)
                });
            }
        }
    }
}

/// Hands a fact to everything that is earned by facts.
fn hear(session: &Session, profile: &mut Profile, thrower: SeatId, team: Team, fact: &Fact) {
    if let Some(deed) = Deed::of(session, thrower, team, fact) {
        profile.collection.hear(&deed);
    }
}
