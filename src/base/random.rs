//! A small seeded generator. A player's throw never draws on it.

use crate::base::stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(u32);

impl Random {
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// The state, as a seed from which a new generator continues the same sequence.
    pub const fn seed(self) -> u32 {
        self.0
    }

    /// A counter through an integer hash, so that neighbouring seeds share nothing visible.
    pub const fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 16)).wrapping_mul(0x21f0_aaad);
        mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x735a_2d97);
        mixed ^ (mixed >> 15)
    }

    /// From 0 up to, but not reaching, `count`.
    pub const fn below(&mut self, count: u32) -> u32 {
        ((self.bits() as u64 * count as u64) >> 32) as u32
    }

    pub const fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.bits() >> 8) as f32 / (1 << 24) as f32)
    }

    /// Close to normal, with mean 0 and standard deviation 1, and never beyond 4.3.
    pub fn normal(&mut self) -> f32 {
        let sum: f32 = (0..6).map(|_| self.between(-1.0, 1.0)).sum();
        sum * core::f32::consts::FRAC_1_SQRT_2
    }
}

stored!(struct Random(seed));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normal_has_mean_0_and_deviation_1() {
        let mut random = Random::new(1);
        let samples: Vec<f32> = (0..20_000).map(|_| random.normal()).collect();
        assert!((samples.iter().sum::<f32>() / 20_000.0).abs() < 0.03);
        assert!((samples.iter().map(|x| x * x).sum::<f32>() / 20_000.0 - 1.0).abs() < 0.03);
    }
}
