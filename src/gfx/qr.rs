//! The smallest QR code, 21 modules a side.

use qrcodegen_no_heap::{Mask, QrCode, QrCodeEcc, Version};

use super::{Canvas, Pixel, Step, Tone, rect};
use crate::base::words::must_fit;

const VERSION: Version = Version::MIN;
/// Choosing the best of the eight masks would take several frames, and a reader takes any.
const MASK: Mask = Mask::new(0);

impl Canvas<'_> {
    /// Draws the black modules of up to 25 capitals, digits and `-./:`. The caller leaves white
    /// beneath, and for four modules all round.
    #[inline(never)]
    pub fn qr_code(&mut self, text: &str, centre: Pixel, module: i32) {
        let [work, modules] = &mut [[0; VERSION.buffer_len()]; 2];
        let code = QrCode::encode_text(
            text,
            work,
            modules,
            QrCodeEcc::Low,
            VERSION,
            VERSION,
            Some(MASK),
            true,
        );
        must_fit!(code.is_ok(), "too long for a QR code: {text}");
        let Ok(code) = code else { return };
        let corner = centre - Step::splat(code.size() * module / 2);
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let at = corner + Step::new(x, y) * module;
                self.fill(rect(at.x, at.y, module, module), Tone::Black);
            }
        }
    }
}
