//! The echo of a barn, a church or a forest: four delays that feed one another.

use super::signal::{RATE, Signal};

/// In samples. They share no factor, so that their echoes never line up.
const DELAYS: [usize; 4] = [743, 1021, 1327, 1693];
const SCATTERERS: [usize; 2] = [113, 337];
/// How closely each delay follows its input: the rest is the loss of high notes at each wall.
const BRIGHTNESS: f64 = 0.72;

struct Delay {
    samples: Vec<f64>,
    place: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], place: 0 }
    }

    fn oldest(&self) -> f64 {
        self.samples[self.place]
    }

    fn push(&mut self, sample: f64) {
        self.samples[self.place] = sample;
        self.place = if self.place == 0 { self.samples.len() - 1 } else { self.place - 1 };
    }

    /// Smears a click in time, and leaves the level of every pitch alone.
    fn scatter(&mut self, sample: f64) -> f64 {
        let (oldest, fed) = (self.oldest(), sample + 0.6 * self.oldest());
        self.push(fed);
        oldest - 0.6 * fed
    }
}

/// The echo falls by 60 dB in `seconds`, and has about `level` times the sound's loudness.
pub fn add_echo(signal: &mut Signal, seconds: f64, level: f64) {
    let (mut delays, mut scatterers) = (DELAYS.map(Delay::new), SCATTERERS.map(Delay::new));
    let kept = DELAYS.map(|length| libm::exp10(-3.0 * length as f64 / (seconds * RATE)));
    let level = level * libm::sqrt(1.0 - kept[1] * kept[1]) / (2.0 * kept[1]);
    let mut heard = [0.0; 4];
    for sample in signal.samples_mut() {
        // The tiny offset keeps a long silence out of subnormal numbers, which are slow.
        let input = scatterers.iter_mut().fold(*sample + 1e-20, |sample, it| it.scatter(sample));
        for index in 0..4 {
            heard[index] += BRIGHTNESS * (kept[index] * delays[index].oldest() - heard[index]);
        }
        let [a, b, c, d] = heard;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        delays.iter_mut().zip(mixed).for_each(|(delay, mixed)| delay.push(input + 0.5 * mixed));
        *sample += level * mixed[1];
    }
}
