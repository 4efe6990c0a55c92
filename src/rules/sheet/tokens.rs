//! The words of a turn line.

use super::faults::Cause;
use crate::rules::Mark;

/// A hyphen, and what word processors turn it into.
pub const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    ThrowIn(WrittenThrowIn),
    /// A bare number: a throw-in, or a turn number that lacks its full stop.
    Number(u8),
    Advantage,
    Baton(Mark),
    NotThrown,
    Awarded,
    GivenUp,
    /// A thrower's id with a space after its colon.
    Thrower,
}

/// The counts of a throw-in's letters, as the scorer gave them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WrittenThrowIn {
    pub kubbs: u8,
    pub second_throws: u8,
    pub punished: u8,
    pub failed_rescues: u8,
    pub rescued: u8,
    pub king: bool,
}

impl WrittenThrowIn {
    pub fn of(kubbs: u8) -> Self {
        Self { kubbs, ..Self::default() }
    }

    pub fn add(&mut self, more: Self) {
        // One thrower's punishment kubbs imply their second throws, whatever another's `R` says.
        let implied = if more.kubbs > 0 { more.punished } else { 0 };
        for (sum, count) in [
            (&mut self.kubbs, more.kubbs),
            (&mut self.second_throws, more.second_throws.max(implied)),
            (&mut self.punished, more.punished),
            (&mut self.failed_rescues, more.failed_rescues),
            (&mut self.rescued, more.rescued),
        ] {
            *sum = sum.saturating_add(count);
        }
        self.king |= more.king;
    }
}

/// Byte-order marks, zero-width spaces and DOS's end-of-file mark are as good as spaces.
pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, ',' | '/' | ';' | '|' | '│' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The words of a line, without its notes.
pub fn words(mut rest: &str) -> impl Iterator<Item = Result<&str, Cause<'_>>> + Clone {
    core::iter::from_fn(move || {
        rest = after_comments(rest);
        if rest.starts_with('(') {
            rest = "";
            return Some(Err(Cause::UnclosedComment));
        }
        let end = rest.find(|letter| is_separator(letter) || matches!(letter, '(' | '#'));
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(Ok(word))
    })
}

/// The text from its first word, or from a comment that is never closed.
pub fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        let Some(after) = after_comment(text) else { return text };
        text = after;
    }
}

/// What follows the comment that the text starts with.
pub fn after_comment(text: &str) -> Option<&str> {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    text.strip_prefix('(')?.split_once(closes).map(|(_, after)| after)
}

