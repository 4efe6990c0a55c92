//! Each person's best throws, kept as what went into the physics so that they can be thrown again.

mod lay;
#[cfg(test)]
mod tests;

use core::cmp::Reverse;

use heapless::Vec;

use super::people::{MOST_PEOPLE, PersonId};
use super::seat::Occupant;
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::base::stored;
use crate::base::stored::Blank;
use crate::physics::{Conditions, Delivery, Launch, Simulation};
use crate::world::ground::Ground;
use crate::world::pieces::{Kind, Layout, Outcome, Piece, PieceSet};
use lay::{LONGEST_LAY, Lay};

/// For each person.
pub const FROM_MATCHES: usize = 3;
/// Drills have groups ready made, so their throws are ranked apart. Only the owner plays them.
pub const FROM_DRILLS: usize = 2;
const MOST_EACH: usize = FROM_MATCHES + FROM_DRILLS;
const MOST_THROWS: usize = MOST_PEOPLE * FROM_MATCHES + FROM_DRILLS;
/// Bytes for the layouts of them all. Even the longest leave room for everyone's very best.
const ROOM: usize = (MOST_PEOPLE + 2) * LONGEST_LAY;
/// The most that they add to a save.
pub const LONGEST_STORED: usize = ROOM + MOST_THROWS * 128;

/// The more kubbs the better, and then the longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub kubbs: u8,
    /// From the thrower to the nearest kubb that fell.
    pub decimetres: u8,
}

/// Who threw, where and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Provenance {
    pub person: PersonId,
    /// `None` in a drill.
    pub against: Option<Occupant>,
    pub ground: Ground,
    pub advantage_line: Option<Metres>,
    /// Seconds since 2000-01-01.
    pub date: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestThrow {
    pub provenance: Provenance,
    pub merit: Merit,
    pub delivery: Delivery,
    /// Where the nearest kubb that fell stood.
    pub target: Spot,
    /// The physics has changed since, and no longer ends it as it ended then.
    pub is_outdated: bool,
    baton: Piece,
    wind: Offset,
    lay: Lay,
    fingerprint: u32,
}

impl BestThrow {
    /// The pitch as it was before the throw.
    pub fn lay_out(&self, layout: &mut Layout) {
        self.lay.lay_out(layout);
    }

    /// Starts the throw afresh. `layout` is written over.
    pub fn throw_again(&self, layout: &mut Layout, simulation: &mut Simulation) {
        self.lay_out(layout);
        let conditions = Conditions { surface: self.provenance.ground.surface(), wind: self.wind };
        simulation.start(layout, self.baton, &Launch::of(&self.delivery), conditions);
    }

    /// Whether this is how it ended when it was thrown.
    pub fn ended_as(&self, outcome: &Outcome) -> bool {
        fingerprint(outcome) == self.fingerprint
    }

    /// Throws are ranked among those with the same.
    const fn class(&self) -> (PersonId, bool) {
        self.provenance.class()
    }

    /// One that cannot be replayed is the first to go.
    const fn worth(&self) -> (bool, Merit) {
        (!self.is_outdated, self.merit)
    }
}

impl Provenance {
    const fn class(&self) -> (PersonId, bool) {
        (self.person, self.against.is_some())
    }
}

/// FNV-1a over which pieces went over, and where each came to rest, to the centimetre.
fn fingerprint(outcome: &Outcome) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    for (piece, pose) in outcome.rest.placed() {
        let [x, y, z] = pose.centre.to_array().map(|metres| math::round(metres * 100.0));
        for part in [piece.index() as i32, outcome.levelled[piece].is_some().into(), x, y, z] {
            hash = (hash ^ part as u32).wrapping_mul(0x0100_0193);
        }
    }
    hash
}

/// In the order in which they were thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct BestThrows(Vec<BestThrow, MOST_THROWS>);

impl BestThrows {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub const NONE: Self = Self(Vec::new());

    /// The places of a person's throws: those from matches and then those from drills, each with
    /// the best first.
    pub fn of(&self, person: PersonId) -> Vec<usize, MOST_EACH> {
        let mut places = Vec::<usize, MOST_EACH>::new();
        let order = |place: usize| Reverse((self.0[place].class().1, self.0[place].merit));
        let theirs = (0..self.0.len()).filter(|&place| self.0[place].provenance.person == person);
        for place in theirs.take(MOST_EACH) {
            _ = places.insert(places.partition_point(|&other| order(other) <= order(place)), place);
        }
        places
    }

