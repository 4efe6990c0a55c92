//! Loose things that wood can hit, and that are not targets. Each borrows a kubb's slot.

use crate::base::space::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    /// A flowerpot. It breaks at a knock, or when it falls over.
    Pot,
    /// A tall plank, for runs.
    Domino,
    Log,
}

impl PropKind {
    pub const ALL: [Self; 3] = [Self::Pot, Self::Domino, Self::Log];

    /// Half the size along its own axes. Its long axis is z, and it is thinnest along x.
    pub const fn half_size(self) -> Vector {
        match self {
            Self::Pot => Vector::new(0.07, 0.07, 0.08),
            Self::Domino => Vector::new(0.018, 0.07, 0.2),
            Self::Log => Vector::new(0.05, 0.05, 0.2),
        }
    }

    /// In kilograms.
    pub const fn mass(self) -> f32 {
        match self {
            Self::Pot => 1.0,
            Self::Domino => 0.7,
            Self::Log => 1.1,
        }
    }
}
