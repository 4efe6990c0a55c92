//! Pictures that stand in for a sentence, for somebody who cannot read.

use crate::art::SIGNS;
use crate::gfx::{Canvas, Rect, Step, centre_of};

const PITCH: i32 = 44;

/// In the order of the frames of [`SIGNS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Baton,
    Kubb,
    FallenKubb,
    King,
    FallenKing,
    Then,
    Throw,
    Again,
    No,
    Yes,
    FarHalf,
    Out,
    NearFirst,
    CrankOut,
}

/// In a row, in the middle of a black `area`.
pub fn draw_signs(canvas: &mut Canvas, signs: &[Sign], area: Rect) {
    for (number, &sign) in (0..).zip(signs) {
        let along = (2 * number + 1 - signs.len() as i32) * PITCH / 2;
        canvas.sprite(&SIGNS[sign as usize], centre_of(area) + Step::new(along, 0));
    }
}
