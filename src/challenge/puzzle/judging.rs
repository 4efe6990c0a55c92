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
    pub fn judge(&mut self, simulation: &Simulation, loft: Loft, legality: Legality) -> Verdict {
        if self.is_over() {
            return Verdict::NOTHING;
        }
        (self.states, self.earned) = self.weigh(simulation, loft, legality);
        self.lawn.judge(simulation.outcome(), legality)
    }

    /// What [`earned`](Self::earned) will be once that throw is judged.
    pub fn foresee(&self, simulation: &Simulation, loft: Loft, legality: Legality) -> [bool; 3] {
        self.weigh(simulation, loft, legality).1
    }

    #[inline(never)]
    fn weigh(
        &self,
        simulation: &Simulation,
        loft: Loft,
        legality: Legality,
    ) -> ([GoalState; 3], [bool; 3]) {
        let evidence = Evidence { puzzle: self.puzzle, before: &self.lawn, simulation, loft };
        let (thrown, is_legal) = (self.lawn.batons_thrown() + 1, legality == Legality::Legal);
        let mut states = self.states;
        for (state, goal) in states.iter_mut().zip(&self.puzzle.goals) {
            if matches!(state, GoalState::Met | GoalState::Lost) {
                continue;
            }
            *state = match (*goal, if is_legal { evidence.weigh(goal) } else { *state }) {
                (StarGoal::NoMiss, _) if !is_legal => GoalState::Lost,
                (StarGoal::Within(most), GoalState::Open) if thrown >= most => GoalState::Lost,
                (_, state) => state,
            };
        }
        let holding = states.map(|state| matches!(state, GoalState::Met | GoalState::Held));
        let falls = |piece| is_legal && self.lawn.felled_at(simulation.outcome(), piece).is_some();
        let is_felled = self.puzzle.goals[0].names_targets() || self.lawn.left().iter().all(falls);
        let is_better = holding[0] && is_felled && count(holding) > self.stars();
        (states, if is_better { holding } else { self.earned })
    }
}

fn count(goals: [bool; 3]) -> u8 {
    goals.into_iter().map(u8::from).sum()
}
