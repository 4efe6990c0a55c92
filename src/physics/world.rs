//! The pieces and fixtures in play, and one step of their motion.

use super::GRAVITY;
use super::body::{self, Build, Movement, ZERO};
use super::clock::{self, TICKS_PER_SECOND, Ticks};
use super::contact::{Contacts, MOST_CONTACTS, Motions, SKIN};
use super::fixed::Clearing;
use super::solver::Solver;
use super::turf::{Conditions, Surroundings, Turf};
use crate::base::space::{self, Magnitude, Metres, Rotation, Seconds, Vector};
use crate::world::fixture_kinds::{FixtureForm, FixtureShape};
use crate::world::pieces::{Kind, Layout, PerPiece, Piece, PieceSet, Pose};
use crate::world::yard::{Breakage, Yard};

/// Slower than this, in m/s, a piece counts as still.
const STILL_SPEED: f32 = 0.025;
/// How long a well-supported piece must be still before it sleeps.
const REST: Ticks = TICKS_PER_SECOND / 12;
/// The same for a piece that may only be pausing at the top of a tip.
const BALANCED_REST: Ticks = TICKS_PER_SECOND / 2;
/// Every hard knock falls in a step no longer than this.
const KNOCK_STEP: Seconds = 0.002;
/// Overlaps no deeper than this are left alone, which keeps resting contacts steady.
const SLOP: Metres = 0.0005;
/// The fastest that an overlap is eased apart, in m/s.
const EASING_SPEED: f32 = 0.5;
/// A piece that rests on wood or fixtures alone, slower than this in m/s, loses its spin at this rate a second.
/// Smooth shapes would roll and seesaw there for ever.
const PERCHED_SPEED: f32 = 0.3;
const PERCHED_DRAG: f32 = 5.0;
/// No gust reaches a piece whose middle is lower than this, or one that touches anything.
const SHELTERED: Metres = 0.1;

/// What the solver does not need of a body.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Body {
    pub rotation: Rotation,
    /// The most that any point of its outline moves, in m/s.
    pub speed: f32,
    /// The part of that which comes from turning.
    pub sweep: f32,
    still: Ticks,
    /// The contacts that it touches at in this step.
    supports: u8,
    /// The pieces that it has contacts with in this step. Its own bit means the ground or a post.
    neighbours: PieceSet,
}

impl Body {
    const ASLEEP: Self = Self {
        rotation: space::UNTURNED,
        speed: 0.0,
        sweep: 0.0,
        still: 0,
        supports: 0,
        neighbours: PieceSet::EMPTY,
    };

    fn gauge(&mut self, motion: &Movement, build: &Build) {
        self.sweep = motion.sweep(build);
        self.speed = motion.velocity.magnitude() + self.sweep;
    }
}

pub struct World {
    pub motions: Motions,
    pub bodies: PerPiece<Body>,
    pub builds: PerPiece<&'static Build>,
    pub yard: &'static Yard,
    pub broken: Breakage,
    pub clearings: PerPiece<Clearing>,
    pub present: PieceSet,
    pub awake: PieceSet,
    /// Those that wake at the start of the next step.
    pub unsettled: PieceSet,
    pub fastest: Piece,
    pub contacts: Contacts,
    /// The places in `contacts` of those that pressed in this step while closing.
    pub knocks: heapless::Vec<u8, MOST_CONTACTS>,
    /// The pieces that have any contact in this step.
    engaged: PieceSet,
    overlaps: bool,
    /// How many pairs the last step looked at closely.
    pub pairs_tested: usize,
    conditions: Conditions,
    solver: Solver,
}

impl World {
    pub const fn new() -> Self {
        Self {
            motions: PerPiece::filled(Movement::NONE),
            bodies: PerPiece::filled(Body::ASLEEP),
            builds: PerPiece::filled(Build::of(Kind::Kubb)),
            yard: Yard::PITCH,
            broken: Breakage::NONE,
            unsettled: PieceSet::EMPTY,
            clearings: PerPiece::filled(Clearing::NONE),
            present: PieceSet::EMPTY,
            awake: PieceSet::EMPTY,
            fastest: Piece::kubb(0),
            contacts: Contacts::new(),
            knocks: heapless::Vec::new(),
            engaged: PieceSet::EMPTY,
            overlaps: false,
            pairs_tested: 0,
            conditions: Conditions::CALM,
            solver: Solver::new(),
        }
    }

