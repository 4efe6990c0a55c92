//! Stars beside words, in white on a board.

use crate::art::fonts::READING;
use crate::challenge::puzzle::Puzzle;
use crate::gfx::{Align, Canvas, Pen, Pixel, Rect, Step, Tone, centre_of};
use crate::hud::StarMark;

/// From the left of a star to its words.
pub const INDENT: i32 = 20;

/// A puzzle's goals, from the line `first` down.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, puzzle: &Puzzle, marks: [StarMark; 3], first: Rect) {
    for (goal, mark) in marks.into_iter().enumerate() {
        let line = first.translate(Step::new(0, goal as i32 * first.height()));
        let pen = Pen::new(&READING, Tone::White, Align::Left);
        draw_starred(canvas, mark, &puzzle.goal_words(goal), line, pen);
    }
}

/// A star and its words, aligned together as the pen is.
pub fn draw_starred(canvas: &mut Canvas, mark: StarMark, words: &str, area: Rect, pen: Pen) {
    let room = Rect::new(area.min + Step::new(INDENT, 0), area.max);
    let set = canvas.label(words, room, pen);
    canvas.sprite(mark.sprite(), Pixel::new(set.min.x - INDENT / 2 - 1, centre_of(set).y));
}
