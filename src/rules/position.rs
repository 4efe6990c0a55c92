//! Starting from an arranged position, for lessons, drills and tests.

use super::game::{Game, PieceRole};
use super::options::{Opening, Options, PerSide};
use super::outline::{self, Outline};
use super::turn::Turn;
use super::verdict::Refusal;
use crate::base::space::{Offset, Spot};
use crate::world::pieces::{KUBBS, Kind, Pose};
use crate::world::pitch::{self, Side};

/// The start of a turn. Play goes on from it by the rules, with no 2-4-6.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    pub options: Options,
    pub attacker: Side,
    /// From 0 to 5 on each baseline.
    pub base_kubbs: PerSide<u8>,
    /// In either half; one on the centre line is in the target half. They take the lowest piece
    /// numbers that the base kubbs leave, in order, and the kubbs in hand take the next.
    pub field_kubbs: &'a [Spot],
    /// For the attacker to throw in.
    pub in_hand: u8,
    /// For this turn only.
    pub batons: u8,
}

impl Position<'_> {
    /// The king alone, and A with six batons.
    pub const BARE: Self = Self {
        options: Options::TOURNAMENT,
        attacker: Side::A,
        base_kubbs: PerSide::both(0),
        field_kubbs: &[],
        in_hand: 0,
        batons: Options::MOST_BATONS,
    };

    fn half_of(&self, spot: Spot) -> Option<Side> {
        [self.attacker.other(), self.attacker].into_iter().find(|&half| outline::is_in(half, spot))
    }

    fn check(&self) -> Result<(), Refusal> {
        let others = [self.base_kubbs[Side::A], self.base_kubbs[Side::B], self.in_hand];
        if self.field_kubbs.len() + others.map(usize::from).iter().sum::<usize>() > KUBBS
            || self.base_kubbs.0.iter().any(|&count| count > Options::MOST_BASE_KUBBS)
            || self.batons > Options::MOST_BATONS
        {
            return Err(Refusal::TooManyPieces);
        }
        let foot = |spot| Outline::foot(spot, Offset::new(1.0, 0.0));
        let king = Outline::of(Kind::King, &Pose::standing(Kind::King, pitch::CENTRE, 0.0));
        for (index, &spot) in self.field_kubbs.iter().enumerate() {
            self.half_of(spot).ok_or(Refusal::OutOfBounds)?;
            let base =
                Side::BOTH.into_iter().flat_map(|side| base_spots(side, self.base_kubbs[side]));
            let kubbs = base.chain(self.field_kubbs[..index].iter().copied()).map(foot);
            let mut wood = kubbs.chain(pitch::STAKES.map(Outline::stake)).chain([king]);
            if wood.any(|other| other.overlaps(&foot(spot))) {
                return Err(Refusal::Blocked);
            }
        }
        Ok(())
    }
}

/// Evenly spaced about the middle of a baseline, from the lowest x.
pub(super) fn base_spots(side: Side, count: u8) -> impl Iterator<Item = Spot> {
    (0..count).map(move |place| {
        let from_middle = f32::from(place) - f32::from(count - 1) / 2.0;
        Spot::new(from_middle * pitch::BASE_KUBB_SPACING, side.baseline())
    })
}

impl Game {
    /// Sets up a position in place, or leaves the game as it was.
    pub fn arrange(&mut self, position: &Position) -> Result<(), Refusal> {
        position.check()?;
        self.start(Options { opening: Opening::Six, ..position.options }, Some(position.attacker));
        self.set_up(position.base_kubbs);
        let mut spare = self.with_role(PieceRole::OutOfPlay).iter();
        let mut field = PerSide::both(0);
        for (&spot, kubb) in position.field_kubbs.iter().zip(&mut spare) {
            let half = position.half_of(spot).ok_or(Refusal::OutOfBounds)?;
            field[half] += 1;
            self.roles[kubb.index()] = PieceRole::Field(half);
            self.layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
        }
        for kubb in spare.take(position.in_hand.into()) {
            self.roles[kubb.index()] = PieceRole::InHand;
        }
        self.tally =
            self.tally.arranged(position.base_kubbs, field, position.in_hand, position.batons);
        self.log = Turn::new(self.tally.has_advantage());
        Ok(())
    }
}
