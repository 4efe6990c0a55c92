//! Raising thrown kubbs: the two footprints, and which of them the defender may use.

use core::f32::consts::FRAC_PI_2;

use super::game::{Game, PieceRole};
use super::outline::{self, Obstacles, Outline};
use super::tidy;
use super::verdict::Refusal;
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Offset, Spot, Vector};
use crate::world::pieces::{Kind, Piece, PieceSet, Pose};
use crate::world::pitch::{self, Side};

/// From the centre of a lying kubb to the centre of a footprint.
const REACH: Metres = (pitch::KUBB_HEIGHT + pitch::KUBB_SIDE) / 2.0;

/// An end of a lying kubb, by its distance from the centre line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Near,
    Far,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub const fn other(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

/// One way of raising a kubb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub end: End,
    /// The centre of the 7 cm square beyond this end.
    pub spot: Spot,
    /// The pose it tips from.
    pub flat: Pose,
    /// The pose it would stand in: on the footprint, or against what blocks it.
    pub standing: Pose,
    pub allowed: Result<(), Refusal>,
}

impl Footprint {
    /// The kubb on its way up, from flat at 0 to standing at 1.
    pub fn tipped(&self, share: f32) -> Pose {
        let share = share.clamp(0.0, 1.0);
        let lean = (1.0 - share) * FRAC_PI_2;
        let (sin, cos) = math::sin_cos(lean);
        let (half, back) = (Kind::Kubb.half_size(), tidy::heading(&self.flat));
        let foot = self.spot.lerp(self.standing.spot(), share);
        let spot = foot + back * (half.x * (1.0 - cos) + half.z * sin);
        let over = space::turn_about(Vector::new(0.0, 1.0, 0.0), lean);
        Pose {
            centre: spot.extend(half.x * sin + half.z * cos),
            rotation: over.then(&self.standing.rotation),
        }
    }
}

/// The directions of the near and far ends.
fn end_directions(half: Side, pose: &Pose) -> [Offset; 2] {
    let heading = tidy::heading(pose);
    if heading.dot(half.forward()) > 0.0 { [heading, -heading] } else { [-heading, heading] }
}

/// Whether a kubb stands in a half, or could be raised in it.
pub(super) fn is_in(half: Side, pose: &Pose) -> bool {
    if tidy::would_stand(Kind::Kubb, pose) {
        return outline::is_in(half, pose.spot());
    }
    let reach = tidy::heading(pose) * REACH;
    outline::is_in(half, pose.spot() + reach) || outline::is_in(half, pose.spot() - reach)
}

/// What is wrong with an end, from least to worst. The least wrong must be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum EndFlaw {
    None,
    ForcesOut,
    Blocked,
    Out,
}

impl Game {
    /// The kubbs that still lie flat, once the throw-in is over.
    pub const fn to_raise(&self) -> PieceSet {
        self.to_raise
    }

    fn lying(&self, kubb: Piece) -> Result<Pose, Refusal> {
        if self.to_raise.is_empty() && self.role(kubb) != Some(PieceRole::Field(self.defender())) {
            return Err(Refusal::WrongPhase);
        }
        self.layout[kubb].filter(|_| self.to_raise.contains(kubb)).ok_or(Refusal::NothingToRaise)
    }

    /// The near and far footprints of a kubb in [`to_raise`](Self::to_raise). At least one is
    /// allowed.
    pub fn footprints(&self, kubb: Piece) -> Result<[Footprint; 2], Refusal> {
        let (pose, half) = (self.lying(kubb)?, self.defender());
        let mut others = self.on_ground();
        others.remove(kubb);
        let obstacles = Obstacles::near(pose.spot(), &self.layout, others);
        let ways = end_directions(half, &pose);
        let feet = ways.map(|way| Outline::foot(pose.spot() + way * REACH, way));
        let flaws = feet.map(|foot| self.flaw(kubb, &foot, &obstacles));
        Ok(End::BOTH.map(|end| {
            let (foot, flaw) = (&feet[end as usize], flaws[end as usize]);
            let allowed = match flaw {
                _ if self.begun == Some((kubb, end.other())) => Err(Refusal::RaisingBegun),
                _ if flaw <= flaws[end.other() as usize] => Ok(()),
                EndFlaw::Out => Err(Refusal::OutOfBounds),
                EndFlaw::Blocked => Err(Refusal::Blocked),
                EndFlaw::ForcesOut | EndFlaw::None => Err(Refusal::ForcesOut),
            };
            let mut stand = foot.centre;
            if allowed.is_ok() {
                let mut inside = *foot;
                inside.centre = outline::held_in(half, stand);
                stand = obstacles.clear_spot(&inside, |spot| outline::is_in(half, spot));
            }
            let facing = tidy::angle(-ways[end as usize]);
            Footprint {
                end,
                spot: foot.centre,
                flat: Pose::lying(Kind::Kubb, pose.spot(), facing),
                standing: Pose::standing(Kind::Kubb, stand, facing),
                allowed,
            }
        }))
    }

