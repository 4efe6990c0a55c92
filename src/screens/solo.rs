//! Throwing alone: the contest that the lesson, the challenges and the device check share.

use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::{Profile, Settings};
use crate::challenge::{Goal, Run};
use crate::hud::{Pips, Rail};
use crate::physics::Simulation;
use crate::play::{self, Contest, HumanThrower, Situation, Thrower, Venue};
use crate::rules::{Game, Legality, Verdict};
use crate::throw::{Difficulty, Habit, Stances};
use crate::world::ground::Ground;
use crate::world::pieces::Kind;
use crate::world::pitch::{Side, Surface};

/// What lasts from one throw to the next.
pub struct SoloTerms {
    pub venue: Venue,
    pub stances: Stances,
    difficulty: Difficulty,
}

impl SoloTerms {
    pub const fn new(surface: Surface, difficulty: Difficulty) -> Self {
        Self {
            venue: Venue::calm(Ground::for_practice(surface)),
            stances: Stances::OPENING,
            difficulty,
        }
    }
}

pub struct Solo<'a> {
    pub game: &'a mut Game,
    pub terms: &'a mut SoloTerms,
    pub settings: Settings,
    pub habit: &'a mut Habit,
    /// For the rail.
    pub name: &'a str,
    pub count: Counting<'a>,
}

impl<'a> Solo<'a> {
    pub fn of_owner(
        profile: &'a mut Profile,
        game: &'a mut Game,
        terms: &'a mut SoloTerms,
        name: &'a str,
        count: Counting<'a>,
    ) -> Self {
        let (settings, owner) = (profile.settings, profile.people.owner_mut());
        Self { game, terms, settings, habit: &mut owner.habit, name, count }
    }
}

/// What the right of the rail counts.
pub enum Counting<'a> {
    /// A run, which also judges and scores each throw.
    Points(&'a mut Run),
    /// A word, this part's number, and how many there are.
    Parts(&'static str, usize, usize),
}

impl Counting<'_> {
    fn in_words(&self) -> Words {
        let run = match self {
            Self::Parts(word, part, parts) => return text!("{word} {part}/{parts}"),
            Self::Points(run) => run,
        };
        match (run.round(), run.felled_and_thrown(), run.score()) {
            ((_, None), (felled, thrown), _) => text!("{felled} DOWN IN {thrown}"),
            ((_, Some(1)), _, score) => text!("SCORE {score}"),
            ((round, Some(rounds)), _, score) => text!("{round}/{rounds} · SCORE {score}"),
        }
    }
}

impl Contest for Solo<'_> {
    fn situation(&self) -> &dyn Situation {
        self.game
    }

    fn game(&self) -> Option<&Game> {
        Some(self.game)
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        Some(self.game)
    }

    fn venue(&self) -> Venue {
        self.terms.venue
    }

    fn rail(&self, _: Side) -> Rail {
        let pips = match &self.count {
            // The rules have moved on to second throws or raising, which the challenge leaves out.
            Counting::Points(run)
                if run.challenge().goal == Goal::ThrowIn && run.round_end().is_some() =>
            {
                let total = self.game.turn_so_far().throw_in.kubbs;
                Pips { kind: Kind::Kubb, thrown: total, total }
            }
            _ => play::progress(self.game).0,
        };
        let (name, count) = (text!("{}", self.name), self.count.in_words());
        Rail { pennant: 0, name, pips, score: None, count, wind: None }
    }

    fn thrower(&mut self) -> Thrower<'_> {
        let SoloTerms { stances, difficulty, .. } = self.terms;
        let (habit, sees_band) = (&mut *self.habit, self.settings.band);
        Thrower::Human(HumanThrower { stances, habit, difficulty: *difficulty, sees_band })
    }

    fn cranks_reversed(&self) -> bool {
        self.habit.reversed
    }

    fn judge(&mut self, simulation: &Simulation, legality: Legality) -> Verdict {
        let outcome = simulation.outcome();
        match &mut self.count {
            Counting::Points(run) => run.judge(self.game, outcome, legality),
            Counting::Parts(..) => self.game.judge(outcome, legality).unwrap_or(Verdict::NOTHING),
        }
    }
}
