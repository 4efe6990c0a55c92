//! The party's set-ups. A stunt borrows its lawn from a drill or a puzzle, and scores it simply.

mod table;

use super::puzzle::{Arrangement, Placed, Puzzle, Try};
use super::{Challenge, Round};
use crate::base::space::{Metres, Spot};
use crate::base::stored;
use crate::throw::Stance;
use crate::world::ground::Ground;
use crate::world::pieces::{Piece, PieceSet};
use crate::world::pitch;
use crate::world::placing::Placing;
use crate::world::yard::Yard;

pub type PartyPoints = i16;

/// Behind the baseline, or a practised leader would hardly ever miss the king.
const RANSOM_LINE: Metres = -2.0;
/// A king who bears the mark of what must not be hit.
const KING_SPARED: &Yard = &Yard::new(&[], &[], &[]).sparing(PieceSet::of(&[Piece::KING]));

#[derive(Debug, PartialEq)]
pub struct Stunt {
    /// Its name in saves, so it never changes.
    pub id: &'static str,
    source: StuntSource,
    /// One short sentence.
    pub tip: &'static str,
    /// For each target but a king who is held to ransom.
    pub each: u8,
}

#[derive(Debug, PartialEq)]
enum StuntSource {
    /// The puzzle with the stunt's id.
    Puzzle,
    /// The field kubbs of a drill's round, with the king in his place if he is to be minded.
    Drill { drill: &'static str, round: u8, stance: Stance, minds_king: bool },
    /// The same, with the king far behind them.
    Ransom { drill: &'static str, round: u8, stance: Stance, king: (Metres, Metres) },
    /// The king toss.
    Toss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StuntKind {
    Drill,
    Trick,
    /// For the last round.
    Ransom,
    /// For a dead heat.
    Toss,
}

/// One person's try at a stunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Go {
    pub points: PartyPoints,
    pub felled: u8,
    pub mark: GoMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoMark {
    Plain,
    Cleared,
    ClearedWithOne,
    /// Something that bears the mark is down or broken.
    Spoilt,
    Ransomed,
}

/// What a go is played for, besides the stunt's own points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// For the king, in the last round.
    pub ransom: PartyPoints,
    /// Whether what bears the mark may be hit at no cost.
    pub is_forgiven: bool,
}

impl Stunt {
    pub const ALL: &[Self] = table::ALL;
    pub const TOSS: &Self = &table::TOSS;
    pub const BATONS: u8 = 2;
    pub const SPARE_BATON: PartyPoints = 3;
    /// A spoilt go scores this, whatever else it felled.
    pub const FORFEIT: PartyPoints = -2;

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|stunt| stunt.id == id)
    }

    pub const fn kind(&self) -> StuntKind {
        match self.source {
            StuntSource::Puzzle => StuntKind::Trick,
            StuntSource::Drill { .. } => StuntKind::Drill,
            StuntSource::Ransom { .. } => StuntKind::Ransom,
            StuntSource::Toss => StuntKind::Toss,
        }
    }

