//! What a star is given for, and how that is said.

use crate::base::space::Metres;
use crate::base::text;
use crate::base::words::Sentence;
use crate::physics::Loft;
use crate::world::pieces::{Piece, PieceSet};
use crate::world::yard::FixtureSet;

/// Something that a goal speaks of, and its name in lower case with no "the", such as "far kubb".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Called<T>(pub T, pub &'static str);

/// A baton *scores* when a target falls to it. What a baton must do *first*, it must do before it
/// meets a piece that falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StarGoal {
    // What must fall.
    FellAll,
    /// This many of the targets.
    FellSome(u8),
    /// Every one of these, whether targets or not.
    Fell(Called<PieceSet>),
    /// Every target, with no more batons than this.
    Within(u8),

    // What one baton of the try must do.
    /// Fell this many targets.
    AtOnce(u8),
    /// Hit one of these first, and score.
    Bank(Called<FixtureSet>),
    /// Hit two different fixtures first, and score.
    BankTwice,
    /// Pass through every one of these first, and score.
    Through(Called<FixtureSet>),
    /// Pass over one of these first, and score.
    Over(Called<FixtureSet>),
    /// Pass under one of these first, and score.
    Under(Called<FixtureSet>),
    /// Come down at least this far from the first piece that it hits, and score.
    Skid(Metres),
    /// Hit one of these, at any time.
    Strike(Called<FixtureSet>),
    /// Leave one of these at least this far from where it began.
    Drive(Called<PieceSet>, Metres),

    // How things must fall.
    /// All of these fall, and no baton touches one that is still up.
    Untouched(Called<PieceSet>),
    /// All of these fall, in this order. The name says which, such as "left to right".
    InOrder(Called<&'static [Piece]>),
    /// It falls before any other target.
    First(Called<Piece>),
    /// It falls after every other target.
    Last(Called<Piece>),

    // What must hold from start to end.
    /// None of these falls or breaks.
    Spare(Called<PieceSet>),
    /// None of these breaks.
    Unbroken(Called<FixtureSet>),
    /// No baton hits one of these.
    Avoid(Called<FixtureSet>),
    /// Every baton that scores meets a piece before anything else.
    NoBounce,
    /// Every baton scores.
    NoMiss,
    /// No baton fells two targets.
    OneAtATime,
    /// Every baton is thrown at this loft.
    Lofted(Loft),
}

impl StarGoal {
    /// Whether it says what must fall. A first goal that does not also wants every target down.
    pub const fn names_targets(&self) -> bool {
        matches!(self, Self::FellAll | Self::FellSome(_) | Self::Fell(_) | Self::Within(_))
    }

    /// For a puzzle with these targets.
    pub fn words(&self, targets: PieceSet) -> Sentence {
        match *self {
            Self::FellAll => match targets.len() {
                1 if targets.contains(Piece::KING) => text!("Fell the king"),
                1 => text!("Fell the kubb"),
                2 => text!("Fell them both"),
                all => text!("Fell all {}", number(all as u8)),
            },
            Self::FellSome(some) => {
                text!("Fell {} of {}", number(some), number(targets.len() as u8))
            }
            Self::Fell(Called(_, name)) => text!("Fell the {name}"),
            Self::Within(1) => text!("With one baton"),
            Self::Within(batons) => text!("Within {} batons", number(batons)),
            Self::AtOnce(2) => text!("Fell a double"),
            Self::AtOnce(3) => text!("Fell a triple"),
            Self::AtOnce(many) => text!("Fell {} at once", number(many)),
            Self::Bank(Called(_, name)) => text!("Bank off the {name}"),
            Self::BankTwice => text!("Bank twice"),
            Self::Through(Called(_, name)) => text!("Through the {name}"),
            Self::Over(Called(_, name)) => text!("Over the {name}"),
            Self::Under(Called(_, name)) => text!("Under the {name}"),
            Self::Skid(far) => text!("Skid in from {}", length(far)),
            Self::Strike(Called(_, name)) => text!("Hit the {name}"),
            Self::Drive(Called(_, name), far) => text!("Drive the {name} {}", length(far)),
            Self::Untouched(Called(_, name)) => text!("Knock on to the {name}"),
            Self::InOrder(Called(_, name)) => text!("Go {name}"),
            Self::First(Called(_, name)) => text!("The {name} first"),
            Self::Last(Called(_, name)) => text!("The {name} last"),
            Self::Spare(Called(_, name)) | Self::Unbroken(Called(_, name)) => {
                text!("Spare the {name}")
            }
            Self::Avoid(Called(_, name)) => text!("Never hit the {name}"),
            Self::NoBounce => text!("No bounce"),
            Self::NoMiss => text!("No misses"),
            Self::OneAtATime => text!("One at a time"),
            Self::Lofted(Loft::Low) => text!("Low throws only"),
            Self::Lofted(Loft::Middle) => text!("Middle loft only"),
            Self::Lofted(Loft::High) => text!("High lobs only"),
        }
    }
}

fn number(count: u8) -> &'static str {
    const WORDS: [&str; 13] = [
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS.get(usize::from(count)).unwrap_or(&"of them")
}

/// To a tenth of a metre, with none of the code that formats a float.
fn length(metres: Metres) -> heapless::String<8> {
    let tenths = (metres * 10.0 + 0.5) as u8;
    match tenths % 10 {
        0 => text!("{} m", tenths / 10),
        part => text!("{}.{part} m", tenths / 10),
    }
}
