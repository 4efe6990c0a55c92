//! How the set is painted and dressed. Only the picture reads it.

/// In the order of the runs of [`ARM_BATONS`](crate::art::ARM_BATONS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatonPaint {
    Candy,
    Bark,
    Adder,
    Tar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KingDress {
    Moustache,
    Horns,
    Scarf,
    Jersey,
}

/// In the order of the frames of [`HANGING_PENNANTS`](crate::art::HANGING_PENNANTS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pennant {
    Crowns,
    Pirate,
    Elk,
    Cross,
}

/// One part of a livery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trim {
    Batons(BatonPaint),
    King(KingDress),
    Pennant(Pennant),
}

/// `None` leaves that part plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub batons: Option<BatonPaint>,
    pub king: Option<KingDress>,
    pub pennant: Option<Pennant>,
}

impl Trim {
    /// Whether the two are for the same part, and so cannot both be in use.
    pub fn clashes_with(self, other: Self) -> bool {
        core::mem::discriminant(&self) == core::mem::discriminant(&other)
    }
}

impl Livery {
    pub const PLAIN: Self = Self { batons: None, king: None, pennant: None };

    pub const fn with(self, trim: Trim) -> Self {
        match trim {
            Trim::Batons(paint) => Self { batons: Some(paint), ..self },
            Trim::King(dress) => Self { king: Some(dress), ..self },
            Trim::Pennant(pennant) => Self { pennant: Some(pennant), ..self },
        }
    }

    /// While somebody else throws. Both sides share the king.
    pub const fn for_others(self) -> Self {
        Self { king: self.king, ..Self::PLAIN }
    }
}
