//! How the model hands fare at a puzzle, with its idea and with none.

use std::fmt;

use kubb::physics::Loft;
use kubb::probe::puzzle::Puzzle;
use kubb::space::Spot;

use super::solution::Solution;
use super::trial::{TrialLawn, fresh, nearest, reachable};
use crate::calibration::share;
use crate::hand::{Hand, HandMemory};

/// By each hand, unless more or fewer are asked for.
pub const TRIES: usize = 100;
/// A share that is within two standard errors of its bar gets this many times the tries.
const IN_DOUBT: usize = 3;
/// "Gets it within so many tries" means that it does so nine times in ten.
const SURE: f32 = 0.9;
const PRACTISED_PATIENCE: f32 = 5.0;
const EXPERT_PATIENCE: f32 = 20.0;
/// Tries with no idea, from each stance, and the share with three stars that gives a puzzle away.
const PLAIN_TRIES: u32 = 8;
const GIVEN_AWAY: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct PuzzleFigures {
    /// The stars of each try.
    practised: Vec<u8>,
    expert: Vec<u8>,
    /// The share of tries straight at the nearest target that earn three stars: from the opening
    /// stance, and after walking to face it.
    straight: [f32; 2],
}

impl PuzzleFigures {
    pub const HEADING: &str = "| Puzzle | Practised, 1 star | Practised, 3 | Expert, 3 | \
                               Straight, 3 | Facing, 3 | Difficulty |\n|---|---|---|---|---|---|---|";

    pub fn measure(lawn: &mut TrialLawn, solution: &Solution, tries: usize) -> Self {
        let mut play = |hand: Hand, stars: u8, patience: f32| {
            let mut earned = (0..).map(|seed| solution.follow(lawn, &hand, seed).stars());
            let mut all: Vec<u8> = earned.by_ref().take(tries).collect();
            let bar = bar(patience);
            let doubt = 2.0 * (bar * (1.0 - bar) / tries as f32).sqrt();
            if (share_with(&all, stars) - bar).abs() < doubt {
                all.extend(earned.take((IN_DOUBT - 1) * tries));
            }
            all
        };
        Self {
            practised: play(Hand::PRACTISED, 1, PRACTISED_PATIENCE),
            expert: play(Hand::EXPERT, 3, EXPERT_PATIENCE),
            straight: [false, true].map(|walks| {
                let (puzzle, opening) = (solution.puzzle, solution.puzzle.arrangement.stance.loft);
                let defaults =
                    Loft::ALL.into_iter().filter(|&it| it == Loft::Middle || it == opening);
                defaults.map(|loft| straight(lawn, puzzle, walks, loft)).fold(0.0, f32::max)
            }),
        }
    }

    /// The practised hand gets a star within five tries.
    pub fn is_fair(&self) -> bool {
        share_with(&self.practised, 1) >= bar(PRACTISED_PATIENCE)
    }

    /// The expert gets three stars within twenty.
    pub fn can_be_mastered(&self) -> bool {
        share_with(&self.expert, 3) >= bar(EXPERT_PATIENCE)
    }

    pub fn falls_to_no_idea(&self) -> bool {
        self.straight.iter().any(|&share| share >= GIVEN_AWAY)
    }

    /// The stars that a try misses, averaged over the two hands: from 0 to 3.
    pub fn difficulty(&self) -> f32 {
        let mean =
            |stars: &[u8]| stars.iter().map(|&it| f32::from(it)).sum::<f32>() / stars.len() as f32;
        3.0 - (mean(&self.practised) + mean(&self.expert)) / 2.0
    }
}

/// The cells of a row under [`PuzzleFigures::HEADING`], after the first.
impl fmt::Display for PuzzleFigures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [straight, facing] = self.straight;
        let missed = |is_met: bool| if is_met { "" } else { " **missed**" };
        let given = |share: f32| if share >= GIVEN_AWAY { " *no idea*" } else { "" };
        for (share, note) in [
            (share_with(&self.practised, 1), missed(self.is_fair())),
            (share_with(&self.practised, 3), ""),
            (share_with(&self.expert, 3), missed(self.can_be_mastered())),
            (straight, given(straight)),
            (facing, given(facing)),
        ] {
            write!(out, "| {:.0}%{note} ", 100.0 * share)?;
        }
        write!(out, "| {:.2} |", self.difficulty())
    }
}

/// The share of single tries that must succeed, for one of this many to be sure to.
fn bar(patience: f32) -> f32 {
    1.0 - (1.0 - SURE).powf(1.0 / patience)
}

fn share_with(tries: &[u8], stars: u8) -> f32 {
    share(tries.iter().map(|&earned| earned >= stars))
}

fn straight(lawn: &mut TrialLawn, puzzle: &'static Puzzle, walks: bool, loft: Loft) -> f32 {
    share((0..PLAIN_TRIES).map(|seed| {
        let (mut attempt, mut thrower) = (fresh(puzzle), HandMemory::new(seed));
        let mut feet = Spot::new(puzzle.arrangement.stance.across, puzzle.arrangement.line);
        while let Some(target) = attempt.lineup().and_then(|it| nearest(&attempt, it.targets, feet))
        {
            let across = if walks { target.x } else { feet.x };
            let stance = reachable(puzzle, across, target, loft);
            feet.x = stance.across;
            lawn.throw_by_hand(&mut attempt, &stance, (&Hand::FLAWLESS, &mut thrower));
        }
        attempt.stars() == 3
    }))
}

/// Spearman's correlation of difficulties with their order: 1 if each is harder than the last.
pub fn rise(difficulties: &[f32]) -> f32 {
    let count = difficulties.len() as f32;
    let squares = difficulties.iter().zip(0_u8..).map(|(own, place)| {
        let easier = difficulties.iter().filter(|&other| other < own).count() as f32;
        let ties = difficulties.iter().filter(|&other| other == own).count() as f32 - 1.0;
        (easier + ties / 2.0 - f32::from(place)).powi(2)
    });
    1.0 - 6.0 * squares.sum::<f32>() / (count * (count * count - 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_and_the_rise_are_as_the_docs_give_them() {
        assert_eq!([5.0, 20.0].map(|tries| (100.0 * bar(tries)).round()), [37.0, 11.0]);
        assert_eq!([rise(&[0.1, 0.5, 2.0]), rise(&[2.0, 0.5, 0.1])], [1.0, -1.0]);
        assert_eq!(rise(&[0.5, 0.1, 2.0]), 0.5);
    }
}
