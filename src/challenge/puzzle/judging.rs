//! One try at a puzzle: how its goals stand, whether it is over, and its stars.

use super::evidence::{Evidence, GoalState};
use super::{Puzzle, StarGoal, Try};
use crate::physics::{Loft, Simulation};
use crate::rules::{Legality, Verdict};
use crate::throw::Lineup;

/// It goes on while there is a baton, and something to gain by it. It is too big for the stack.
#[derive(Clone, Debug)]
pub struct PuzzleTry {
    puzzle: &'static Puzzle,
    lawn: Try,
    states: [GoalState; 3],
    /// The goals that were true together after the best of the batons so far.
    earned: [bool; 3],
}

impl Default for PuzzleTry {
    fn default() -> Self {
        Self::new()
    }
}

impl PuzzleTry {
    /// For a `static`. Call [`start`](Self::start) before play.
    pub const fn new() -> Self {
        let states = [GoalState::Lost; 3];
        Self { puzzle: &Puzzle::BLANK, lawn: Try::new(), states, earned: [false; 3] }
    }

    pub fn start(&mut self, puzzle: &'static Puzzle) {
        self.lawn.start(&puzzle.arrangement);
        self.states = puzzle.goals.each_ref().map(GoalState::opening);
        (self.puzzle, self.earned) = (puzzle, [false; 3]);
    }

    pub const fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    pub const fn lawn(&self) -> &Try {
        &self.lawn
    }

    pub const fn states(&self) -> [GoalState; 3] {
        self.states
    }

    /// The next throw, until the try is over.
    pub fn lineup(&self) -> Option<Lineup> {
        self.lawn.lineup().filter(|_| !self.is_over())
    }

    pub fn is_over(&self) -> bool {
        let could_rise = self.states.iter().filter(|&&state| state != GoalState::Lost).count();
        self.lawn.batons_left() == 0
            || self.states[0] == GoalState::Lost
            || could_rise <= self.stars().into()
    }

    /// Which goals have a star. None has before the first, and a later baton takes none away.
    pub const fn earned(&self) -> [bool; 3] {
        self.earned
    }

    pub fn stars(&self) -> u8 {
        count(self.earned)
    }

    /// Counts the throw that `simulation` has finished, which was aimed with `loft`.
    #[inline(never)]
    pub fn judge(&mut self, simulation: &Simulation, loft: Loft, legality: Legality) -> Verdict {
        if self.is_over() {
            return Verdict::NOTHING;
        }
        let evidence = Evidence { puzzle: self.puzzle, before: &self.lawn, simulation, loft };
        let thrown = self.lawn.batons_thrown() + 1;
        for (state, goal) in self.states.iter_mut().zip(&self.puzzle.goals) {
            if matches!(state, GoalState::Met | GoalState::Lost) {
                continue;
            }
            if legality == Legality::Legal {
                *state = evidence.weigh(goal);
            }
            match *goal {
                StarGoal::NoMiss if legality != Legality::Legal => *state = GoalState::Lost,
                StarGoal::Within(most) if thrown >= most && *state == GoalState::Open => {
                    *state = GoalState::Lost;
                }
                _ => {}
            }
        }
        let verdict = self.lawn.judge(simulation.outcome(), legality);
        let holding = self.states.map(|state| matches!(state, GoalState::Met | GoalState::Held));
        let is_felled = self.puzzle.goals[0].names_targets() || self.lawn.left().is_empty();
        if holding[0] && is_felled && count(holding) > self.stars() {
            self.earned = holding;
        }
        verdict
    }
}

fn count(goals: [bool; 3]) -> u8 {
    goals.into_iter().map(u8::from).sum()
}