    /// Whether a lying kubb can go up on only one end, whatever is raised before it.
    pub fn has_one_way_up(&self, kubb: Piece) -> bool {
        let Ok(pose) = self.lying(kubb) else { return true };
        let flaws_differ = |mut others: PieceSet| {
            others.remove(kubb);
            let obstacles = Obstacles::near(pose.spot(), &self.layout, others);
            let [near, far] = end_directions(self.defender(), &pose).map(|way| {
                self.flaw(kubb, &Outline::foot(pose.spot() + way * REACH, way), &obstacles)
            });
            near != far
        };
        self.begun.is_some_and(|(begun, _)| begun == kubb)
            || flaws_differ(self.on_ground().without(self.to_raise))
                && flaws_differ(self.on_ground())
    }

    /// Whether the defender has any say in how the rest go up.
    pub fn has_choice_of_ends(&self) -> bool {
        self.to_raise.iter().any(|kubb| !self.has_one_way_up(kubb))
    }

    fn flaw(&self, kubb: Piece, foot: &Outline, obstacles: &Obstacles) -> EndFlaw {
        let mut needed = self.to_raise.iter().filter(|&other| other != kubb);
        if !outline::is_in(self.defender(), foot.centre) {
            EndFlaw::Out
        } else if obstacles.blocker(foot).is_some() {
            EndFlaw::Blocked
        } else if needed.any(|other| self.only_foot(other).is_some_and(|only| only.overlaps(foot)))
        {
            EndFlaw::ForcesOut
        } else {
            EndFlaw::None
        }
    }

    /// A lying kubb's footprint, if it has just one in bounds.
    fn only_foot(&self, kubb: Piece) -> Option<Outline> {
        let pose = self.layout[kubb]?;
        let way = tidy::heading(&pose);
        let spots = [pose.spot() + way * REACH, pose.spot() - way * REACH];
        match spots.map(|spot| outline::is_in(self.defender(), spot)) {
            [true, false] => Some(Outline::foot(spots[0], way)),
            [false, true] => Some(Outline::foot(spots[1], way)),
            _ => None,
        }
    }

    fn allowed_footprint(&self, kubb: Piece, end: End) -> Result<Footprint, Refusal> {
        let footprint = self.footprints(kubb)?[end as usize];
        if self.begun.is_some_and(|(begun, _)| begun != kubb) {
            return Err(Refusal::RaisingBegun);
        }
        footprint.allowed.map(|()| footprint)
    }

    /// Commits the defender to an end, as the kubb starts to tip. Calling it before `raise` is
    /// optional.
    pub fn begin_raising(&mut self, kubb: Piece, end: End) -> Result<(), Refusal> {
        self.allowed_footprint(kubb, end)?;
        self.begun = Some((kubb, end));
        Ok(())
    }

    pub fn raise(&mut self, kubb: Piece, end: End) -> Result<(), Refusal> {
        self.layout[kubb] = Some(self.allowed_footprint(kubb, end)?.standing);
        self.to_raise.remove(kubb);
        self.begun = None;
        Ok(())
    }

    /// A sensible defender's next move: work from the outside of the group in, raising each kubb
    /// away from the others, or deep when it lies alone.
    pub fn suggest_raising(&self) -> Option<(Piece, End)> {
        if self.begun.is_some() {
            return self.begun;
        }
        let least = |a: &f32, b: &f32| a.total_cmp(b);
        let crowds = self
            .to_raise
            .iter()
            .filter_map(|kubb| Some((kubb, self.crowding(kubb, self.layout[kubb]?.spot()))));
        let (kubb, _) = crowds.min_by(|a, b| least(&a.1, &b.1))?;
        let ends = self.footprints(kubb).ok()?.into_iter().filter(|end| end.allowed.is_ok());
        let costs = ends.map(|footprint| {
            let spot = footprint.standing.spot();
            let depth = (spot.y - pitch::CENTRE_LINE).abs();
            (footprint.end, self.crowding(kubb, spot) - 0.05 * depth)
        });
        costs.min_by(|a, b| least(&a.1, &b.1)).map(|(end, _)| (kubb, end))
    }

    /// How well placed the other field kubbs are to fall with a kubb at `spot`: 1 for each on the
    /// very spot, fading to 0 at the distance that one baton can hardly span.
    pub(super) fn crowding(&self, kubb: Piece, spot: Spot) -> f32 {
        const SPAN: Metres = 0.9;
        let others =
            self.with_role(PieceRole::Field(self.defender())).iter().filter(|&other| other != kubb);
        others
            .filter_map(|other| self.layout[other])
            .map(|pose| {
                // Kubbs in file fall together more readily than kubbs abreast.
                let apart = pose.spot() - spot;
                let nearness = 1.0 - Offset::new(apart.x, apart.y * 0.6).magnitude() / SPAN;
                nearness.max(0.0) * nearness
            })
            .sum()
    }
}
