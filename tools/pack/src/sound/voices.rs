//! The ways in which a layer makes sound.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use anyhow::{Context, Result, ensure};

use super::bar::Bar;
use super::notes::{self, Blow};
use super::recipe::{Instrument, audible, within};
use super::signal::{Filter, HIGHEST_HERTZ, Noise, RATE, Resonance, Signal, Tuning};
use super::throat;
use super::wave::ease;

/// Seconds for one grain of a crunch to fall to 1/e.
const GRAIN_DECAY: f64 = 0.0012;
/// Frequency, amplitude and decay against the first mode's, for a bar cut away underneath.
const TUNED_MODES: [[f64; 3]; 3] = [[1.0, 1.0, 1.0], [3.0, 0.32, 0.3], [6.2, 0.14, 0.12]];
/// The mallet's own knock, which is the same for every note.
const MALLET: Resonance = Resonance { hertz: 1900.0, amplitude: 0.45, decay: 0.0022 };
/// The same for a bell, against its strike note: hum, prime, minor third, fifth, octave and above.
#[rustfmt::skip]
const BELL_MODES: [[f64; 3]; 8] = [
    [0.5, 0.3, 1.0], [1.0, 0.6, 0.8], [1.19, 0.7, 0.65], [1.5, 0.2, 0.4],
    [2.0, 1.0, 0.5], [2.52, 0.25, 0.25], [3.01, 0.5, 0.2], [4.15, 0.3, 0.12],
];

pub fn render(
    voice: &Instrument,
    seconds: f64,
    bars: &BTreeMap<String, Bar>,
    noise: &mut Noise,
) -> Result<Signal> {
    let lasting = |name, time| within(name, time, 0.000_01..=10.0);
    let mut signal = Signal::silence(seconds);
    match *voice {
        Instrument::Strike { ref bar, contact, place } => {
            let bar = bars.get(bar).with_context(|| format!("there is no bar `{bar}`"))?;
            let modes =
                bar.struck(lasting("contact", contact)?, within("place", place, 0.0..=1.0)?);
            modes.into_iter().for_each(|mode| signal.ring(mode, 0.0));
        }
        Instrument::Thump { hertz, decay } => {
            let (hertz, decay) = (audible("hertz", hertz)?, lasting("decay", decay)?);
            signal.ring(Resonance { hertz, amplitude: 1.0, decay }, 0.0);
        }
        Instrument::Noise { hertz, to, q, attack, decay, grains } => {
            let band = NoiseBand {
                from: audible("hertz", hertz)?,
                to: audible("to", to.unwrap_or(hertz))?,
                q: within("q", q, 0.3..=50.0)?,
                attack: lasting("attack", attack)?,
                decay: lasting("decay", decay)?,
                grains: grains.map(|grains| within("grains", grains, 1.0..=RATE)).transpose()?,
            };
            signal = band.render(seconds, noise);
        }
        Instrument::Notes { step, decay, ref notes } => {
            let (step, decay) = (lasting("step", step)?, lasting("decay", decay)?);
            for note in notes::parse(notes)? {
                let at = note.start * step;
                ensure!(at < seconds, "a note starts at {at:.2} s, after the sound has ended");
                play(&mut signal, note, at, decay, noise);
            }
        }
        Instrument::Bell { hertz, decay } => {
            let (hertz, decay) = (audible("hertz", hertz)?, lasting("decay", decay)?);
            for [ratio, amplitude, share] in BELL_MODES {
                let mode = Resonance { hertz: hertz * ratio, amplitude, decay: decay * share };
                signal.ring(mode, 0.0);
                // No bell is quite round, so each mode has a twin that beats against it.
                let twin =
                    Resonance { hertz: mode.hertz * 1.002, amplitude: 0.4 * amplitude, ..mode };
                signal.ring(twin, 0.0);
            }
        }
        Instrument::Wash { hertz, q, ref swells, rise } => {
            ensure!(!swells.is_empty(), "`swells` needs a level");
            swells.iter().try_for_each(|&level| within("swells", level, 0.0..=1.0).map(drop))?;
            let (hertz, q) = (audible("hertz", hertz)?, within("q", q, 0.3..=50.0)?);
            wash(&mut signal, hertz, q, swells, within("rise", rise, 0.0..=3.0)?, noise);
        }
        Instrument::Call(ref call) => signal = call.render(noise)?,
        Instrument::Chatter { throats } => {
            within("throats", throats.into(), 1.0..=40.0)?;
            signal = throat::chatter(throats, seconds, noise);
        }
    }
    Ok(signal)
}

