//! How a wooden bar rings when nothing holds it.

use std::f64::consts::{FRAC_PI_4, PI, TAU};

use anyhow::Result;
use serde::Deserialize;

use super::recipe::within;
use super::signal::Resonance;

/// Metres a second along the grain, for a hardwood such as birch.
const SOUND_SPEED: f64 = 4500.0;
/// Young's modulus over the shear modulus. It is large in wood, which flattens a thick bar's modes.
const STIFFNESS_RATIO: f64 = 14.0;
const SHEAR_COEFFICIENT: f64 = 0.85;
/// Wood bends more easily along its rings than across them, so each bending mode is a close pair.
const SOFTER_PLANE: f64 = 0.94;
/// The roots of cos x cosh x = 1.
const BENDING_ROOTS: [f64; 5] = [4.730, 7.853, 10.996, 14.137, 17.279];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bar {
    /// In metres, as is `width`.
    pub length: f64,
    pub width: f64,
    pub section: CrossSection,
    /// The loss factor: a mode of f hertz falls to 1/e in 1 / (pi f loss) seconds.
    pub loss: f64,
    /// Multiplies every frequency, where character matters more than truth.
    pub transpose: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrossSection {
    Round,
    Square,
}

impl Bar {
    pub fn check(&self) -> Result<()> {
        within("length", self.length, 0.01..=2.0)?;
        within("width", self.width, 0.001..=self.length)?;
        within("loss", self.loss, 0.001..=1.0)?;
        within("transpose", self.transpose.unwrap_or(1.0), 0.1..=10.0).map(drop)
    }

    /// The modes after a blow that lasts `contact` seconds, `place` of the way along.
    pub fn struck(&self, contact: f64, place: f64) -> Vec<Resonance> {
        let from_end = place.min(1.0 - place);
        let mut modes = Vec::new();
        let mut add = |hertz: f64, shape: f64| {
            let hertz = hertz * self.transpose.unwrap_or(1.0);
            // A blow has little energy at periods shorter than itself.
            let cycles = hertz * contact;
            let amplitude = shape / (1.0 + 2.0 * cycles * cycles);
            modes.push(Resonance { hertz, amplitude, decay: 1.0 / (PI * hertz * self.loss) });
        };
        for root in BENDING_ROOTS {
            let phase = root * from_end;
            let shape = libm::sin(phase - FRAC_PI_4) - libm::exp(-phase) * libm::sin(FRAC_PI_4);
            add(self.bending_hertz(root), shape);
            add(self.bending_hertz(root) * SOFTER_PLANE, shape * 0.4);
        }
        // A blow on a round bar passes through its axis, so only a square one twists.
        if let CrossSection::Square = self.section {
            let twist_speed = 0.92 * SOUND_SPEED / libm::sqrt(STIFFNESS_RATIO);
            for order in [1.0, 2.0] {
                add(order * twist_speed / (2.0 * self.length), libm::cos(order * PI * place));
            }
        }
        modes
    }

    /// A thin beam's frequency, lowered for shear and rotary inertia.
    fn bending_hertz(&self, root: f64) -> f64 {
        let gyration = match self.section {
            CrossSection::Round => self.width / 4.0,
            CrossSection::Square => self.width / libm::sqrt(12.0),
        };
        let wavenumber = root / self.length;
        let thin = SOUND_SPEED * gyration * wavenumber * wavenumber / TAU;
        let thickness = wavenumber * gyration;
        thin / libm::sqrt(1.0 + thickness * thickness * (1.0 + STIFFNESS_RATIO / SHEAR_COEFFICIENT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rod(length: f64, width: f64) -> Bar {
        Bar { length, width, section: CrossSection::Round, loss: 0.02, transpose: None }
    }

    #[test]
    fn a_thin_rod_has_the_textbook_modes() {
        let [first, second, third, ..] = BENDING_ROOTS.map(|x| rod(1.0, 0.002).bending_hertz(x));
        assert!((first - 3.5608 * SOUND_SPEED * 0.0005).abs() < 0.01);
        assert!((second / first - 2.756).abs() < 0.01 && (third / first - 5.404).abs() < 0.01);
    }

    #[test]
    fn a_blow_at_a_node_leaves_that_mode_still() {
        let first_mode = |place| rod(0.3, 0.044).struck(0.0002, place)[0].amplitude.abs();
        assert!(first_mode(0.224) < 0.03 * first_mode(0.5));
    }
}
