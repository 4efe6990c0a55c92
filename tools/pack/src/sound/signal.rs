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
pub struct Resonance {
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

    pub fn samples_mut(&mut self) -> &mut [f64] {
        &mut self.0
    }

    /// The root mean square.
    pub fn loudness(&self) -> f64 {
        loudness(&self.0)
    }

    /// The loudness of the loudest tenth of a second.
    pub fn loudest_moment(&self) -> f64 {
        let moments = self.0.windows(count(0.1).min(self.0.len())).step_by(count(0.05));
        moments.map(loudness).fold(0.0, f64::max)
    }

    /// Rounds off the few peaks that would come near the `ceiling`, and leaves the rest straight.
    pub fn amplify(&mut self, gain: f64, ceiling: f64) {
        let (knee, room) = (0.7 * ceiling, 0.3 * ceiling);
        for sample in &mut self.0 {
            *sample *= gain;
            if sample.abs() > knee {
                *sample =
                    (knee + room * libm::tanh((sample.abs() - knee) / room)).copysign(*sample);
            }
        }
    }

    /// A loop, with all that lay past its end added to its start. Its length divides by three, so
    /// that it is still a whole number of samples at two thirds of the rate.
    pub fn wrapped(&self, seconds: f64) -> Self {
        let mut ring = vec![0.0; count(seconds) / 3 * 3];
        for lap in self.0.chunks(ring.len()) {
            ring.iter_mut().zip(lap).for_each(|(sample, more)| *sample += more);
        }
        Self(ring)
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
    pub fn ring(&mut self, mode: Resonance, at: f64) {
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

/// A plain sum must add one term after another; this order lets the compiler add four at once.
#[inline(always)]
pub fn sum_in_fours<const N: usize>(terms: [f32; N]) -> f64 {
    const { assert!(N.is_multiple_of(4)) };
    let mut sums = [0.0; 4];
    for index in 0..N {
        sums[index % 4] += terms[index];
    }
    f64::from((sums[0] + sums[2]) + (sums[1] + sums[3]))
}

fn loudness(samples: &[f64]) -> f64 {
    libm::sqrt(samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64)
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
    scale: f64,
}

pub struct Bands {
    pub high: f64,
    pub band: f64,
}

impl Tuning {
    pub fn new(hertz: f64, q: f64) -> Self {
        let (gain, damping) = (libm::tan(PI * hertz / RATE), 1.0 / q);
        Self { gain, damping, scale: 1.0 / (1.0 + gain * (damping + gain)) }
    }
}

impl Filter {
    pub fn pass(&mut self, sample: f64, Tuning { gain, damping, scale }: Tuning) -> Bands {
        let high = (sample - (damping + gain) * self.band - self.low) * scale;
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
