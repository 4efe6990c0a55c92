//! Playing a sheet through the tally, a turn at a time.

use super::faults::{Cause, SheetError, Warning};
use super::header::{Header, Lines};
use super::tokens::{self, Token};
use crate::rules::{Contradiction, Mark, Opening, Stats, Tally, Target, ThrowIn, Turn};
use crate::world::pitch::Side;

/// One turn of a sheet, as the rules understood it.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetRow {
    pub number: usize,
    pub turn: Turn,
    /// The counts at the end of the turn.
    pub tally: Tally,
    /// The attacker's throwing in this turn, without any misses added as padding.
    pub stats: Stats,
    pub warnings: heapless::Vec<Warning, 2>,
}

/// A sheet being read: an iterator over its turns, which ends after the first error.
#[derive(Clone)]
pub struct SheetReader<'a> {
    header: Header<'a>,
    lines: Option<Lines<'a>>,
    tally: Tally,
    turns_read: usize,
}

/// Where a [`SheetReader`] has got to, for a reader that cannot hold on to the text.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    place: (usize, usize),
    tally: Tally,
    turns_read: usize,
}

impl<'a> SheetReader<'a> {
    pub fn new(text: &'a str) -> Result<Self, SheetError<'a>> {
        let (header, lines) = Header::split(text)?;
        if lines.clone().next().is_none() {
            return Err(SheetError { line: 1, turn: None, cause: Cause::NoTurns });
        }
        let tally = Tally::new(header.options(opening_of(lines.clone()))?, header.first()?);
        Ok(Self { header, lines: Some(lines), tally, turns_read: 0 })
    }

    /// `None` once a fault has ended it.
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        let Self { tally, turns_read, .. } = *self;
        Some(Bookmark { place: self.lines.as_ref()?.place(), tally, turns_read })
    }

    pub(crate) fn resume(text: &'a str, bookmark: &Bookmark) -> Option<Self> {
        let Bookmark { place, tally, turns_read } = *bookmark;
        let (header, _) = Header::split(text).ok()?;
        Some(Self { header, lines: Lines::from_place(text, place), tally, turns_read })
    }

    /// The value of a header, whatever the case of its key.
    pub fn header(&self, key: &str) -> Option<&'a str> {
        self.header.value(key)
    }

    pub fn team_name(&self, side: Side) -> Option<&'a str> {
        self.header(["Team A", "Team B"][side as usize])
    }

    /// The counts after the turns read so far.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    fn read_turn(&mut self, line: &'a str) -> Result<SheetRow, Cause<'a>> {
        if line.starts_with('[') {
            return Err(Cause::HeaderAmongTurns);
        }
        let (number, rest) = tokens::split_number(line);
        if let Some(number) = number.filter(|number| number.parse() != Ok(self.turns_read)) {
            return Err(Cause::Misnumbered(number));
        }
        let mut tally = self.tally;
        if self.turns_read > 1 {
            tally.next_turn()?;
        }
        let mut row = SheetRow {
            number: self.turns_read,
            turn: Turn::new(tally.has_advantage()),
            tally,
            stats: Stats::default(),
            warnings: heapless::Vec::new(),
        };
        let line = TurnLine::read(rest, &row, number.is_none())?;
        row.check_advantage(&line)?;
        row.throw_in(&line)?;
        row.throw_batons(rest)?;
        if let Some((winner, _)) = row.tally.result()
            && self.header("Win").and_then(|win| self.header.team_named(win))
                == Some(winner.other())
        {
            return Err(Cause::WrongWinner { winner });
        }
        self.tally = row.tally;
        Ok(row)
    }
}

impl<'a> Iterator for SheetReader<'a> {
    type Item = Result<SheetRow, SheetError<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, text) = self.lines.as_mut()?.next()?;
        self.turns_read += 1;
        Some(self.read_turn(text).map_err(|cause| {
            self.lines = None;
            SheetError { line, turn: Some(self.turns_read), cause }
        }))
    }
}

/// It is 2-4-6 if the first two turns fit that.
fn opening_of(lines: Lines) -> Opening {
    let batons = |line| {
        let tokens = tokens::tokens(tokens::split_number(line).1);
        tokens.filter(|token| matches!(token, Ok((Token::Baton(_), _)))).count()
    };
    let fits = lines.zip([2, 4]).all(|((_, line), most)| batons(line) <= most);
    if fits { Opening::TwoFourSix } else { Opening::Six }
}

/// What a line says apart from its batons.
struct TurnLine {
    throw_in: ThrowIn,
    advantage: bool,
    /// The game was awarded or given up before any baton.
    stopped: bool,
}