    pub fn name(&self) -> &'static str {
        match self.source {
            StuntSource::Puzzle => Puzzle::with_id(self.id).map_or("", |puzzle| puzzle.name),
            StuntSource::Drill { drill, .. } => Challenge::with_id(drill).map_or("", |it| it.name),
            StuntSource::Ransom { .. } => "King's Ransom",
            StuntSource::Toss => "King Toss",
        }
    }

    /// It opens lined up for the idea, so that a newcomer need only swing.
    #[inline(never)]
    pub fn lay_out(&self, lawn: &mut Try) {
        let batons = Self::BATONS;
        let bare = Arrangement { ground: Ground::HomeLawn, batons, ..Arrangement::BARE };
        let placing = Placing::standing(pitch::CENTRE);
        let spared_king = Placed { piece: Piece::KING, placing, is_target: false };
        match self.source {
            StuntSource::Puzzle => lawn.start(&Puzzle::with_id(self.id).map_or(bare, |puzzle| {
                Arrangement { batons, stance: puzzle.first_throw, ..puzzle.arrangement }
            })),
            StuntSource::Drill { drill, round, stance, minds_king } => {
                let yard = if minds_king { KING_SPARED } else { Yard::PITCH };
                lawn.start(&Arrangement { yard, stance, ..bare });
                place_kubbs(lawn, drill, round);
                if minds_king {
                    lawn.place(&spared_king);
                }
            }
            StuntSource::Ransom { drill, round, stance, king } => {
                lawn.start(&Arrangement {
                    ground: Ground::Final,
                    stance,
                    line: RANSOM_LINE,
                    ..bare
                });
                place_kubbs(lawn, drill, round);
                lawn.place(&Placed::target(Piece::KING, king.into()));
            }
            StuntSource::Toss => {
                let (ground, yard, stance) = (Ground::Final, KING_SPARED, Stance::FOR_TOSS);
                lawn.start(&Arrangement { ground, yard, stance, batons: 1, ..bare });
                lawn.place(&spared_king);
            }
        }
    }

    /// What a go has made so far.
    pub fn score(&self, lawn: &Try, stakes: Stakes) -> Go {
        let mut felled = lawn.targets().intersection(lawn.down());
        let count = felled.len() as u8;
        let is_whole =
            lawn.spared().intersection(lawn.down()).is_empty() && lawn.layout().broken.is_empty();
        if !is_whole && !stakes.is_forgiven {
            return Go { points: Self::FORFEIT, felled: count, mark: GoMark::Spoilt };
        }
        let (bonus, mark) = match (lawn.left().is_empty(), lawn.batons_left()) {
            _ if self.kind() == StuntKind::Ransom && felled.contains(Piece::KING) => {
                felled.remove(Piece::KING);
                (stakes.ransom, GoMark::Ransomed)
            }
            (true, 0) => (0, GoMark::Cleared),
            (true, _) => (Self::SPARE_BATON, GoMark::ClearedWithOne),
            (false, _) => (0, GoMark::Plain),
        };
        let points = felled.len() as PartyPoints * PartyPoints::from(self.each) + bonus;
        Go { points, felled: count, mark }
    }

    /// The same, once there is nothing more to throw or to throw at.
    pub fn finished(&self, lawn: &Try, stakes: Stakes) -> Option<Go> {
        let go = self.score(lawn, stakes);
        let is_over = lawn.batons_left() == 0 || lawn.left().is_empty();
        (is_over || go.mark == GoMark::Spoilt).then_some(go)
    }

    /// Lines up the next baton for somebody who wants this many more points: at the king if the
    /// kubbs are not likely to give them, and otherwise at the nearest kubb once any has fallen.
    pub fn line_up(&self, lawn: &Try, wanted: PartyPoints, stance: &mut Stance) {
        let spot = |piece: Piece| lawn.layout()[piece].map(|pose| pose.spot());
        let mut others = lawn.left();
        let king = spot(Piece::KING)
            .filter(|_| self.kind() == StuntKind::Ransom && others.contains(Piece::KING));
        if self.kind() == StuntKind::Ransom {
            others.remove(Piece::KING);
        }
        let likely = (others.len() as PartyPoints + 1) / 2 * PartyPoints::from(self.each);
        let off_aim = |spot: &Spot| (*spot - stance.aim).square_length();
        let nearest =
            others.iter().filter_map(spot).min_by(|a, b| off_aim(a).total_cmp(&off_aim(b)));
        let is_stale = !lawn.down().is_empty();
        let wanted_king = king.filter(|_| wanted > likely || others.is_empty());
        if let Some(target) = wanted_king.or(nearest.filter(|_| is_stale)) {
            let [left, right] = lawn.arrangement().walk;
            stance.across = target.x.max(left).min(right);
            stance.aim = target;
        }
    }
}

fn place_kubbs(lawn: &mut Try, drill: &str, round: u8) {
    let round = Challenge::with_id(drill).map(|drill| drill.round(round, 0));
    for (kubb, &spot) in Piece::kubbs().zip(round.iter().flat_map(Round::field_kubbs)) {
        lawn.place(&Placed::target(kubb, spot));
    }
}

stored!(enum GoMark { 0 => Plain, 1 => Cleared, 2 => ClearedWithOne, 3 => Spoilt, 4 => Ransomed });
stored!(struct Go { 0: points in -99..=999, 1: felled, 2: mark });
