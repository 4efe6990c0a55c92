//! Where a game's kubbs lay, stood and fell, and where its batons were thrown from.

use heapless::Vec;

use super::game::{Game, Phase, PieceRole};
use super::tidy;
use super::verdict::{Legality, Refusal, Verdict};
use crate::base::space::{Metres, Offset, Spot};
use crate::base::stored::{self, Blank, Decoder, Encoder, Loaded, Malformed, Stored, Written};
use crate::world::pieces::{BATONS, KUBBS, Kind, Outcome, Piece, PieceSet};
use crate::world::pitch::{self, Side};

/// About thirty turns of a close game.
const MOST_SIGHTINGS: usize = 800;
/// Its start, each baton, and each kubb's two ends, its stand and its fall.
const MOST_A_TURN: usize = 1 + BATONS + 4 * KUBBS;
const BYTES: usize = 4;
/// How far outside its half the end of a lying kubb is followed.
const OVERHANG: Metres = 0.2;
/// The same, for a thrower behind the baseline.
const RUN_UP: Metres = 5.0;
/// Added to a coordinate to store it, in centimetres.
const BIAS: i16 = 32;

/// In centimetres from the centre stake on A's left, and from the centre line into either half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoint {
    pub across: i16,
    pub depth: i16,
}

impl HalfPoint {
    /// It is brought in to at most `beside` the half, and `behind` its baseline.
    fn of(spot: Spot, half: Side, beside: Metres, behind: Metres) -> Self {
        let across = (spot.x + pitch::HALF_WIDTH).clamp(-beside, pitch::WIDTH + beside);
        let depth = pitch::CENTRE_LINE - half.view(spot).y;
        let depth = depth.clamp(-beside, pitch::CENTRE_LINE + behind);
        Self { across: centimetres(across), depth: centimetres(depth) }
    }

    fn of_kubb(game: &Game, kubb: Piece, half: Side) -> Self {
        game.layout()[kubb].map(|pose| Self::of(pose.spot(), half, 0.0, 0.0)).unwrap_or_default()
    }

    pub fn square_distance(self, other: Self) -> i32 {
        i32::from(self.across - other.across).pow(2) + i32::from(self.depth - other.depth).pow(2)
    }
}

/// A tie goes to the even one, as it does in any sum with a float too big to have a fraction.
fn centimetres(metres: Metres) -> i16 {
    const NO_FRACTION: f32 = 12_582_912.0;
    (metres * 100.0 + NO_FRACTION - NO_FRACTION) as i16
}

/// Saves go by these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// A turn begins. Its number is in the place of the point's `across`.
    Turn = 0,
    /// One of the two ends of a kubb in the target half, once the throw-in is over.
    KubbEnd = 1,
    /// Before the first baton, a field kubb in the attacker's own half.
    OwnHalf = 2,
    /// The same in the target half: from an earlier turn, just thrown in, and placed.
    Earlier = 3,
    ThrownIn = 4,
    Punished = 5,
    /// Where a baton was thrown from. What it felled follows.
    Baton = 6,
    FieldFelled = 7,
    BaseFelled = 8,
}

/// Four bits for what was seen, four for the kubb, and twelve for each coordinate.
type PackedSighting = [u8; BYTES];

/// The sightings of one turn, or of one baton.
#[derive(Clone, Copy)]
pub struct Sightings<'a>(&'a [PackedSighting]);

impl Sightings<'_> {
    /// Each with its kubb's index.
    pub fn of(self, seen: Seen) -> impl Iterator<Item = (usize, HalfPoint)> {
        self.0.iter().filter(move |it| is(it, seen)).map(unpack)
    }

    /// Of one kubb.
    pub fn of_kubb(self, seen: Seen, kubb: usize) -> impl Iterator<Item = HalfPoint> {
        self.of(seen).filter(move |(other, _)| *other == kubb).map(|(_, point)| point)
    }

    /// Each run of them that starts with one of this kind.
    pub fn parts(self, opener: Seen) -> impl Iterator<Item = Self> {
        let runs = self.0.chunk_by(move |_, next| !is(next, opener));
        runs.filter(move |run| is(&run[0], opener)).map(Self)
    }

    /// Of the turn that they begin with.
    pub fn turn(self) -> Option<u16> {
        self.of(Seen::Turn).next().map(|(_, point)| point.across as u16)
    }
}

const fn is(sighting: &PackedSighting, seen: Seen) -> bool {
    sighting[0] >> 4 == seen as u8
}

fn unpack(sighting: &PackedSighting) -> (usize, HalfPoint) {
    let bits = u32::from_be_bytes(*sighting);
    let [across, depth] = [bits >> 12, bits].map(|bits| (bits & 0xfff) as i16 - BIAS);
    (usize::from(sighting[0] & 15), HalfPoint { across, depth })
}

/// It holds whole turns. Those that it has no room for, or whose start it missed, are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    sightings: Vec<PackedSighting, MOST_SIGHTINGS>,
}

impl Survey {
    pub const NONE: Self = Self { sightings: Vec::new() };
    pub const LONGEST_STORED: usize = MOST_SIGHTINGS * BYTES;

    pub fn clear(&mut self) {
        self.sightings.clear();
    }

