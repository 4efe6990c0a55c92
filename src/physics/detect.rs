//! Finds the contacts of the moving pieces, wakes what they touch, and says how long a step is safe.

use super::body::{Build, Solid};
use super::clock::{self, TICK, Ticks};
use super::contact::{Contact, Other, SKIN, Sink, Touch};
use super::world::World;
use super::{boxes, rods};
use crate::pieces::{Piece, PieceSet};
use crate::pitch;
use crate::space::{Magnitude, Metres, Seconds, Spot, UP, Vector};

/// Near each other, two things move no farther than this in a step: less than any piece is thick.
const STRIDE: Metres = 0.03;
/// A knock this fast, in m/s, is stepped up to exactly and then given a step of its own.
const HARD_KNOCK: f32 = 2.0;

/// The step that is being planned.
struct Plan {
    longest: Seconds,
    safe: Seconds,
}

impl Plan {
    /// How near two things with this relative speed must be for their contacts to matter.
    fn margin(&self, speed: f32) -> Metres {
        (speed * self.longest).min(STRIDE) + SKIN
    }

    fn limit_travel(&mut self, distance: Metres, speed: f32) {
        if speed * self.safe > distance {
            self.safe = distance / speed;
        }
    }
}

impl World {
    /// Fills the list of contacts, and returns the length of the step, at most `longest`.
    pub fn detect(&mut self, longest: Ticks) -> Ticks {
        let mut plan = Plan { longest: clock::seconds(longest), safe: clock::seconds(longest) };
        self.contacts.clear();
        self.pairs_tested = 0;
        let mut done = PieceSet::EMPTY;
        while let Some(piece) = self.awake.without(done).iter().next() {
            done.insert(piece);
            self.meet_pieces(piece, self.present.without(done), &mut plan);
        }
        for piece in self.awake.iter() {
            self.meet_ground(piece, &mut plan);
        }
        for contact in self.contacts.iter().filter(|contact| contact.closing > HARD_KNOCK) {
            plan.limit_travel(contact.gap.max(0.0), contact.closing);
        }
        ((plan.safe * (1.0 / TICK) + 0.01) as Ticks).clamp(1, longest)
    }

    #[inline(never)]
    fn meet_pieces(&mut self, piece: Piece, others: PieceSet, plan: &mut Plan) {
        let body = &self.bodies[piece];
        let (centre, speed) = (self.motions[piece.index()].centre, body.speed);
        let reach = Build::of(piece.kind()).reach + SKIN;
        let solid = self.solid(piece);
        for other in others.iter() {
            let speed = speed + self.bodies[other].speed;
            let reach = reach + Build::of(other.kind()).reach + speed * plan.longest;
            if (self.motions[other.index()].centre - centre).square_length() > reach * reach {
                continue;
            }
            let before = self.contacts.len();
            // The lower number comes first whichever woke first, so that labels last.
            let theirs = self.solid(other);
            let (first, second) = if piece < other { (&solid, &theirs) } else { (&theirs, &solid) };
            self.meet(piece.min(other), first, Other::of(piece.max(other)), second, speed, plan);
            if self.contacts.len() > before {
                self.wake(other);
            }
        }
        let stake = nearest_stake(centre.xy());
        let reach = reach + pitch::STAKE_RADIUS + speed * plan.longest;
        if (stake - centre.xy()).square_length() < reach * reach {
            self.meet(piece, &solid, Other::STAKE, &stake_at(stake), speed, plan);
        }
    }

    #[inline(never)]
    fn meet(
        &mut self,
        piece: Piece,
        own: &Solid,
        other: Other,
        theirs: &Solid,
        speed: f32,
        plan: &mut Plan,
    ) {
        let distance =
            between(own, theirs, plan.margin(speed), &mut |touch| self.add(piece, other, &touch));
        plan.limit_travel(distance.max(STRIDE), speed);
        self.pairs_tested += 1;
    }

    #[inline(never)]
    fn meet_ground(&mut self, piece: Piece, plan: &mut Plan) {
        let (motion, build) = (&self.motions[piece.index()], Build::of(piece.kind()));
        let sinking = motion.sweep(build) + (-motion.velocity.z).max(0.0);
        let margin = sinking * plan.longest + SKIN;
        if motion.centre.z < build.reach + margin {
            plan.limit_travel(2.0 * STRIDE, sinking);
            let solid = self.solid(piece);
            on_ground(&solid, margin, &mut |touch| self.add(piece, Other::GROUND, &touch));
        }
    }

    #[inline(never)]
    fn add(&mut self, piece: Piece, other: Other, touch: &Touch) {
        let _ = self.contacts.push(Contact::new(piece, other, touch, &self.motions));
    }

    pub fn solid(&self, piece: Piece) -> Solid {
        let centre = self.motions[piece.index()].centre;
        Solid::new(Build::of(piece.kind()), centre, &self.bodies[piece].rotation)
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

fn on_ground(solid: &Solid, margin: Metres, sink: Sink) {
    if solid.is_round() {
        rods::on_ground(solid, margin, sink);
    } else {
        boxes::on_ground(solid, margin, sink);
    }
}

fn between(first: &Solid, second: &Solid, margin: Metres, sink: Sink) -> Metres {
    if first.is_round() {
        rods::between(first, second, 1.0, margin, sink)
    } else if second.is_round() {
        rods::between(second, first, -1.0, margin, sink)
    } else {
        boxes::between(first, second, margin, sink)
    }
}

fn nearest_stake(spot: Spot) -> Spot {
    let from_centre = spot.y - pitch::CENTRE_LINE;
    let at_end = from_centre.abs() > pitch::CENTRE_LINE / 2.0;
    let along = if at_end { pitch::CENTRE_LINE.copysign(from_centre) } else { 0.0 };
    Spot::new(pitch::HALF_WIDTH.copysign(spot.x), pitch::CENTRE_LINE + along)
}

/// A stake reaches as far below the ground as above, so that nothing finds its lower end.
fn stake_at(spot: Spot) -> Solid {
    Solid {
        centre: spot.extend(0.0),
        axes: [Vector::new(1.0, 0.0, 0.0), Vector::new(0.0, 1.0, 0.0), UP],
        core: [0.0, 0.0, pitch::STAKE_HEIGHT - pitch::STAKE_RADIUS],
        radius: pitch::STAKE_RADIUS,
    }
}
