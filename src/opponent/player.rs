//! Carrying a plan out, with errors.

use super::Level;
use super::plan::{Plan, Planner};
use super::skill::{LENGTH_ERROR, LINE_ERROR, Skill};
use crate::base::random::Random;
use crate::base::space::Degrees;
use crate::base::stored;
use crate::physics::Conditions;
use crate::rules::{Game, Phase, Pick, Target, TossChoice};
use crate::throw::{Deviation, Throw};
use crate::world::pieces::Kind;

/// A kubb is harder to throw true than a baton.
const KUBB_ERROR: f32 = 1.35;
/// The least and the most that a hitch tilts a baton.
const HITCH_TILT: (Degrees, Degrees) = (6.0, 38.0);

/// One computer player. Its throws depend only on its seed and on the games it is shown, so
/// watching, hurrying and skipping give the same throw.
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    skill: Skill,
    /// It advances only at a release, so a throw that a save interrupts comes out the same when
    /// resumed.
    random: Random,
    planner: Planner,
    plan: Option<Plan>,
}

impl Opponent {
    pub const fn new(skill: Skill, seed: u32) -> Self {
        Self { skill, random: Random::new(seed), planner: Planner::new(), plan: None }
    }

    /// Call after loading, since a save does not store the skill.
    pub const fn play_as(&mut self, skill: Skill) {
        self.skill = skill;
    }

    /// Call if the game ends in the middle of its thinking.
    pub const fn drop_plan(&mut self) {
        (self.planner, self.plan) = (Planner::new(), None);
    }

    /// Call once a frame in a throwing phase until the plan comes, within [`Planner::MOST_CALLS`].
    /// The same plan is then given until it has been thrown.
    pub fn think(&mut self, game: &Game, conditions: Conditions) -> Option<Plan> {
        if self.plan.is_none() {
            self.plan = self.planner.think(game, &self.skill, conditions);
        }
        self.plan
    }

    /// Finishes whatever is left of the thinking, and throws. `None` in a phase with no throw.
    pub fn throw(&mut self, game: &Game, conditions: Conditions) -> Option<Throw> {
        (0..Planner::MOST_CALLS).find_map(|_| self.think(game, conditions))?;
        let plan = self.plan.take()?;
        let spread = self.spread_for(&plan, game.phase());
        let random = &mut self.random;
        let wide = random.normal() * spread * LINE_ERROR;
        let long = random.normal() * spread * LENGTH_ERROR;
        let hitched = random.between(0.0, 1.0) < self.skill.hitches;
        let tilt = if hitched { random.between(HITCH_TILT.0, HITCH_TILT.1) } else { 0.0 };
        let deviation = Deviation { wide, long, tilt, late: wide > 0.0 };
        Some(Throw::new(&plan.aim, plan.kind, plan.cut, deviation))
    }

    fn spread_for(&self, plan: &Plan, phase: Phase) -> f32 {
        let tactics = &self.skill.tactics;
        let range = tactics.range_factor(plan.aim.distance());
        self.skill.spread
            * match (plan.kind, phase) {
                (Kind::Kubb, _) => tactics.throw_in * KUBB_ERROR,
                (_, Phase::Baton { target: Target::King, .. }) => range * tactics.nerves,
                _ => range,
            }
    }
}

/// It throws first when it may, and otherwise stays at its end.
pub const fn choice_after_toss(pick: Pick) -> TossChoice {
    match pick {
        Pick::OrderOrEnd | Pick::Order => TossChoice::ThrowFirst,
        Pick::End => TossChoice::KeepEnd,
    }
}

stored!(struct Opponent {
    0: random;
    skill = Level::Garden.skill(), planner = Planner::new(), plan = None,
});
