//! A little Playdate that shows the motion, on the side where the crank is.

use super::part::{Part, plaque};
use crate::art::CRANK_PROMPT;
use crate::gfx::{Canvas, Font, Rect, Tone, centre_of};
use crate::layout::{CRANK_PLAQUE, CRANK_PROMPT_LEFT, CRANK_PROMPT_RIGHT};

/// The flipbook's frame for each tenth of a second: a rest, a slow wind, a pause, a quick swing.
const TIMING: [u8; 18] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 7, 0, 0];

/// It takes the gauge's place, or in Upside Down mode the minimap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrankPrompt {
    frame: u8,
    pub(super) upside_down: bool,
    place: &'static Rect,
}

impl CrankPrompt {
    /// As it looks after this many frames at 30 fps.
    pub const fn after(frames: u16, upside_down: bool) -> Self {
        let place = if upside_down { &CRANK_PROMPT_LEFT } else { &CRANK_PROMPT_RIGHT };
        Self { frame: TIMING[frames as usize / 3 % TIMING.len()], upside_down, place }
    }

    pub const fn beside_big_gauge(frames: u16, upside_down: bool) -> Self {
        let usual = Self::after(frames, upside_down);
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
