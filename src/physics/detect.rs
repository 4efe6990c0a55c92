//! Finds the contacts of the moving pieces, wakes what they touch, and says how long a step is safe.

use super::body::Collider;
use super::clock::{self, TICK, Ticks};
use super::contact::{Contact, Other, SKIN, Sink, Touch};
use super::fixed::{AnyCollider, Clearing};
use super::world::World;
use super::{boxes, cylinders, rods};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Seconds, UP};
use crate::world::pieces::{PerPiece, Piece, PieceSet};

/// Near each other, two things move no farther than this in a step: less than any piece is thick.
const STRIDE: Metres = 0.03;
/// A knock this fast, in m/s, is stepped up to exactly and then given a step of its own.
const HARD_KNOCK: f32 = 2.0;

/// A knock within the step may speed a point up, so a contact is kept as if it were closing faster
/// by this share of its pieces' speed.
const ALLOWANCE: f32 = 0.3;

/// A piece against a cylinder is counted as this many pairs of effort.
const DRUM_TESTS: usize = 4;
/// And a rod against a box as this many.
const ROD_TESTS: usize = 2;

/// The step that is being planned.
struct StepPlan {
    /// It shortens as the search goes on, and so do the margins.
    step: Seconds,
    /// For each piece, the fastest knock that other wood may give it.
    jolts: PerPiece<f32>,
}

impl StepPlan {
    fn limit_travel(&mut self, distance: Metres, speed: f32) {
        if speed * self.step > distance {
            self.step = (distance / speed).max(TICK);
        }
    }
}

/// Two things that may meet, and the most speed that they can have towards each other.
struct Pair {
    piece: Piece,
    other: Other,
    speed: f32,
}

impl World {
    /// Fills the list of contacts, and returns the length of the step, at most `longest`.
    #[inline(never)]
    pub fn detect(&mut self, longest: Ticks) -> Ticks {
        let plan = &mut StepPlan { step: clock::seconds(longest), jolts: PerPiece::filled(0.0) };
        self.contacts.clear();
        self.pairs_tested = 0;
        self.awake = self.awake.union(core::mem::take(&mut self.unsettled));
        let mut done = PieceSet::EMPTY;
        // The fastest piece goes first, since it is the likeliest to shorten the step.
        let mut next = Some(self.fastest).filter(|&piece| self.awake.contains(piece));
        while let Some(piece) = next.take().or_else(|| self.awake.without(done).iter().next()) {
            done.insert(piece);
            self.meet_wood(piece, self.present.without(done), plan);
        }
        for piece in self.awake.iter() {
            self.meet_ground(piece, plan);
        }
        ((plan.step * (1.0 / TICK) + 0.01) as Ticks).clamp(1, longest)
    }

    fn meet_wood(&mut self, piece: Piece, others: PieceSet, plan: &mut StepPlan) {
        let (centre, speed) = (self.motions[piece].centre, self.bodies[piece].speed);
        let reach = self.builds[piece].reach + SKIN;
        for other in others.iter() {
            let speed = speed + self.bodies[other].speed;
            let reach = reach + self.builds[other].reach + speed * plan.step;
            if (self.motions[other].centre - centre).square_length() < reach * reach {
                // Order the pair by number, whichever woke first, so that a contact keeps its label
                // between steps.
                let (piece, other) = (piece.min(other), Other::of(piece.max(other)));
                self.meet(&Pair { piece, other, speed }, plan);
            }
        }
        if !self.clearings[piece].holds(centre.xy(), reach + speed * plan.step) {
            self.meet_fixtures(piece, reach, plan);
        }
    }

    /// Also finds how far the piece can move before fixtures need testing again.
    #[inline(never)]
    fn meet_fixtures(&mut self, piece: Piece, reach: Metres, plan: &mut StepPlan) {
        let (centre, speed) = (self.motions[piece].centre.xy(), self.bodies[piece].speed);
        let mut room = Metres::MAX;
        for (number, fixture) in self.yard.fixtures() {
            let (square, radius) = fixture.whole().footprint_from(centre);
            room = room.min(math::sqrt(square) - radius);
            let limit = reach + radius + speed * plan.step;
            if square >= limit * limit {
                continue;
            }
            for part in 0..fixture.part_count() {
                if self.may_touch(piece, (number, part), reach + speed * plan.step) {
                    self.meet(&Pair { piece, other: Other::of_part(number, part), speed }, plan);
                }
            }
        }
        self.clearings[piece] = Clearing { centre, radius: room };
    }