impl TurnLine {
    fn read<'a>(text: &'a str, row: &SheetRow, unnumbered: bool) -> Result<Self, Cause<'a>> {
        let mut line = Self { throw_in: ThrowIn::NONE, advantage: false, stopped: false };
        let (mut batons_begun, mut turn_number) = (false, None);
        for (index, token) in tokens::tokens(text).enumerate() {
            match token? {
                (Token::ThrowIn(_) | Token::Number(_), word) if batons_begun => {
                    return Err(Cause::ThrowInAfterBatons(word));
                }
                (Token::ThrowIn(more), _) => line.add(more),
                (Token::Number(number), _)
                    if unnumbered && index == 0 && usize::from(number) == row.number =>
                {
                    turn_number = Some(number);
                }
                (Token::Number(kubbs), _) => line.add(ThrowIn { kubbs, ..ThrowIn::NONE }),
                (Token::Advantage, _) => line.advantage = true,
                (Token::Awarded | Token::GivenUp, _) => line.stopped = !batons_begun,
                (Token::Baton(_) | Token::NotThrown, _) => batons_begun = true,
                (Token::Thrower, _) => {}
            }
        }
        // What looked like the turn's number is a throw-in if that many kubbs are missing.
        if let Some(kubbs) = turn_number
            && row.tally.due().checked_sub(kubbs) == Some(line.throw_in.kubbs)
        {
            line.add(ThrowIn { kubbs, ..ThrowIn::NONE });
        }
        Ok(line)
    }

    fn add(&mut self, more: ThrowIn) {
        let sum = &mut self.throw_in;
        sum.kubbs = sum.kubbs.saturating_add(more.kubbs);
        sum.second_throws = sum.second_throws.saturating_add(more.second_throws);
        sum.punished = sum.punished.saturating_add(more.punished);
        sum.rescued = sum.rescued.saturating_add(more.rescued);
        sum.king |= more.king;
    }
}

impl SheetRow {
    fn warn(&mut self, warning: Warning) {
        // There is room for one of each kind.
        let _ = self.warnings.push(warning);
    }

    fn check_advantage(&mut self, line: &TurnLine) -> Result<(), Cause<'static>> {
        match (line.advantage, self.turn.advantage) {
            (true, false) => return Err(Cause::NoAdvantage),
            (false, true) if !line.stopped && !line.throw_in.king => {
                self.warn(Warning::MissingAdvantage)
            }
            _ => {}
        }
        Ok(())
    }

    fn throw_in(&mut self, line: &TurnLine) -> Result<(), Cause<'static>> {
        let ThrowIn { kubbs: thrown, second_throws, punished, rescued, king } = line.throw_in;
        let (due, standing) =
            (self.tally.due(), self.tally.field_kubbs(self.tally.attacker().other()));
        let cut_short = line.stopped || king && !self.tally.options().resurrection_king;
        let kubbs = match thrown {
            _ if rescued > standing => return Err(Cause::Rescued { rescued, standing }),
            // Some scorers count rescued kubbs among those thrown in.
            _ if thrown == due || thrown == due + rescued => due,
            _ if thrown < due && cut_short => thrown,
            _ => return Err(Contradiction::ThrowIn { thrown, due }.into()),
        };
        if king && kubbs == 0 {
            return Err(Contradiction::ThrowIn { thrown: 1, due }.into());
        } else if second_throws > kubbs + rescued {
            return Err(Cause::SecondThrows { second_throws, kubbs: kubbs + rescued });
        } else if punished > second_throws {
            return Err(Cause::Punished { punished, second_throws });
        }
        self.turn.throw_in = ThrowIn { kubbs, ..line.throw_in };
        self.stats.add_throw_in(&self.turn.throw_in);
        self.tally.throw_in(kubbs)?;
        if king {
            self.tally.early_king();
        }
        Ok(())
    }

    fn throw_batons<'a>(&mut self, text: &'a str) -> Result<(), Cause<'a>> {
        let attacker = self.tally.attacker();
        let mut not_thrown = 0u8;
        for token in tokens::tokens(text) {
            match token?.0 {
                // Scorers fill the rest of a line with dashes.
                Token::Baton(Mark::MISS) if self.is_cut_short() => {}
                Token::Baton(mark) => {
                    let before = self.tally;
                    self.baton(mark)?;
                    self.stats.add_baton(&before, mark);
                }
                Token::NotThrown => not_thrown = not_thrown.saturating_add(1),
                Token::Awarded => self.tally.award(attacker)?,
                Token::GivenUp => self.tally.award(attacker.other())?,
                _ => {}
            }
        }
        let missing = self.tally.batons_left().saturating_sub(not_thrown);
        if missing > 0 && !self.is_cut_short() {
            let allowed = self.tally.batons_thrown() + self.tally.batons_left();
            self.warn(Warning::FewBatons { listed: allowed - missing, allowed });
            (0..missing).try_for_each(|_| self.baton(Mark::MISS))?;
        }
        Ok(())
    }

    fn is_cut_short(&self) -> bool {
        self.tally.result().is_some() || self.turn.felled_king()
    }

    fn baton(&mut self, mark: Mark) -> Result<(), Contradiction> {
        let missed_king = mark == Mark::MISS && self.tally.target() == Target::King;
        let mark = if missed_king { Mark::KingMissed } else { mark };
        self.tally.baton(mark)?;
        self.turn.push(mark);
        Ok(())
    }
}
