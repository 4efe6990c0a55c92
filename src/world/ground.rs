//! The places where a pitch is laid out.

use super::pitch::Surface;
use crate::base::stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    // The tour's eight come first, in its order.
    Orchard,
    Cottage,
    Abbey,
    Beach,
    Clearing,
    FrozenLake,
    College,
    Final,
    HomeLawn,
    PracticeField,
}

impl Ground {
    pub const ALL: [Self; 10] = [
        Self::Orchard,
        Self::Cottage,
        Self::Abbey,
        Self::Beach,
        Self::Clearing,
        Self::FrozenLake,
        Self::College,
        Self::Final,
        Self::HomeLawn,
        Self::PracticeField,
    ];

    pub const fn surface(self) -> Surface {
        match self {
            Self::Beach => Surface::Sand,
            Self::FrozenLake => Surface::Snow,
            _ => Surface::Grass,
        }
    }

    /// Where a match that is not on the tour is played.
    pub const fn for_friendly(surface: Surface) -> Self {
        match surface {
            Surface::Grass => Self::HomeLawn,
            Surface::Sand => Self::Beach,
            Surface::Snow => Self::FrozenLake,
        }
    }

    /// Where the lesson and the drills are thrown.
    pub const fn for_practice(surface: Surface) -> Self {
        match surface {
            Surface::Grass => Self::PracticeField,
            Surface::Sand | Surface::Snow => Self::for_friendly(surface),
        }
    }
}

stored!(enum Ground {
    0 => Orchard, 1 => Cottage, 2 => Abbey, 3 => Beach, 4 => Clearing, 5 => FrozenLake,
    6 => College, 7 => Final, 8 => HomeLawn, 9 => PracticeField,
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_surface_is_the_one_played_on() {
        for surface in Surface::ALL {
            assert_eq!(Ground::for_friendly(surface).surface(), surface);
            assert_eq!(Ground::for_practice(surface).surface(), surface);
        }
    }
}
