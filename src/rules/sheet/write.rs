//! Writing a record as a version 2 sheet.

use core::fmt::{self, Display, Write};

use crate::rules::{Mark, Opening, Options, PerSide, Record, ThrowIn, Turn};
use crate::world::pitch::Side;

/// What a sheet says beyond the play. Any text is safe in it.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    pub teams: PerSide<&'a str>,
    /// Further keys and values, such as `("Start", "2026-06-19")` or `("Surface", "Grass")`.
    pub details: &'a [(&'a str, &'a str)],
}

pub fn write(out: &mut dyn Write, heading: &Heading, record: &Record) -> fmt::Result {
    let team = |side: Side| ["Team A", "Team B"][side as usize];
    header(out, "Notation", &2)?;
    for side in Side::BOTH {
        header(out, team(side), &Safe(heading.teams[side]))?;
    }
    header(out, "First", &team(record.first()))?;
    if let Some(winner) = record.winner() {
        header(out, "Win", &team(winner))?;
    }
    options(out, record.options())?;
    if record.turns_lost() > 0 {
        header(out, "Turns not recorded", &record.turns_lost())?;
    }
    for (key, value) in heading.details {
        header(out, key, &Safe(value))?;
    }
    writeln!(out)?;
    let mut attacker = record.first();
    for (number, turn) in (1..).zip(record.turns()) {
        write!(out, "{number}. {turn}")?;
        if turn.felled_king() {
            let allowed = record.options().batons_in_turn(number, attacker);
            (turn.marks().count()..allowed.into()).try_for_each(|_| out.write_str(" X"))?;
        }
        if record.was_called() && usize::from(number) == record.turns().len() {
            out.write_str(if record.winner() == Some(attacker) { " W" } else { " G" })?;
        }
        writeln!(out)?;
        attacker = attacker.other();
    }
    Ok(())
}

fn options(out: &mut dyn Write, options: &Options) -> fmt::Result {
    let opening = match options.opening {
        Opening::TwoFourSix => "2-4-6",
        Opening::Six => "6",
    };
    header(out, "Opening", &opening)?;
    for (key, PerSide([a, b])) in [("Base kubbs", options.base_kubbs), ("Batons", options.batons)] {
        if a == b { header(out, key, &a) } else { header(out, key, &format_args!("{a}-{b}")) }?;
    }
    let flags =
        [("Resurrection king", options.resurrection_king), ("Short game", options.short_game)];
    flags.into_iter().filter(|&(_, on)| on).try_for_each(|(key, _)| header(out, key, &"Yes"))
}

fn header(out: &mut dyn Write, key: &str, value: &dyn Display) -> fmt::Result {
    writeln!(out, "[{} \"{value}\"]", HeaderKey(key))
}

/// The notation has no escapes, so whatever could end a value or a line is replaced.
struct Safe<'a>(&'a str);

impl Display for Safe<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|letter| {
            f.write_char(match letter {
                '"' => '\'',
                '\\' => '/',
                '[' => '(',
                ']' => ')',
                _ if letter.is_control() || letter.is_whitespace() => ' ',
                _ => letter,
            })
        })
    }
}

struct HeaderKey<'a>(&'a str);

impl Display for HeaderKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut kept =
            self.0.chars().filter(|&letter| letter.is_ascii_alphanumeric() || letter == ' ');
        kept.try_for_each(|letter| f.write_char(letter))
    }
}

fn counted(f: &mut fmt::Formatter, count: u8, letter: char) -> fmt::Result {
    match count {
        0 => Ok(()),
        1 => f.write_char(letter),
        _ => write!(f, "{count}{letter}"),
    }
}

/// As on a sheet: `2FB`.
impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (field, base) = self.kubbs();
        counted(f, field, 'F')?;
        counted(f, base, 'B')?;
        f.write_str(match *self {
            Self::MISS => "-",
            Self::Kubbs { .. } => "",
            Self::EarlyKing { .. } => "E",
            Self::King => "K",
            Self::KingMissed => "=",
            Self::Illegal => "Z",
        })
    }
}

/// As on a sheet: `5I2RP`.
impl Display for ThrowIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.kubbs == 0 {
            f.write_str("0I")?;
        }
        counted(f, self.kubbs, 'I')?;
        counted(f, self.second_throws, 'R')?;
        counted(f, self.punished, 'P')?;
        counted(f, self.rescued, 'Q')?;
        counted(f, self.king.into(), 'E')
    }
}

/// As on a sheet, without its number: `5I2RP A 3F - F F B -`.
impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.throw_in, if self.advantage { " A" } else { "" })?;
        self.marks().try_for_each(|mark| write!(f, " {mark}"))
    }
}
