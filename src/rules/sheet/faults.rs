//! What can be wrong with a sheet, in words.

use core::fmt::{self, Write};

use crate::rules::Contradiction;
use crate::world::pitch::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause<'a> {
    NoTurns,
    BadHeader(&'a str),
    BadValue { key: &'a str, value: &'a str, expected: &'static str },
    HeaderAmongTurns,
    UnknownToken(&'a str),
    UnclosedComment,
    Misnumbered(&'a str),
    ThrowInAfterBatons(&'a str),
    SecondThrows { second_throws: u8, kubbs: u8 },
    Punished { punished: u8, kubbs: u8 },
    Rescued { rescued: u8, standing: u8 },
    NoAdvantage,
    WrongWinner { winner: Side },
    Count(Contradiction),
}

impl From<Contradiction> for Cause<'_> {
    fn from(contradiction: Contradiction) -> Self {
        Self::Count(contradiction)
    }
}

/// Text from a sheet, short and safe to print.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST: usize = 40;
        f.write_char('`')?;
        for letter in self.0.chars().take(LONGEST) {
            f.write_char(if letter.is_control() { '?' } else { letter })?;
        }
        f.write_str(if self.0.chars().nth(LONGEST).is_some() { "...`" } else { "`" })
    }
}

impl fmt::Display for Cause<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NoTurns => write!(f, "the sheet has no turns"),
            Self::BadHeader(line) => write!(f, "{} is not a [Key \"value\"] line", Quoted(line)),
            Self::BadValue { key, value, expected } => {
                // The key is one that we know, so it is safe to print. Only its spacing is tidied.
                key.split_whitespace().try_for_each(|word| write!(f, "{word} "))?;
                write!(f, "is {}; expected {expected}", Quoted(value))
            }
            Self::HeaderAmongTurns => write!(f, "a header after the turns; a file holds one game"),
            Self::UnknownToken(token) => write!(f, "{} is not in the notation", Quoted(token)),
            Self::UnclosedComment => write!(f, "a ( with no )"),
            Self::Misnumbered(number) => {
                write!(f, "numbered {}; a turn is missing or repeated", Quoted(number))
            }
            Self::ThrowInAfterBatons(token) => {
                write!(f, "the throw-in {} comes after a baton", Quoted(token))
            }
            Self::SecondThrows { second_throws, kubbs } => {
                write!(f, "more second throws ({second_throws}) than kubbs ({kubbs})")
            }
            Self::Punished { punished, kubbs } => {
                write!(f, "more punishment kubbs ({punished}) than kubbs ({kubbs})")
            }
            Self::Rescued { rescued, standing } => {
                write!(f, "more kubbs rescued ({rescued}) than were left standing ({standing})")
            }
            Self::NoAdvantage => write!(f, "an A with no field kubb in the throwers' half"),
            Self::WrongWinner { winner } => {
                write!(f, "team {winner:?} wins here, but the Win header names the other")
            }
            Self::Count(contradiction) => contradiction.fmt(f),
        }
    }
}

/// Why a sheet is refused. Lines and turns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetError<'a> {
    pub line: usize,
    pub turn: Option<usize>,
    pub cause: Cause<'a>,
}

impl fmt::Display for SheetError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, turn, cause } = self;
        match turn {
            Some(turn) => write!(f, "turn {turn}: {cause} (line {line})"),
            None if *cause == Cause::NoTurns => cause.fmt(f),
            None => write!(f, "line {line}: {cause}"),
        }
    }
}

impl core::error::Error for SheetError<'_> {}

/// A scorer's mistake that leaves no doubt about the counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    MissingAdvantage,
    FewBatons { listed: u8, allowed: u8 },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MissingAdvantage => write!(f, "there is an advantage line, but no A"),
            Self::FewBatons { listed, allowed } => {
                write!(f, "{listed} of {allowed} batons listed; the rest count as misses")
            }
        }
    }
}
