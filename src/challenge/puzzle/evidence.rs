//! How one baton bears on one goal.

use super::{Called, Puzzle, StarGoal, Try};
use crate::base::space::{Magnitude, Metres, Seconds};
use crate::physics::{Against, Impact, Loft, Simulation};
use crate::world::pieces::{Piece, PieceSet};
use crate::world::route::Waypoint;
use crate::world::yard::FixtureSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalState {
    /// Still to do.
    Open,
    /// True so far, but a later baton could spoil it.
    Held,
    Met,
    Lost,
}

impl GoalState {
    pub(super) const fn opening(goal: &StarGoal) -> Self {
        use StarGoal::{Avoid, Lofted, NoBounce, NoMiss, OneAtATime, Spare, Unbroken};
        match goal {
            Spare(_) | Unbroken(_) | Avoid(_) | NoBounce | NoMiss | OneAtATime | Lofted(_) => {
                Self::Held
            }
            _ => Self::Open,
        }
    }
}

/// A legal throw that has come to rest, and the try as it was before it.
pub(super) struct Evidence<'a> {
    pub puzzle: &'a Puzzle,
    pub before: &'a Try,
    pub simulation: &'a Simulation,
    pub loft: Loft,
}

impl Evidence<'_> {
    /// What becomes of a goal that was open or held.
    #[inline(never)]
    pub fn weigh(&self, goal: &StarGoal) -> GoalState {
        use GoalState::{Held, Lost, Met, Open};
        let (before, targets) = (self.before, self.before.targets());
        let felled: PieceSet = Piece::all().filter(|&piece| self.fell(piece).is_some()).collect();
        let (down, scored) = (before.down().union(felled), felled.intersection(targets).len());
        let left = targets.without(down).len();
        let are_down = |pieces: PieceSet| pieces.without(down).is_empty();
        let met_if = |is_done: bool| if is_done { Met } else { Open };
        let held_if = |holds: bool| if holds { Held } else { Lost };
        // What wants a target to fall cannot be done once there are too few.
        let scoring = |is_done: bool, needed: usize| match is_done {
            true if scored >= needed => Met,
            _ if left < needed => Lost,
            _ => Open,
        };
        match *goal {
            StarGoal::FellAll | StarGoal::Within(_) => met_if(left == 0),
            StarGoal::FellSome(some) => met_if(targets.len() - left >= some.into()),
            StarGoal::Fell(Called(pieces, _)) => met_if(are_down(pieces)),
            StarGoal::AtOnce(many) => scoring(true, many.into()),
            StarGoal::Bank(Called(set, _)) => {
                scoring(self.numbers(set).any(|it| self.did_first(touch(it))), 1)
            }
            StarGoal::BankTwice => {
                let is_bank = |it: &Waypoint| matches!(it, Waypoint::Touch(Against::Fixture(_)));
                scoring(self.approach().filter(is_bank).count() > 1, 1)
            }
            StarGoal::Through(Called(set, _)) => {
                scoring(self.numbers(set).all(|it| self.did_first(Waypoint::Through(it))), 1)
            }
            StarGoal::Under(Called(set, _)) => {
                scoring(self.numbers(set).any(|it| self.did_first(Waypoint::Through(it))), 1)
            }
            StarGoal::Over(Called(set, _)) => {
                scoring(self.numbers(set).any(|it| self.did_first(Waypoint::Over(it))), 1)
            }
            StarGoal::Skid(far) => scoring(self.skid().is_some_and(|skid| skid >= far), 1),
            StarGoal::Strike(Called(set, _)) => met_if(self.hits(set)),
            StarGoal::Drive(Called(pieces, _), far) => met_if(self.driven(pieces) >= far),
            StarGoal::Untouched(Called(pieces, _)) if self.touches_standing(pieces) => Lost,
            StarGoal::Untouched(Called(pieces, _)) => met_if(are_down(pieces)),
            StarGoal::InOrder(Called(order, _)) => {
                if order.windows(2).any(|pair| self.falls_before(pair[1], pair[0])) {
                    return Lost;
                }
                met_if(order.iter().all(|&piece| down.contains(piece)))
            }
            StarGoal::First(Called(piece, _)) | StarGoal::Last(Called(piece, _)) => {
                let is_out_of_turn = |other| match goal {
                    StarGoal::First(_) => self.falls_before(other, piece),
                    _ => self.falls_before(piece, other),
                };
                if targets.iter().any(is_out_of_turn) { Lost } else { met_if(down.contains(piece)) }
            }
            StarGoal::Spare(Called(pieces, _)) => held_if(pieces.intersection(down).is_empty()),
            StarGoal::Unbroken(Called(set, _)) => {
                let broken = self.simulation.outcome().rest.broken;
                held_if(!self.numbers(set).any(|number| broken.has_fixture(number)))
            }
            StarGoal::Avoid(Called(set, _)) => held_if(!self.hits(set)),
            StarGoal::NoBounce => {
                let first = self.simulation.landing().map(|landing| landing.against);
                held_if(scored == 0 || matches!(first, Some(Against::Piece(_))))
            }
            StarGoal::NoMiss => held_if(scored > 0),
            StarGoal::OneAtATime => held_if(scored <= 1),
            StarGoal::Lofted(loft) => held_if(self.loft == loft),
        }
    }

    fn fell(&self, piece: Piece) -> Option<Seconds> {
        self.before.felled_at(self.simulation.outcome(), piece)
    }

    /// Whether this throw felled `early` while `late` was still up.
    fn falls_before(&self, early: Piece, late: Piece) -> bool {
        let Some(time) = self.fell(early) else { return false };
        !self.before.down().contains(late) && self.fell(late).is_none_or(|later| time < later)
    }

    fn numbers(&self, set: FixtureSet) -> impl Iterator<Item = u8> {
        let all = self.puzzle.arrangement.yard.fixtures().map(|(number, _)| number);
        all.filter(move |&number| set.contains(number))
    }

    /// The baton's way as far as the first piece that it met and that fell.
    fn approach(&self) -> impl Iterator<Item = Waypoint> {
        self.simulation.outcome().route.iter().take_while(|waypoint| {
            !matches!(*waypoint, Waypoint::Touch(Against::Piece(piece)) if self.fell(piece).is_some())
        })
    }

    fn did_first(&self, waypoint: Waypoint) -> bool {
        self.approach().any(|reached| reached == waypoint)
    }

    fn hits(&self, set: FixtureSet) -> bool {
        self.numbers(set).any(|number| self.simulation.outcome().route.has(touch(number)))
    }

    fn baton_knocks(&self) -> impl Iterator<Item = &Impact> {
        let baton = self.simulation.thrown();
        self.simulation.impacts().iter().filter(move |impact| impact.piece == baton)
    }

    fn touches_standing(&self, pieces: PieceSet) -> bool {
        let standing = pieces.without(self.before.down());
        let touched = self.simulation.outcome().touched.intersection(standing);
        let is_early = |impact: &Impact| {
            matches!(impact.against, Against::Piece(piece) if standing.contains(piece)
                && self.fell(piece).is_none_or(|fell| impact.time < fell))
        };
        !touched.is_empty() && self.baton_knocks().any(is_early)
    }

    /// From where the baton came down to the first piece that it hit.
    fn skid(&self) -> Option<Metres> {
        let hit = self.baton_knocks().find(|impact| matches!(impact.against, Against::Piece(_)))?;
        Some((hit.point.xy() - self.simulation.landing()?.point.xy()).magnitude())
    }

    /// The farthest that any of `pieces` now lies from where it was placed.
    fn driven(&self, pieces: PieceSet) -> Metres {
        let placed = self.puzzle.arrangement.pieces.iter().filter(|it| pieces.contains(it.piece));
        let rest = &self.simulation.outcome().rest;
        let moves =
            placed.filter_map(|it| Some((rest[it.piece]?.spot() - it.placing.spot).magnitude()));
        moves.fold(0.0, f32::max)
    }
}

const fn touch(fixture: u8) -> Waypoint {
    Waypoint::Touch(Against::Fixture(fixture))
}
