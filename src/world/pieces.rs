//! The pieces and where they lie: the types that rules, physics and view share.

use core::ops::{Index, IndexMut};

use crate::base::space::{self, Point, Radians, Rotation, Seconds, Spot, Vector};
use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written};
use crate::world::pitch;
use crate::world::props::PropKind;
use crate::world::route::ThrowRoute;
use crate::world::yard::{Breakage, FixtureSet, Yard};

pub const KUBBS: usize = 10;
pub const BATONS: usize = 6;
pub const PIECES: usize = KUBBS + BATONS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Kubb,
    Baton,
    King,
}

impl Kind {
    /// Half the size along the piece's own axes. Its long axis is z, and the king's crown is at +z.
    pub const fn half_size(self) -> Vector {
        let (width, length) = match self {
            Self::Kubb => (pitch::KUBB_SIDE, pitch::KUBB_HEIGHT),
            Self::Baton => (pitch::BATON_RADIUS * 2.0, pitch::BATON_LENGTH),
            Self::King => (pitch::KING_SIDE, pitch::KING_HEIGHT),
        };
        Vector::new(width / 2.0, width / 2.0, length / 2.0)
    }

    /// Air slows the piece by this times its speed squared, in 1/m.
    pub const fn drag(self) -> f32 {
        match self {
            Self::Kubb => 0.019,
            Self::Baton => 0.012,
            Self::King => 0.015,
        }
    }
}

/// One of the seventeen pieces: ten kubbs, six batons, the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(u8);

impl Piece {
    pub const KING: Self = Self((KUBBS + BATONS) as u8);

    pub const fn kubb(number: usize) -> Self {
        assert!(number < KUBBS);
        Self(number as u8)
    }

    pub const fn baton(number: usize) -> Self {
        assert!(number < BATONS);
        Self((KUBBS + number) as u8)
    }

    /// The slot that a yard's prop of this number borrows.
    pub const fn prop(number: usize) -> Self {
        Self::kubb(KUBBS - 1 - number)
    }

    pub const fn from_index(index: usize) -> Option<Self> {
        if index < PIECES { Some(Self(index as u8)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..PIECES as u8).map(Self)
    }

    pub fn kubbs() -> impl Iterator<Item = Self> + Clone {
        (0..KUBBS as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> Kind {
        match self.index() {
            0..KUBBS => Kind::Kubb,
            index if index < KUBBS + BATONS => Kind::Baton,
            _ => Kind::King,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceSet(u32);

impl PieceSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(mut pieces: &[Piece]) -> Self {
        let mut set = Self::EMPTY;
        while let [piece, rest @ ..] = pieces {
            set.insert(*piece);
            pieces = rest;
        }
        set
    }

    pub const fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.0 & 1 == 1
    }

    pub const fn insert(&mut self, piece: Piece) {
        self.0 |= 1 << piece.0;
    }

    pub const fn remove(&mut self, piece: Piece) {
        self.0 &= !(1 << piece.0);
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let piece = Piece::from_index(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(piece)
        })
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece.0))
    }
}

/// A value for each piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerPiece<T>([T; PIECES]);

impl<T: Copy> PerPiece<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; PIECES])
    }
}

impl<T> Index<Piece> for PerPiece<T> {
    type Output = T;

    fn index(&self, piece: Piece) -> &T {
        &self.0[piece.index()]
    }
}

impl<T> IndexMut<Piece> for PerPiece<T> {
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        &mut self.0[piece.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Point,
    pub rotation: Rotation,
}

impl Pose {
    /// Upright on the ground, turned by `facing` about the vertical.
    pub fn standing(kind: Kind, spot: Spot, facing: Radians) -> Self {
        Self {
            centre: spot.extend(kind.half_size().z),
            rotation: space::turn_about(space::UP, facing),
        }
    }

    /// Flat on the ground, its long axis `heading` anticlockwise from +x.
    pub fn lying(kind: Kind, spot: Spot, heading: Radians) -> Self {
        let over = space::turn_about(Vector::new(0.0, 1.0, 0.0), core::f32::consts::FRAC_PI_2);
        Self {
            centre: spot.extend(kind.half_size().x),
            rotation: over.then(&space::turn_about(space::UP, heading)),
        }
    }

    pub fn spot(&self) -> Spot {
        self.centre.xy()
    }

    pub fn long_axis(&self) -> Vector {
        space::axes(&self.rotation)[2]
    }
}

type Poses = PerPiece<Option<Pose>>;

/// All that is on the lawn. Indexed by a piece it gives its pose, or `None` while that piece is in
/// hand or out of play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    poses: Poses,
    /// Not saved. Code that uses any but the plain pitch must set it again after a load.
    pub yard: &'static Yard,
    /// Not saved.
    pub broken: Breakage,
}

impl Index<Piece> for Layout {
    type Output = Option<Pose>;

    fn index(&self, piece: Piece) -> &Option<Pose> {
        &self.poses[piece]
    }
}

impl IndexMut<Piece> for Layout {
    fn index_mut(&mut self, piece: Piece) -> &mut Option<Pose> {
        &mut self.poses[piece]
    }
}

impl Layout {
    /// A pitch with its stakes, and no pieces.
    pub const EMPTY: Self =
        Self { poses: PerPiece::filled(None), yard: Yard::PITCH, broken: Breakage::NONE };

    /// Half a piece's size along its own axes, whether it is a prop or what its slot says.
    #[inline]
    pub fn half_size(&self, piece: Piece) -> Vector {
        self.yard.prop(piece).map_or(piece.kind().half_size(), PropKind::half_size)
    }

    /// Whether it is a baton or a log.
    #[inline]
    pub fn is_round(&self, piece: Piece) -> bool {
        piece.kind() == Kind::Baton || self.yard.prop(piece) == Some(PropKind::Log)
    }

    /// The pieces that are on the ground or in the air.
    pub fn placed(&self) -> impl Iterator<Item = (Piece, &Pose)> + Clone {
        Piece::all().filter_map(|piece| Some((piece, self[piece].as_ref()?)))
    }
}

/// What a throw did: all that the rules need from the physics.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Where everything came to rest, the thrown piece included.
    pub rest: Layout,
    /// When a kubb or king that stood at the release first had its long axis within 5 degrees of
    /// level, or passed through level.
    pub levelled: PerPiece<Option<Seconds>>,
    /// What the thrown piece itself touched.
    pub touched: PieceSet,
    /// What it touched and passed, in order.
    pub route: ThrowRoute,
    /// What any piece knocked.
    pub struck: FixtureSet,
}

impl Outcome {
    pub const NOTHING: Self = Self {
        rest: Layout::EMPTY,
        levelled: PerPiece::filled(None),
        touched: PieceSet::EMPTY,
        route: ThrowRoute::EMPTY,
        struck: FixtureSet::EMPTY,
    };
}

stored!(enum Kind { 0 => Kubb, 1 => Baton, 2 => King });
stored!(struct Piece(index in 0..PIECES as u8));
stored!(struct PieceSet(bits in 0..1 << PIECES));
stored!(struct Pose { 0: centre, 1: rotation });
stored!(struct Poses(poses));

impl Blank for Layout {
    const BLANK: Self = Self::EMPTY;
}

impl Stored for Layout {
    fn store(&self, out: &mut Encoder) -> Written {
        self.poses.store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        (self.yard, self.broken) = (Yard::PITCH, Breakage::NONE);
        self.poses.load(from)
    }
}
