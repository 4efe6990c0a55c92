//! A sheet's lines, and the titles above its header and its turns.

use super::tokens::{self, Token};

/// The most lines of prose that are skipped as a title.
const MOST_TITLES: usize = 100;

/// The lines that say something, trimmed, with their numbers. They may end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub const fn of(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    /// How many bytes are left, and the number of the last line read.
    pub const fn place(&self) -> (usize, usize) {
        (self.rest.len(), self.number)
    }

    /// The lines of `text` from a [`place`](Self::place) in it.
    pub fn from_place(text: &'a str, (left, number): (usize, usize)) -> Option<Self> {
        Some(Self { rest: text.get(text.len().checked_sub(left)?..)?, number })
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next().map(|(_, line)| line)
    }

    /// Skips the titles, or a table's heading, that come next. A mistyped first turn must not be
    /// taken for one, so unless a header or `1.` follows, a title has to read as prose.
    pub fn skip_titles(&mut self, may_be_title: fn(&str) -> bool) {
        // A line that ends like a header is a damaged header, not a title. Skipping it could change
        // the game.
        let is_title = |line: &str| {
            may_be_title(line) && !is_header(line) && !is_turn(line) && !line.contains("\"]")
        };
        let mut after = self.clone();
        after.skip_while_true(is_title);
        let Some(next) = after.peek() else { return };
        if is_header(next) || tokens::split_number(next).0 == Some("1") {
            *self = after;
        } else {
            self.skip_while_true(|line| is_title(line) && reads_as_prose(line));
        }
    }

    fn skip_while_true(&mut self, is_skipped: impl Fn(&str) -> bool) {
        for _ in 0..MOST_TITLES {
            let mut after = self.clone();
            if !after.next().is_some_and(|(_, line)| is_skipped(line)) {
                break;
            }
            *self = after;
        }
    }

    fn take_line(&mut self) {
        let end = self.rest.bytes().position(|byte| byte == b'\r' || byte == b'\n');
        self.rest = &self.rest[end.unwrap_or(self.rest.len())..];
        self.rest = self.rest.strip_prefix("\r\n").or(self.rest.get(1..)).unwrap_or("");
        self.number += 1;
    }

    /// Takes a line, and as many more as a comment in it runs over.
    fn take_with_comments(&mut self) -> &'a str {
        let text = self.rest;
        let mut words_start = 0;
        loop {
            self.take_line();
            let taken = &text[..text.len() - self.rest.len()];
            let line = tokens::after_comments(taken);
            if is_header(line) || is_position(line) {
                return line;
            }
            let Some(open) = tokens::open_comment(&taken[words_start..]) else { return line };
            let Some(after) = tokens::after_comment(&text[words_start + open..]) else {
                return line;
            };
            words_start = text.len() - after.len();
            // Stop short of the line that the comment ends on, which the loop takes.
            loop {
                let mut next = self.clone();
                next.take_line();
                if next.rest.len() <= after.len() {
                    break;
                }
                *self = next;
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let number = self.number + 1;
            let line = self.take_with_comments().trim_end_matches(tokens::is_separator);
            if !is_position(line) && tokens::words(line).next().is_some() {
                return Some((number, line));
            }
        }
        None
    }
}

pub fn is_header(line: &str) -> bool {
    line.starts_with('[')
}

fn is_position(line: &str) -> bool {
    line.starts_with(['@', '~', '^', '*'])
}

/// Whether every word is in the notation, and they are more than a label such as `Game: 2`.
pub fn is_turn(line: &str) -> bool {
    let (number, rest) = tokens::split_number(line);
    let is_play = |token| !matches!(token, Token::Thrower | Token::Number(_) | Token::Advantage);
    let has_play = tokens::tokens(rest)
        .try_fold(number.is_some(), |found, token| Some(is_play(token.ok()?.0) || found));
    has_play == Some(true)
}

/// It starts with a real word, or most of it is not in the notation.
fn reads_as_prose(line: &str) -> bool {
    let (number, rest) = tokens::split_number(line);
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let known = tokens::tokens(rest).map(|it| it.is_ok_and(|(token, _)| token != Token::Thrower));
    let starts_with_word = tokens::words(rest).flatten().next().is_some_and(is_word)
        && known.clone().next() == Some(false);
    let is_mostly_unknown = known.clone().filter(|&is_known| is_known).count() * 2 < known.count();
    number != Some("1") && (starts_with_word || is_mostly_unknown)
}
