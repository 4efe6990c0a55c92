//! One round of a twist: where its kubbs stand, and what a baton brings in.

use heapless::Vec;

use super::Twist;
use crate::base::random::Random;
use crate::base::space::{Metres, Offset, Spot};
use crate::challenge::puzzle::{Arrangement, Placed, Try};
use crate::rules::{Legality, Verdict};
use crate::throw::Stance;
use crate::world::ground::Ground;
use crate::world::pieces::{KUBBS, Outcome, Piece};
use crate::world::placing::Placing;

/// A round draws its berths from this many more than it fills.
const SPARE_BERTHS: usize = 3;
/// The aim opens this far to the side of the first kubb, so that the fine aim is left to do.
const OPENING_AIM: Offset = Offset::new(-0.15, 0.0);

/// A run of dealt rounds: the daily or endless.
pub trait Gauntlet {
    /// The round that is being played, or is next.
    fn deal(&self) -> Deal;

    /// Scores a baton, and moves on if it closed the round.
    fn count(&mut self, haul: Haul);

    fn is_over(&self) -> bool;
}

/// The same deal is always laid out alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub twist: Twist,
    pub ground: Ground,
    pub seed: u32,
    pub berths: u8,
    pub batons: u8,
    /// How far the throwing line is in front of the baseline, before the twist has its say.
    pub line: Metres,
    /// The least crosswind, in m/s.
    pub breeze: u8,
}

/// What one baton brought in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub kubbs: u8,
    /// Those of them that fell by the twist's knack.
    pub by_knack: u8,
    pub close: Option<RoundClose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundClose {
    Cleared {
        spare: u8,
    },
    /// The round has no more batons.
    Spent,
    /// Something that bears the mark is down or broken.
    Spoilt,
}

impl RoundClose {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cleared { .. } => "CLEARED",
            Self::Spent => "OUT OF BATONS",
            Self::Spoilt => "ROUND SPOILT",
        }
    }
}

impl Haul {
    /// A kubb that fell by the knack counts twice.
    pub const fn counts(self) -> u8 {
        self.kubbs + self.by_knack
    }
}

impl Deal {
    pub const NOTHING: Self = Self {
        twist: Twist::PLAIN,
        ground: Ground::PracticeField,
        seed: 0,
        berths: 0,
        batons: 0,
        line: 0.0,
        breeze: 0,
    };

    #[inline(never)]
    pub fn lay_out(&self, lawn: &mut Try) {
        let (terms, random) = (self.twist.terms(), &mut Random::new(self.seed));
        let side = if random.below(2) == 0 { -1.0 } else { 1.0 };
        let berths = self.draw_berths(random);
        let first = berths.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
        let across = terms.rooted.map(|x| x * side);
        lawn.start(&Arrangement {
            ground: self.ground,
            wind: Offset::new(f32::from(terms.wind.max(self.breeze)) * side, 0.0),
            yard: terms.yard,
            batons: self.batons,
            line: self.line - terms.step_back,
            walk: across.map_or(Arrangement::BARE.walk, |x| [x; 2]),
            stance: Stance {
                across: across.unwrap_or(0.0),
                ..Stance::aimed_at(first + OPENING_AIM * first.x.signum())
            },
            ..Arrangement::BARE
        });
        let props = terms.props.iter().enumerate().map(|(number, at)| (Piece::prop(number), *at));
        for (piece, at) in props.chain(terms.king.map(|at| (Piece::KING, at))) {
            lawn.place(&Placed { piece, placing: Placing::standing(at.into()), is_target: false });
        }
        let cluster = |&berth: &Spot| terms.cluster.iter().map(move |&it| berth + Offset::from(it));
        for (piece, spot) in Piece::kubbs().zip(berths.iter().flat_map(cluster)) {
            let placing = Placing::standing(spot);
            let placing = if terms.is_sheltered { placing.on_ground() } else { placing };
            lawn.place(&Placed { piece, placing, is_target: true });
        }
    }

    /// Has the try count a throw, and says what that brought in.
    #[inline(never)]
    pub fn judge(&self, lawn: &mut Try, outcome: &Outcome, legality: Legality) -> (Verdict, Haul) {
        let verdict = lawn.judge(outcome, legality);
        let felled = verdict.counted.intersection(lawn.targets());
        let by_knack = |&kubb: &Piece| self.twist.knack().is_some_and(|it| it.fells(outcome, kubb));
        let is_spared = lawn.spared().intersection(lawn.down()).is_empty();
        let close = if !is_spared || !lawn.layout().broken.is_empty() {
            Some(RoundClose::Spoilt)
        } else if lawn.left().is_empty() {
            Some(RoundClose::Cleared { spare: lawn.batons_left() })
        } else {
            (lawn.batons_left() == 0).then_some(RoundClose::Spent)
        };
        let (kubbs, by_knack) = (felled.len() as u8, felled.iter().filter(by_knack).count() as u8);
        (verdict, Haul { kubbs, by_knack, close })
    }

    /// Each of the easiest berths is as likely as another, once those that are always filled are.
    fn draw_berths(&self, random: &mut Random) -> Vec<Spot, KUBBS> {
        let terms = self.twist.terms();
        let room = (KUBBS - terms.props.len()) / terms.cluster.len();
        let wanted = usize::from(self.berths).min(room);
        let pool = &terms.berths[..terms.berths.len().min(wanted + SPARE_BERTHS)];
        let mut drawn = Vec::new();
        for (place, &(x, y)) in pool.iter().enumerate() {
            let is_drawn =
                random.below((pool.len() - place) as u32) < (wanted - drawn.len()) as u32;
            let is_fixed = place < terms.always.into();
            if is_fixed || is_drawn {
                let play = if is_fixed { 0.0 } else { terms.play };
                _ = drawn.push(Spot::new(
                    x + random.between(-play, play),
                    y + random.between(-play, play),
                ));
            }
        }
        drawn
    }
}