    /// Whether a part is there, and within `reach` of a piece's middle.
    #[inline(never)]
    fn may_touch(&self, piece: Piece, (number, part): (u8, u8), reach: Metres) -> bool {
        let (fixture, centre) = (self.yard.fixture(number), self.motions[piece].centre);
        let is_gone = fixture.is_glass(part) && self.broken.has_fixture(number);
        let part = fixture.part(part);
        !is_gone
            && (part.lift - reach..part.top() + reach).contains(&centre.z)
            && part.is_within(reach, centre.xy())
    }

    #[inline(never)]
    fn meet(&mut self, pair: &Pair, plan: &mut StepPlan) {
        let own = self.solid(pair.piece);
        let theirs = match (pair.other.piece(), pair.other.part()) {
            (Some(other), _) => AnyCollider::Usual(self.solid(other)),
            (_, Some((number, part))) => AnyCollider::of(&self.yard.fixture(number).part(part)),
            (None, None) => return,
        };
        let margin = (pair.speed * plan.step).min(STRIDE) + SKIN;
        let sink: Sink = &mut |touch| self.add(pair, touch, plan);
        let (distance, tests) = match &theirs {
            AnyCollider::Usual(theirs) => {
                let tests = if own.is_round() == theirs.is_round() { 1 } else { ROD_TESTS };
                (between(&own, theirs, margin, sink), tests)
            }
            AnyCollider::Drum(drum) => (cylinders::between(&own, drum, margin, sink), DRUM_TESTS),
        };
        plan.limit_travel(distance.max(STRIDE), pair.speed);
        self.pairs_tested += tests;
    }

    fn meet_ground(&mut self, piece: Piece, plan: &mut StepPlan) {
        // A knock on one end of a piece can throw the other down twice as fast.
        let jolt = 2.0 * plan.jolts[piece];
        let (motion, build) = (&self.motions[piece], self.builds[piece]);
        let sinking = self.bodies[piece].sweep + (-motion.velocity.z).max(0.0);
        let margin = (sinking + jolt) * plan.step + SKIN;
        if motion.centre.z < build.reach + margin {
            plan.limit_travel(2.0 * STRIDE, sinking);
            let pair = Pair { piece, other: Other::GROUND, speed: 2.0 * (sinking + jolt) };
            on_ground(&self.solid(piece), margin, &mut |touch| self.add(&pair, touch, plan));
        }
    }

    #[inline(never)]
    fn add(&mut self, pair: &Pair, touch: &Touch, plan: &mut StepPlan) {
        let contact = Contact::new(pair.piece, pair.other, touch, &self.motions);
        let closing = contact.closing.max(0.0);
        if closing > HARD_KNOCK {
            plan.limit_travel(touch.gap, closing);
        }
        if touch.gap > SKIN + (closing + ALLOWANCE * pair.speed) * plan.step {
            return;
        }
        if let Some(other) = pair.other.piece() {
            for piece in [pair.piece, other] {
                self.awake.insert(piece);
                plan.jolts[piece] = plan.jolts[piece].max(closing);
            }
        }
        let _ = self.contacts.push(contact);
    }

    pub fn solid(&self, piece: Piece) -> Collider {
        let centre = self.motions[piece].centre;
        Collider::new(self.builds[piece], centre, &self.bodies[piece].rotation)
    }

    /// Whether a piece lies or stands flat on the ground, where it needs nothing else to hold it.
    pub fn is_flat_on_ground(&self, piece: Piece) -> bool {
        let solid = self.solid(piece);
        let (mut points, mut sunk) = (0, false);
        on_ground(&solid, SKIN, &mut |touch| {
            points += 1;
            sunk |= touch.gap < -SKIN;
        });
        let on_side = solid.is_round() && solid.axes[2].cross(UP).magnitude() > 0.5;
        !sunk && points >= if on_side { 2 } else { 4 }
    }
}

fn on_ground(solid: &Collider, margin: Metres, sink: Sink) {
    if solid.is_round() {
        rods::on_ground(solid, margin, sink);
    } else {
        boxes::on_ground(solid, margin, sink);
    }
}

fn between(first: &Collider, second: &Collider, margin: Metres, sink: Sink) -> Metres {
    if first.is_round() {
        rods::between(first, second, 1.0, margin, sink)
    } else if second.is_round() {
        rods::between(second, first, -1.0, margin, sink)
    } else {
        boxes::between(first, second, margin, sink)
    }
}
