//! A match, as the throw cycle sees it.

use crate::art::FarFigure;
use crate::base::text;
use crate::career::bench::SeatId;
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::hud::{Rail, Scoreboard, TeamScore, Vane};

use crate::opponent::{Character, Line, Occasion, Rival};
use crate::physics::Simulation;
use crate::play::{self, Contest, HumanThrower, Situation, Thrower, Venue};
use crate::rules::{Game, Legality, Match, Team, Verdict};
use crate::throw::Throw;
use crate::world::pitch::Side;

pub struct MatchContest<'a> {
    pub profile: &'a mut Profile,
    pub session: &'a mut Session,
}

impl Contest for MatchContest<'_> {
    fn situation(&self) -> &dyn Situation {
        self.session.game()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.session.game())
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        Some(self.session.series.game_mut())
    }

    fn venue(&self) -> Venue {
        Venue { ground: self.session.ground(), wind: self.session.wind, head_start: 0.0 }
    }

    fn rail(&self, side: Side) -> Rail {
        let session = &*self.session;
        let (pips, count) = play::progress(session.game());
        let wind = Vane::new(session.wind, session.game().attacker());
        let player = match side == session.game().attacker() {
            true => Some(session.thrower()),
            false => session.deputy(side),
        };
        let name =
            player.map_or_else(|| session.bench(side).name(), |id| session.seat(id).name.clone());
        let name = text!("{name}");
        let score = Some(scoreboard(&session.series));
        Rail { pennant: session.series.team(side) as u8, name, pips, score, count, wind }
    }

    fn rail_of_replay(&self, side: Side) -> Rail {
        let (mut rail, session) = (self.rail(side), &*self.session);
        if let Some(thrower) = session.last_thrower {
            rail.name = text!("{}", session.seat(thrower).name);
        }
        rail
    }

    fn thrower(&mut self) -> Thrower<'_> {
        let SeatId { team, number } = self.session.thrower();
        let Session { series, benches, .. } = &mut *self.session;
        let seat = &mut benches[team as usize].seats_mut()[usize::from(number)];
        let person = self.profile.people.at_mut(seat.person());
        match &mut seat.opponent {
            Some(opponent) => Thrower::Computer(opponent, series.game()),
            None => Thrower::Human(HumanThrower {
                stances: &mut seat.stances,
                habit: &mut person.habit,
                difficulty: seat.difficulty,
                sees_band: self.profile.settings.band,
            }),
        }
    }

    fn cranks_reversed(&self) -> bool {
        let session = &*self.session;
        let holder = session.holder.or_else(|| session.needed());
        let person = holder.map_or(PersonId::OWNER, |id| session.seat(id).person());
        self.profile.people.at(person).habit.reversed
    }

    fn prefers_buttons(&self) -> bool {
        self.session.seat(self.session.thrower()).prefers_docked == Some(true)
    }

    fn raiser(&self) -> Option<&str> {
        Some(&self.session.seat(self.session.raiser()?).name)
    }

    fn character(&self) -> Option<&'static Character> {
        self.session.character()
    }

    fn take_line(&mut self, occasion: Occasion) -> Option<&'static Line> {
        self.session.take_line(occasion)
    }

    fn fame(&self) -> u8 {
        Rival::ALL.into_iter().filter(|&rival| self.profile.tour.has_beaten(rival)).count() as u8
    }

    fn figure(&self, side: Side, number: usize) -> Option<&'static FarFigure> {
        Some(self.session.bench(side).seats().get(number)?.figure())
    }

    fn release(&mut self, throw: &Throw) {
        self.session.in_flight = Some(*throw);
        self.session.favour_child();
    }

    fn judge(&mut self, simulation: &Simulation, _: Legality) -> Verdict {
        self.session.count(simulation.outcome(), self.profile)
    }
}

pub fn scoreboard(series: &Match) -> Scoreboard {
    let game = series.game();
    Scoreboard(Team::BOTH.map(|team| {
        let far_end = series.side(team).other();
        let standing = game.tally().base_kubbs(far_end);
        let felled = game.options().base_kubbs[far_end].saturating_sub(standing);
        // A game that has just ended shows on its own card first.
        let earlier_wins = series.wins(team) - u8::from(game.winner() == Some(series.side(team)));
        TeamScore { felled, standing, has_a_game: earlier_wins > 0 }
    }))
}
