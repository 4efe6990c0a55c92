//! The Playdate's sound file: twelve letters, the rate, a format and plain samples.

use std::f64::consts::PI;

use super::signal::{RATE, Signal, sum_in_fours};

const MONO_8_BIT: u8 = 0;
const MONO_16_BIT: u8 = 2;
/// Twelve bits in sixteen: the noise is 72 dB down, and the zip is smaller.
const SAMPLE_STEP: f64 = 16.0;
/// Two thirds of [`RATE`], and a third of the rate of the device's mixer.
pub const LOOP_RATE: f64 = 14_700.0;
const LOOP_HIGHEST_HERTZ: f64 = 6600.0;
/// Longer sounds are crowds, smashes and fiddles, which hide the noise of eight bits. In sixteen
/// they would hold up the launch.
const LONGEST_IN_16_BITS: f64 = 0.45;
/// The longest of all are stored as the tunes are, for the same reason.
const LONGEST_AT_FULL_RATE: f64 = 1.2;
const TAPS: usize = 32;

/// For a sound that is loaded at launch.
pub fn effect(signal: &Signal) -> Vec<u8> {
    let seconds = signal.samples().len() as f64 / RATE;
    if seconds > LONGEST_AT_FULL_RATE {
        return endless(signal);
    }
    if seconds > LONGEST_IN_16_BITS {
        let mut file = header(RATE, MONO_8_BIT);
        file.extend(signal.samples().iter().map(|sample| (128.5 + 128.0 * sample) as u8));
        return file;
    }
    let mut file = header(RATE, MONO_16_BIT);
    for sample in signal.samples() {
        let steps = (sample * f64::from(i16::MAX) / SAMPLE_STEP).round();
        file.extend(((steps * SAMPLE_STEP) as i16).to_le_bytes());
    }
    file
}

/// For a sound that is streamed round and round. The filter reads across the join, and the format
/// has no state, so the join is like any other pair of samples.
pub fn endless(signal: &Signal) -> Vec<u8> {
    let samples = signal.samples();
    let ring = [&samples[samples.len() - TAPS / 2..], samples, &samples[..TAPS / 2]];
    let ring: Vec<f32> = ring.into_iter().flatten().map(|&sample| sample as f32).collect();
    let (on_a_sample, between) = (low_pass(0.0), low_pass(0.5));
    let mut file = header(LOOP_RATE, MONO_8_BIT);
    for start in (0..samples.len()).step_by(3) {
        for (taps, start) in [(&on_a_sample, start), (&between, start + 1)] {
            let mut terms = *taps;
            terms.iter_mut().zip(&ring[start..start + TAPS]).for_each(|(tap, it)| *tap *= it);
            file.push((128.5 + 128.0 * sum_in_fours(terms)) as u8);
        }
    }
    file
}

/// A windowed sinc whose centre is `late` samples past the middle tap.
fn low_pass(late: f64) -> [f32; TAPS] {
    let (cutoff, half) = (2.0 * LOOP_HIGHEST_HERTZ / RATE, TAPS as f64 / 2.0);
    std::array::from_fn(|index| {
        let x = PI * (index as f64 - half - late);
        let sinc = if x == 0.0 { cutoff } else { libm::sin(cutoff * x) / x };
        (sinc * (0.5 + 0.5 * libm::cos(x / half))) as f32
    })
}

fn header(rate: f64, format: u8) -> Vec<u8> {
    [b"Playdate AUD", &(rate as u32).to_le_bytes()[..3], &[format]].concat()
}
