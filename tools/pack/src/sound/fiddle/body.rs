//! The body of a fiddle. Its many narrow resonances give each note a colour of its own, and make
//! each harmonic flicker as vibrato carries it over them.

use std::f64::consts::{PI, TAU};

use crate::sound::signal::{RATE, Signal, sum_in_fours};

const COUNT: usize = 20;
/// Hertz, Q and gain: the air, two of the plates, a rise at 1 kHz, the dip that keeps a fiddle from
/// sounding nasal, and the bridge's hill. The lowest are weak, since the speaker cannot play them.
#[rustfmt::skip]
const RESONANCES: [[f64; 3]; COUNT] = [
    [285.0, 12.0, 0.2], [455.0, 9.0, -1.0], [545.0, 11.0, 1.15], [660.0, 12.0, -0.8],
    [790.0, 14.0, 0.9], [930.0, 16.0, -1.1], [1080.0, 18.0, 1.2], [1240.0, 22.0, -0.8],
    [1450.0, 25.0, -0.55], [1700.0, 28.0, 0.9], [1930.0, 26.0, -1.3], [2160.0, 26.0, -1.5],
    [2420.0, 24.0, 1.7], [2720.0, 24.0, -1.6], [3020.0, 26.0, -1.5], [3320.0, 26.0, 1.3],
    [3650.0, 28.0, -1.2], [4100.0, 25.0, -0.85], [4700.0, 20.0, 0.55], [5500.0, 15.0, -0.3],
];

/// `pitch` scales every resonance, which makes another instrument of it.
pub fn resonate(signal: &mut Signal, pitch: f64, gain: f64) {
    // Single precision and an array for each term let the compiler run four resonances at once.
    let [mut feed, mut pull, mut drag, mut last, mut older] = [[0.0f32; COUNT]; 5];
    for (index, [hertz, q, level]) in RESONANCES.into_iter().enumerate() {
        let radius = libm::exp(-PI * hertz * pitch / (q * RATE));
        feed[index] = (gain * level * (1.0 - radius * radius) / 2.0) as f32;
        pull[index] = (2.0 * radius * libm::cos(TAU * hertz * pitch / RATE)) as f32;
        drag[index] = (radius * radius) as f32;
    }
    let mut inputs = [0.0; 2];
    for sample in signal.samples_mut() {
        // The tiny offset keeps a long rest out of subnormal numbers, which are slow.
        let change = (*sample - inputs[1]) as f32 + 1e-20;
        inputs = [*sample, inputs[0]];
        for index in 0..COUNT {
            older[index] =
                feed[index] * change + pull[index] * last[index] - drag[index] * older[index];
        }
        (older, last) = (last, older);
        *sample = sum_in_fours(last);
    }
}
