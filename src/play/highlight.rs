//! The moments of a throw that are worth slowing down for.

use heapless::Vec;

use super::{Situation, Tick};
use crate::base::space::{Magnitude, Point, Seconds};
use crate::base::time::Millis;
use crate::physics::{Against, Simulation};
use crate::view::{Burst, Hit};
use crate::world::pieces::{PIECES, Piece, PieceSet};

/// Two kubbs struck within this time share one burst.
const TOGETHER: Seconds = 0.12;
/// A piece that stays up this long after its knock has its burst when it falls.
const TEETER: Seconds = 0.45;
/// A standing piece rocks if its top moves by this share of its length in this time.
const ROCKING: (f32, Seconds) = (0.02, 0.05);

/// When a piece's fall is settled, for all to see.
#[derive(Clone, Copy, Debug)]
pub struct Highlight {
    pub hit: Hit,
    pub time: Seconds,
    pub point: Point,
    pub piece: Piece,
}

impl Highlight {
    /// Its burst at `age`, with so many pieces `down`.
    pub fn burst(&self, tick: &Tick, situation: &dyn Situation, down: usize, age: Millis) -> Burst {
        let hit = match self.hit {
            Hit::King if situation.forbidden().contains(self.piece) => Hit::EarlyKing,
            Hit::Double { .. } => Hit::Double { extra: down.saturating_sub(2) as u8 },
            hit => hit,
        };
        Burst { hit, contact: self.point, age, reduce_flashing: tick.preferences.reduce_flashing }
    }
}

/// The burst that follows the one `shown`, given the pieces that are `falling`.
pub fn next(
    simulation: &Simulation,
    situation: &dyn Situation,
    falling: PieceSet,
    shown: Option<Hit>,
) -> Option<Highlight> {
    let fates = fates(simulation, falling);
    // A blunder outranks the king, and the king all else.
    let ranks = [situation.forbidden(), PieceSet::of(&[Piece::KING])];
    if let Some(gravest) = ranks.into_iter().find(|it| !it.intersection(falling).is_empty()) {
        let fate = fates.iter().find(|fate| gravest.contains(fate.piece))?;
        return (shown != Some(Hit::King)).then_some(Highlight { hit: Hit::King, ..*fate });
    }
    let double = |second: &Highlight| Highlight { hit: Hit::Double { extra: 0 }, ..*second };
    match (shown, fates.as_slice()) {
        (None, [first, second, ..]) if second.time - first.time < TOGETHER => Some(double(second)),
        (None, [first, ..]) => Some(*first),
        (Some(Hit::Clean), [_, second, ..]) => Some(double(second)),
        _ => None,
    }
}

/// Each falling piece's moment, the earliest first.
fn fates(simulation: &Simulation, mut falling: PieceSet) -> Vec<Highlight, PIECES> {
    let mut fates = Vec::<Highlight, PIECES>::new();
    for impact in simulation.impacts() {
        if falling.is_empty() {
            break;
        }
        let Against::Piece(other) = impact.against else { continue };
        for piece in [impact.piece, other] {
            if !falling.contains(piece) {
                continue;
            }
            falling.remove(piece);
            let late = simulation.outcome().levelled[piece].filter(|at| at - impact.time > TEETER);
            let fall = late.and_then(|at| Some((at, simulation.pose(piece, at)?.centre)));
            let (time, point) = fall.unwrap_or((impact.time, impact.point));
            let place = fates.iter().take_while(|fate| fate.time <= time).count();
            let _has_room = fates.insert(place, Highlight { hit: Hit::Clean, time, point, piece });
        }
    }
    fates
}

/// How many of these pieces have gone down by `time`.
pub fn count_down(simulation: &Simulation, pieces: PieceSet, time: Seconds) -> usize {
    let is_over = simulation.is_finished() && time >= simulation.recorded();
    pieces.iter().filter(|&piece| is_over || has_fallen(simulation, piece, time)).count()
}

/// One of these pieces that has been knocked, and has neither fallen nor settled at `time`.
pub fn wobbling(simulation: &Simulation, pieces: PieceSet, time: Seconds) -> Option<Piece> {
    pieces.iter().filter(|&piece| !has_fallen(simulation, piece, time)).find(|&piece| {
        let axis = |at: Seconds| Some(simulation.pose(piece, at.max(0.0))?.long_axis());
        let moved = axis(time).zip(axis(time - ROCKING.1));
        moved.is_some_and(|(now, before)| (now - before).magnitude() > ROCKING.0)
    })
}

fn has_fallen(simulation: &Simulation, piece: Piece, time: Seconds) -> bool {
    simulation.outcome().levelled[piece].is_some_and(|fell| fell <= time)
}
