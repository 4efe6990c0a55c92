//! Mono samples, and what is done to them.

use std::f64::consts::{PI, SQRT_2, TAU};

/// Samples a second: half the rate of the device's mixer.
pub const RATE: f64 = 22_050.0;
/// Leaves room below half the rate for a cue that plays the sound faster.
pub const HIGHEST_HERTZ: f64 = 9000.0;
/// A mode has fallen by 80 dB after this many decay times.
const DECAYS_HEARD: f64 = 9.2;

/// A damped sine.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub hertz: f64,
    pub amplitude: f64,
    /// Seconds to fall to 1/e.
    pub decay: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signal(Vec<f64>);

impl Signal {
    pub fn silence(seconds: f64) -> Self {
        Self(vec![0.0; count(seconds)])
    }

    /// `sample` is given each time in turn.
    pub fn from_fn(seconds: f64, mut sample: impl FnMut(f64) -> f64) -> Self {
        Self((0..count(seconds)).map(|index| sample(index as f64 / RATE)).collect())
    }

    pub fn samples(&self) -> &[f64] {
        &self.0
    }

    pub fn peak(&self) -> f64 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn set_peak(&mut self, level: f64) {
        let peak = self.peak();
        if peak > 0.0 {
            self.0.iter_mut().for_each(|sample| *sample *= level / peak);
        }
    }

    pub fn add(&mut self, other: &Self, at: f64) {
        for (sample, more) in self.0.iter_mut().skip(count(at)).zip(&other.0) {
            *sample += more;
        }
    }

    /// Adds a mode that starts from rest, unless it is too high for the rate.
    pub fn ring(&mut self, mode: Mode, at: f64) {
        if mode.hertz > HIGHEST_HERTZ {
            return;
        }
        let shrink = libm::exp(-1.0 / (mode.decay * RATE));
        let (sin, cos) = libm::sincos(TAU * mode.hertz / RATE);
        let (mut real, mut imaginary) = (mode.amplitude, 0.0);
        let start = count(at).min(self.0.len());
        let end = (start + count(mode.decay * DECAYS_HEARD)).min(self.0.len());
        for sample in &mut self.0[start..end] {
            *sample += imaginary;
            (real, imaginary) =
                (shrink * (real * cos - imaginary * sin), shrink * (real * sin + imaginary * cos));
        }
    }

    pub fn saturate(&mut self, drive: f64) {
        self.set_peak(drive);
        self.0.iter_mut().for_each(|sample| *sample = libm::tanh(*sample));
    }

    pub fn cut_below(&mut self, hertz: f64) {
        let mut filter = Filter::default();
        let tuning = Tuning::new(hertz, 1.0 / SQRT_2);
        self.0.iter_mut().for_each(|sample| *sample = filter.pass(*sample, tuning).high);
    }

    /// Starts and ends on zero, so that neither end clicks. The start is too short to dull a knock.
    pub fn fade_ends(&mut self) {
        fn fade<'a>(samples: impl Iterator<Item = &'a mut f64>, length: usize) {
            for (index, sample) in samples.take(length).enumerate() {
                *sample *= 0.5 - 0.5 * libm::cos(PI * index as f64 / length as f64);
            }
        }
        let tail = (self.0.len() / 4).min(count(0.25));
        fade(self.0.iter_mut(), 3);
        fade(self.0.iter_mut().rev(), tail);
    }
}

fn count(seconds: f64) -> usize {
    libm::round(seconds * RATE) as usize
}

/// A state-variable filter, which stays stable while its tuning glides.
#[derive(Default)]
pub struct Filter {
    band: f64,
    low: f64,
}

#[derive(Clone, Copy)]
pub struct Tuning {
    gain: f64,
    damping: f64,
}

pub struct Bands {
    pub high: f64,
    pub band: f64,
}

impl Tuning {
    pub fn new(hertz: f64, q: f64) -> Self {
        Self { gain: libm::tan(PI * hertz / RATE), damping: 1.0 / q }
    }
}

impl Filter {
    pub fn pass(&mut self, sample: f64, Tuning { gain, damping }: Tuning) -> Bands {
        let high =
            (sample - (damping + gain) * self.band - self.low) / (1.0 + gain * (damping + gain));
        let band = gain * high + self.band;
        self.band = gain * high + band;
        self.low += 2.0 * gain * band;
        Bands { high, band }
    }
}

/// Seeded by a sound's name, so that editing one recipe changes no other sound.
pub struct Noise(u64);

impl Noise {
    pub fn seeded_by(name: &str) -> Self {
        Self(name.bytes().fold(1, |seed: u64, byte| seed.wrapping_mul(131) ^ u64::from(byte)))
    }

    /// From 0 up to 1.
    pub fn chance(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 32) as f64 / (1u64 << 32) as f64
    }

    /// From -1 up to 1.
    pub fn sample(&mut self) -> f64 {
        2.0 * self.chance() - 1.0
    }
}
