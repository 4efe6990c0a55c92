//! One turn of a sheet, checked against the counts.

use heapless::Vec;

use super::MOST_BATONS;
use super::faults::{Cause, Warning};
use super::tokens::{self, Token, WrittenThrowIn};
use crate::rules::{Contradiction, Mark, Stats, Tally, Target, ThrowIn, Turn};

/// One turn of a sheet, as the rules understood it.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetRow {
    pub number: usize,
    pub throw_in: ThrowIn,
    /// A field kubb stood in the attacker's own half.
    pub advantage: bool,
    /// One for each baton thrown.
    pub marks: Vec<Mark, { MOST_BATONS as usize }>,
    /// The counts at the end of the turn.
    pub tally: Tally,
    /// The attacker's throwing in this turn, without what the scorer left out.
    pub stats: Stats,
    pub warnings: Vec<Warning, 2>,
}

/// What a bare number at the start of a line means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeadingNumber {
    MayBeTurn,
    IsThrowIn,
}

/// What a line says apart from its batons.
#[derive(Default)]
struct TurnLine {
    /// `None` if the scorer did not record it.
    throw_in: Option<WrittenThrowIn>,
    advantage: bool,
    /// The game was awarded or given up before any baton.
    stopped: bool,
}

impl TurnLine {
    fn read<'a>(text: &'a str, row: &SheetRow, leading: LeadingNumber) -> Result<Self, Cause<'a>> {
        let mut line = Self::default();
        let (mut batons_begun, mut turn_number) = (false, None);
        for (index, token) in tokens::tokens(text).enumerate() {
            match token? {
                (Token::ThrowIn(_) | Token::Number(_), word) if batons_begun => {
                    return Err(Cause::ThrowInAfterBatons(word));
                }
                (Token::ThrowIn(more), _) => line.add(more),
                (Token::Number(number), _)
                    if leading == LeadingNumber::MayBeTurn
                        && index == 0
                        && usize::from(number) == row.number =>
                {
                    turn_number = Some(number);
                }
                (Token::Number(kubbs), _) => line.add(WrittenThrowIn::of(kubbs)),
                (Token::Advantage, _) => line.advantage = true,
                (Token::Awarded | Token::GivenUp, _) => line.stopped = !batons_begun,
                (Token::Baton(_) | Token::NotThrown, _) => batons_begun = true,
                (Token::Thrower, _) => {}
            }
        }
        // What looked like the turn's number is a throw-in if that many kubbs are missing.
        if let Some(kubbs) = turn_number
            && row.tally.due().checked_sub(kubbs) == Some(line.throw_in.unwrap_or_default().kubbs)
        {
            line.add(WrittenThrowIn::of(kubbs));
        }
        Ok(line)
    }

    fn add(&mut self, more: WrittenThrowIn) {
        self.throw_in.get_or_insert_default().add(more);
    }
}

impl SheetRow {
    /// Plays a line, without its turn number, from the counts at the start of its turn.
    pub(super) fn play(
        number: usize,
        tally: Tally,
        text: &str,
        leading: LeadingNumber,
    ) -> Result<Self, Cause<'_>> {
        let mut row = Self {
            number,
            throw_in: ThrowIn::NONE,
            advantage: tally.has_advantage(),
            marks: Vec::new(),
            tally,
            stats: Stats::default(),
            warnings: Vec::new(),
        };
        let line = TurnLine::read(text, &row, leading)?;
        row.throw_in_kubbs(&line)?;
        row.check_advantage(&line)?;
        row.throw_batons(text)?;
        Ok(row)
    }

    /// As the game keeps it. `None` if the sheet's game has more batons or kubbs than ours.
    pub fn turn(&self) -> Option<Turn> {
        let options = *self.tally.options();
        (options.in_range() == options).then(|| {
            let mut turn = Turn::new(self.advantage);
            turn.throw_in = self.throw_in;
            self.marks.iter().for_each(|&mark| turn.push(mark));
            turn
        })
    }

    fn warn(&mut self, warning: Warning) {
        // There is room for one of each kind.
        let _ = self.warnings.push(warning);
    }

    fn check_advantage(&mut self, line: &TurnLine) -> Result<(), Cause<'static>> {
        match (line.advantage, self.advantage) {
            (true, false) => return Err(Cause::NoAdvantage),
            (false, true) if !line.stopped && !self.throw_in.king => {
                self.warn(Warning::MissingAdvantage)
            }
            _ => {}
        }
        Ok(())
    }

    fn throw_in_kubbs(&mut self, line: &TurnLine) -> Result<(), Cause<'static>> {
        self.throw_in = match line.throw_in {
            Some(written) => {
                let throw_in = self.checked(written, line.stopped)?;
                self.stats.add_throw_in(&throw_in);
                throw_in
            }
            None if line.stopped => ThrowIn::NONE,
            None => ThrowIn { kubbs: self.tally.due(), ..ThrowIn::NONE },
        };
        self.tally.throw_in(self.throw_in.kubbs)?;
        if self.throw_in.king {
            self.tally.early_king();
        }
        Ok(())
    }

    fn checked(&self, written: WrittenThrowIn, stopped: bool) -> Result<ThrowIn, Cause<'static>> {
        let WrittenThrowIn { kubbs: fewest, punished, rescued, king, .. } = written;
        let second_throws = written.second_throws.max(punished);
        let (due, standing) =
            (self.tally.due(), self.tally.field_kubbs(self.tally.attacker().other()));
        // Scorers differ on whether `I` counts failed tries at a rescue, and rescued kubbs.
        let most = fewest.saturating_add(written.failed_rescues);
        let could_be = |count| (fewest..=most).contains(&count);
        let cut_short = stopped || king && !self.tally.options().resurrection_king;
        let kubbs = match due.clamp(fewest, most) {
            _ if rescued > standing => return Err(Cause::Rescued { rescued, standing }),
            _ if could_be(due) || could_be(due + rescued) => due,
            thrown if thrown < due && cut_short => thrown,
            thrown => return Err(Contradiction::ThrowIn { thrown, due }.into()),
        };
        if king && kubbs == 0 {
            Err(Contradiction::ThrowIn { thrown: 1, due }.into())
        } else if punished > kubbs + rescued {
            Err(Cause::Punished { punished, kubbs: kubbs + rescued })
        } else if second_throws > kubbs + rescued {
            Err(Cause::SecondThrows { second_throws, kubbs: kubbs + rescued })
        } else {
            Ok(ThrowIn { kubbs, second_throws, punished, rescued, king })
        }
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
        self.tally.result().is_some()
            || self.throw_in.king
            || matches!(self.marks.last(), Some(Mark::EarlyKing { .. }))
    }

    fn baton(&mut self, mark: Mark) -> Result<(), Contradiction> {
        let missed_king = mark == Mark::MISS && self.tally.target() == Target::King;
        let mark = if missed_king { Mark::KingMissed } else { mark };
        self.tally.baton(mark)?;
        // The tally allows no more batons than there is room for.
        let _ = self.marks.push(mark);
        Ok(())
    }
}
