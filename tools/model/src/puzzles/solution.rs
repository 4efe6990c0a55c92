//! What it is to know a puzzle's idea: its throws, and what to do when one goes wrong.

use kubb::physics::Loft;
use kubb::pieces::{Piece, PieceSet};
use kubb::probe::puzzle::{Puzzle, PuzzleTry};
use kubb::probe::throw::Stance;
use kubb::space::{Metres, Offset, Spot};

use super::trial::{TrialLawn, fresh, nearest, reachable, shifted, spot_of};
use crate::hand::{Hand, HandMemory};

/// A true throw may be unlucky where nearly every other works, so a steady hand tries too.
const REHEARSALS: u32 = 40;
const STEADY: Hand = Hand::EXPERT.scaled(0.5);
/// Where a thrower stands, from facing it, for a clear line to a straggler.
const SIDESTEPS: [Metres; 3] = [0.0, -1.6, 1.6];

/// Throws that earn three stars.
pub struct Solution {
    pub(super) puzzle: &'static Puzzle,
    steps: Vec<SolutionStep>,
}

struct SolutionStep {
    stance: Stance,
    /// What it is for: the targets that it fells or, with none, the other pieces.
    fells: PieceSet,
    /// The piece that it hits first, and where that stands.
    lead: Option<(Piece, Spot)>,
}

impl Solution {
    /// Plays the throws to learn what each is for. `None` if they never earn three stars.
    pub fn rehearse(
        lawn: &mut TrialLawn,
        puzzle: &'static Puzzle,
        throws: &[Stance],
    ) -> Option<Self> {
        (0..REHEARSALS).find_map(|seed| {
            let (mut attempt, mut thrower) = (fresh(puzzle), HandMemory::new(seed));
            let mut steps = Vec::new();
            for stance in throws.iter().map(|it| shifted(puzzle, it, 0.0, Offset::zero())) {
                let before = attempt.clone();
                if before.is_over() {
                    break;
                } else if seed == 0 {
                    lawn.throw_true(&mut attempt, &stance);
                } else {
                    lawn.throw_by_hand(&mut attempt, &stance, (&STEADY, &mut thrower));
                }
                let felled = attempt.lawn().down().without(before.lawn().down());
                let scored = felled.intersection(before.lawn().targets());
                let lead = lawn.first_hit().and_then(|it| Some((it, spot_of(&before, it)?)));
                let fells = if scored.is_empty() { felled } else { scored };
                steps.push(SolutionStep { stance, fells, lead });
            }
            (attempt.stars() == 3).then_some(Self { puzzle, steps })
        })
    }

    pub fn throws(&self) -> Vec<Stance> {
        self.steps.iter().map(|step| step.stance).collect()
    }

    /// One whole try by a hand that knows the idea.
    pub(crate) fn follow(&self, lawn: &mut TrialLawn, hand: &Hand, seed: u32) -> PuzzleTry {
        let (mut attempt, mut thrower) = (fresh(self.puzzle), HandMemory::new(seed));
        while !attempt.is_over() {
            let stance = self.next_throw(lawn, &attempt);
            lawn.throw_by_hand(&mut attempt, &stance, (hand, &mut thrower));
        }
        attempt
    }

    /// The first throw whose work is not done. It is made again while what it hits still stands.
    fn next_throw(&self, lawn: &mut TrialLawn, attempt: &PuzzleTry) -> Stance {
        let (down, thrown) = (attempt.lawn().down(), attempt.lawn().batons_thrown());
        let is_due = |&(step, place): &(&SolutionStep, u8)| match step.fells.is_empty() {
            true => place == thrown,
            false => !step.fells.without(down).is_empty(),
        };
        let Some((step, _)) = self.steps.iter().zip(0..).find(is_due) else {
            return self.at_straggler(lawn, attempt, attempt.lawn().left(), &self.steps[0]);
        };
        let is_whole = step.fells.intersection(down).is_empty();
        match step.lead {
            None if is_whole => step.stance,
            Some((piece, was)) if !down.contains(piece) => {
                let moved = spot_of(attempt, piece).map_or(Offset::zero(), |now| now - was);
                shifted(self.puzzle, &step.stance, 0.0, moved)
            }
            _ => self.at_straggler(lawn, attempt, step.fells.without(down), step),
        }
    }

    /// Straight at a piece that a throw left standing, by the first line that is clear: a player
    /// sees from the arc what is in the way.
    fn at_straggler(
        &self,
        lawn: &mut TrialLawn,
        attempt: &PuzzleTry,
        stragglers: PieceSet,
        step: &SolutionStep,
    ) -> Stance {
        let Some(spot) = nearest(attempt, stragglers, step.stance.aim) else { return step.stance };
        let other_loft = if step.stance.loft == Loft::High { Loft::Middle } else { Loft::High };
        let mut lines = SIDESTEPS.map(|aside| spot.x + aside).into_iter().flat_map(|across| {
            [step.stance.loft, other_loft].map(|loft| reachable(self.puzzle, across, spot, loft))
        });
        let is_clear = |stance: &Stance| {
            let mut after = attempt.clone();
            lawn.throw_true(&mut after, stance);
            !stragglers.intersection(after.lawn().down()).is_empty()
        };
        lines.find(is_clear).unwrap_or(step.stance)
    }
}
