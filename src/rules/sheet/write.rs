//! Writing a record as a version 2 sheet.

use core::fmt::{self, Display, Write};

use super::agreed::{
    BASE_KUBBS_BY_TEAM, BATONS_BY_TEAM, PLAYERS_KEYS, RESURRECTION_KING, SHORT_GAME, TEAM_KEYS,
};
use super::ids::{ThrowerId, ThrowerIds};
use super::positions;
use crate::rules::{Mark, Opening, PerSide, Record, Survey, ThrowIn, Turn};
use crate::world::pitch::Side;

/// The notation's keys in its order. Any others follow, in code-point order.
const KEY_ORDER: &str = "Notation,Event,Location,Start,Event date,End,Duration,Surface,Rules,\
    Base kubbs,Batons,Opening,Team A,Team B,Team A Players,Team B Players,First,Win,Scored by";

/// What a sheet says beyond the play. Any name or value is safe in it.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    pub teams: PerSide<&'a str>,
    /// In the order of their numbers. A team with none has no ids on its throws.
    pub players: PerSide<&'a [&'a str]>,
    /// Such as `("Start", "2026-06-19 18:00")`. A key that the notation lacks starts with `Kubb:`.
    pub details: &'a [(&'static str, &'a str)],
}

/// A turn that the `survey` holds has its position lines.
pub fn write(
    out: &mut dyn Write,
    heading: &Heading,
    record: &Record,
    survey: Option<&Survey>,
) -> fmt::Result {
    let ids = ThrowerIds::of(&heading.players);
    write_header(out, heading, &ids, record)?;
    writeln!(out)?;
    let mut surveyed = survey.into_iter().flat_map(Survey::turns).peekable();
    for (number, (attacker, turn)) in (1..).zip(record.turns_by_side()) {
        let tokens = write_turn(out, &ids, record, (number, attacker, &turn))?;
        let sightings = surveyed.next_if(|it| it.turn() == Some(number));
        if let Some(sightings) = sightings.filter(|_| turn.marks().next().is_some()) {
            positions::write(out, sightings, attacker, tokens)?;
        }
    }
    // Only the throwing team can give a game up, so the other does it in the turn that follows.
    match record.turns_by_side().last() {
        Some((attacker, _)) if record.resigner() == Some(attacker.other()) => {
            writeln!(out, "{}. {} G", record.turns().len() + 1, ThrowIn::NONE)
        }
        _ => Ok(()),
    }
}

/// Gives the number of baton tokens in the line.
#[inline(never)]
fn write_turn(
    out: &mut dyn Write,
    ids: &ThrowerIds,
    record: &Record,
    (number, attacker, turn): (u16, Side, &Turn),
) -> Result<usize, fmt::Error> {
    let is_last = usize::from(number) == record.turns().len();
    let is_conceded = is_last && record.resigner() == Some(attacker.other());
    let by = |player| Prefix(ids.get(attacker, player));
    write!(out, "{number}.")?;
    // A throw-in that the other team cut short can only be left unrecorded.
    if !is_conceded || turn.throw_in.kubbs == record.kubbs_due(number) {
        let thrower = if turn.throw_in.kubbs > 0 { by(turn.thrower_in()) } else { Prefix(None) };
        write!(out, " {thrower}{}", turn.throw_in)?;
    }
    out.write_str(if turn.advantage { " A" } else { "" })?;
    turn.batons().try_for_each(|(player, mark)| write!(out, " {}{mark}", by(player)))?;
    let mut tokens = turn.marks().count();
    if turn.felled_king() && !(is_last && record.resigner() == Some(attacker)) || is_conceded {
        let allowed = usize::from(record.options().batons_in_turn(number, attacker));
        (tokens..allowed).try_for_each(|_| out.write_str(" X"))?;
        tokens = tokens.max(allowed);
    }
    if is_last && (record.was_called() || record.resigner() == Some(attacker)) {
        out.write_str(if record.winner() == Some(attacker) { " W" } else { " G" })?;
        tokens += 1;
    }
    writeln!(out).and(Ok(tokens))
}

/// What names a token's thrower.
struct Prefix(Option<ThrowerId>);

impl Display for Prefix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.map_or(Ok(()), |id| id.fmt(f).and_then(|()| f.write_char(':')))
    }
}

#[inline(never)]
fn write_header(
    out: &mut dyn Write,
    heading: &Heading,
    ids: &ThrowerIds,
    record: &Record,
) -> fmt::Result {
    use ValueToWrite::{Counts, Number, Players, Text};

    let teams = Side::BOTH.map(|side| (heading.players[side], ids.of_team(side)));
    let players = |side: Side| {
        Some(Players(&teams[side as usize])).filter(|_| !heading.players[side].is_empty())
    };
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
        (PLAYERS_KEYS[Side::A], players(Side::A)),
        (PLAYERS_KEYS[Side::B], players(Side::B)),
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
    /// Names, and the id of each.
    Players(&'a (&'a [&'a str], &'a [ThrowerId])),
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
            Self::Players(&(names, ids)) => {
                for (index, (name, id)) in names.iter().zip(ids).enumerate() {
                    f.write_str(if index == 0 { "" } else { ", " })?;
                    // These would be taken for the list's own marks.
                    name.split([',', '(', ')']).try_for_each(|part| Self::Text(part).fmt(f))?;
                    write!(f, " ({id})")?;
                }
                Ok(())
            }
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

/// As on a sheet, without its number and its throwers: `5I2RP A 3F - F F B -`.
#[cfg(test)]
impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.throw_in, if self.advantage { " A" } else { "" })?;
        self.marks().try_for_each(|mark| write!(f, " {mark}"))
    }
}
