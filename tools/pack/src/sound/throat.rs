//! Living things: whistles, calls and the talk of a crowd.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::recipe::{audible, within};
use super::signal::{Filter, Noise, RATE, Signal, Tuning};
use super::wave::{Oscillator, ease};

/// The first three formants of five vowels, in hertz.
const VOWELS: [[f64; 3]; 5] = [
    [750.0, 1250.0, 2600.0],
    [520.0, 1850.0, 2550.0],
    [380.0, 2150.0, 2900.0],
    [560.0, 900.0, 2500.0],
    [480.0, 1500.0, 2400.0],
];
const FORMANT_Q: f64 = 6.0;
const LONGEST_SONG: f64 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThroatCall {
    song: String,
    /// With none it is a whistle.
    formants: Option<[f64; 3]>,
    /// The share of it that is air and not tone.
    #[serde(default)]
    breath: f64,
    /// The share of each syllable in which it grows.
    swell: Option<f64>,
    /// The hertz and the depth of a bleat or a rasp.
    flutter: Option<[f64; 2]>,
    /// More than one, each of another size, make a crowd.
    throats: Option<u8>,
}

/// Times are in seconds.
#[derive(Clone, Debug, PartialEq)]
struct Syllable {
    at: f64,
    length: f64,
    /// Pitches that it glides through, evenly spaced.
    hertz: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Throat {
    pitch: f64,
    formants: Option<[f64; 3]>,
    breath: f64,
    swell: f64,
    flutter: [f64; 2],
}

impl ThroatCall {
    pub fn render(&self, noise: &mut Noise) -> Result<Signal> {
        let (song, seconds) = parse_song(&self.song)?;
        let [flutter_hertz, depth] = self.flutter.unwrap_or_default();
        for formant in self.formants.into_iter().flatten() {
            within("formants", formant, 100.0..=6000.0)?;
        }
        let throat = Throat {
            pitch: 1.0,
            formants: self.formants,
            breath: within("breath", self.breath, 0.0..=1.0)?,
            swell: within("swell", self.swell.unwrap_or(0.2), 0.01..=0.9)?,
            flutter: [
                within("flutter", flutter_hertz, 0.0..=500.0)?,
                within("flutter", depth, 0.0..=1.0)?,
            ],
        };
        let throats = within("throats", self.throats.unwrap_or(1).into(), 1.0..=40.0)? as u8;
        // No two calls are alike, and a crowd is never together.
        let spread = if throats > 1 { 1.0 } else { 0.06 };
        let mut signal = Signal::silence(seconds * 1.4);
        for _ in 0..throats {
            let size = spread * noise.sample();
            let throat = Throat {
                pitch: libm::exp2(0.6 * size),
                formants: throat.formants.map(|all| all.map(|hertz| hertz * (1.0 + 0.13 * size))),
                ..throat
            };
            let late = 0.15 * spread * seconds * noise.chance();
            let pace = 1.0 + 0.2 * spread * noise.sample();
            for syllable in &song {
                let sound = throat.utter(&syllable.hertz, syllable.length * pace, noise);
                signal.add(&sound, late + syllable.at * pace);
            }
        }
        Ok(signal)
    }
}

/// People who talk in phrases for `seconds`, too far off for words.
pub fn chatter(throats: u8, seconds: f64, noise: &mut Noise) -> Signal {
    let mut signal = Signal::silence(seconds + 0.3);
    for _ in 0..throats {
        let (hertz, mut at) = (110.0 + 140.0 * noise.chance(), 0.5 * noise.chance());
        while at < seconds {
            let vowel = VOWELS[(noise.chance() * VOWELS.len() as f64) as usize];
            let throat = Throat {
                pitch: hertz,
                formants: Some(vowel),
                breath: 0.25,
                swell: 0.3,
                flutter: [0.0; 2],
            };
            let tune = [(); 2].map(|()| 1.0 + 0.2 * noise.sample());
            let length = 0.11 + 0.17 * noise.chance();
            let mut syllable = throat.utter(&tune, length, noise);
            syllable.set_peak(0.4 + 0.6 * noise.chance());
            signal.add(&syllable, at);
            at += length + if noise.chance() < 0.18 { 2.0 * noise.chance() } else { 0.0 };
        }
    }
    signal
}

impl Throat {
    fn utter(&self, pitches: &[f64], seconds: f64, noise: &mut Noise) -> Signal {
        let (mut voice, mut shaker) = (Oscillator::default(), Oscillator::default());
        let mut mouth = self
            .formants
            .map(|all| all.map(|hertz| (Filter::default(), Tuning::new(hertz, FORMANT_Q))));
        let [flutter_hertz, depth] = self.flutter;
        let mut jitter = 0.0;
        Signal::from_fn(seconds, |time| {
            let share = time / seconds;
            let (shake, air) = (depth * shaker.sine(flutter_hertz), noise.sample());
            jitter += 0.004 * (air - jitter);
            let hertz = self.pitch * along(pitches, share) * (1.0 + 0.05 * shake);
            let sample = match &mut mouth {
                None => voice.sine((hertz * (1.0 + self.breath * jitter)).min(RATE / 2.0)),
                Some(formants) => {
                    let tone = voice.sawtooth(hertz * (1.0 + 0.5 * jitter));
                    let source = tone + self.breath * (air - tone);
                    let [a, b, c] = formants.each_mut().map(|(it, to)| it.pass(source, *to).band);
                    a - 0.9 * b + 0.5 * c
                }
            };
            let fading = (1.0 - share) / (1.0 - self.swell).min(0.6);
            sample * ease(share / self.swell) * ease(fading) * (1.0 + shake)
        })
    }
}

fn along(points: &[f64], share: f64) -> f64 {
    let place = share * (points.len() - 1) as f64;
    let index = place as usize;
    let (from, to) = (points[index], points[(index + 1).min(points.len() - 1)]);
    from + (to - from) * (place - index as f64)
}

/// `900>1400:80+30*4` is a glide of 80 ms and a gap of 30, four times. Gives the length too.
fn parse_song(text: &str) -> Result<(Vec<Syllable>, f64)> {
    let (mut song, mut at) = (Vec::new(), 0.0);
    for word in text.split_whitespace() {
        let parts = || {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            let (word, gap) = word.split_once('+').unwrap_or((word, "0"));
            let (pitches, length) = word.split_once(':')?;
            let seconds = |text: &str| Some(f64::from(text.parse::<u16>().ok()?) / 1000.0);
            let hertz: Option<Vec<f64>> = pitches.split('>').map(|it| it.parse().ok()).collect();
            Some((hertz?, seconds(length)?, seconds(gap)?, times.parse::<u8>().ok()?))
        };
        let (hertz, length, gap, times) = parts()
            .with_context(|| format!("`{word}` is not a syllable such as 900>1400:80+30*4"))?;
        hertz.iter().try_for_each(|&hertz| audible("song", hertz).map(drop))?;
        for _ in 0..times {
            song.push(Syllable { at, length, hertz: hertz.clone() });
            at += length + gap;
        }
    }
    ensure!(at > 0.0 && at <= LONGEST_SONG, "a song lasts up to {LONGEST_SONG} s, not {at}");
    Ok((song, at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_song_has_glides_gaps_and_repeats() {
        let (song, seconds) = parse_song("900>1400:250+250*2 600:500").unwrap();
        let glide = |at| Syllable { at, length: 0.25, hertz: vec![900.0, 1400.0] };
        let last = Syllable { at: 1.0, length: 0.5, hertz: vec![600.0] };
        assert_eq!((song, seconds), (vec![glide(0.0), glide(0.5), last], 1.5));
    }
}
