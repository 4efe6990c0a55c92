//! The card of a cleared puzzle, on which its stars are stamped one by one.

use super::goal_list::{self, INDENT};
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{BIG_STARS, STARS_BOARD};
use crate::base::sound::{Cue, Sound};
use crate::base::time::Millis;
use crate::base::words::{Words, capitals};
use crate::challenge::puzzle::PuzzleTry;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone};
use crate::hud::{Hint, StarMark, draw_hints};
use crate::layout::tricks::{RESULT_GOAL, RESULT_HINTS, RESULT_NAME, RESULT_NEWS, RESULT_STARS};
use crate::play::Tick;

/// Each star has a beat of waiting, and one in which it strikes.
const BEAT: Millis = 130;
/// A major chord, from the first star to the third.
const PITCHES: [f32; 3] = [1.0, 1.26, 1.5];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamping {
    age: Millis,
}

impl Stamping {
    pub const BEGUN: Self = Self { age: 0 };

    fn beat(self, stars: u8) -> u8 {
        (self.age / BEAT).min(2 * Millis::from(stars)) as u8
    }

    pub fn update(&mut self, tick: &mut Tick, stars: u8) {
        let before = self.beat(stars);
        tick.age(&mut self.age);
        match self.beat(stars) {
            beat if beat == before => return,
            beat if beat % 2 == 1 => {
                tick.play(Cue { rate: PITCHES[usize::from(beat / 2)], ..Cue::of(Sound::KingHard) });
            }
            6 => tick.sound(Sound::Medal),
            _ => {}
        }
        tick.redraw();
    }

    #[inline(never)]
    pub fn draw(
        self,
        canvas: &mut Canvas,
        font: &Font,
        attempt: &PuzzleTry,
        news: &str,
        hints: &[Hint],
    ) {
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        let (puzzle, stars) = (attempt.puzzle(), attempt.stars());
        let beat = self.beat(stars);
        canvas.sprite(&STARS_BOARD, Pixel::zero());
        let name: Words = capitals(puzzle.name);
        canvas.label(&name, RESULT_NAME, pen(&DISPLAY));
        // From the right, so that the one that strikes is not under an empty place.
        for (star, at) in RESULT_STARS.into_iter().enumerate().rev() {
            let frame = [0, 2, 1][usize::from(beat).saturating_sub(2 * star).min(2)];
            canvas.sprite(&BIG_STARS[frame], at);
        }
        let mut stamped = 0..beat.div_ceil(2);
        let marks = attempt.earned().map(|is_met| match is_met {
            true => StarMark::won_if(stamped.next().is_some()),
            false => StarMark::Lost,
        });
        let widest = (0..3).map(|goal| READING.width(&puzzle.goal_words(goal))).max().unwrap_or(0);
        let spare = (RESULT_GOAL.width() - widest - INDENT).max(0);
        goal_list::draw(canvas, puzzle, marks, RESULT_GOAL.inflate(-spare / 2, 0));
        if beat == 2 * stars && !news.is_empty() {
            let set = canvas.label(news, RESULT_NEWS, pen(font));
            canvas.invert(set.inflate(7, 2));
        }
        draw_hints(canvas, hints, RESULT_HINTS, pen(font));
    }
}
