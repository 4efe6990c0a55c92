//! The pieces in play, and one step of their motion.

use super::GRAVITY;
use super::body::{self, Build, Motion, ZERO};
use super::clock::{self, TICKS_PER_SECOND, Ticks};
use super::contact::{Contacts, Motions, SKIN};
use super::solver::Solver;
use super::turf::{Conditions, Turf};
use crate::pieces::{Layout, PIECES, PerPiece, Piece, PieceSet, Pose};
use crate::space::{self, Magnitude, Metres, Rotation, Seconds, Vector};

/// Slower than this, in m/s, a piece counts as still.
const STILL_SPEED: f32 = 0.025;
/// How long a well-supported piece must be still before it sleeps.
const REST: Ticks = TICKS_PER_SECOND / 12;
/// The same for a piece that may only be pausing at the top of a tip.
const BALANCED_REST: Ticks = TICKS_PER_SECOND / 2;
/// Overlaps no deeper than this are left alone, which keeps resting contacts steady.
const SLOP: Metres = 0.0005;
/// The fastest that an overlap is eased apart, in m/s.
const EASING_SPEED: f32 = 0.5;

/// What the solver does not need of a body.
#[derive(Clone, Copy)]
pub struct Body {
    pub rotation: Rotation,
    /// The most that any point of its outline moves, in m/s.
    pub speed: f32,
    still: Ticks,
    /// The contacts that it touches at in this step.
    supports: u8,
    /// The pieces that it has contacts with in this step.
    neighbours: PieceSet,
}

impl Body {
    const ASLEEP: Self = Self {
        rotation: space::UNTURNED,
        speed: 0.0,
        still: 0,
        supports: 0,
        neighbours: PieceSet::EMPTY,
    };
}

pub struct World {
    pub motions: Motions,
    pub bodies: PerPiece<Body>,
    pub present: PieceSet,
    pub awake: PieceSet,
    pub contacts: Contacts,
    /// How many pairs the last step looked at closely.
    pub pairs_tested: usize,
    conditions: Conditions,
    solver: Solver,
}

impl World {
    pub const fn new() -> Self {
        Self {
            motions: [Motion::FIXED; PIECES + 1],
            bodies: PerPiece::filled(Body::ASLEEP),
            present: PieceSet::EMPTY,
            awake: PieceSet::EMPTY,
            contacts: Contacts::new(),
            pairs_tested: 0,
            conditions: Conditions::CALM,
            solver: Solver::new(),
        }
    }

    /// Lays the pieces out, all asleep.
    pub fn reset(&mut self, layout: &Layout, conditions: Conditions) {
        (self.present, self.awake) = (PieceSet::EMPTY, PieceSet::EMPTY);
        self.conditions = conditions;
        self.solver.forget();
        for (piece, pose) in layout.placed() {
            self.motions[piece.index()] = Motion::at_rest(Build::of(piece.kind()), pose);
            self.bodies[piece] = Body { rotation: pose.rotation, ..Body::ASLEEP };
            self.present.insert(piece);
        }
    }

    pub fn remove(&mut self, piece: Piece) {
        self.present.remove(piece);
    }

    pub fn wake(&mut self, piece: Piece) {
        self.awake.insert(piece);
    }

    pub fn set_moving(&mut self, piece: Piece, velocity: Vector, spin: Vector) {
        let motion = &mut self.motions[piece.index()];
        (motion.velocity, motion.spin) = (velocity, spin);
        self.bodies[piece].speed = velocity.magnitude() + motion.sweep(Build::of(piece.kind()));
        self.wake(piece);
    }

    pub fn pose(&self, piece: Piece) -> Pose {
        Pose { centre: self.motions[piece.index()].centre, rotation: self.bodies[piece].rotation }
    }

    /// Gives the waking pieces their velocities for this step. Returns the solver's passes.
    pub fn accelerate(&mut self, step: Ticks) -> usize {
        let (step, wind) = (clock::seconds(step), self.conditions.wind.extend(0.0));
        for piece in self.awake.iter() {
            self.motions[piece.index()].fall(Build::of(piece.kind()), wind, step);
        }
        if self.contacts.is_empty() {
            self.solver.forget();
            return 0;
        }
        let turf = Turf::of(self.conditions.surface);
        self.solver.solve(&mut self.contacts, &mut self.motions, turf, step)
    }

    /// Moves the waking pieces on, and puts those that have settled to sleep.
    #[inline(never)]
    pub fn travel(&mut self, step: Ticks) {
        let duration = clock::seconds(step);
        let sunk = self.ease_apart(duration);
        let engaged = self.link();
        let mut restless = sunk;
        for piece in self.awake.iter() {
            let (motion, body) = (&mut self.motions[piece.index()], &mut self.bodies[piece]);
            let build = Build::of(piece.kind());
            motion.coast(&mut body.rotation, duration);
            if !engaged.contains(piece) {
                // Gravity came all at once; in free flight this restores the true parabola.
                motion.centre.z += 0.5 * GRAVITY * duration * duration;
            }
            body.speed = motion.velocity.magnitude() + motion.sweep(build);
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

    /// Notes who touches whom, and returns the pieces that have any contact.
    fn link(&mut self) -> PieceSet {
        for piece in self.awake.iter() {
            (self.bodies[piece].supports, self.bodies[piece].neighbours) = (0, PieceSet::EMPTY);
        }
        let mut engaged = PieceSet::EMPTY;
        for contact in &self.contacts {
            let piece = contact.label.piece;
            let other = contact.label.other.piece();
            for (own, neighbour) in [(Some(piece), other), (other, Some(piece))] {
                let Some(own) = own else { continue };
                let body = &mut self.bodies[own];
                engaged.insert(own);
                body.supports = body.supports.saturating_add(u8::from(contact.gap < SKIN));
                body.neighbours.insert(neighbour.unwrap_or(own));
            }
        }
        engaged
    }

    /// Pieces that touch sleep together or not at all.
    fn sleep_apart_from(&mut self, mut restless: PieceSet) {
        let mut visited = PieceSet::EMPTY;
        while let Some(piece) = restless.without(visited).iter().next() {
            visited.insert(piece);
            restless = restless.union(self.bodies[piece].neighbours);
        }
        for piece in self.awake.without(restless).iter() {
            let motion = &mut self.motions[piece.index()];
            (motion.velocity, motion.spin) = (ZERO, ZERO);
            self.bodies[piece].speed = 0.0;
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
                let (motion, body) = (&mut self.motions[piece.index()], &mut self.bodies[piece]);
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
    pub fn energy(&self) -> f32 {
        let energy = |piece: Piece| self.motions[piece.index()].energy(Build::of(piece.kind()));
        self.present.iter().map(energy).sum()
    }
}
