//! Tidying after a throw: judging how a piece rests, standing it back, and shifting loose wood.

use super::game::{Game, PieceRole};
use super::outline::{self, Obstacles, Outline};
use super::verdict::{Reason, Verdict};
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Offset, Radians, Seconds, Spot};
use crate::world::pieces::{Kind, Outcome, PIECES, Piece, PieceSet, Pose};

/// The sine of the tilt, about 3 degrees, within which a piece is plainly upright or flat.
const SQUARE: f32 = 0.05;
/// A smaller correction than this is not announced.
const NOTICEABLE: Metres = 0.01;

/// Whether its centre of mass is over its foot, so that it would stand without a prop.
pub fn would_stand(kind: Kind, pose: &Pose) -> bool {
    let (axis, half) = (pose.long_axis(), kind.half_size());
    axis.xy().magnitude() * half.z <= axis.z.abs() * half.x
}

fn leans(pose: &Pose) -> bool {
    pose.long_axis().xy().square_length() > SQUARE * SQUARE
}

fn stands_square(kind: Kind, pose: &Pose) -> bool {
    !leans(pose) && pose.centre.z < kind.half_size().z + NOTICEABLE
}

fn lies_flat(kind: Kind, pose: &Pose) -> bool {
    pose.long_axis().z.abs() < SQUARE && pose.centre.z < kind.half_size().x * 1.2
}

pub fn angle(direction: Offset) -> Radians {
    math::atan2(direction.y, direction.x)
}

/// The way a lying piece points along the ground.
pub fn heading(pose: &Pose) -> Offset {
    pose.long_axis().xy().unit_or(Offset::new(0.0, 1.0))
}

/// Set vertical on its spot, facing the same way. An upright pose is returned exactly, with no
/// rounding.
pub fn upright(kind: Kind, pose: &Pose) -> Pose {
    let [across, _, up] = space::axes(&pose.rotation);
    if up.z > 0.999_999 && pose.centre.z == kind.half_size().z {
        *pose
    } else {
        Pose::standing(kind, pose.spot(), angle(across.xy()))
    }
}

pub fn flat(kind: Kind, pose: &Pose) -> Pose {
    Pose::lying(kind, pose.spot(), angle(heading(pose)))
}

pub fn moved_to(spot: Spot, pose: Pose) -> Pose {
    Pose { centre: spot.extend(pose.centre.z), ..pose }
}

/// Where a piece came to rest. `None` if its pose is not finite.
pub fn rest(outcome: &Outcome, piece: Piece) -> Option<Pose> {
    outcome.rest[piece].filter(|pose| pose.centre.is_finite() && pose.long_axis().is_finite())
}

/// When a piece that stood was toppled. A leaner that fails its test goes last of all.
pub fn toppled_at(outcome: &Outcome, piece: Piece) -> Option<Seconds> {
    let fails_test = || rest(outcome, piece).is_some_and(|pose| !would_stand(piece.kind(), &pose));
    outcome.levelled[piece].or_else(|| fails_test().then_some(f32::MAX))
}

impl Game {
    /// Whether the throw toppled a standing piece or visibly shifted it.
    pub(super) fn was_disturbed(&self, outcome: &Outcome, piece: Piece) -> bool {
        let shifted =
            |(before, after): (Pose, Pose)| (after.spot() - before.spot()).magnitude() > NOTICEABLE;
        toppled_at(outcome, piece).is_some()
            || self.layout[piece].zip(rest(outcome, piece)).is_some_and(shifted)
    }

    /// Rules that those of `pieces` which the throw disturbed go back.
    pub(super) fn rule_back(
        &self,
        pieces: PieceSet,
        reason: Reason,
        outcome: &Outcome,
        verdict: &mut Verdict,
    ) {
        for piece in pieces.iter().filter(|&piece| self.was_disturbed(outcome, piece)) {
            verdict.stand_back(piece, reason);
        }
    }

    /// Where a standing kubb left its half, if the throw shoved it out.
    fn exit_point(&self, outcome: &Outcome, kubb: Piece) -> Option<(Spot, Metres)> {
        let half = self.role(kubb)?.half()?;
        let (from, to) = (self.layout[kubb]?.spot(), rest(outcome, kubb)?.spot());
        let exit = outline::crossing(half, from, to);
        (!outline::is_in(half, to)).then(|| (exit, (to - exit).magnitude()))
    }

    /// Explains what becomes of those of `pieces` that stayed up.
    pub(super) fn rule_on_survivors(
        &self,
        pieces: PieceSet,
        outcome: &Outcome,
        verdict: &mut Verdict,
    ) {
        let leaning = |pose: Option<Pose>| pose.is_some_and(|pose| leans(&pose));
        for piece in pieces.without(verdict.counted).without(verdict.stood_back).iter() {
            if self.exit_point(outcome, piece).is_some_and(|(_, beyond)| beyond > NOTICEABLE) {
                verdict.stand_back(piece, Reason::ShovedOut);
            } else if leaning(rest(outcome, piece)) && !leaning(self.layout[piece]) {
                verdict.reasons[piece] = Some(Reason::StillStanding);
            }
        }
    }

