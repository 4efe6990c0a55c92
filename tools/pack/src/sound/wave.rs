//! Waveforms whose pitch may change at any sample.

use super::signal::RATE;

#[derive(Default)]
pub struct Oscillator {
    /// From 0 up to 1.
    phase: f64,
}

impl Oscillator {
    /// Its edge is rounded over two samples, so that high harmonics do not fold back out of tune.
    pub fn sawtooth(&mut self, hertz: f64) -> f64 {
        let step = self.advance(hertz);
        let ramp = 2.0 * self.phase - 1.0;
        if self.phase < step {
            let left = 1.0 - self.phase / step;
            ramp + left * left
        } else if self.phase > 1.0 - step {
            let gone = 1.0 - (1.0 - self.phase) / step;
            ramp - gone * gone
        } else {
            ramp
        }
    }

    /// True to a thousandth, from two parabolas.
    pub fn sine(&mut self, hertz: f64) -> f64 {
        self.advance(hertz);
        let x = 1.0 - 2.0 * self.phase;
        let parabola = 4.0 * x * (1.0 - x.abs());
        parabola * (0.775 + 0.225 * parabola.abs())
    }

    fn advance(&mut self, hertz: f64) -> f64 {
        let step = hertz * (1.0 / RATE);
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        step
    }
}

/// An S from 0 to 1, and level outside them.
pub fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
