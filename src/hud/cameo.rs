//! A person's face, beside a notice about their throw.

use super::part::{Part, plaque};
use crate::gfx::{Canvas, Font, Rect, Sprite, Tone, centre_of};
use crate::layout::party::CAMEO;
use crate::layout::season::NOSE;

#[derive(Clone, Copy, Debug)]
pub struct Cameo(pub &'static Sprite<'static>);

impl PartialEq for Cameo {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0)
    }
}

impl Part for Cameo {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let (covered, window) = (plaque(canvas, CAMEO, Tone::Black), CAMEO.inflate(-2, -2));
        canvas.within(window, |canvas| canvas.sprite(self.0, centre_of(CAMEO) - NOSE));
        covered
    }
}
