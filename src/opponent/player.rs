//! Carrying a plan out with a model hand.

use super::plan::{Plan, Planner};
use super::skill::{Level, Skill};
use crate::base::stored;
use crate::physics::Conditions;
use crate::rules::{Game, Phase, Pick, Target, TossChoice};
use crate::throw::{Arm, Control, Difficulty, Grip, Hand, Motion, Tempo, Throw, Thrower, band};
use crate::world::pieces::Kind;

/// More than the longest swing takes.
const WHOLE_SWING_MS: u32 = 4000;

/// One computer player. Its throws depend only on its seed and on the games it is shown: its arm
/// runs on a clock of its own, so watching, hurrying and skipping give the same throw.
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    skill: Skill,
    planner: Planner,
    /// As of the last release. A save holds nothing later, so a swing cut short is made again.
    thrower: Thrower,
    tempo: Tempo,
    arm: Arm,
    attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq)]
struct Attempt {
    plan: Plan,
    thrower: Thrower,
    motion: Motion,
    clock_ms: u32,
    /// Time given that has not yet made a whole frame.
    owed_ms: u32,
}

impl Opponent {
    pub const fn new(skill: Skill, seed: u32) -> Self {
        Self {
            skill,
            planner: Planner::new(),
            thrower: Thrower::new(seed),
            tempo: Thrower::TEMPO,
            arm: Arm::new(),
            attempt: None,
        }
    }

    /// A save holds no skill, so whoever loads one says who this is.
    pub const fn play_as(&mut self, skill: Skill) {
        self.skill = skill;
    }

    /// Call once a frame in a throwing phase until the plan comes, within [`Planner::MOST_CALLS`].
    /// The same plan is then given until it has been thrown. It includes the error of sighting.
    pub fn think(&mut self, game: &Game, conditions: Conditions) -> Option<Plan> {
        if self.attempt.is_none() {
            let mut plan = self.planner.think(game, &self.skill, conditions)?;
            let hand = self.hand_for(&plan, game.phase());
            let mut thrower = self.thrower;
            plan.aim = thrower.sight(&hand, &plan.aim);
            self.begin(plan, thrower, &hand);
        }
        self.attempt.as_ref().map(|attempt| attempt.plan)
    }

    /// Moves the arm on by this much time, and gives the throw at the release, about 1.2 seconds
    /// in. It does nothing until there is a plan.
    pub fn swing(&mut self, elapsed_ms: u32) -> Option<Throw> {
        self.attempt.as_mut()?.owed_ms += elapsed_ms.min(WHOLE_SWING_MS);
        loop {
            let attempt = self.attempt.as_mut()?;
            attempt.owed_ms = attempt.owed_ms.checked_sub(Thrower::FRAME_MS)?;
            attempt.clock_ms += Thrower::FRAME_MS;
            let (plan, thrower) = (attempt.plan, attempt.thrower);
            let Some(input) = attempt.motion.next(Thrower::FRAME_MS) else {
                // Too feeble a swing lets the arm down. It collects itself and does better.
                self.begin(plan, thrower, &Hand::NOVICE.scaled(0.75));
                return None;
            };
            if let Some(swing) = self.arm.update(&input, attempt.clock_ms, Grip::STANDARD) {
                (self.attempt, self.thrower) = (None, thrower);
                let tempo = &mut self.tempo;
                return Some(Throw::new(&plan.aim, plan.kind, &swing, tempo, Difficulty::Normal));
            }
        }
    }

    /// Finishes whatever is left of the thinking and the swing. `None` in a phase with no throw.
    pub fn throw(&mut self, game: &Game, conditions: Conditions) -> Option<Throw> {
        (0..Planner::MOST_CALLS).find_map(|_| self.think(game, conditions))?;
        (0..8).find_map(|_| self.swing(WHOLE_SWING_MS))
    }

    /// For drawing the gauge.
    pub const fn arm(&self) -> &Arm {
        &self.arm
    }

    fn hand_for(&self, plan: &Plan, phase: Phase) -> Hand {
        let tactics = &self.skill.tactics;
        let range = tactics.range_factor(plan.aim.distance());
        self.skill.hand.scaled(match (plan.kind, phase) {
            (Kind::Kubb, _) => tactics.throw_in,
            (_, Phase::Baton { target: Target::King, .. }) => range * tactics.nerves,
            _ => range,
        })
    }

    fn begin(&mut self, plan: Plan, mut thrower: Thrower, hand: &Hand) {
        let power = band(&plan.aim, plan.kind).middle();
        let motion = thrower.motion(hand, power, plan.cut, Control::Crank);
        self.arm = Arm::new();
        self.attempt = Some(Attempt { plan, thrower, motion, clock_ms: 0, owed_ms: 0 });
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
    0: thrower, 1: tempo;
    skill = Level::Garden.skill(), planner = Planner::new(), arm = Arm::new(), attempt = None,
});
