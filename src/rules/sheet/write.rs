//! Writing a record as a version 2 sheet.

use core::fmt::{self, Display, Write};

use super::agreed::{BASE_KUBBS_BY_TEAM, BATONS_BY_TEAM, RESURRECTION_KING, SHORT_GAME, TEAM_KEYS};
use crate::rules::{Mark, Opening, PerSide, Record, ThrowIn, Turn};
use crate::world::pitch::Side;

/// The notation's keys in its order. Any others follow, in code-point order.
const KEY_ORDER: &str = "Notation,Event,Location,Start,Event date,End,Duration,Surface,Rules,\
    Base kubbs,Batons,Opening,Team A,Team B,Team A Players,Team B Players,First,Win,Scored by";

/// What a sheet says beyond the play. Any name or value is safe in it.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    pub teams: PerSide<&'a str>,
    /// Such as `("Start", "2026-06-19 18:00")`. A key that the notation lacks starts with `Kubb:`.
    pub details: &'a [(&'static str, &'a str)],
}

pub fn write(out: &mut dyn Write, heading: &Heading, record: &Record) -> fmt::Result {
    write_header(out, heading, record)?;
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

#[inline(never)]
fn write_header(out: &mut dyn Write, heading: &Heading, record: &Record) -> fmt::Result {
    use ValueToWrite::{Counts, Number, Text};

    let options = record.options();
    let most = |PerSide([a, b]): &PerSide<u8>| *a.max(b);
    let handicap = |counts| Some(Counts(counts)).filter(|_| counts[0] != counts[1]);
    let batons = most(&options.batons);
    let two_four_six = [2, 4, 6].map(|opening| batons.min(opening));
    let opening = match options.opening {
        Opening::TwoFourSix => Counts(&two_four_six),
        Opening::Six => Number(batons.into()),
    };
    let ours = [
        ("Notation", Some(Number(2))),
        ("Base kubbs", Some(Number(most(&options.base_kubbs).into()))),
        ("Batons", Some(Number(batons.into()))),
        ("Opening", Some(opening)),
        (TEAM_KEYS[Side::A], Some(Text(heading.teams[Side::A]))),
        (TEAM_KEYS[Side::B], Some(Text(heading.teams[Side::B]))),
        ("First", Some(Text(TEAM_KEYS[record.first()]))),
        ("Win", record.winner().map(|winner| Text(TEAM_KEYS[winner]))),
        (BASE_KUBBS_BY_TEAM, handicap(&options.base_kubbs.0[..])),
        (BATONS_BY_TEAM, handicap(&options.batons.0[..])),
        (RESURRECTION_KING, options.resurrection_king.then_some(Text("Yes"))),
        (SHORT_GAME, options.short_game.then_some(Text("Yes"))),
        ("Kubb:turns not recorded", (record.turns_lost() > 0).then(|| Number(record.turns_lost()))),
    ];
    let ours = ours.iter().filter_map(|&(key, value)| Some((key, value?)));
    let all = ours.chain(heading.details.iter().map(|&(key, value)| (key, Text(value))));
    let is_defined = |key| KEY_ORDER.split(',').any(|defined| defined == key);
    let others = all.clone().map(|(key, _)| key).filter(|&key| !is_defined(key));
    let others = core::iter::successors(others.clone().min(), |&last| {
        others.clone().filter(|&key| key > last).min()
    });
    (KEY_ORDER.split(',').chain(others))
        .filter_map(|wanted| all.clone().find(|&(key, _)| key == wanted))
        .try_for_each(|(key, value)| writeln!(out, "[{key} \"{value}\"]"))
}

/// A header's value.
#[derive(Clone, Copy)]
enum ValueToWrite<'a> {
    Text(&'a str),
    Number(usize),
    /// Joined by hyphens.
    Counts(&'a [u8]),
}

impl Display for ValueToWrite<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Text(text) => text.chars().try_for_each(|letter| match letter {
                '"' | '\\' => write!(f, "\\{letter}"),
                // Nothing can escape a line break.
                _ if letter.is_control() || letter.is_whitespace() => f.write_char(' '),
                _ => f.write_char(letter),
            }),
            Self::Number(number) => number.fmt(f),
            Self::Counts(counts) => counts.iter().enumerate().try_for_each(|(index, count)| {
                write!(f, "{}{count}", if index == 0 { "" } else { "-" })
            }),
        }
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
