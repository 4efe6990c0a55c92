//! What stands on the pitch, and what is in hand, when a round begins.

use heapless::Vec;

use crate::base::space::{Offset, Spot};
use crate::rules::{Game, PerSide, Position};
use crate::world::pieces::KUBBS;

/// Where each kubb of a group stands from the first, a few centimetres from its neighbours.
const GROUP: [(f32, f32); 7] = [
    (0.0, 0.0),
    (0.1, 0.06),
    (-0.03, 0.13),
    (0.08, 0.19),
    (-0.13, 0.05),
    (-0.06, 0.27),
    (0.19, 0.15),
];

/// The player always throws from side A.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub field: Vec<Spot, KUBBS>,
    pub base: u8,
    pub in_hand: u8,
    pub batons: u8,
}

impl Round {
    /// The king alone.
    pub const fn of(batons: u8) -> Self {
        Self { field: Vec::new(), base: 0, in_hand: 0, batons }
    }

    pub fn base(self, base: u8) -> Self {
        Self { base, ..self }
    }

    pub fn in_hand(self, in_hand: u8) -> Self {
        Self { in_hand, ..self }
    }

    /// Adds field kubbs at these x and y.
    pub fn field(mut self, spots: impl IntoIterator<Item = (f32, f32)>) -> Self {
        self.field.extend(spots.into_iter().map(Spot::from));
        self
    }

    /// Adds a tight group, with its nearest kubb at `front`.
    pub fn group(self, front: (f32, f32), kubbs: usize) -> Self {
        let spot = |step| (Spot::from(front) + Offset::from(step)).to_tuple();
        self.field(GROUP.into_iter().take(kubbs).map(spot))
    }

    #[inline(never)]
    pub fn arrange(&self, game: &mut Game) {
        let arranged = game.arrange(&Position {
            base_kubbs: PerSide([0, self.base]),
            field_kubbs: &self.field,
            in_hand: self.in_hand,
            batons: self.batons,
            ..Position::BARE
        });
        debug_assert_eq!(arranged, Ok(()), "{self:?}");
    }
}