    /// Takes over the layout after a throw. Of `fixed`, the pieces that must go on standing, those
    /// that the verdict names go back, and the rest stay in bounds.
    pub(super) fn take_layout(
        &mut self,
        outcome: &Outcome,
        thrown: Option<Piece>,
        fixed: PieceSet,
        verdict: &Verdict,
    ) {
        let own_half = self.with_role(PieceRole::Field(self.attacker()));
        let (mut replaced, mut unsettled) = (PieceSet::EMPTY, PieceSet::EMPTY);
        for piece in Piece::all() {
            let before = self.layout[piece];
            if before.is_none() && thrown != Some(piece) {
                continue;
            }
            let after = rest(outcome, piece).or(before);
            let goes_back = own_half.contains(piece)
                || verdict.stood_back.contains(piece)
                    && verdict.reasons[piece] != Some(Reason::ShovedOut);
            let exit = self.exit_point(outcome, piece).filter(|_| fixed.contains(piece));
            self.layout[piece] = match (before, after, exit) {
                _ if before == after => continue,
                (Some(before), _, _) if goes_back => Some(self.as_it_was(piece, before)),
                (_, Some(after), Some((exit, _))) => {
                    Some(moved_to(exit, upright(piece.kind(), &after)))
                }
                _ => {
                    self.layout[piece] = after;
                    continue;
                }
            };
            replaced.insert(piece);
        }
        for piece in replaced.iter() {
            unsettled = unsettled.union(self.propped_by(piece, rest(outcome, piece)));
        }
        self.make_room(replaced, fixed.union(replaced), unsettled.without(replaced));
    }

    /// A piece that stood goes back vertical, since its prop may be gone.
    fn as_it_was(&self, piece: Piece, before: Pose) -> Pose {
        if would_stand(piece.kind(), &before) { upright(piece.kind(), &before) } else { before }
    }

    /// Makes room for `replaced` pieces: they move clear of other `fixed` pieces, and loose wood
    /// moves clear of them.
    fn make_room(&mut self, replaced: PieceSet, fixed: PieceSet, mut unsettled: PieceSet) {
        let mut standing = fixed.without(replaced);
        for piece in replaced.iter() {
            let Some(pose) = self.layout[piece] else { continue };
            self.put_down(piece, pose, standing, fixed.contains(piece));
            standing.insert(piece);
            let loose = self.touching(piece, self.layout[piece], -outline::SLACK).without(fixed);
            unsettled = unsettled.union(loose);
        }
        self.settle(unsettled, fixed);
    }

    /// Puts a piece down as near to `pose` as it can be, clear of `others`.
    pub(super) fn put_down(
        &mut self,
        piece: Piece,
        pose: Pose,
        mut others: PieceSet,
        keep_in: bool,
    ) {
        others.remove(piece);
        let half = self.role(piece).and_then(PieceRole::half).filter(|_| keep_in);
        let allowed =
            |spot| half.is_none_or(|half| super::raising::is_in(half, &moved_to(spot, pose)));
        let obstacles = Obstacles::near(pose.spot(), &self.layout, others);
        let spot = obstacles.clear_spot(&Outline::of(piece.kind(), &pose), allowed);
        self.layout[piece] = Some(moved_to(spot, pose));
    }

    /// Lets pieces down to the ground, and after them whatever they held up.
    pub(super) fn settle(&mut self, mut unsettled: PieceSet, fixed: PieceSet) {
        let mut settled = PieceSet::EMPTY;
        for _ in 0..PIECES {
            let Some((piece, pose)) = self.lowest(unsettled) else { return };
            unsettled = unsettled.union(self.propped_by(piece, Some(pose)).without(settled));
            let kind = piece.kind();
            let stays_up = fixed.contains(piece)
                || matches!(self.role(piece), Some(PieceRole::Field(_)))
                    && would_stand(kind, &pose);
            let level = if stays_up { upright(kind, &pose) } else { flat(kind, &pose) };
            let keep_in = fixed.contains(piece) || self.lies_in(piece);
            self.put_down(piece, level, self.on_ground().without(unsettled), keep_in);
            unsettled.remove(piece);
            settled.insert(piece);
        }
    }

    pub(super) fn lowest(&self, pieces: PieceSet) -> Option<(Piece, Pose)> {
        let among = self.layout.placed().filter(|&(piece, _)| pieces.contains(piece));
        let lowest = among.min_by(|a, b| a.1.centre.z.total_cmp(&b.1.centre.z));
        lowest.map(|(piece, pose)| (piece, *pose))
    }

    pub(super) fn on_ground(&self) -> PieceSet {
        self.layout.placed().map(|(piece, _)| piece).collect()
    }

    fn touching(&self, piece: Piece, pose: Option<Pose>, margin: Metres) -> PieceSet {
        let Some(pose) = pose else { return PieceSet::EMPTY };
        let outline = Outline::of(piece.kind(), &pose);
        let touches = |&(other, at): &(Piece, &Pose)| {
            other != piece
                && (at.spot() - pose.spot()).square_length() < 0.16
                && outline.is_within(margin, &Outline::of(other.kind(), at))
        };
        self.layout.placed().filter(touches).map(|(other, _)| other).collect()
    }

    /// The pieces that may have been resting on `piece` when it was at `pose`.
    pub(super) fn propped_by(&self, piece: Piece, pose: Option<Pose>) -> PieceSet {
        let is_propped = |other: &Piece| {
            let kind = other.kind();
            self.layout[*other].is_some_and(|at| !stands_square(kind, &at) && !lies_flat(kind, &at))
        };
        self.touching(piece, pose, NOTICEABLE / 2.0).iter().filter(is_propped).collect()
    }

    /// Sets leaners vertical, once no loose wood is left. They move clear of pieces that were
    /// already upright.
    pub(super) fn straighten(&mut self, pieces: PieceSet) {
        let mut done = PieceSet::EMPTY;
        for square in [true, false] {
            for piece in pieces.without(done).iter() {
                if let Some(pose) = self.layout[piece]
                    && stands_square(piece.kind(), &pose) == square
                {
                    self.put_down(piece, upright(piece.kind(), &pose), done, true);
                    done.insert(piece);
                }
            }
        }
    }
}
