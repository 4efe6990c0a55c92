//! Reads tunes in ABC, the notation that folk musicians write. `docs/art.md` lists what it knows.

mod line;
mod pitch;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};

use super::recipe::within;
pub use line::{Note, Ornament};
use line::{TuneMeasure, TunePart};
pub use pitch::Semitones;

/// A length of time as written.
pub type TuneTicks = u32;
/// It divides into sixty-fourths and triplets.
pub const WHOLE_NOTE: TuneTicks = 768;
const MOST_PARTS: usize = 3;

#[derive(Debug)]
pub struct Tune {
    /// `None` in free time.
    pub metre: Option<Metre>,
    pub seconds_a_tick: f64,
    pub manner: Manner,
    /// Each fiddle's notes, with the repeats written out. All are equally long.
    pub parts: Vec<Vec<Note>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metre {
    pub beats: u32,
    pub beat: TuneTicks,
}

impl Metre {
    pub fn bar(self) -> TuneTicks {
        self.beats * self.beat
    }
}

/// What a score leaves to the player, from the `%%` lines.
#[derive(Debug)]
pub struct Manner {
    /// How long each equal division of a bar really lasts, against the others.
    pub beats: Vec<f64>,
    /// The beats, from 1, on which the foot falls.
    pub stamps: Vec<f64>,
    pub vibrato_cents: f64,
    /// Seconds for the room's echo to fall by 60 dB.
    pub room: f64,
}

impl Tune {
    pub fn length(&self) -> TuneTicks {
        self.parts[0].iter().map(|note| note.length).sum()
    }
}

/// An error names the line, or the voice and the bar.
pub fn parse(text: &str) -> Result<Tune> {
    let mut reader = TuneReader::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        reader.read(line.trim()).with_context(|| format!("line {number}"))?;
    }
    reader.finish()
}

struct TuneReader {
    metre: Option<Metre>,
    unit: TuneTicks,
    seconds_a_tick: Option<f64>,
    key: Option<pitch::KeySignature>,
    manner: Manner,
    parts: Vec<(String, TunePart)>,
    current: usize,
}

impl TuneReader {
    fn new() -> Self {
        Self {
            metre: None,
            unit: WHOLE_NOTE / 8,
            seconds_a_tick: None,
            key: None,
            manner: Manner { beats: vec![1.0], stamps: vec![], vibrato_cents: 12.0, room: 1.0 },
            parts: Vec::new(),
            current: 0,
        }
    }

    fn read(&mut self, line: &str) -> Result<()> {
        if let Some(directive) = line.strip_prefix("%%") {
            return self.follow(directive.split('%').next().unwrap_or_default());
        }
        let line = line.split('%').next().unwrap_or_default();
        match *line.as_bytes() {
            [] => Ok(()),
            [field, b':', ..] if field.is_ascii_alphabetic() => self.set(field, line[2..].trim()),
            _ => {
                let key = self.key.context("notes come before the `K:` line")?;
                if self.parts.is_empty() {
                    self.turn_to("1")?;
                }
                self.parts[self.current].1.read(line, key, self.unit)
            }
        }
    }

    fn set(&mut self, field: u8, value: &str) -> Result<()> {
        let has_begun = self.parts.iter().any(|(_, part)| !part.is_empty());
        match field {
            b'X' | b'M' | b'Q' if has_begun => {
                bail!("a file holds one tune, in one metre and tempo")
            }
            b'M' if value == "none" => self.metre = None,
            b'M' => self.metre = Some(fraction(value).context("write a metre as 3/4 or none")?),
            b'L' => self.unit = fraction(value).context("write a length as 1/8")?.bar(),
            b'Q' => {
                let (beat, a_minute) = value
                    .split_once('=')
                    .and_then(|(beat, count)| Some((fraction(beat)?, count.trim().parse().ok()?)))
                    .context("write a tempo as 1/4=112")?;
                let seconds = 60.0 / within("Q", a_minute, 20.0..=400.0)?;
                self.seconds_a_tick = Some(seconds / f64::from(beat.bar()));
            }
            b'K' => self.key = Some(value.parse()?),
            b'V' => self.turn_to(value.split_whitespace().next().unwrap_or_default())?,
            b'P' => bail!("`P:` is not played: use repeat signs, or write the parts out"),
            // Titles, notes and the like are for the reader.
            _ => {}
        }
        Ok(())
    }

