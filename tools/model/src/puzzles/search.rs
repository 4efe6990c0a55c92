//! The search for the most forgiving three-star solution, one baton after another.

use kubb::physics::Loft;
use kubb::probe::puzzle::PuzzleTry;
use kubb::probe::throw::Stance;
use kubb::space::{Metres, Offset, Spot};
use kubb_pack::puzzle::WrittenThrow;

use super::loading::{self, AuthoredPuzzle};
use super::trial::{TrialLawn, fresh, reachable, shifted, spot_of, worth};
use crate::hand::{Hand, HandMemory};

/// Each list has the plainest first, which wins a tie.
const LOFTS: [Loft; 3] = [Loft::Middle, Loft::Low, Loft::High];
const SIDESTEPS: [Metres; 5] = [0.0, -0.8, 0.8, -1.8, 1.8];
/// From a piece, with no idea to go on.
const PAST_A_PIECE: [Metres; 3] = [0.0, -0.4, 0.35];
/// From an idea's aim point.
const BESIDE_AN_IDEA: [Metres; 7] = [0.0, -0.05, 0.05, -0.11, 0.11, -0.2, 0.2];
const PAST_AN_IDEA: [Metres; 5] = [0.0, -0.2, 0.2, -0.45, 0.45];
/// Pieces closer than this are aimed at as one.
const SAME_SPOT: Metres = 0.05;
/// How many throws stay in at each round, and how often each has been thrown by its end.
const HEATS: [(usize, u32); 3] = [(48, 3), (16, 10), (5, 28)];
/// The moves tried round the winner, coarse to fine: of the stance, and of the aim point.
const POLISH: [(Metres, Metres, Metres); 5] =
    [(0.0, 0.0, 0.18), (0.0, 0.03, 0.0), (0.3, 0.0, 0.0), (0.0, 0.0, 0.08), (0.0, 0.015, 0.0)];

/// A throw, and what came of trying it.
#[derive(Clone)]
struct TriedThrow {
    stance: Stance,
    /// Of a true throw.
    worth: f32,
    /// How far it is from where the puzzle opens.
    walk: Metres,
    /// The worths by hand, added up, and their number.
    total: f32,
    throws: u32,
}

impl TriedThrow {
    /// A true throw counts too, since the next baton is planned from where it leaves things.
    fn score(&self) -> f32 {
        const WEIGHT: f32 = 0.25;
        /// For each metre, so that no solution walks for nothing.
        const WALKING: f32 = 0.02;
        let by_hand = self.total / self.throws.max(1) as f32;
        (WEIGHT * self.worth + (1.0 - WEIGHT) * by_hand) * (1.0 - WALKING * self.walk)
    }
}

/// The best throws that it finds, with three stars or not.
pub fn search(lawn: &mut TrialLawn, authored: &AuthoredPuzzle) -> Vec<Stance> {
    let (mut attempt, mut throws) = (fresh(authored.puzzle), Vec::new());
    while !attempt.is_over() {
        let idea = authored.ideas.get(throws.len());
        let stances = idea.map_or_else(|| at_every_piece(&attempt), |it| round_idea(&attempt, it));
        let Some(&plainest) = stances.first() else { break };
        let best = BatonSearch { lawn, attempt: &attempt }.best_of(stances);
        // An idea that fells nothing may be there to clear the way.
        let Some(stance) = best.or(idea.map(|_| plainest)) else { break };
        lawn.throw_true(&mut attempt, &stance);
        throws.push(stance);
    }
    throws
}

fn at_every_piece(attempt: &PuzzleTry) -> Vec<Stance> {
    let lawn = attempt.lawn();
    let placed = lawn.arrangement().pieces.iter().map(|placed| placed.piece);
    let standing = placed.filter(|&piece| !lawn.down().union(lawn.spared()).contains(piece));
    let mut spots: Vec<Spot> = Vec::new();
    for spot in standing.filter_map(|piece| spot_of(attempt, piece)) {
        if spots.iter().all(|known| known.distance_to(spot) > SAME_SPOT) {
            spots.push(spot);
        }
    }
    let (mut stances, opening) = (Vec::new(), lawn.arrangement().stance.across);
    for past in PAST_A_PIECE {
        for (loft, &spot) in LOFTS.into_iter().flat_map(|it| spots.iter().map(move |at| (it, at))) {
            // From where it is in line with the nearest piece behind it, too.
            let behind = spots.iter().filter(|other| other.y > spot.y + SAME_SPOT);
            let next = behind.min_by(|a, b| a.distance_to(spot).total_cmp(&b.distance_to(spot)));
            let range = spot.y - lawn.arrangement().line;
            let in_line = next.map(|next| (spot.x - next.x) / (next.y - spot.y) * range);
            for aside in in_line.into_iter().chain([opening - spot.x]).chain(SIDESTEPS) {
                let facing = reachable(attempt.puzzle(), spot.x + aside, spot, loft);
                let line = Offset::new(spot.x - facing.across, range).normalize();
                stances.push(shifted(attempt.puzzle(), &facing, 0.0, line * past));
            }
        }
    }
    stances
}

