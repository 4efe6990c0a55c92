//! Tunes as text: `A5:2 C6+E6:1 -:1 | G#5:4~`.

use anyhow::{Context, Result, ensure};

/// Blows in each step of a roll.
const ROLL_BLOWS: u32 = 2;
/// The force of a note that does not open its bar.
const UNSTRESSED: f64 = 0.82;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// In steps.
    pub start: f64,
    pub hertz: f64,
    pub force: f64,
}

/// Each word is pitches joined by `+` (or `-` for a rest), a colon and a length in steps, then `~`
/// for a roll. `|` ends a bar, and all bars must be equally long.
pub fn parse(text: &str) -> Result<Vec<Blow>> {
    let mut notes = Vec::new();
    let mut first_length = None;
    let mut now = 0;
    for (number, bar) in (1..).zip(text.split('|').filter(|bar| !bar.trim().is_empty())) {
        let bar_start = now;
        for word in bar.split_whitespace() {
            let force = if now == bar_start { 1.0 } else { UNSTRESSED };
            now += add_word(word, now, force, &mut notes).with_context(|| {
                format!("bar {number}: `{word}` is not a note such as F#5:2, A4+E5:4~ or -:1")
            })?;
        }
        let length = now - bar_start;
        let expected = *first_length.get_or_insert(length);
        ensure!(length == expected, "bar {number} has {length} steps, but bar 1 has {expected}");
    }
    Ok(notes)
}

/// Gives the word's length in steps.
fn add_word(word: &str, start: u32, force: f64, notes: &mut Vec<Blow>) -> Option<u32> {
    let plain = word.strip_suffix('~');
    let (pitches, length) = plain.unwrap_or(word).split_once(':')?;
    let length = u32::from(length.parse::<std::num::NonZeroU8>().ok()?.get());
    let blows = if plain.is_some() { length * ROLL_BLOWS - 1 } else { 1 };
    for pitch in pitches.split('+').filter(|&pitch| pitch != "-") {
        let hertz = hertz(pitch)?;
        notes.extend((0..blows).map(|blow| Blow {
            start: f64::from(start) + f64::from(blow) / f64::from(ROLL_BLOWS),
            hertz,
            force: force
                * if blow == 0 { 1.0 } else { 0.4 - 0.2 * f64::from(blow) / f64::from(blows) },
        }));
    }
    Some(length)
}

fn hertz(pitch: &str) -> Option<f64> {
    let (letter, accidental, octave) = match *pitch.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"C D EF G A B".iter().position(|&name| name == letter.to_ascii_uppercase())?;
    let octave = f64::from(char::from(octave).to_digit(9)?);
    let above_a4 = above_c as f64 + accidental - 9.0 + 12.0 * (octave - 4.0);
    Some(440.0 * libm::exp2(above_a4 / 12.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_chords_rests_and_rolls_fall_where_written() {
        let notes = parse("A4:1 -:1 C#5+Bb5:2 | E5:2~ -:2 |").unwrap();
        let heard: Vec<_> = notes.iter().map(|note| (note.start, note.hertz.round())).collect();
        let roll = [(4.0, 659.0), (4.5, 659.0), (5.0, 659.0)];
        assert_eq!(heard, [[(0.0, 440.0), (2.0, 554.0), (2.0, 932.0)], roll].concat());
    }

    #[test]
    fn a_slip_is_refused_with_its_bar() {
        let error = |text| parse(text).unwrap_err().to_string();
        assert_eq!(error("A4:2 | A4:3"), "bar 2 has 3 steps, but bar 1 has 2");
        for word in ["H4:1", "A4", "A4:0", "A:1", "A4+:1", "Å4:1"] {
            assert!(error(word).starts_with(&format!("bar 1: `{word}` is not a note")));
        }
    }
}