    fn turn_to(&mut self, voice: &str) -> Result<()> {
        let known = self.parts.iter().position(|(name, _)| name == voice);
        self.current = known.unwrap_or(self.parts.len());
        if known.is_none() {
            ensure!(self.parts.len() < MOST_PARTS, "there are only {MOST_PARTS} fiddles");
            self.parts.push((voice.to_owned(), TunePart::default()));
        }
        Ok(())
    }

    fn follow(&mut self, directive: &str) -> Result<()> {
        let mut words = directive.split_whitespace();
        let name = words.next().unwrap_or_default();
        let numbers = |range: std::ops::RangeInclusive<f64>| {
            let number = |word: &str| {
                let value = word.parse().ok().with_context(|| format!("`{word}` is no number"))?;
                within(name, value, range.clone())
            };
            let numbers = words.map(number).collect::<Result<Vec<f64>>>()?;
            ensure!(!numbers.is_empty(), "`{name}` needs a number");
            Ok(numbers)
        };
        match name {
            "beats" => self.manner.beats = numbers(0.25..=4.0)?,
            "stamp" => self.manner.stamps = numbers(1.0..=16.0)?,
            "vibrato" => self.manner.vibrato_cents = numbers(0.0..=50.0)?[0],
            "room" => self.manner.room = numbers(0.1..=3.0)?[0],
            _ => bail!("`%%{name}` is none of beats, stamp, vibrato and room"),
        }
        Ok(())
    }

    fn finish(self) -> Result<Tune> {
        let Self { metre, manner, .. } = self;
        let seconds_a_tick = self.seconds_a_tick.context("there is no tempo, such as Q:1/4=112")?;
        let beats = metre.map_or(0.0, |metre| metre.beats.into());
        let is_in_bar = manner.stamps.iter().all(|&stamp| stamp < beats + 1.0);
        ensure!(is_in_bar, "`%%stamp` names a beat that the metre lacks");
        ensure!(metre.is_some() || manner.beats.len() == 1, "`%%beats` needs a metre");

        let mut parts = Vec::new();
        let mut first_lengths = None;
        for (name, part) in self.parts {
            let played = || {
                let measures = part.finish()?;
                metre.map_or(Ok(()), |metre| check_lengths(&measures, metre, self.unit))?;
                let played = with_repeats(&measures);
                let lengths: Vec<_> = played.iter().map(|measure| measure.length()).collect();
                let is_in_step = *first_lengths.get_or_insert(lengths.clone()) == lengths;
                ensure!(is_in_step, "its bars and repeats do not match the first voice's");
                Ok(played.into_iter().flat_map(|measure| measure.notes.clone()).collect())
            };
            parts.push(played().with_context(|| format!("voice {name}"))?);
        }
        let has_notes = parts.iter().flatten().any(|note: &Note| !note.pitches.is_empty());
        ensure!(has_notes, "there are no notes");
        Ok(Tune { metre, seconds_a_tick, manner, parts })
    }
}

fn fraction(text: &str) -> Option<Metre> {
    let (above, below) = text.trim().split_once('/')?;
    let [beats, below] = [above, below].map(|number| number.parse::<u8>().ok().map(u32::from));
    let (beats, below) = (beats.filter(|&beats| beats > 0)?, below?);
    WHOLE_NOTE.is_multiple_of(below).then(|| Metre { beats, beat: WHOLE_NOTE / below })
}

fn check_lengths(measures: &[TuneMeasure], metre: Metre, unit: TuneTicks) -> Result<()> {
    let units = |ticks| f64::from(ticks) / f64::from(unit);
    for (number, measure) in (1..).zip(measures) {
        let (found, full) = (units(measure.length()), units(metre.bar()));
        ensure!(found == full, "bar {number} is {found} long, but a full bar is {full}");
    }
    Ok(())
}

fn with_repeats(measures: &[TuneMeasure]) -> Vec<&TuneMeasure> {
    let (mut played, mut start) = (Vec::new(), 0);
    for (index, measure) in measures.iter().enumerate() {
        if measure.opens_repeat {
            start = index;
        }
        played.push(measure);
        if measure.closes_repeat {
            played.extend(measures[start..=index].iter().take_while(|it| !it.opens_first_ending));
            start = index + 1;
        }
    }
    played
}