    /// Lays the pieces out, all asleep.
    pub fn reset(&mut self, layout: &Layout, conditions: Conditions) {
        (self.present, self.awake) = (PieceSet::EMPTY, PieceSet::EMPTY);
        (self.conditions, self.fastest) = (conditions, Piece::kubb(0));
        (self.yard, self.broken, self.unsettled) = (layout.yard, layout.broken, PieceSet::EMPTY);
        (self.clearings, self.engaged) = (PerPiece::filled(Clearing::NONE), PieceSet::EMPTY);
        self.solver.forget();
        for (piece, pose) in layout.placed() {
            self.builds[piece] =
                self.yard.prop(piece).map_or(Build::of(piece.kind()), Build::of_prop);
            self.motions[piece] = Movement::at_rest(self.builds[piece], pose);
            self.bodies[piece] = Body { rotation: pose.rotation, ..Body::ASLEEP };
            self.present.insert(piece);
        }
    }

    /// The cost of the step just taken, fitted to the modelled Rev A.
    pub fn effort(&self, passes: usize) -> u32 {
        // In a yard even a step in the open air is too much code for the cache.
        let code = match (self.contacts.is_empty(), self.yard.is_pitch()) {
            (true, true) => 90,
            (true, false) => 240,
            (false, true) => 500,
            (false, false) => 540,
        };
        let contacts = self.contacts.len() * (20 + 3 * passes);
        (code + 25 * self.awake.len() + 30 * self.pairs_tested + contacts) as u32
    }

    pub fn wake(&mut self, piece: Piece) {
        self.awake.insert(piece);
    }

    pub fn set_moving(&mut self, piece: Piece, velocity: Vector, spin: Vector) {
        let motion = &mut self.motions[piece];
        (motion.velocity, motion.spin) = (velocity, spin);
        self.bodies[piece].gauge(motion, self.builds[piece]);
        self.wake(piece);
    }

    pub fn pose(&self, piece: Piece) -> Pose {
        Pose { centre: self.motions[piece].centre, rotation: self.bodies[piece].rotation }
    }

    /// Gives the waking pieces their velocities for this step. Returns the solver's passes.
    pub fn accelerate(&mut self, step: Ticks) -> usize {
        let (step, yard) = (clock::seconds(step), self.yard);
        let turf = Turf::of(self.conditions.surface);
        let mut around = Surroundings { turf, on_ice: PieceSet::EMPTY, yard, builds: &self.builds };
        for piece in self.awake.iter() {
            let (motion, build) = (&mut self.motions[piece], self.builds[piece]);
            let mut wind = self.conditions.wind;
            if !yard.patches().is_empty() {
                if yard.is_icy(motion.centre.xy()) {
                    around.on_ice.insert(piece);
                }
                if motion.centre.z > SHELTERED && !self.engaged.contains(piece) {
                    wind += yard.gust_at(motion.centre.xy());
                }
            }
            around.under(piece).brush(motion, build, step);
            motion.fall(build, wind.extend(0.0), step);
            let body = &mut self.bodies[piece];
            if body.supports > 0 && !body.neighbours.contains(piece) && body.speed < PERCHED_SPEED {
                motion.spin *= 1.0 / (1.0 + PERCHED_DRAG * step);
            }
            (body.supports, body.neighbours) = (0, PieceSet::EMPTY);
        }
        (self.engaged, self.overlaps) = (PieceSet::EMPTY, false);
        self.knocks.clear();
        if self.contacts.is_empty() {
            self.solver.forget();
            return 0;
        }
        // A piece wedged between others can gain energy by bouncing, so such a step is solved again
        // with no bounce.
        let before = (step <= KNOCK_STEP).then(|| self.energy_of(self.awake));
        let mut passes = self.solver.solve(&mut self.contacts, &mut self.motions, &around, step);
        if before.is_some_and(|before| self.energy_of(self.awake) > before) {
            passes += self.solver.deaden(&mut self.contacts, &mut self.motions);
        }
        for piece in self.awake.iter() {
            around.under(piece).give_way(&mut self.motions[piece]);
        }
        self.review(step);
        passes
    }

