//! Which of two things hides the other.

use heapless::Vec;

use super::Lens;
use super::solid::Section;
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Point, UNTURNED, Vector};
use crate::world::pieces::{Kind, Layout, PIECES, Piece, Pose};
use crate::world::pitch::{STAKE_HEIGHT, STAKE_RADIUS, STAKES};

pub const THINGS: usize = PIECES + STAKES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Piece(Piece),
    Stake(u8),
}

impl Thing {
    pub fn pose(self, layout: &Layout) -> Option<Pose> {
        match self {
            Self::Piece(piece) => layout[piece],
            Self::Stake(number) => Some(Pose {
                centre: STAKES[usize::from(number)].extend(STAKE_HEIGHT / 2.0),
                rotation: UNTURNED,
            }),
        }
    }

    pub fn shape(self) -> (Vector, Section) {
        match self {
            Self::Piece(piece) if piece.kind() == Kind::Baton => {
                (Kind::Baton.half_size(), Section::Round)
            }
            Self::Piece(piece) => (piece.kind().half_size(), Section::Square),
            Self::Stake(_) => {
                (Vector::new(STAKE_RADIUS, STAKE_RADIUS, STAKE_HEIGHT / 2.0), Section::Round)
            }
        }
    }
}

struct Extent {
    centre: Point,
    axes: [Vector; 3],
    half_size: Vector,
    section: Section,
}

impl Extent {
    fn of(thing: Thing, layout: &Layout) -> Option<Self> {
        let (pose, (half_size, section)) = (thing.pose(layout)?, thing.shape());
        Some(Self { centre: pose.centre, axes: space::axes(&pose.rotation), half_size, section })
    }

    /// How far it reaches from its centre along a direction, times that direction's length.
    fn reach(&self, direction: Vector) -> Metres {
        let [x, y, z] = self.axes.map(|axis| axis.dot(direction).abs());
        let sideways =
            if self.section == Section::Round { math::sqrt(x * x + y * y) } else { x + y };
        sideways * self.half_size.x + z * self.half_size.z
    }

    /// Whether their outlines meet, seen along `sight_line`.
    fn overlaps(&self, other: &Self, sight_line: Vector) -> bool {
        self.axes.iter().chain(&other.axes).all(|edge| {
            let across = edge.cross(sight_line);
            across.dot(other.centre - self.centre).abs() <= self.reach(across) + other.reach(across)
        })
    }

    /// Finds the plane that best parts the two: what is on the eye's side of it is in front.
    fn is_behind(&self, other: &Self, eye: Point) -> bool {
        let apart = other.centre - self.centre;
        let (mut widest, mut behind) = (f32::MIN, false);
        let mut try_normal = |normal: Vector| {
            let normal = normal * 1f32.copysign(normal.dot(apart));
            let reach = self.reach(normal);
            let gap = normal.dot(apart) - reach - other.reach(normal);
            if gap > widest {
                (widest, behind) = (gap, normal.dot(eye - self.centre) > reach + gap / 2.0);
            }
            widest > 0.0
        };
        let faces = self.axes.into_iter().chain(other.axes);
        let edges = (0..9)
            .map(|pair| self.axes[2 - pair / 3].cross(other.axes[2 - pair % 3]).unit_or(space::UP));
        let _parted = faces.chain(edges).any(&mut try_normal);
        behind
    }
}

/// Everything in view, each after all that it hides. Depth alone is wrong in a pile.
#[inline(never)]
pub fn far_to_near(layout: &Layout, lens: &Lens) -> Vec<Thing, THINGS> {
    let stakes = (0..STAKES.len() as u8).map(Thing::Stake);
    let mut visible: Vec<(Thing, Point, Metres), THINGS> = Vec::new();
    for thing in Piece::all().map(Thing::Piece).chain(stakes) {
        let Some(Pose { centre, .. }) = thing.pose(layout) else { continue };
        let depth = lens.depth(centre);
        // What has rolled beyond the horizon would hang among the trees.
        if depth > 0.0 && !lens.is_beyond_horizon(centre) {
            let place = visible.iter().position(|other| other.2 < depth).unwrap_or(visible.len());
            let _has_room = visible.insert(place, (thing, centre, depth));
        }
    }

    // Bit j of `hides[i]`: thing i is drawn after thing j.
    let mut hides = [0u32; THINGS];
    for (near, &(thing, centre, _)) in visible.iter().enumerate() {
        for (far, &(other, other_centre, _)) in visible[..near].iter().enumerate() {
            let reach = (thing.shape().0.z + other.shape().0.z) * 1.2;
            let (apart, sight_line) = (centre - other_centre, centre - lens.camera.eye);
            // Two that cannot overlap on the screen get no order, which could only make a circle.
            if apart.cross(sight_line).square_length() > reach * reach * sight_line.square_length()
            {
                continue;
            }
            let mut swapped = false;
            if apart.square_length() < reach * reach
                && let Some((body, other)) =
                    Extent::of(thing, layout).zip(Extent::of(other, layout))
            {
                if !body.overlaps(&other, sight_line) {
                    continue;
                }
                swapped = body.is_behind(&other, lens.camera.eye);
            }
            let (before, after) = if swapped { (near, far) } else { (far, near) };
            hides[after] |= 1 << before;
        }
    }

    let mut waiting = (1u32 << visible.len()) - 1;
    (0..visible.len())
        .map(|_| {
            let ready = (0..visible.len())
                .find(|&index| waiting >> index & 1 == 1 && hides[index] & waiting == 0);
            // Three pieces can each lie over the next. Then the farthest goes first.
            let next = ready.unwrap_or(waiting.trailing_zeros() as usize);
            waiting &= !(1 << next);
            visible[next].0
        })
        .collect()
}
