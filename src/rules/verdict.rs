//! What the referee says: of a throw, and of a request that the rules forbid.

use core::fmt;

use super::tally::Mark;
use crate::world::pieces::{PerPiece, Piece, PieceSet};

/// Whether the throw itself was legal. The rules are told this, since an outcome does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Legal,
    /// A baton that spun more than 30 degrees off the vertical plane.
    Helicopter,
    /// Any other foul throw.
    Foul,
}

impl Legality {
    pub(crate) const fn fault(self) -> Option<Reason> {
        match self {
            Self::Legal => None,
            Self::Helicopter => Some(Reason::Helicopter),
            Self::Foul => Some(Reason::Foul),
        }
    }
}

/// Why a piece was stood back, counted or picked up, or a throw ruled out. The most important come
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    EarlyKing,
    KingRises,
    KingSpared,
    TossAgain,
    TossKing,
    AnotherGo,
    TouchedOwnHalf,
    Helicopter,
    Foul,
    Punishment,
    Rescue,
    SecondThrow,
    FieldKubbsFirst,
    BatonsOnly,
    OwnKubb,
    NotByAThrow,
    ShovedOut,
    Leaner,
    WentOver,
    KnockedOff,
    StillStanding,
    FelledTwice,
}

impl Reason {
    pub const ALL: [Self; 22] = [
        Self::EarlyKing,
        Self::KingRises,
        Self::KingSpared,
        Self::TossAgain,
        Self::TossKing,
        Self::AnotherGo,
        Self::TouchedOwnHalf,
        Self::Helicopter,
        Self::Foul,
        Self::Punishment,
        Self::Rescue,
        Self::SecondThrow,
        Self::FieldKubbsFirst,
        Self::BatonsOnly,
        Self::OwnKubb,
        Self::NotByAThrow,
        Self::ShovedOut,
        Self::Leaner,
        Self::WentOver,
        Self::KnockedOff,
        Self::StillStanding,
        Self::FelledTwice,
    ];

    /// At most 12 capitals.
    pub const fn label(self) -> &'static str {
        self.words().0
    }

    /// One line of at most 34 characters.
    pub const fn sentence(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::EarlyKing => ("EARLY KING", "The king must be the last to fall."),
            Self::KingRises => ("EARLY KING", "The king rises. No more batons."),
            Self::KingSpared => ("EARLY KING", "For a child, he is stood back."),
            Self::TossAgain => ("TOSS AGAIN", "Neither baton wins the toss."),
            Self::TossKing => ("KING DOWN", "Felling the king loses the toss."),
            Self::AnotherGo => ("ANOTHER GO", "A child has another go."),
            Self::TouchedOwnHalf => ("OWN HALF", "It touched a kubb in your half."),
            Self::Helicopter => ("HELICOPTER", "A baton must spin end over end."),
            Self::Foul => ("FOUL THROW", "A foul throw counts for nothing."),
            Self::Punishment => ("PUNISHMENT", "Out twice: the defender places it."),
            Self::Rescue => ("RESCUE", "Knocked out: throw it in afresh."),
            Self::SecondThrow => ("OUT", "Not in their half: one more throw."),
            Self::FieldKubbsFirst => ("FIELD FIRST", "Field kubbs must all fall first."),
            Self::BatonsOnly => ("STOOD BACK", "Only a baton fells a base kubb."),
            Self::OwnKubb => ("OWN KUBB", "Kubbs in your own half go back."),
            Self::NotByAThrow => ("STOOD BACK", "Only a throw in play fells it."),
            Self::ShovedOut => ("SHOVED OUT", "Still up, so back to the line."),
            Self::Leaner => ("LEANER DOWN", "Without its prop it would fall."),
            Self::WentOver => ("WENT OVER", "It went right over, so it counts."),
            Self::KnockedOff => ("KNOCKED OFF", "It left its perch, so it counts."),
            Self::StillStanding => ("STILL UP", "Without its prop it would stand."),
            Self::FelledTwice => ("OUT OF PLAY", "A kubb comes back only once."),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The topplings that count. The king is among them when its fall ends the game or the turn.
    pub counted: PieceSet,
    /// The pieces put back on their feet or their spots.
    pub stood_back: PieceSet,
    /// The pieces taken off the ground, for another throw or for punishment.
    pub picked_up: PieceSet,
    /// How a baton goes on the score sheet; `None` for a thrown kubb, the toss, or a baton that is
    /// handed back.
    pub mark: Option<Mark>,
    /// A ruling on the throw as a whole is filed under the thrown piece.
    pub reasons: PerPiece<Option<Reason>>,
}

impl Verdict {
    pub const NOTHING: Self = Self {
        counted: PieceSet::EMPTY,
        stood_back: PieceSet::EMPTY,
        picked_up: PieceSet::EMPTY,
        mark: None,
        reasons: PerPiece::filled(None),
    };

    /// The one reason to show, if there is anything to explain.
    pub fn headline(&self) -> Option<Reason> {
        Piece::all().filter_map(|piece| self.reasons[piece]).min()
    }

    pub(super) fn stand_back(&mut self, piece: Piece, reason: Reason) {
        self.stood_back.insert(piece);
        self.reasons[piece] = Some(reason);
    }
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongPhase,
    NothingToRaise,
    RaisingBegun,
    OutOfBounds,
    Blocked,
    ForcesOut,
    NearKing,
    NearStake,
    TooManyPieces,
}

impl Refusal {
    pub const ALL: [Self; 9] = [
        Self::WrongPhase,
        Self::NothingToRaise,
        Self::RaisingBegun,
        Self::OutOfBounds,
        Self::Blocked,
        Self::ForcesOut,
        Self::NearKing,
        Self::NearStake,
        Self::TooManyPieces,
    ];

    /// At most 12 capitals.
    pub const fn label(self) -> &'static str {
        self.words().0
    }

    /// One line of at most 34 characters.
    pub const fn sentence(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::WrongPhase => ("NOT NOW", "That is not the next thing to do."),
            Self::NothingToRaise => ("ALREADY UP", "That piece needs no raising."),
            Self::RaisingBegun => ("TOO LATE", "Finish the end you have begun."),
            Self::OutOfBounds => ("OUT", "It would stand out of bounds."),
            Self::Blocked => ("BLOCKED", "Other wood is in the way."),
            Self::ForcesOut => ("FORCES OUT", "Another kubb needs that ground."),
            Self::NearKing => ("NEAR KING", "Keep a baton length from the king."),
            Self::NearStake => ("NEAR STAKE", "Keep a baton length from a stake."),
            Self::TooManyPieces => ("TOO MANY", "A set has ten kubbs, six batons."),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.sentence())
    }
}

impl core::error::Error for Refusal {}