    /// Moves the waking pieces on, and puts those that have settled to sleep.
    #[inline(never)]
    pub fn travel(&mut self, step: Ticks) {
        let duration = clock::seconds(step);
        let mut restless = if self.overlaps { self.ease_apart(duration) } else { PieceSet::EMPTY };
        let mut top_speed = 0.0;
        for piece in self.awake.iter() {
            let (motion, body) = (&mut self.motions[piece], &mut self.bodies[piece]);
            let build = self.builds[piece];
            motion.coast(&mut body.rotation, duration);
            if !self.engaged.contains(piece) {
                // The step's gravity was applied at its start. In free flight this corrects the
                // path to a true parabola.
                motion.centre.z += 0.5 * GRAVITY * duration * duration;
            }
            body.gauge(motion, build);
            if body.speed > top_speed {
                (top_speed, self.fastest) = (body.speed, piece);
            }
            let rim_speed = motion.spin.dot(motion.axis).abs() * build.radius;
            let is_still = body.speed.max(rim_speed) < STILL_SPEED;
            body.still = if is_still { body.still.saturating_add(step) } else { 0 };
            let needed = if build.radius > 0.0 { 2 } else { 3 };
            if body.still < if body.supports >= needed { REST } else { BALANCED_REST } {
                restless.insert(piece);
            }
        }
        if restless != self.awake {
            self.sleep_apart_from(restless);
        }
    }

    /// Takes all that later stages need from the contacts in one pass, since they overflow the cache.
    #[inline(never)]
    fn review(&mut self, step: Seconds) {
        self.solver.forget();
        for (index, contact) in (0..).zip(&self.contacts) {
            let mut link = |own: Piece, neighbour: Option<Piece>| {
                let body = &mut self.bodies[own];
                self.engaged.insert(own);
                body.supports += u8::from(contact.gap < SKIN);
                if let Some(neighbour) = neighbour {
                    body.neighbours.insert(neighbour);
                }
            };
            let (piece, other) = (contact.label.piece, contact.label.other.piece());
            let is_perch = contact.label.other.fixture().is_some_and(|number| {
                self.yard.fixture(number).kind.form != FixtureForm::Whole(FixtureShape::Post)
            });
            link(piece, (!is_perch).then_some(other.unwrap_or(piece)));
            if let Some(other) = other {
                link(other, Some(piece));
            }
            self.overlaps |= contact.gap < -SLOP;
            if contact.press > 0.0 {
                self.solver.remember(contact, step);
                if contact.closing > STILL_SPEED {
                    let _ = self.knocks.push(index);
                }
            }
        }
    }

    /// Pieces that touch sleep together or not at all.
    #[inline(never)]
    fn sleep_apart_from(&mut self, mut restless: PieceSet) {
        let mut visited = PieceSet::EMPTY;
        while let Some(piece) = restless.without(visited).iter().next() {
            visited.insert(piece);
            restless = restless.union(self.bodies[piece].neighbours);
        }
        for piece in self.awake.without(restless).iter() {
            let motion = &mut self.motions[piece];
            (motion.velocity, motion.spin) = (ZERO, ZERO);
            (self.bodies[piece].speed, self.bodies[piece].sweep) = (0.0, 0.0);
        }
        self.awake = restless;
    }

    /// Moves overlapping pieces apart without giving them speed, so that no overlap can explode.
    /// Returns those that are still too deep in something to sleep.
    #[inline(never)]
    fn ease_apart(&mut self, duration: Seconds) -> PieceSet {
        let mut sunk = PieceSet::EMPTY;
        for contact in self.contacts.iter().filter(|contact| contact.gap < -SLOP) {
            let distance = ((-contact.gap - SLOP) * 0.25).min(EASING_SPEED * duration);
            let shove = contact.normal * (distance * contact.normal_mass);
            let label = contact.label;
            for (piece, shove) in [(Some(label.piece), shove), (label.other.piece(), -shove)] {
                let Some(piece) = piece else { continue };
                let (motion, body) = (&mut self.motions[piece], &mut self.bodies[piece]);
                let turn = motion.spin_from((contact.point - motion.centre).cross(shove));
                motion.centre += shove * motion.inverse_mass;
                body.rotation = body::turned(&body.rotation, turn);
                if contact.gap < -SKIN {
                    sunk.insert(piece);
                }
            }
        }
        sunk
    }

    /// In joules, counting height from the ground.
    #[inline(never)]
    pub fn energy_of(&self, pieces: PieceSet) -> f32 {
        let energy = |piece: Piece| self.motions[piece].energy(self.builds[piece]);
        pieces.iter().map(energy).sum()
    }
}
