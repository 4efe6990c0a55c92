//! What a good score earns.

use crate::base::stored;

/// In the order of the frames of [`MEDALS`](crate::art::MEDALS), after the empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

stored!(enum Medal { 1 => Bronze, 2 => Silver, 3 => Gold });
