//! One voice's lines of notes.

use std::mem;

use anyhow::{Context, Result, bail, ensure};

use super::TuneTicks;
use super::pitch::{Accidentals, KeySignature, Semitones, take};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// Highest first. A rest has none.
    pub pitches: Vec<Semitones>,
    pub length: TuneTicks,
    pub graces: Vec<Semitones>,
    pub ornament: Option<Ornament>,
    /// The next note of the scale, which a trill or a mordent touches.
    pub neighbour: Semitones,
    /// Against mezzo forte.
    pub decibels: f64,
    /// Played in the same bow as the note before.
    pub is_slurred: bool,
    pub is_accented: bool,
    pub is_staccato: bool,
    pub is_plucked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    Trill,
    Mordent,
    /// Up into the note.
    Slide,
    /// Down and away from it.
    Fall,
}

#[derive(Default)]
pub struct TuneMeasure {
    pub notes: Vec<Note>,
    pub opens_repeat: bool,
    pub closes_repeat: bool,
    pub opens_first_ending: bool,
}

impl TuneMeasure {
    pub fn length(&self) -> TuneTicks {
        self.notes.iter().map(|note| note.length).sum()
    }
}

#[derive(Default)]
pub struct TunePart {
    measures: Vec<TuneMeasure>,
    measure: TuneMeasure,
    accidentals: Accidentals,
    /// The marks that wait for the next note.
    next: Note,
    /// Whether the open slur has had its first note.
    slur: Option<bool>,
    triplet_notes_left: u8,
    /// What `>` or `<` leaves the next note, in halves of its length.
    next_halves: Option<u32>,
}

impl TunePart {
    pub fn is_empty(&self) -> bool {
        self.measures.is_empty() && self.measure.notes.is_empty()
    }