/// Where a comment starts that the line does not close.
pub fn open_comment(line: &str) -> Option<usize> {
    let mut rest = line;
    loop {
        rest = &rest[rest.bytes().position(|byte| byte == b'(' || byte == b'#')?..];
        match after_comment(rest) {
            Some(after) => rest = after,
            None => return rest.starts_with('(').then_some(line.len() - rest.len()),
        }
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Parts a line into its turn number, if it has one, and the rest.
pub fn split_number(line: &str) -> (Option<&str>, &str) {
    let (digits, rest) = split_digits(line);
    let spaced_colon = || rest.strip_prefix(':').filter(|rest| rest.starts_with(is_separator));
    match rest.strip_prefix(['.', ')']).or_else(spaced_colon) {
        Some(rest) if !digits.is_empty() => (Some(digits), rest),
        _ => (None, line),
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Result<(Token, &str), Cause<'_>>> + Clone {
    words(text)
        .map(|word| word.and_then(|word| Ok((token(word).ok_or(Cause::UnknownToken(word))?, word))))
}

fn token(word: &str) -> Option<Token> {
    named_token(word).map(|(_, token)| token)
}

/// With its thrower's id, which is empty if it has none.
pub fn named_token(word: &str) -> Option<(&str, Token)> {
    if let Some((id, bare)) = word.rsplit_once(':') {
        return Some((id, if bare.is_empty() { Token::Thrower } else { bare_token(bare)? }));
    }
    // With no colon, an id ends where the lower case does. A word that is all lower case, such as
    // `i2r`, is taken whole if it can be.
    let bare = word.trim_start_matches(|letter: char| letter.is_lowercase() || letter == '_');
    let id = &word[..word.len() - bare.len()];
    if bare.bytes().any(|letter| letter.is_ascii_uppercase()) {
        return Some((id, bare_token(bare)?));
    }
    // But `p3i` and `r3i2r` are far likelier to name a thrower than to imply or repeat an `R`.
    match (bare_token(word), bare_token(bare)) {
        (Some(Token::ThrowIn(whole)), Some(Token::ThrowIn(rest)))
            if rest.kubbs > 0
                && (whole.punished > whole.second_throws
                    || id.chars().any(|letter| bare.contains(letter))) =>
        {
            Some((id, Token::ThrowIn(rest)))
        }
        // As in `p!`.
        (Some(Token::ThrowIn(_)), Some(rest @ Token::Baton(_))) => Some((id, rest)),
        (Some(whole), _) => Some(("", whole)),
        (None, rest) => Some((id, rest?)),
    }
}

fn bare_token(word: &str) -> Option<Token> {
    let is = |letters: &str| word.eq_ignore_ascii_case(letters);
    let metres_gained =
        |metres: &str| metres.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    Some(match word {
        "" => return None,
        "=" => Token::Baton(Mark::KingMissed),
        _ if word.strip_prefix(DASHES) == Some("") => Token::Baton(Mark::MISS),
        _ if is("K") => Token::Baton(Mark::King),
        _ if is("Z") => Token::Baton(Mark::Illegal),
        _ if is("X") => Token::NotThrown,
        _ if is("W") => Token::Awarded,
        _ if is("G") => Token::GivenUp,
        _ if is("BA") || is("MA") || is("CA") => Token::Advantage,
        _ if word.strip_suffix(['A', 'a']).is_some_and(metres_gained) => Token::Advantage,
        _ if split_digits(word).1.is_empty() => Token::Number(word.parse().ok()?),
        _ => baton(word).map(Token::Baton).or_else(|| throw_in(word).map(Token::ThrowIn))?,
    })
}

/// Takes a letter and the count before it off the front of a word.
fn counted_letter(word: &mut &str) -> Option<(u8, char)> {
    let (digits, rest) = split_digits(word);
    let mut letters = rest.chars();
    let letter = letters.next()?.to_ascii_uppercase();
    *word = letters.as_str();
    Some((if digits.is_empty() { 1 } else { digits.parse().ok()? }, letter))
}

fn split_king(word: &str) -> (&str, bool) {
    word.strip_suffix(['E', 'e', '!']).map_or((word, false), |rest| (rest, true))
}

fn baton(word: &str) -> Option<Mark> {
    let (mut rest, king) = split_king(word);
    let [field, base] = ['F', 'B'].map(|wanted| {
        let mut after = rest;
        let (count, _) = counted_letter(&mut after).filter(|&(_, letter)| letter == wanted)?;
        rest = after;
        Some(count)
    });
    let (field, base) = (field.unwrap_or(0), base.unwrap_or(0));
    let mark = if king { Mark::EarlyKing { field, base } } else { Mark::Kubbs { field, base } };
    rest.is_empty().then_some(mark)
}

fn throw_in(mut rest: &str) -> Option<WrittenThrowIn> {
    let mut sum = WrittenThrowIn::default();
    while !rest.is_empty() {
        let (count, letter) = counted_letter(&mut rest)?;
        let counted = match letter {
            'I' => &mut sum.kubbs,
            'R' => &mut sum.second_throws,
            'P' => &mut sum.punished,
            'Y' => &mut sum.failed_rescues,
            'Q' => &mut sum.rescued,
            // Neighbours change no count.
            'N' => continue,
            'E' | '!' if count == 1 && sum != WrittenThrowIn::default() => {
                sum.king = true;
                continue;
            }
            _ => return None,
        };
        *counted = counted.checked_add(count)?;
    }
    Some(sum)
}
