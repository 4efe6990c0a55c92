//! A try at an arrangement, as the throw cycle sees it.

use crate::base::words::{Words, capitals};
use crate::career::people::PersonId;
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

    /// For the middle of the rail, in place of the try's own batons.
    fn pips(&self) -> Option<Pips> {
        None
    }
}

/// A score must mean the same for everyone, so the options play no part.
pub struct TryContest<'a> {
    pub scorer: &'a mut dyn Scorer,
    pub profile: &'a mut Profile,
    pub stances: &'a mut Stances,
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
        Thrower::Human(HumanThrower {
            stances: self.stances,
            sees_band: self.profile.settings.band,
            habit: &mut self.profile.people.at_mut(self.scorer.thrower()).habit,
            difficulty: Difficulty::Normal,
        })
    }

    fn cranks_reversed(&self) -> bool {
        self.profile.people.at(self.scorer.thrower()).habit.reversed
    }

    fn judge(&mut self, simulation: &Simulation, legality: Legality) -> Verdict {
        self.scorer.judge(simulation, self.stances.batons.loft, legality)
    }
}
