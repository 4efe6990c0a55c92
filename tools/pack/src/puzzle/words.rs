//! The lines of a puzzle's or a chapter's file, read word by word.

use anyhow::{Context, Result, bail, ensure};
use std::ops::RangeInclusive;

/// What is left of one line, without its comment.
pub(super) struct LineWords<'a>(&'a str);

/// Calls `read` with the number, the first word and the rest of each line that says anything. An
/// error gains the file and the line.
pub(super) fn read_lines(
    path: &str,
    text: &str,
    mut read: impl FnMut(usize, &str, &mut LineWords) -> Result<()>,
) -> Result<()> {
    for (line, number) in lines(text).zip(1..) {
        let line = as_typed(line.split('#').next().unwrap_or_default());
        let mut words = LineWords(&line);
        let Some(first) = words.next() else { continue };
        read(number, &first, &mut words)
            .and_then(|()| words.end())
            .with_context(|| format!("{path}:{number}"))?;
    }
    Ok(())
}

/// With any of the three line ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Undoes what word processors do to quotes, hyphens and spaces.
fn as_typed(line: &str) -> String {
    let plain = |letter: char| match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '–' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    line.chars().map(plain).collect()
}

impl<'a> LineWords<'a> {
    pub const fn of(line: &'a str) -> Self {
        Self(line)
    }

    /// In small letters.
    pub fn next(&mut self) -> Option<String> {
        let line = self.0.trim_start();
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        self.0 = rest;
        (!word.is_empty()).then(|| word.to_lowercase())
    }

    pub fn is_at_number(&self) -> bool {
        self.0.trim_start().starts_with(|letter: char| letter.is_ascii_digit())
    }

    /// The rest of the line, without any quotes round it.
    pub fn phrase(&mut self) -> String {
        let phrase = std::mem::take(&mut self.0).trim();
        let unquoted = phrase.strip_prefix('"').and_then(|phrase| phrase.strip_suffix('"'));
        unquoted.unwrap_or(phrase).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The next word's meaning, among these.
    pub fn choice<T: Copy>(&mut self, what: &str, known: &[(&str, T)]) -> Result<T> {
        let word = self.next();
        let found = known.iter().find(|(name, _)| Some(*name) == word.as_deref());
        let names = known.iter().map(|(name, _)| *name);
        match (found, &word) {
            (Some((_, meaning)), _) => Ok(*meaning),
            (None, Some(word)) => Err(unknown(word, names)),
            (None, None) => bail!("{what} is missing: write {}", listed(names)),
        }
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<f32>) -> Result<f32> {
        let word = self.next().with_context(|| format!("{what} is missing"))?;
        ensure!(
            !word.contains(','),
            "{what} is `{word}`: write decimals with a point, and part numbers with spaces alone"
        );
        let number = word.parse::<f32>().ok().filter(|number| number.is_finite());
        let number = number.with_context(|| format!("{what} is `{word}`, which is no number"))?;
        let (least, most) = (range.start(), range.end());
        ensure!(range.contains(&number), "{what} is {word}, and must be from {least} to {most}");
        Ok(number)
    }

    pub fn count(&mut self, what: &str, range: RangeInclusive<u8>) -> Result<u8> {
        let number = self.number(what, f32::from(*range.start())..=f32::from(*range.end()))?;
        ensure!(number.fract() == 0.0, "{what} is {number}, and must be a whole number");
        Ok(number as u8)
    }

    /// An x and a y within these bounds.
    pub fn spot(
        &mut self,
        [across, along]: [RangeInclusive<f32>; 2],
        off: &str,
    ) -> Result<[f32; 2]> {
        let any = f32::MIN..=f32::MAX;
        let (x, y) = (self.number("x", any.clone())?, self.number("y", any)?);
        ensure!(
            across.contains(&x) && along.contains(&y),
            "{x} {y} is {off}: x runs from {} to {}, and y from {} to {}",
            across.start(),
            across.end(),
            along.start(),
            along.end()
        );
        Ok([x, y])
    }

    /// Leaves the line to another reading.
    pub fn skip(&mut self) -> Result<()> {
        self.0 = "";
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        match self.next() {
            Some(word) => bail!("the line should end before `{word}`"),
            None => Ok(()),
        }
    }
}

pub(super) fn unknown<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> anyhow::Error {
    anyhow::anyhow!("unknown word `{}`: write {}", word.escape_debug(), listed(known))
}

fn listed<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    match &words.into_iter().collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        only => only.concat(),
    }
}

/// Fills a setting that a file may give only once.
pub(super) fn once<T>(setting: &mut Option<T>, word: &str, value: T) -> Result<()> {
    ensure!(setting.replace(value).is_none(), "{word} is given twice");
    Ok(())
}
