//! The two wide plaques: where a thrown kubb stopped, and a ruling or a choice.

use super::part::{Part, plaque};
use super::{Hint, Sign, draw_hints, draw_signs};
use crate::art::fonts::{DISPLAY, READING};
use crate::base::words::{Sentence, Words};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone};
use crate::layout::{
    CALLOUT, CALLOUT_DETAIL, CALLOUT_HEADLINE, NOTICE, NOTICE_DETAIL, NOTICE_HEADLINE,
};

fn ruled_plaque(canvas: &mut Canvas, area: Rect) -> Rect {
    let covered = plaque(canvas, area, Tone::Black);
    canvas.frame(area.inflate(-2, -2), 1, Tone::White);
    covered
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callout {
    pub headline: &'static str,
    pub detail: Words,
}

impl Part for Callout {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let covered = ruled_plaque(canvas, CALLOUT);
        canvas.label(
            self.headline,
            CALLOUT_HEADLINE,
            Pen::new(&DISPLAY, Tone::White, Align::Centre),
        );
        canvas.label(&self.detail, CALLOUT_DETAIL, Pen::new(font, Tone::White, Align::Centre));
        covered
    }
}

/// A small card at the foot of the pitch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub headline: Words,
    pub detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Sentence(Sentence),
    Hints(&'static [Hint]),
    /// They take the headline's room too.
    Signs(&'static [Sign]),
}

impl Notice {
    pub fn saying(headline: &str, sentence: &str) -> Self {
        Self {
            headline: crate::base::text!("{headline}"),
            detail: Detail::Sentence(crate::base::text!("{sentence}")),
        }
    }

    pub const fn showing(signs: &'static [Sign]) -> Self {
        Self { headline: Words::new(), detail: Detail::Signs(signs) }
    }

    pub fn offering(headline: Words, hints: &'static [Hint]) -> Self {
        Self { headline, detail: Detail::Hints(hints) }
    }
}

impl Part for Notice {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let covered = ruled_plaque(canvas, NOTICE);
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.label(&self.headline, NOTICE_HEADLINE, pen(&DISPLAY));
        match &self.detail {
            Detail::Sentence(sentence) => _ = canvas.label(sentence, NOTICE_DETAIL, pen(&READING)),
            Detail::Hints(hints) => draw_hints(canvas, hints, NOTICE_DETAIL, pen(font)),
            Detail::Signs(signs) => draw_signs(canvas, signs, NOTICE),
        }
        covered
    }
}
