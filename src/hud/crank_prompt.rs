//! A little Playdate that shows the motion, on the side where the crank is.

use super::part::{Part, plaque};
use crate::art::CRANK_PROMPT;
use crate::base::time::Millis;
use crate::gfx::{Canvas, Flipbook, Font, Rect, Tone, centre_of};
use crate::layout::{CRANK_PLAQUE, CRANK_PROMPT_LEFT, CRANK_PROMPT_RIGHT};

/// A rest, a slow wind, a pause, a quick swing.
const MOTION: Flipbook<u8> = Flipbook::new(&[
    (0, 300),
    (1, 200),
    (2, 200),
    (3, 200),
    (4, 300),
    (5, 100),
    (6, 100),
    (7, 200),
    (0, 200),
]);

/// It takes the gauge's place, or in Upside Down mode the minimap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrankPrompt {
    frame: u8,
    pub(super) upside_down: bool,
    place: &'static Rect,
}

impl CrankPrompt {
    /// As it looks once it has been up for `age`.
    pub fn after(age: Millis, upside_down: bool) -> Self {
        let place = if upside_down { &CRANK_PROMPT_LEFT } else { &CRANK_PROMPT_RIGHT };
        Self { frame: MOTION.looped(age), upside_down, place }
    }

    pub fn beside_big_gauge(age: Millis, upside_down: bool) -> Self {
        let usual = Self::after(age, upside_down);
        if upside_down { usual } else { Self { place: &CRANK_PLAQUE, ..usual } }
    }
}

impl Part for CrankPrompt {
    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        let area = *self.place;
        let covered = plaque(canvas, area, Tone::White);
        canvas.within(area.inflate(-2, -2), |canvas| {
            canvas.sprite(&CRANK_PROMPT[usize::from(self.frame)], centre_of(area))
        });
        covered
    }
}