    pub fn turns(&self) -> impl Iterator<Item = Sightings<'_>> {
        Sightings(&self.sightings).parts(Seen::Turn)
    }

    /// Has the game [judge](Game::judge) a throw that was made `from` a spot, and notes what it
    /// needs to. A new game starts the survey afresh.
    #[inline]
    pub fn judge(
        &mut self,
        game: &mut Game,
        from: Spot,
        outcome: &Outcome,
        legality: Legality,
    ) -> Result<Verdict, Refusal> {
        let mut stood = [HalfPoint::default(); KUBBS];
        let is_followed =
            !game.gives_another_go(outcome) && self.note_release(game, from, &mut stood);
        let verdict = game.judge(outcome, legality);
        if let (true, Ok(verdict)) = (is_followed, &verdict) {
            self.note_verdict(game, verdict, &stood);
        }
        verdict
    }

    /// Says whether this turn is being surveyed, and fills in where the base kubbs `stood`.
    #[inline(never)]
    fn note_release(&mut self, game: &Game, from: Spot, stood: &mut [HalfPoint; KUBBS]) -> bool {
        let is_baton = match game.phase() {
            Phase::Baton { .. } => true,
            Phase::ThrowIn { .. } => false,
            _ => return false,
        };
        let is_first_baton = game.tally().batons_thrown() == 0;
        if is_first_baton && game.turn_so_far().throw_in.kubbs == 0 {
            if game.turn() == 1 {
                self.clear();
            }
            if self.sightings.len() + MOST_A_TURN <= MOST_SIGHTINGS {
                self.push(Seen::Turn, 0, HalfPoint { across: game.turn() as i16, depth: 0 });
            }
        }
        if self.latest().turn() != Some(game.turn()) {
            return false;
        }
        if is_baton {
            if is_first_baton {
                self.note_field(game);
            }
            self.push(Seen::Baton, 0, HalfPoint::of(from, game.attacker(), 0.0, RUN_UP));
            for kubb in game.with_role(PieceRole::Base(game.defender())).iter() {
                stood[kubb.index()] = HalfPoint::of_kubb(game, kubb, game.defender());
            }
        }
        true
    }

    /// A kubb that was thrown in and has no ends is one that the defender placed.
    fn note_field(&mut self, game: &Game) {
        for half in Side::BOTH {
            for kubb in game.with_role(PieceRole::Field(half)).iter() {
                let has_ends = self.latest().of_kubb(Seen::KubbEnd, kubb.index()).next().is_some();
                let seen = match game.throws[kubb.index()] {
                    _ if half == game.attacker() => Seen::OwnHalf,
                    0 => Seen::Earlier,
                    _ if has_ends => Seen::ThrownIn,
                    _ => Seen::Punished,
                };
                self.push(seen, kubb.index(), HalfPoint::of_kubb(game, kubb, half));
            }
        }
    }

    #[inline(never)]
    fn note_verdict(&mut self, game: &Game, verdict: &Verdict, stood: &[HalfPoint; KUBBS]) {
        if verdict.mark.is_some() {
            self.note_felled(verdict.counted, stood);
        } else if game.next_in_hand().is_none() {
            self.note_ends(game);
        }
    }

    /// A field kubb is known by where it stood before the first baton, though one may since have
    /// nudged it.
    fn note_felled(&mut self, counted: PieceSet, stood: &[HalfPoint; KUBBS]) {
        for kubb in Piece::kubbs().filter(|&kubb| counted.contains(kubb)).map(Piece::index) {
            let turn = self.latest();
            let mut stands = [Seen::Earlier, Seen::ThrownIn, Seen::Punished].into_iter();
            match stands.find_map(|seen| turn.of_kubb(seen, kubb).next()) {
                Some(point) => self.push(Seen::FieldFelled, kubb, point),
                None => self.push(Seen::BaseFelled, kubb, stood[kubb]),
            }
        }
    }

    /// Both ends of a kubb that landed upright are over one point.
    fn note_ends(&mut self, game: &Game) {
        let (half, reach) = (game.defender(), Kind::Kubb.half_size().z);
        for kubb in game.with_role(PieceRole::Field(half)).iter() {
            let Some(pose) = game.layout()[kubb].filter(|_| game.throws[kubb.index()] > 0) else {
                continue;
            };
            let is_lying = game.to_raise().contains(kubb);
            let to_end = if is_lying { tidy::heading(&pose) * reach } else { Offset::zero() };
            for end in [pose.spot() + to_end, pose.spot() - to_end] {
                self.push(
                    Seen::KubbEnd,
                    kubb.index(),
                    HalfPoint::of(end, half, OVERHANG, OVERHANG),
                );
            }
        }
    }

    fn latest(&self) -> Sightings<'_> {
        let start = self.sightings.iter().rposition(|it| is(it, Seen::Turn));
        Sightings(&self.sightings[start.unwrap_or(0)..])
    }

    fn push(&mut self, seen: Seen, kubb: usize, HalfPoint { across, depth }: HalfPoint) {
        let [across, depth] = [across, depth].map(|length| (length + BIAS) as u32 & 0xfff);
        let bits = (seen as u32) << 28 | (kubb as u32) << 24 | across << 12 | depth;
        // A turn is begun only with room for all of it.
        _ = self.sightings.push(bits.to_be_bytes());
    }
}

impl Blank for Survey {
    const BLANK: Self = Self::NONE;
}

/// As a string of bytes, which costs a save no more than a copy.
impl Stored for Survey {
    fn store(&self, out: &mut Encoder) -> Written {
        Ok(out.bytes(self.sightings.as_flattened()).map(drop)?)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let (sightings, rest) = from.bytes()?.as_chunks();
        self.clear();
        self.sightings.extend_from_slice(sightings).or(Err(Malformed))?;
        stored::require(rest.is_empty())
    }
}
