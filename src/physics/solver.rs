//! Sequential impulses: finds the velocities that keep every contact from closing.

use super::body::{Movement, ZERO};
use super::contact::{Contact, Label, MOST_CONTACTS, Motions, SKIN};
use super::turf::{self, Surroundings};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Seconds, UP, Vector};
use crate::world::fixture_kinds::Material;
use crate::world::pieces::{PIECES, Piece, PieceSet};

/// Slower than this, in m/s, nothing bounces or digs in.
const SLOWEST_BOUNCE: f32 = 0.5;
/// Passes stop once none changes a contact's speed by more than this, in m/s.
const CONVERGED: f32 = 0.001;
/// The most contact updates in a step, over all its passes.
const VISITS: usize = 240;
const FEWEST_PASSES: usize = 5;
const MOST_PASSES: usize = 30;
/// Damps the corrections at the ground. Any value above 0.5 converges, however high the friction.
const STEADYING: f32 = 0.65;
/// A force above this, in newtons, is a knock, and is not used to warm-start the next step.
const HEAVIEST_LOAD: f32 = 40.0;

/// A piece banks off a face whose normal rises less than this, if it comes faster than this in m/s.
const BANKING: (f32, f32) = (0.3, 1.0);
/// It takes about as much from the speed along a wall as the bounce does from the speed at it, so
/// that a piece leaves at nearly the angle at which it came.
const BANKING_FRICTION: f32 = 0.07;

/// The turf's resistance to one piece's turning.
#[derive(Clone, Copy)]
struct Brake {
    arm: Metres,
    /// The arm about the long axis, which adds the resistance to rolling.
    rolling_arm: Metres,
    across: Vector,
    about: f32,
}

pub struct Solver {
    /// The contacts that bore a load in the last step, and their forces.
    labels: heapless::Vec<Label, MOST_CONTACTS>,
    forces: [Vector; MOST_CONTACTS],
    brakes: [Brake; PIECES],
    grounded: PieceSet,
}

impl Solver {
    pub const fn new() -> Self {
        Self {
            labels: heapless::Vec::new(),
            forces: [ZERO; MOST_CONTACTS],
            brakes: [Brake { arm: 0.0, rolling_arm: 0.0, across: ZERO, about: 0.0 }; PIECES],
            grounded: PieceSet::EMPTY,
        }
    }

    pub fn forget(&mut self) {
        self.labels.clear();
    }

    /// Returns the number of passes made.
    pub fn solve(
        &mut self,
        contacts: &mut [Contact],
        motions: &mut Motions,
        around: &Surroundings,
        step: Seconds,
    ) -> usize {
        self.prepare(contacts, motions, around, step);
        self.converge(contacts, motions)
    }

    /// Solves the same step again with no bounce. Returns the number of passes made.
    pub fn deaden(&mut self, contacts: &mut [Contact], motions: &mut Motions) -> usize {
        for contact in contacts.iter_mut() {
            contact.target = contact.target.min(0.0);
        }
        self.converge(contacts, motions)
    }

    #[inline(never)]
    fn converge(&mut self, contacts: &mut [Contact], motions: &mut Motions) -> usize {
        let most = (VISITS / contacts.len().max(1)).clamp(FEWEST_PASSES, MOST_PASSES);
        let mut passes = 0;
        while passes < most {
            passes += 1;
            // The brake comes last, so that it opposes the spin that the step really ends with.
            if relax(contacts, motions).max(self.brake(motions)) < CONVERGED * CONVERGED {
                break;
            }
        }
        passes
    }

    #[inline(never)]
    fn prepare(
        &mut self,
        contacts: &mut [Contact],
        motions: &mut Motions,
        around: &Surroundings,
        step: Seconds,
    ) {
        self.grounded = PieceSet::EMPTY;
        let mut next_load = 0;
        for contact in contacts {
            let fixture = contact.label.other.fixture().map(|number| around.yard.fixture(number));
            let material = fixture.map_or(Material::WOOD, |fixture| fixture.kind.material);
            let is_banked = material.banks && bank(contact, motions, step);
            let Contact { normal, closing, gap, .. } = *contact;
            let turf = around.under(contact.label.piece);
            let helper = if normal.z.abs() < 0.7 { UP } else { Vector::new(1.0, 0.0, 0.0) };
            let tangent = normal.cross(helper).unit_or(UP);
            let across = normal.cross(tangent);
            let sliding = contact.mobility(motions, tangent).max(contact.mobility(motions, across));
            let mut pressing = contact.mobility(motions, normal);

            let strikes = is_banked || is_strike(contact, step);
            let mut restitution = turf.restitution;
            if contact.is_on_ground() {
                let dig = if strikes { turf::dig(closing) } else { 0.0 };
                let piece = contact.label.piece;
                let travel = motions[piece].velocity.xy().magnitude();
                contact.friction = turf.friction + turf.plough * dig;
                // With high friction, the friction impulse can lift the point more than the normal
                // impulse presses it, and the passes would oscillate. Smaller corrections converge.
                let linear = motions[piece].inverse_mass;
                let lift = math::sqrt(((pressing - linear) * (sliding - linear)).max(0.0));
                pressing = pressing.max(STEADYING * (pressing + contact.friction * lift));
                let arm = turf.dent * dig + turf.tumble_drag * travel.min(2.0);
                self.ground(piece, arm, turf.rolling * around.builds[piece].radius);
            } else if is_banked {
                (contact.friction, restitution) = (BANKING_FRICTION, material.restitution);
            } else {
                contact.friction = material.friction;
                if strikes {
                    (contact.friction, restitution) = turf.knock(material, normal.z);
                }
            }
            (contact.normal_mass, contact.sliding_mass) = (1.0 / pressing, 1.0 / sliding);
            contact.target = if strikes { restitution * closing } else { -gap.max(0.0) / step };
            self.recall(contact, motions, step, &mut next_load);
        }
    }

