//! The `[Key "value"]` lines at the top of a sheet.

use core::fmt::{self, Write};

use super::faults::{Cause, SheetError};
use super::lines::{Lines, is_header, is_turn};
use super::tokens;

const DOUBLE_QUOTES: [char; 4] = ['"', '\u{201c}', '\u{201d}', '\u{201e}'];
const SINGLE_QUOTES: [char; 3] = ['\'', '\u{2018}', '\u{2019}'];

/// What stands between a header's quotes. It prints with its escapes undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeaderValue<'a>(pub(super) &'a str);

impl HeaderValue<'_> {
    pub fn chars(self) -> impl Iterator<Item = char> {
        let mut letters = self.0.chars().peekable();
        core::iter::from_fn(move || match letters.next()? {
            '\\' => letters.next_if(|next| matches!(next, '"' | '\\')).or(Some('\\')),
            letter => Some(letter),
        })
    }
}

impl fmt::Display for HeaderValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.chars().try_for_each(|letter| f.write_char(letter))
    }
}

pub struct HeaderLine<'a> {
    pub number: usize,
    pub key: &'a str,
    pub value: &'a str,
}

#[derive(Clone)]
pub struct Header<'a>(Lines<'a>);

impl<'a> Header<'a> {
    /// Parts a sheet into its header and its turns.
    pub fn split(text: &'a str) -> Result<(Self, Lines<'a>), SheetError<'a>> {
        let mut lines = Lines::of(text);
        lines.skip_titles(|_| true);
        let header = Self(lines.clone());
        loop {
            let mut after = lines.clone();
            let Some((number, line)) = after.next().filter(|(_, line)| is_header(line)) else {
                break;
            };
            let cause = Cause::BadHeader(line);
            key_and_value(line).ok_or(SheetError { line: number, turn: None, cause })?;
            lines = after;
        }
        // Skip the heading row of a pasted table.
        lines.skip_titles(|line| line.contains(['|', '\t']));
        Ok((header, lines))
    }

    /// The header lines that have a value.
    pub fn lines(&self) -> impl Iterator<Item = HeaderLine<'a>> + use<'a> {
        self.0.clone().take_while(|(_, line)| is_header(line)).filter_map(|(number, line)| {
            let (key, value) = key_and_value(line)?;
            (!value.is_empty()).then_some(HeaderLine { number, key, value })
        })
    }

    pub fn value(&self, key: &str) -> Option<HeaderValue<'a>> {
        self.lines().find(|line| same_words(line.key, key)).map(|line| HeaderValue(line.value))
    }
}

/// Compares two texts, ignoring case and spacing.
pub fn same_words(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|letter| !letter.is_whitespace())
            .map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let inside = line.strip_prefix('[')?;
    // An apostrophe within a word belongs to the key.
    let (at, quote) = inside.char_indices().find(|&(at, letter)| {
        DOUBLE_QUOTES.contains(&letter)
            || SINGLE_QUOTES.contains(&letter) && inside[..at].ends_with(char::is_whitespace)
    })?;
    let (key, rest) = (&inside[..at], &inside[at + quote.len_utf8()..]);
    let ends = || rest.match_indices(']').map(|(at, _)| (rest[..at].trim_end(), &rest[at + 1..]));
    let is_escape = |text: &str| (text.len() - text.trim_end_matches('\\').len()) % 2 == 1;
    let by_the_book = ends().find_map(|(value, after)| {
        Some((value.strip_suffix('"').filter(|value| quote == '"' && !is_escape(value))?, after))
    });
    let is_quote = |letter| DOUBLE_QUOTES.contains(&letter) || SINGLE_QUOTES.contains(&letter);
    let as_typed =
        || ends().find_map(|(value, after)| Some((value.strip_suffix(is_quote)?, after)));
    let (value, after) = by_the_book.or_else(as_typed)?;
    // A remark after it is harmless, but a second header or a turn would be lost.
    let is_lost = tokens::split_number(after.trim_start()).0.is_some()
        || is_turn(after)
        || tokens::words(after).flatten().any(is_header);
    (!is_lost).then_some((key.trim(), value.trim()))
}