/// It grows by a short tail, in which the filters ring out: in a loop, that hides the join.
fn wash(signal: &mut Signal, hertz: f64, q: f64, swells: &[f64], rise: f64, noise: &mut Noise) {
    const BLOCK: usize = 128;
    let length = signal.samples().len().max(1);
    *signal = Signal::silence(length as f64 / RATE + 0.2);
    let mut filters = [Filter::default(), Filter::default()];
    for (start, block) in (0..).step_by(BLOCK).zip(signal.samples_mut().chunks_mut(BLOCK)) {
        let place = (start * swells.len()) as f64 / length as f64;
        let [from, to] = [0, 1].map(|next| swells[(place as usize + next) % swells.len()]);
        let level = from + (to - from) * ease(place.fract());
        let tuning = Tuning::new((hertz * libm::exp2(rise * level)).min(HIGHEST_HERTZ), q);
        for (index, sample) in (start..).zip(block) {
            let source = level * noise.sample() * f64::from(index < length);
            *sample = filters.iter_mut().fold(source, |it, filter| filter.pass(it, tuning).band);
        }
    }
}

fn play(signal: &mut Signal, note: Blow, at: f64, decay_of_a5: f64, noise: &mut Noise) {
    // No two blows of a player are alike.
    let force = note.force * (1.0 + 0.08 * noise.sample());
    let decay = decay_of_a5 * libm::pow(880.0 / note.hertz, 0.7);
    // A blow lands on a whole period, so that it never cancels what the bar is still ringing with.
    let at = libm::round(at * note.hertz) / note.hertz;
    for [ratio, amplitude, share] in TUNED_MODES {
        let brightness = if ratio > 1.0 { force } else { 1.0 };
        let amplitude = amplitude * force * brightness;
        signal.ring(Resonance { hertz: note.hertz * ratio, amplitude, decay: decay * share }, at);
    }
    signal.ring(Resonance { amplitude: MALLET.amplitude * force * force, ..MALLET }, at);
}

struct NoiseBand {
    from: f64,
    to: f64,
    q: f64,
    attack: f64,
    decay: f64,
    grains: Option<f64>,
}

impl NoiseBand {
    fn render(&self, seconds: f64, noise: &mut Noise) -> Signal {
        let mut filters = [Filter::default(), Filter::default()];
        let grain_shrink = libm::exp(-1.0 / (GRAIN_DECAY * RATE));
        let mut grain = 1.0;
        Signal::from_fn(seconds, |time| {
            if let Some(grains) = self.grains {
                grain *= grain_shrink;
                if noise.chance() < grains / RATE {
                    grain = noise.chance().max(grain);
                }
            }
            let hertz = self.from * libm::pow(self.to / self.from, time / seconds);
            let tuning = Tuning::new(hertz, self.q);
            let source = noise.sample() * grain * self.envelope(time);
            filters.iter_mut().fold(source, |sample, filter| filter.pass(sample, tuning).band)
        })
    }

    fn envelope(&self, time: f64) -> f64 {
        if time < self.attack {
            0.5 - 0.5 * libm::cos(PI * time / self.attack)
        } else {
            libm::exp((self.attack - time) / self.decay)
        }
    }
}
