//! Playing a sheet through the tally, a turn at a time.

use super::agreed::{Agreed, PLAYERS_KEYS, TEAM_KEYS};
use super::credit::{self, Credit};
use super::faults::{Cause, SheetError};
use super::header::{Header, HeaderValue};
use super::lines::{Lines, is_header};
use super::row::{LeadingNumber, SheetRow};
use super::tokens::{self, Token};
use crate::rules::Tally;
use crate::world::pitch::Side;

/// A sheet being read: an iterator over its turns, which ends after the first error.
#[derive(Clone)]
pub struct SheetReader<'a> {
    header: Header<'a>,
    lines: Option<Lines<'a>>,
    so_far: TurnsRead,
}

#[derive(Clone, Copy)]
struct TurnsRead {
    agreed: Agreed,
    /// Whether the first turn has a number, with a full stop or without.
    are_numbered: bool,
    count: usize,
    tally: Tally,
}

/// Where a [`SheetReader`] has got to, for a reader that cannot hold on to the text.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    place: (usize, usize),
    so_far: TurnsRead,
}

impl<'a> SheetReader<'a> {
    pub fn new(text: &'a str) -> Result<Self, SheetError<'a>> {
        let (header, lines) = Header::split(text)?;
        let agreed = Agreed::read(&header, lines.clone())?;
        let first =
            lines.peek().ok_or(SheetError { line: 1, turn: None, cause: Cause::NoTurns })?;
        let are_numbered = tokens::split_number(first).0.is_some()
            || matches!(tokens::tokens(first).next(), Some(Ok((Token::Number(1), _))));
        let tally = Tally::of_any_size(agreed.options, agreed.first);
        let so_far = TurnsRead { agreed, are_numbered, count: 0, tally };
        Ok(Self { header, lines: Some(lines), so_far })
    }

    /// `None` once a fault has ended it.
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark { place: self.lines.as_ref()?.place(), so_far: self.so_far })
    }

    pub(crate) fn resume(text: &'a str, bookmark: &Bookmark) -> Option<Self> {
        let (header, _) = Header::split(text).ok()?;
        let lines = Lines::from_place(text, bookmark.place);
        Some(Self { header, lines, so_far: bookmark.so_far })
    }

    /// The value of a header, whatever the case of its key.
    pub fn header(&self, key: &str) -> Option<HeaderValue<'a>> {
        self.header.value(key)
    }

    pub fn team_name(&self, side: Side) -> Option<HeaderValue<'a>> {
        self.header(TEAM_KEYS[side])
    }

    /// The team that the `Win` header names.
    pub const fn named_winner(&self) -> Option<Side> {
        self.so_far.agreed.winner
    }

    /// The counts after the turns read so far.
    pub const fn tally(&self) -> &Tally {
        &self.so_far.tally
    }

    /// The next turn, whose figures are also shared out among its throwers.
    pub fn next_with_throwers(
        &mut self,
        credit: Credit<'a, '_>,
    ) -> Option<<Self as Iterator>::Item> {
        let (line, mut tally) = (self.lines.as_ref()?.peek()?, self.so_far.tally);
        let row = self.next()?;
        if let Ok(row) = &row {
            if row.number > 1 {
                _ = tally.next_turn();
            }
            tally.allow_batons(self.so_far.agreed.batons(row.number, tally.attacker()));
            credit::share_out(row, tokens::split_number(line).1, tally, credit);
        }
        Some(row)
    }

    /// Such as `Ann Berg (a), Bo (b)`.
    pub fn players(&self, side: Side) -> Option<HeaderValue<'a>> {
        self.header(PLAYERS_KEYS[side])
    }

    fn read_turn(&mut self, line: &'a str) -> Result<SheetRow, Cause<'a>> {
        let TurnsRead { agreed, are_numbered, count, mut tally } = self.so_far;
        if is_header(line) {
            return Err(Cause::HeaderAmongTurns);
        }
        let (number, rest) = tokens::split_number(line);
        let leading_number = match number {
            Some(number) if number.parse() != Ok(count) => return Err(Cause::Misnumbered(number)),
            None if are_numbered => LeadingNumber::MayBeTurn,
            _ => LeadingNumber::IsThrowIn,
        };
        if count > 1 {
            tally.next_turn()?;
        }
        tally.allow_batons(agreed.batons(count, tally.attacker()));
        let row = SheetRow::play(count, tally, rest, leading_number)?;
        if let Some((winner, _)) = row.tally.result()
            && agreed.winner == Some(winner.other())
        {
            return Err(Cause::WrongWinner { winner });
        }
        self.so_far.tally = row.tally;
        Ok(row)
    }
}

impl<'a> Iterator for SheetReader<'a> {
    type Item = Result<SheetRow, SheetError<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, text) = self.lines.as_mut()?.next()?;
        self.so_far.count += 1;
        Some(self.read_turn(text).map_err(|cause| {
            self.lines = None;
            SheetError { line, turn: Some(self.so_far.count), cause }
        }))
    }
}
