//! A ribbon that calls a big moment, such as match point, while nobody is aiming.

use super::part::Part;
use crate::art::BANNER;
use crate::art::fonts::DISPLAY;
use crate::base::words::Words;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone};
use crate::layout::{BANNER_AREA, BANNER_DETAIL, BANNER_HEADLINE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub headline: &'static str,
    pub detail: Words,
}

impl Part for Banner {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        // The picture leaves its outermost pixels for the white edge.
        canvas.fill(BANNER_AREA, Tone::White);
        canvas.sprite(&BANNER, BANNER_AREA.min);
        canvas.label(self.headline, BANNER_HEADLINE, pen(&DISPLAY));
        canvas.label(&self.detail, BANNER_DETAIL, pen(font));
        BANNER_AREA
    }
}
