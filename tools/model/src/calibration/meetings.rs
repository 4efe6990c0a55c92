//! Whole matches of the owner's, counted as the game counts them, with no screen.

use kubb::physics::{Conditions, Launch, Loft, Simulation};
use kubb::pitch;
use kubb::probe::career::{Purpose, Session, Setup};
use kubb::probe::opponent::{self, Level, Opponent, Planner, Skill, Tactics};
use kubb::probe::random::Random;
use kubb::probe::rules::{Game, Phase, Target, Team};
use kubb::probe::saves::Profile;
use kubb::probe::throw::{Aim, Attempt, Habit, Throw};
use kubb::space::Spot;

use super::games::tend;
use crate::hand::{Control, Hand, HandMemory};

/// Who throws for the owner.
#[derive(Clone, Copy)]
pub enum Deputy {
    Hand(Hand),
    Computer(Skill),
}

/// What a match took, and how it ended.
#[derive(Clone, Copy, Default)]
pub struct Meeting {
    pub won: bool,
    /// The owner's, and the computer's.
    pub games: [u8; 2],
    pub own_throws: u32,
    pub computer_turns: u32,
}

pub struct Meetings {
    pub profile: Box<Profile>,
    /// The name of a goal that a hand goes out of its way for.
    pub chasing: &'static str,
    deputy: Deputy,
    session: Box<Session>,
    simulation: Box<Simulation>,
    random: Random,
}

impl Meetings {
    pub fn new(deputy: Deputy, seed: u32) -> Self {
        Self {
            profile: Box::new(Profile::new()),
            chasing: "",
            deputy,
            session: Box::new(Session::new(Setup::STANDARD)),
            simulation: Box::default(),
            random: Random::new(seed),
        }
    }

    /// On a rival's terms, or else on the profile's options.
    pub fn play(&mut self, purpose: Purpose) -> Meeting {
        let (setup, seed) = (purpose.setup(self.profile.setup), self.random.bits());
        self.session.start_against_computer(purpose, setup, &self.profile.people, seed);
        let (mut meeting, mut computers_turn) = (Meeting::default(), None);
        while self.session.series.winner().is_none() {
            self.session.shift_wind();
            let (series, game) = (&self.session.series, self.session.game());
            let Some(piece) = game.piece_to_throw() else {
                self.go_on();
                continue;
            };
            let conditions = Conditions { surface: setup.surface, wind: self.session.wind };
            let throw = if series.team(game.attacker()) == Team::One {
                meeting.own_throws += 1;
                self.own_throw(conditions)
            } else {
                let turn = Some((series.game_number(), game.turn()));
                meeting.computer_turns += u32::from(computers_turn != turn);
                computers_turn = turn;
                let Session { series, benches, .. } = &mut *self.session;
                benches[1].seats_mut()[0]
                    .opponent
                    .as_mut()
                    .and_then(|it| it.throw(series.game(), conditions))
            };
            // A swing that lets the arm down costs only time.
            let Some(throw) = throw else { continue };
            let launch = Launch::of(&throw.delivery);
            self.simulation.start(self.session.game().layout(), piece, &launch, conditions);
            self.simulation.finish();
            self.session.in_flight = Some(throw);
            self.session.count(self.simulation.outcome(), &mut self.profile);
        }
        let games = Team::BOTH.map(|team| self.session.series.wins(team));
        Meeting { won: games[0] > games[1], games, ..meeting }
    }

    fn go_on(&mut self) {
        let series = &mut self.session.series;
        let done = match series.game().phase() {
            Phase::Over { .. } => series.next_game(),
            Phase::ChooseAfterToss { pick, .. } => {
                series.game_mut().choose(opponent::choice_after_toss(pick))
            }
            _ => return tend(series.game_mut()),
        };
        done.expect("the rules ask for it");
    }

    fn own_throw(&mut self, conditions: Conditions) -> Option<Throw> {
        let (game, seed) = (self.session.game(), self.random.bits());
        match self.deputy {
            Deputy::Computer(skill) => Opponent::new(skill, seed).throw(game, conditions),
            Deputy::Hand(hand) => {
                let plan = Planner::plan(game, &hand.skill(tactics_for(self.chasing)), conditions)?;
                let attempt = Attempt::plain(aim_for(self.chasing, game, plan.aim), plan.kind);
                let mut habit = Habit::SETTLED;
                HandMemory::new(seed).throw(&hand, &attempt, plan.cut, Control::Crank, &mut habit)
            }
        }
    }
}

/// Most goals come of playing well. These two functions hold what the rest ask for.
fn tactics_for(goal: &str) -> Tactics {
    let usual = Level::Tournament.skill().tactics;
    match goal {
        "SKY HIGH" => Tactics { baton_loft: Loft::High, ..usual },
        "NO PENALTY" => Tactics { throw_in_spot: Spot::new(1.3, 4.9), ..usual },
        _ => usual,
    }
}

fn aim_for(goal: &str, game: &Game, usual: Aim) -> Aim {
    let Phase::Baton { target, .. } = game.phase() else { return usual };
    let [own, theirs] = [game.attacker(), game.defender()].map(|it| game.tally().base_kubbs(it));
    let wasted = Aim { to: usual.from.lerp(usual.to, 0.3), ..usual };
    match (goal, target) {
        ("NO HURRY", Target::King) if game.tally().batons_left() > 1 => wasted,
        ("WOODPILE", Target::King) if game.turn() < 10 => wasted,
        ("RISE AGAIN", Target::Base) if theirs == 3 && own > 1 => wasted,
        ("CROSS-SHORE", Target::Base) if usual.to.x.abs() > 1.0 => {
            let corner = (0.1 - pitch::HALF_WIDTH) * usual.to.x.signum();
            Aim { from: Spot::new(corner, usual.from.y), ..usual }
        }
        _ => usual,
    }
}

#[cfg(test)]
mod tests {
    use kubb::probe::career::RivalGoal;
    use kubb::probe::opponent::Rival;

    use super::*;

    #[test]
    fn the_expert_hand_meets_every_goal_within_twenty_matches() {
        for rival in Rival::ALL {
            let mut meetings = Meetings::new(Deputy::Hand(Hand::EXPERT), 1);
            for (place, goal) in RivalGoal::set_by(rival).iter().enumerate() {
                meetings.chasing = goal.name;
                let is_met = |meetings: &Meetings| meetings.profile.tour.with(rival).goals[place];
                for _ in 0..20 {
                    if !is_met(&meetings) {
                        meetings.play(Purpose::Tour(rival));
                    }
                }
                assert!(is_met(&meetings), "{}", goal.name);
            }
        }
    }

    #[test]
    fn a_season_and_a_return_match_leave_the_tour_as_it_was() {
        let mut meetings = Meetings::new(Deputy::Hand(Hand::EXPERT), 1);
        meetings.profile.season.begin(1);
        let purpose = meetings.profile.season.next_match().unwrap();
        meetings.play(purpose);
        assert_eq!(meetings.profile.tour, Profile::new().tour);
        let won = meetings.play(Purpose::Return(Rival::Lillemor)).won;
        let (tour, season) = (&meetings.profile.tour, &meetings.profile.season);
        assert_eq!((tour.next(), tour.returns_won()), (Some(Rival::Lillemor), won.into()));
        assert_eq!(season.round(), 1);
    }
}