    fn ground(&mut self, piece: Piece, arm: Metres, rolling: Metres) {
        let brake = &mut self.brakes[piece.index()];
        if !self.grounded.contains(piece) || arm > brake.arm {
            *brake = Brake { arm, rolling_arm: arm + rolling, across: ZERO, about: 0.0 };
        }
        self.grounded.insert(piece);
    }

    /// Contacts keep their order from step to step, so each search starts where the last ended.
    fn recall(
        &self,
        contact: &mut Contact,
        motions: &mut Motions,
        step: Seconds,
        next: &mut usize,
    ) {
        if contact.gap > SKIN {
            return;
        }
        let mut order = (*next..self.labels.len()).chain(0..*next);
        let Some(found) = order.find(|&index| self.labels[index] == contact.label) else { return };
        *next = found + 1;
        let impulse = self.forces[found] * step;
        let press = impulse.dot(contact.normal);
        if press > 0.0 {
            (contact.press, contact.grip) = (press, impulse - contact.normal * press);
            contact.push(motions, impulse);
            if contact.is_on_ground() {
                motions[contact.label.piece].borne += press;
            }
        }
    }

    /// Keeps the force that a contact bore, for the next step to start from.
    pub fn remember(&mut self, contact: &Contact, step: Seconds) {
        let index = self.labels.len();
        if contact.press < HEAVIEST_LOAD * step && self.labels.push(contact.label).is_ok() {
            self.forces[index] = (contact.normal * contact.press + contact.grip) * (1.0 / step);
        }
    }

    /// Returns the square of the largest change of speed that it made.
    #[inline(never)]
    fn brake(&mut self, motions: &mut Motions) -> f32 {
        let mut largest = 0f32;
        for piece in self.grounded.iter() {
            largest = largest.max(self.brakes[piece.index()].apply(&mut motions[piece]));
        }
        largest
    }
}

impl Brake {
    fn apply(&mut self, motion: &mut Movement) -> f32 {
        /// Turns a change of spin into a speed at a typical distance from the centre.
        const TYPICAL_ARM: Metres = 0.05;
        let inverse_about = motion.inverse_across + motion.inverse_extra;
        let roll = motion.spin.dot(motion.axis);
        let tumble = motion.spin - motion.axis * roll;
        let borne = motion.borne.max(0.0);
        let most = self.rolling_arm * borne;
        let about = (self.about - roll / inverse_about).max(-most).min(most);
        let across = within(self.across - tumble * (1.0 / motion.inverse_across), self.arm * borne);
        let change = (across - self.across) * motion.inverse_across
            + motion.axis * ((about - self.about) * inverse_about);
        motion.spin += change;
        (self.across, self.about) = (across, about);
        change.square_length() * (TYPICAL_ARM * TYPICAL_ARM)
    }
}

#[inline(always)]
fn is_strike(contact: &Contact, step: Seconds) -> bool {
    contact.closing > SLOWEST_BOUNCE && contact.gap < SKIN + contact.closing * step * 0.5
}

/// Makes a knock on a wall act through the piece's middle, if it is one to bank. A real baton that
/// comes end first clatters off at any angle, which no player could plan for.
#[inline(never)]
fn bank(contact: &mut Contact, motions: &Motions, step: Seconds) -> bool {
    let motion = &motions[contact.label.piece];
    let closing = -motion.velocity.dot(contact.normal);
    let banks =
        is_strike(contact, step) && contact.normal.z.abs() < BANKING.0 && closing > BANKING.1;
    if banks {
        (contact.point, contact.closing) = (motion.centre, closing);
    }
    banks
}

/// One pass over the contacts. Returns the square of the largest change of speed that it made.
///
/// It calls nothing: three functions in one loop can evict each other from the two-way code cache.
#[inline(never)]
fn relax(contacts: &mut [Contact], motions: &mut Motions) -> f32 {
    let mut largest = 0f32;
    for contact in contacts {
        let normal = contact.normal;
        let shortfall = contact.target - contact.velocity(motions).dot(normal);
        if shortfall <= 0.0 && contact.press == 0.0 {
            continue;
        }
        let press = (contact.press + shortfall * contact.normal_mass).max(0.0);
        let pressed = press - contact.press;
        contact.push(motions, normal * pressed);

        let velocity = contact.velocity(motions);
        let slip = velocity - normal * velocity.dot(normal);
        let grip = within(contact.grip - slip * contact.sliding_mass, contact.friction * press);
        let gripped = grip - contact.grip;
        contact.push(motions, gripped);

        (contact.press, contact.grip) = (press, grip);
        if contact.is_on_ground() {
            motions[contact.label.piece].borne += pressed;
        }
        let change = pressed * pressed + gripped.square_length();
        largest = largest.max(change / (contact.normal_mass * contact.normal_mass));
    }
    largest
}

#[inline(always)]
fn within(vector: Vector, length: f32) -> Vector {
    let square = vector.square_length();
    if square > length * length { vector * (length / math::sqrt(square)) } else { vector }
}
