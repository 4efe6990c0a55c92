//! A sheet's lines, and the `[Key "value"]` ones at its top.

use super::faults::{Cause, SheetError};
use super::tokens;
use crate::rules::{Opening, Options, PerSide};
use crate::world::pitch::Side;

/// The lines that say something, trimmed, with their numbers. They may end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    /// How many bytes are left, and the number of the last line read.
    pub const fn place(&self) -> (usize, usize) {
        (self.rest.len(), self.number)
    }

    /// The lines of `text` from a [`place`](Self::place) in it.
    pub fn from_place(text: &'a str, (left, number): (usize, usize)) -> Option<Self> {
        Some(Self { rest: text.get(text.len().checked_sub(left)?..)?, number })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|byte| byte == b'\r' || byte == b'\n');
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            let line = line.trim_matches(tokens::is_separator);
            let is_position = line.starts_with(['@', '~', '^', '*']);
            if !is_position && tokens::words(line).next().is_some() {
                return Some((self.number, line));
            }
        }
        None
    }
}

fn is_header(line: &str) -> bool {
    line.starts_with('[')
}

const QUOTES: [char; 7] = ['"', '\u{201c}', '\u{201d}', '\u{201e}', '\'', '\u{2018}', '\u{2019}'];

fn key_and_rest(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('[')?.split_once(QUOTES)
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = key_and_rest(line)?;
    let (value, after) = rest
        .match_indices(']')
        .find_map(|(at, _)| Some((rest[..at].trim_end().strip_suffix(QUOTES)?, &rest[at + 1..])))?;
    // A remark after it is harmless, but a second header or a turn would be lost.
    let is_turn = tokens::reads_as_turn(after.trim_start());
    let is_lost = |word: &str| is_turn || word.starts_with('[');
    (!tokens::words(after).flatten().any(is_lost)).then_some((key.trim(), value.trim()))
}

fn same_words(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|letter| !letter.is_whitespace())
            .map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

#[derive(Clone)]
pub struct Header<'a>(Lines<'a>);

impl<'a> Header<'a> {
    /// Parts a sheet into its header and its turns.
    pub fn split(text: &'a str) -> Result<(Self, Lines<'a>), SheetError<'a>> {
        let mut lines = Lines { rest: text, number: 0 };
        let is_title = |line: &str| !is_header(line) && !tokens::reads_as_turn(line);
        if let Some((number, line)) = lines.clone().find(|(_, line)| !is_title(line))
            && is_header(line)
        {
            while lines.clone().next().is_some_and(|(title, _)| title < number) {
                lines.next();
            }
        }
        let header = Self(lines.clone());
        for (number, line) in header.lines() {
            let cause = Cause::BadHeader(line);
            key_and_value(line).ok_or(SheetError { line: number, turn: None, cause })?;
            lines.next();
        }
        Ok((header, lines))
    }

    fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.0.clone().take_while(|(_, line)| is_header(line))
    }

    fn entry(&self, key: &str) -> Option<(usize, &'a str)> {
        self.lines().find_map(|(number, line)| {
            same_words(key_and_rest(line)?.0, key).then_some(())?;
            let (_, value) = key_and_value(line)?;
            (!value.is_empty()).then_some((number, value))
        })
    }

    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|(_, value)| value)
    }

    fn parsed<T>(
        &self,
        key: &'static str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SheetError<'a>> {
        let Some((line, value)) = self.entry(key) else { return Ok(None) };
        let cause = Cause::BadValue { key, value, expected };
        parse(value).map(Some).ok_or(SheetError { line, turn: None, cause })
    }

    /// The team that a value means, by its letter or else by its name.
    pub fn team_named(&self, value: &str) -> Option<Side> {
        let teams = [(Side::A, "Team A", "A"), (Side::B, "Team B", "B")];
        let by_letter = teams
            .iter()
            .find(|(_, key, letter)| same_words(value, key) || same_words(value, letter));
        let by_name = || {
            teams
                .iter()
                .find(|(_, key, _)| self.value(key).is_some_and(|name| same_words(value, name)))
        };
        by_letter.or_else(by_name).map(|&(side, ..)| side)
    }

    pub fn first(&self) -> Result<Side, SheetError<'a>> {
        let first = self.parsed("First", "Team A or Team B", |value| self.team_named(value))?;
        Ok(first.unwrap_or(Side::A))
    }

    /// `usual` is the opening to assume if none is named.
    pub fn options(&self, usual: Opening) -> Result<Options, SheetError<'a>> {
        let flag = |key| self.parsed(key, "Yes or No", yes_or_no).map(|flag| flag == Some(true));
        let counts = |key, expected, most| {
            let counts = self.parsed(key, expected, |value| counts(value, most))?;
            Ok(counts.unwrap_or(PerSide::both(most)))
        };
        Ok(Options {
            opening: self.parsed("Opening", "2-4-6 or 6", opening)?.unwrap_or(usual),
            resurrection_king: flag("Resurrection king")?,
            short_game: flag("Short game")?,
            base_kubbs: counts(
                "Base kubbs",
                "1 to 5, or A's and B's as 5-3",
                Options::MOST_BASE_KUBBS,
            )?,
            batons: counts("Batons", "1 to 6, or A's and B's as 6-4", Options::MOST_BATONS)?,
        })
    }
}

fn yes_or_no(value: &str) -> Option<bool> {
    let words = [("yes", true), ("true", true), ("no", false), ("false", false)];
    words.into_iter().find(|(word, _)| same_words(value, word)).map(|(_, flag)| flag)
}

fn opening(value: &str) -> Option<Opening> {
    let spelled = |word: &str| {
        let letters = value.chars().filter(char::is_ascii_alphanumeric);
        letters.map(|letter| letter.to_ascii_lowercase()).eq(word.chars())
    };
    let spellings = [
        ("246", Opening::TwoFourSix),
        ("6", Opening::Six),
        ("666", Opening::Six),
        ("six", Opening::Six),
    ];
    spellings.into_iter().find(|(word, _)| spelled(word)).map(|(_, opening)| opening)
}

fn counts(value: &str, most: u8) -> Option<PerSide<u8>> {
    let count = |text: &str| text.trim().parse().ok().filter(|count| (1..=most).contains(count));
    let (a, b) = value.split_once(tokens::DASHES).unwrap_or((value, value));
    Some(PerSide([count(a)?, count(b)?]))
}