fn round_idea(attempt: &PuzzleTry, idea: &WrittenThrow) -> Vec<Stance> {
    let (at, mut stances) = (Spot::from(idea.at), Vec::new());
    let lofts = idea.loft.map_or(LOFTS.into(), |loft| vec![loading::loft(loft)]);
    let froms = idea.from.map_or(SIDESTEPS.map(|aside| at.x + aside).into(), |from| vec![from]);
    // With more left open, fewer aim points are tried for each.
    let few = if lofts.len() * froms.len() > LOFTS.len() { 2 } else { 0 };
    for &past in &PAST_AN_IDEA[..PAST_AN_IDEA.len() - few] {
        for &beside in &BESIDE_AN_IDEA[..BESIDE_AN_IDEA.len() - few] {
            for &from in &froms {
                let line = Offset::new(at.x - from, at.y).normalize();
                let aim = at + line * past + Offset::new(beside, 0.0);
                stances.extend(lofts.iter().map(|&it| reachable(attempt.puzzle(), from, aim, it)));
            }
        }
    }
    stances
}

struct BatonSearch<'a> {
    lawn: &'a mut TrialLawn,
    attempt: &'a PuzzleTry,
}

impl BatonSearch<'_> {
    /// `None` if no true throw does better than a miss.
    fn best_of(&mut self, stances: Vec<Stance>) -> Option<Stance> {
        let mut field: Vec<TriedThrow> = Vec::new();
        for (place, stance) in stances.iter().enumerate() {
            if !stances[..place].contains(stance) {
                field.extend(self.enter(*stance));
            }
        }
        for (staying, throws) in HEATS {
            field.sort_by(|first, second| second.score().total_cmp(&first.score()));
            field.truncate(staying);
            field.iter_mut().for_each(|contender| self.try_by_hand(contender, throws));
        }
        let mut best =
            field.into_iter().reduce(|a, b| if b.score() > a.score() { b } else { a })?;
        for (walk, across, along) in POLISH {
            for way in [1.0, -1.0] {
                let line = (best.stance.aim - Spot::new(best.stance.across, 0.0)).normalize();
                let aim = (Offset::new(across, 0.0) + line * along) * way;
                let stance = shifted(self.attempt.puzzle(), &best.stance, walk * way, aim);
                let Some(mut rival) = self.enter(stance) else { continue };
                self.try_by_hand(&mut rival, best.throws);
                if rival.score() > best.score() {
                    best = rival;
                    break;
                }
            }
        }
        Some(best.stance)
    }

    /// `None` if a true throw fells nothing and meets no goal.
    fn enter(&mut self, stance: Stance) -> Option<TriedThrow> {
        let mut after = self.attempt.clone();
        self.lawn.throw_true(&mut after, &stance);
        let has_felled = after.lawn().down() != self.attempt.lawn().down();
        let worth = worth(&after);
        (has_felled || worth > self::worth(self.attempt)).then_some(TriedThrow {
            stance,
            worth,
            walk: (stance.across - self.attempt.puzzle().arrangement.stance.across).abs(),
            total: 0.0,
            throws: 0,
        })
    }

    /// Every contender meets the same errors, so that few throws tell them apart.
    fn try_by_hand(&mut self, contender: &mut TriedThrow, throws: u32) {
        /// Not those that the measurements use, or they would flatter the winner.
        const FIRST_SEED: u32 = 1 << 20;
        for number in contender.throws..throws {
            let hand = if number % 2 == 0 { &Hand::EXPERT } else { &Hand::PRACTISED };
            let (mut after, mut thrower) =
                (self.attempt.clone(), HandMemory::new(FIRST_SEED + number));
            self.lawn.throw_by_hand(&mut after, &contender.stance, (hand, &mut thrower));
            contender.total += worth(&after);
        }
        contender.throws = throws;
    }
}
