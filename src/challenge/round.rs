//! What stands on the pitch, and what is in hand, when a round begins.

use crate::base::space::{Metres, Spot};
use crate::rules::{Game, PerSide, Position};
use crate::world::pieces::KUBBS;

/// Where each kubb of a group stands from the first, a few centimetres from its neighbours.
const GROUP: [(Metres, Metres); 7] = [
    (0.0, 0.0),
    (0.1, 0.06),
    (-0.03, 0.13),
    (0.08, 0.19),
    (-0.13, 0.05),
    (-0.06, 0.27),
    (0.19, 0.15),
];

/// The player always throws from side A. A table with too many kubbs does not compile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    spots: [Spot; KUBBS],
    field: u8,
    pub base: u8,
    in_hand: u8,
    batons: u8,
}

impl Round {
    /// The king alone.
    pub const fn of(batons: u8) -> Self {
        Self { spots: [Spot::new(0.0, 0.0); KUBBS], field: 0, base: 0, in_hand: 0, batons }
    }

    pub const fn base(self, base: u8) -> Self {
        Self { base, ..self }
    }

    pub const fn in_hand(self, in_hand: u8) -> Self {
        Self { in_hand, ..self }
    }

    /// Adds a field kubb.
    pub const fn kubb(mut self, (x, y): (Metres, Metres)) -> Self {
        self.spots[self.field as usize] = Spot::new(x, y);
        self.field += 1;
        self
    }

    /// Adds field kubbs at these x and y.
    pub const fn field(self, spots: &[(Metres, Metres)]) -> Self {
        self.field_from((0.0, 0.0), spots)
    }

    /// Adds a tight group, with its nearest kubb at `front`.
    pub const fn group(self, front: (Metres, Metres), kubbs: usize) -> Self {
        self.field_from(front, GROUP.split_at(kubbs).0)
    }

    /// Adds a straight row, with each kubb a `step` on from the last.
    pub const fn row(
        mut self,
        mut at: (Metres, Metres),
        step: (Metres, Metres),
        mut kubbs: u8,
    ) -> Self {
        while kubbs > 0 {
            (self, at, kubbs) = (self.kubb(at), (at.0 + step.0, at.1 + step.1), kubbs - 1);
        }
        self
    }

    /// The same, with left and right changed over.
    pub const fn mirrored(mut self) -> Self {
        let mut index = 0;
        while index < KUBBS {
            self.spots[index].x = -self.spots[index].x;
            index += 1;
        }
        self
    }

    const fn field_from(mut self, from: (Metres, Metres), mut steps: &[(Metres, Metres)]) -> Self {
        while let [(x, y), rest @ ..] = steps {
            (self, steps) = (self.kubb((from.0 + *x, from.1 + *y)), rest);
        }
        self
    }

    pub fn field_kubbs(&self) -> &[Spot] {
        &self.spots[..self.field.into()]
    }

    #[inline(never)]
    pub fn arrange(&self, game: &mut Game) {
        let arranged = game.arrange(&Position {
            base_kubbs: PerSide([0, self.base]),
            field_kubbs: self.field_kubbs(),
            in_hand: self.in_hand,
            batons: self.batons,
            ..Position::BARE
        });
        debug_assert_eq!(arranged, Ok(()), "{self:?}");
    }
}