    pub fn has_any(&self, person: PersonId) -> bool {
        self.0.iter().any(|throw| throw.provenance.person == person)
    }

    pub fn at(&self, place: usize) -> &BestThrow {
        &self.0[place]
    }

    pub fn at_mut(&mut self, place: usize) -> &mut BestThrow {
        &mut self.0[place]
    }

    pub fn forget(&mut self, person: PersonId) {
        self.0.retain(|throw| throw.provenance.person != person);
    }

    /// Keeps the throw that `simulation` has finished, if it is among its thrower's best, and says
    /// whether it is. A baton that fells the king is not: he is either alone or too soon.
    #[inline(never)]
    pub fn offer(
        &mut self,
        provenance: &Provenance,
        delivery: &Delivery,
        felled: PieceSet,
        simulation: &Simulation,
    ) -> bool {
        let (before, baton) = (simulation.released(), simulation.thrown());
        let reach = |spot: &Spot| (*spot - delivery.from).magnitude();
        let spots = felled.iter().filter_map(|kubb| Some(before[kubb]?.spot()));
        let Some(target) = spots.min_by(|a, b| reach(a).total_cmp(&reach(b))) else { return false };
        let decimetres = math::round(reach(&target) * 10.0).min(u8::MAX.into()) as u8;
        let merit = Merit { kubbs: felled.len() as u8, decimetres };
        if baton.kind() != Kind::Baton
            || felled.contains(Piece::KING)
            || !self.make_place(provenance, merit)
            || self.0.push(BestThrow::BLANK).is_err()
        {
            return false;
        }
        let Some(kept) = self.0.last_mut() else { return false };
        (kept.provenance, kept.merit, kept.delivery) = (*provenance, merit, *delivery);
        (kept.target, kept.baton, kept.wind) = (target, baton, simulation.conditions().wind);
        kept.fingerprint = fingerprint(simulation.outcome());
        kept.lay.set(before, baton);
        self.keep_to_room();
        true
    }

    /// Says whether a throw of this merit has a place, dropping a lesser one to make it.
    fn make_place(&mut self, provenance: &Provenance, merit: Merit) -> bool {
        let most = if provenance.against.is_some() { FROM_MATCHES } else { FROM_DRILLS };
        let peers = self.0.iter().enumerate().filter(|(_, it)| it.class() == provenance.class());
        let least = peers.clone().rev().min_by_key(|(_, it)| it.worth());
        match least.filter(|_| peers.count() >= most) {
            None => true,
            Some((place, least)) if least.worth() < (true, merit) => {
                self.drop_at(place);
                true
            }
            Some(_) => false,
        }
    }

    /// Drops the least of the throws that are nobody's very best, until the rest fit.
    fn keep_to_room(&mut self) {
        while self.0.iter().map(|throw| throw.lay.bytes()).sum::<usize>() > ROOM {
            let mut least: Option<(usize, &BestThrow)> = None;
            for (place, throw) in self.0.iter().enumerate() {
                let has_peer =
                    || self.0.iter().filter(|it| it.class() == throw.class()).count() > 1;
                if least.is_none_or(|(_, least)| throw.worth() < least.worth()) && has_peer() {
                    least = Some((place, throw));
                }
            }
            let Some((place, _)) = least else { return };
            self.drop_at(place);
        }
    }

    /// `remove` would return the throw, on the stack.
    fn drop_at(&mut self, place: usize) {
        self.0.drain(place..=place);
    }
}

stored!(struct Merit { 0: kubbs in 1..=crate::world::pieces::KUBBS as u8, 1: decimetres });
stored!(struct Provenance { 0: person, 1: against, 2: ground, 3: advantage_line, 4: date });
stored!(struct BestThrow {
    0: provenance, 1: merit, 2: delivery, 3: target, 4: is_outdated, 5: baton, 6: wind, 7: lay,
    8: fingerprint,
} if |throw| throw.baton.kind() == Kind::Baton);
stored!(struct BestThrows(throws));