    pub fn read(&mut self, mut line: &str, key: KeySignature, unit: TuneTicks) -> Result<()> {
        while let Some(word) = line.split_whitespace().next() {
            line = line.trim_start();
            self.take_sign(&mut line, key, unit).with_context(|| format!("at `{word}`"))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<TuneMeasure>> {
        ensure!(self.slur.is_none(), "a slur is never closed");
        self.end_measure();
        Ok(self.measures)
    }

    fn take_sign(&mut self, text: &mut &str, key: KeySignature, unit: TuneTicks) -> Result<()> {
        const SIGNS: [&str; 24] = [
            "::", ":|", "|:", "|]", "|", "[1", "1", "[2", "2", "(3", "(", ")", "-", ">", "<", "{",
            "!", "\"", ".", "L", "T", "P", "J", "\\",
        ];
        let Some(sign) = SIGNS.into_iter().find(|sign| take(text, sign)) else {
            return self.take_note(text, key, unit);
        };
        match sign {
            "|" | "|]" => self.end_measure(),
            "::" | ":|" | "|:" => {
                self.end_measure();
                if sign.starts_with(':') {
                    self.measures.last_mut().context("nothing to repeat")?.closes_repeat = true;
                }
                self.measure.opens_repeat = sign.ends_with(':');
            }
            "[1" | "1" | "[2" | "2" => {
                ensure!(self.measure.notes.is_empty(), "an ending starts at a bar line");
                self.measure.opens_first_ending = sign.ends_with('1');
            }
            "(3" => self.triplet_notes_left = 3,
            "(" => ensure!(self.slur.replace(false).is_none(), "a slur is already open"),
            ")" => ensure!(self.slur.take().is_some(), "no slur is open"),
            "-" => self.next.is_slurred = true,
            ">" | "<" => {
                let halves = if sign == ">" { 3 } else { 1 };
                let last = self.measure.notes.last_mut().context("no note comes before it")?;
                ensure!(self.next_halves.replace(4 - halves).is_none(), "write out a double dot");
                last.length = scaled(last.length, halves, 2)?;
            }
            "{" => {
                let mut graces = take_until(text, '}')?;
                while !graces.is_empty() {
                    self.next.graces.push(self.accidentals.take_pitch(&mut graces, key)?);
                }
            }
            "\"" => match take_until(text, '"')?.trim_start_matches(['^', '_']) {
                "pizz." => self.next.is_plucked = true,
                "arco" => self.next.is_plucked = false,
                // Chord names and remarks.
                _ => {}
            },
            "!" => self.mark(take_until(text, '!')?)?,
            "\\" => {}
            _ => self.mark(sign)?,
        }
        Ok(())
    }

    fn mark(&mut self, name: &str) -> Result<()> {
        let next = &mut self.next;
        match name {
            "." => next.is_staccato = true,
            "L" | "accent" => next.is_accented = true,
            "T" | "trill" => next.ornament = Some(Ornament::Trill),
            "P" | "pralltriller" => next.ornament = Some(Ornament::Mordent),
            "J" | "slide" => next.ornament = Some(Ornament::Slide),
            "fall" => next.ornament = Some(Ornament::Fall),
            "pp" => next.decibels = -8.0,
            "p" => next.decibels = -3.5,
            "mf" => next.decibels = 0.0,
            "f" => next.decibels = 1.5,
            _ => bail!("`!{name}!` is not a mark that the fiddles know"),
        }
        Ok(())
    }

    fn take_note(&mut self, text: &mut &str, key: KeySignature, unit: TuneTicks) -> Result<()> {
        let (mut pitches, mut length) = (Vec::new(), unit);
        if take(text, "[") {
            let mut chord = take_until(text, ']')?;
            while !chord.is_empty() {
                pitches.push(self.accidentals.take_pitch(&mut chord, key)?);
                length = take_length(&mut chord, unit)?;
            }
            ensure!(matches!(pitches.len(), 1 | 2), "a bow plays one string or two");
            pitches.sort_by(|a, b| b.total_cmp(a));
        } else if !take(text, "z") {
            pitches.push(self.accidentals.take_pitch(text, key)?);
        }
        length = scaled(take_length(text, length)?, self.next_halves.take().unwrap_or(2), 2)?;
        if self.triplet_notes_left > 0 {
            self.triplet_notes_left -= 1;
            length = scaled(length, 2, 3)?;
        }
        let Note { decibels, is_plucked, .. } = self.next;
        let mut note =
            mem::replace(&mut self.next, Note { decibels, is_plucked, ..Note::default() });
        note.is_slurred |= self.slur.as_mut().is_some_and(|has_note| mem::replace(has_note, true));
        note.neighbour = pitches.first().map_or(0.0, |&top| self.accidentals.note_above(top, key));
        self.measure.notes.push(Note { pitches, length, ..note });
        Ok(())
    }

    fn end_measure(&mut self) {
        if !self.measure.notes.is_empty() {
            self.measures.push(mem::take(&mut self.measure));
        }
        self.accidentals = Accidentals::default();
    }
}

fn take_until<'a>(text: &mut &'a str, end: char) -> Result<&'a str> {
    let (inside, rest) = text.split_once(end).with_context(|| format!("the `{end}` is missing"))?;
    *text = rest;
    Ok(inside)
}

/// Takes `3`, `/`, `3/2` or nothing.
fn take_length(text: &mut &str, unit: TuneTicks) -> Result<TuneTicks> {
    let mut length = scaled(unit, take_number(text)?.unwrap_or(1), 1)?;
    while take(text, "/") {
        length = scaled(length, 1, take_number(text)?.unwrap_or(2))?;
    }
    Ok(length)
}

fn take_number(text: &mut &str) -> Result<Option<u32>> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = mem::replace(text, rest);
    let digits = &digits[..digits.len() - rest.len()];
    let number = || digits.parse::<std::num::NonZeroU8>().context("a length is from 1 to 255");
    (!digits.is_empty()).then(|| Ok(number()?.get().into())).transpose()
}

fn scaled(length: TuneTicks, times: u32, over: u32) -> Result<TuneTicks> {
    ensure!(length * times <= 64 * super::WHOLE_NOTE, "the note is too long to bow");
    ensure!((length * times).is_multiple_of(over), "the note's length is too fine to count");
    Ok(length * times / over)
}
