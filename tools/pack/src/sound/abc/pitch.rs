//! Keys, and the pitch that a written note has in one.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};

/// A pitch by MIDI's numbers: the open A string is 69. A half is a quarter tone.
pub type Semitones = f64;

/// From the open G string to the top of the fingerboard.
const FIDDLE_RANGE: std::ops::RangeInclusive<Semitones> = 55.0..=100.0;
const BY_FIFTHS: &str = "FCGDAEB";
const ACCIDENTALS: [(&str, Semitones); 7] =
    [("^^", 2.0), ("^/", 0.5), ("^", 1.0), ("__", -2.0), ("_/", -0.5), ("_", -1.0), ("=", 0.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySignature {
    /// Flats count as negative.
    sharps: i32,
}

impl FromStr for KeySignature {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sharps = || {
            let mut letters = text.chars();
            let tonic = BY_FIFTHS.find(letters.next()?)? as i32 - 1;
            let (shift, mode) = match letters.as_str().split_at_checked(1) {
                Some(("#", mode)) => (7, mode),
                Some(("b", mode)) => (-7, mode),
                _ => (0, letters.as_str()),
            };
            let mode = match mode.trim().to_lowercase().as_str() {
                "lyd" | "lydian" => 1,
                "" | "maj" | "major" => 0,
                "mix" | "mixolydian" => -1,
                "dor" | "dorian" => -2,
                "m" | "min" | "minor" => -3,
                _ => return None,
            };
            Some(tonic + shift + mode).filter(|sharps| sharps.abs() <= 7)
        };
        let sharps =
            sharps().with_context(|| format!("`{text}` is not a key such as G, Bbm or Ador"))?;
        Ok(Self { sharps })
    }
}

impl KeySignature {
    fn shift_of(self, letter: char) -> Semitones {
        let place = BY_FIFTHS.find(letter).unwrap_or_default() as i32;
        f64::from(i32::from(place < self.sharps) - i32::from(place >= 7 + self.sharps))
    }
}

/// The accidentals met so far in a bar, by the natural pitch that each alters.
#[derive(Default)]
pub struct Accidentals(BTreeMap<i32, Semitones>);

impl Accidentals {
    /// Takes a pitch such as `^c'` from the front of the text.
    pub fn take_pitch(&mut self, text: &mut &str, key: KeySignature) -> Result<Semitones> {
        let written = ACCIDENTALS.iter().find(|(sign, _)| take(text, sign));
        let letter = text.chars().next().unwrap_or(' ');
        let name = letter.to_ascii_uppercase();
        let above_c = "C D EF G A B".find(name).filter(|_| name != ' ');
        let mut natural = 60 + above_c.context("this is not a note")? as i32;
        *text = &text[1..];
        natural += if letter == name { 0 } else { 12 };
        while take(text, "'") {
            natural += 12;
        }
        while take(text, ",") {
            natural -= 12;
        }
        self.0.extend(written.map(|&(_, shift)| (natural, shift)));
        let shift = self.0.get(&natural).copied().unwrap_or(key.shift_of(name));
        let pitch = f64::from(natural) + shift;
        ensure!(FIDDLE_RANGE.contains(&pitch), "a fiddle reaches only from G, to e''");
        Ok(pitch)
    }

    /// The next note of the scale above a pitch, for an ornament.
    pub fn note_above(&self, pitch: Semitones, key: KeySignature) -> Semitones {
        let in_scale = |natural: i32| {
            let name = char::from(b"C D EF G A B"[natural as usize % 12]);
            let shift = || self.0.get(&natural).copied().unwrap_or(key.shift_of(name));
            (name != ' ').then(|| f64::from(natural) + shift())
        };
        let mut near = (0..4).filter_map(|step| in_scale(pitch as i32 + step));
        near.find(|&above| above >= pitch + 1.0).unwrap_or(pitch + 2.0)
    }
}

/// Drops `sign` from the front of the text, if it is there.
pub fn take(text: &mut &str, sign: &str) -> bool {
    text.strip_prefix(sign).map(|rest| *text = rest).is_some()
}
