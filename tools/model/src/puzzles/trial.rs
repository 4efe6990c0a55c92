//! Throws at a puzzle through the game's arm, physics and judge, with no screen.

use kubb::physics::{Conditions, Cut, Launch, Loft, Simulation};
use kubb::pieces::{Kind, Piece, PieceSet};
use kubb::pitch;
use kubb::probe::puzzle::{GoalState, Puzzle, PuzzleTry};
use kubb::probe::throw::{Aim, Attempt, Habit, Stance, Throw};
use kubb::probe::yard::ThrowRoute;
use kubb::space::{Metres, Offset, Spot};

use crate::hand::{Control, Hand, HandMemory};

/// As far as the d-pad takes the aim point and the thrower.
const AIM_NEAREST: Spot = Spot::new(-pitch::HALF_WIDTH - 0.1, pitch::CENTRE_LINE - 0.5);
const AIM_FARTHEST: Spot = Spot::new(pitch::HALF_WIDTH + 0.1, pitch::LENGTH);
const WALK_LIMIT: Metres = pitch::HALF_WIDTH - 0.1;
/// What is left of a try's worth for each target or goal still to do, and for each goal lost.
const STILL_TO_DO: f32 = 0.6;
const LOST: f32 = 0.1;
/// A piece that settles by less has not moved.
const SETTLING: Metres = 0.01;

#[derive(Default)]
pub struct TrialLawn {
    simulation: Box<Simulation>,
}

impl TrialLawn {
    /// Throws the next baton exactly as it is aimed.
    pub(super) fn throw_true(&mut self, attempt: &mut PuzzleTry, stance: &Stance) {
        self.throw(attempt, stance, |aim| {
            Throw::new(&aim, Kind::Baton, Cut::Straight, Default::default())
        });
    }

    /// Throws it with a hand's errors of aim, length and line.
    pub(super) fn throw_by_hand(
        &mut self,
        attempt: &mut PuzzleTry,
        stance: &Stance,
        (hand, thrower): (&Hand, &mut HandMemory),
    ) {
        self.throw(attempt, stance, |aim| {
            let (meant, mut habit) = (Attempt::plain(aim, Kind::Baton), Habit::SETTLED);
            // A swing that lets the arm down costs no baton.
            loop {
                let swung = thrower.throw(hand, &meant, Cut::Straight, Control::Crank, &mut habit);
                if let Some(throw) = swung {
                    break throw;
                }
            }
        });
    }

    fn throw(
        &mut self,
        attempt: &mut PuzzleTry,
        stance: &Stance,
        swing: impl FnOnce(Aim) -> Throw,
    ) {
        let Some(lineup) = attempt.lineup() else { return };
        let aim = stance.aim(&lineup);
        let (throw, layout) = (swing(aim), attempt.lawn().layout());
        let arrangement = attempt.lawn().arrangement();
        let conditions =
            Conditions { surface: arrangement.ground.surface(), wind: arrangement.wind };
        let launch = Launch::onto(&throw.delivery, layout.aim_height(aim.to));
        self.simulation.start(layout, lineup.piece, &launch, conditions);
        self.simulation.finish();
        attempt.judge(&self.simulation, stance.loft, throw.legality());
    }

    /// What the last baton met.
    pub(super) fn route(&self) -> &ThrowRoute {
        &self.simulation.outcome().route
    }

    /// The first piece that the last baton hit.
    pub(super) fn first_hit(&self) -> Option<Piece> {
        use kubb::physics::Against;
        let baton = self.simulation.thrown();
        self.simulation.impacts().iter().find_map(|impact| match impact.against {
            Against::Piece(piece) if impact.piece == baton => Some(piece),
            _ => None,
        })
    }

    /// The pieces that move though nothing hits them.
    pub fn unsteady(&mut self, puzzle: &'static Puzzle) -> PieceSet {
        let mut attempt = fresh(puzzle);
        let before = *attempt.lawn().layout();
        self.throw(&mut attempt, &puzzle.arrangement.stance, |aim| {
            let away = Aim { from: Spot::zero(), to: Spot::new(0.0, -pitch::LENGTH), ..aim };
            Throw::new(&away, Kind::Baton, Cut::Straight, Default::default())
        });
        let rest = &self.simulation.outcome().rest;
        let moved = before.placed().filter(|&(piece, pose)| {
            rest[piece].is_none_or(|now| (now.centre - pose.centre).length() > SETTLING)
        });
        moved.map(|(piece, _)| piece).collect()
    }
}

pub(super) fn fresh(puzzle: &'static Puzzle) -> PuzzleTry {
    let mut attempt = PuzzleTry::new();
    attempt.start(puzzle);
    attempt
}

pub(super) fn spot_of(attempt: &PuzzleTry, piece: Piece) -> Option<Spot> {
    attempt.lawn().layout()[piece].map(|pose| pose.spot())
}

/// Of these pieces, the one that is nearest to a spot.
pub(super) fn nearest(attempt: &PuzzleTry, pieces: PieceSet, to: Spot) -> Option<Spot> {
    let spots = pieces.iter().filter_map(|piece| spot_of(attempt, piece));
    spots.min_by(|first, second| first.distance_to(to).total_cmp(&second.distance_to(to)))
}

/// The nearest stance that a player can take, to the centimetre as a file holds it.
pub(super) fn reachable(puzzle: &Puzzle, across: Metres, aim: Spot, loft: Loft) -> Stance {
    // Adding 0 makes -0 print as 0.
    let rounded = |metres: Metres| (metres * 100.0).round() / 100.0 + 0.0;
    let [left, right] = puzzle.arrangement.walk;
    let across = rounded(across.clamp(left, right).clamp(-WALK_LIMIT, WALK_LIMIT));
    let Spot { x, y, .. } = aim.clamp(AIM_NEAREST, AIM_FARTHEST);
    Stance { across, loft, ..Stance::aimed_at(Spot::new(rounded(x), rounded(y))) }
}

/// The same throw, moved over the ground.
pub(super) fn shifted(puzzle: &Puzzle, stance: &Stance, walk: Metres, aim: Offset) -> Stance {
    reachable(puzzle, stance.across + walk, stance.aim + aim, stance.loft)
}

/// How near a try is to three stars, from 0 to 1. Each step nearer is worth more than the last, so
/// that a search prefers a chance of a double to a sure single.
pub(super) fn worth(attempt: &PuzzleTry) -> f32 {
    if attempt.stars() == 3 {
        return 1.0;
    }
    let goal = |(state, is_earned): (GoalState, bool)| match state {
        _ if attempt.is_over() && !is_earned => LOST,
        GoalState::Lost => LOST,
        GoalState::Open => STILL_TO_DO,
        GoalState::Held | GoalState::Met => 1.0,
    };
    let goals: f32 = attempt.states().into_iter().zip(attempt.earned()).map(goal).product();
    goals * STILL_TO_DO.powi(attempt.lawn().left().len() as i32)
}
