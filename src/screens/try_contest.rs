//! A try at an arrangement, as the throw cycle sees it.

use crate::art::FarFigure;
use crate::base::words::{Words, capitals};
use crate::career::people::{Person, PersonId};
use crate::career::profile::Profile;
use crate::challenge::puzzle::Try;
use crate::hud::{Pips, Rail, Vane};
use crate::physics::{Loft, Simulation};
use crate::play::{Contest, HumanThrower, Situation, Thrower, Venue};
use crate::rules::{Legality, Verdict};
use crate::throw::{Difficulty, Stances};
use crate::world::pieces::Kind;
use crate::world::pitch::Side;

/// Whatever owns a try, and makes a score of it.
pub trait Scorer {
    fn lawn(&self) -> &Try;

    /// For the left of the rail.
    fn name(&self) -> &str;

    /// For the right of the rail.
    fn count(&self) -> Words;

    /// Counts a finished throw, which it must pass to [`Try::judge`].
    fn judge(&mut self, simulation: &Simulation, loft: Loft, legality: Legality) -> Verdict;

    fn thrower(&self) -> PersonId {
        PersonId::OWNER
    }

    /// Whether the thrower's own difficulty and choice of controls count. As a rule they do not,
    /// since a best must mean the same for everyone.
    fn suits_thrower(&self) -> bool {
        false
    }

    /// Who stands at the far end.
    fn watcher(&self) -> Option<&'static FarFigure> {
        None
    }

    /// For the middle of the rail, in place of the try's own batons.
    fn pips(&self) -> Option<Pips> {
        None
    }
}

pub struct TryContest<'a> {
    pub scorer: &'a mut dyn Scorer,
    pub profile: &'a mut Profile,
    pub stances: &'a mut Stances,
}

impl TryContest<'_> {
    fn suited(&self) -> Option<&Person> {
        self.scorer.suits_thrower().then(|| self.profile.people.at(self.scorer.thrower()))
    }
}

impl Contest for TryContest<'_> {
    fn situation(&self) -> &dyn Situation {
        self.scorer.lawn()
    }

    fn venue(&self) -> Venue {
        let arrangement = self.scorer.lawn().arrangement();
        Venue { wind: arrangement.wind, ..Venue::calm(arrangement.ground) }
    }

    fn rail(&self, side: Side) -> Rail {
        let lawn = self.scorer.lawn();
        let (thrown, total) = (lawn.batons_thrown(), lawn.arrangement().batons);
        Rail {
            pennant: 0,
            name: capitals(self.scorer.name()),
            pips: self.scorer.pips().unwrap_or(Pips { kind: Kind::Baton, thrown, total }),
            score: None,
            count: self.scorer.count(),
            wind: Vane::new(lawn.arrangement().wind, side),
        }
    }

    fn thrower(&mut self) -> Thrower<'_> {
        let usual = self.profile.setup.difficulty;
        let difficulty = self.suited().map_or(Difficulty::Normal, |it| it.difficulty_or(usual));
        Thrower::Human(HumanThrower {
            stances: self.stances,
            difficulty: difficulty.with_one_go(),
            sees_band: self.profile.settings.band,
            habit: &mut self.profile.people.at_mut(self.scorer.thrower()).habit,
        })
    }

    fn cranks_reversed(&self) -> bool {
        self.profile.people.at(self.scorer.thrower()).habit.reversed
    }

    fn prefers_buttons(&self) -> bool {
        self.suited().is_some_and(|person| person.docked == Some(true))
    }

    fn figure(&self, _: Side, number: usize) -> Option<&'static FarFigure> {
        self.scorer.watcher().filter(|_| number == 0)
    }

    fn judge(&mut self, simulation: &Simulation, legality: Legality) -> Verdict {
        self.scorer.judge(simulation, self.stances.batons.loft, legality)
    }
}
