//! A computer player's face, beside a line of theirs or their name.

use super::Values;
use super::part::{Part, plaque};
use crate::art::fonts::{DISPLAY, READING};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone};
use crate::layout::characters::{REMARK_FACE, REMARK_FACE_CROP, REMARK_WORDS};
use crate::opponent::{Character, Face};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub place: &'static Rect,
    pub speaker: &'static Character,
    pub face: Face,
    /// With none, it announces the speaker's turn.
    pub words: Option<&'static str>,
}

impl Remark {
    /// All that it covers. The face stands a little above the plaque.
    pub fn area(&self) -> Rect {
        self.place.union(&self.within(REMARK_FACE)).inflate(1, 1)
    }

    fn within(&self, part: Rect) -> Rect {
        part.translate(self.place.min.to_vector())
    }

    fn draw_face(&self, canvas: &mut Canvas) {
        let frame = self.within(REMARK_FACE);
        plaque(canvas, frame, Tone::Black);
        let window = frame.inflate(-2, -2);
        canvas.within(window, |canvas| {
            canvas.sprite(self.speaker.portrait(self.face), window.min - REMARK_FACE_CROP);
        });
    }
}

/// Breaks a line in two where it reads best: after a sentence if it can, and else near the middle.
fn in_two_rows(words: &str) -> [&str; 2] {
    let room = REMARK_WORDS.width();
    if READING.width(words) <= room {
        return [words, ""];
    }
    let breaks = words.match_indices(' ').map(|(at, _)| [&words[..at], &words[at + 1..]]);
    let awkwardness = |[first, second]: &[&str; 2]| {
        let widest = READING.width(first).max(READING.width(second));
        (widest > room, !first.ends_with(['.', '!', '?', ':']), !first.ends_with(','), widest)
    };
    breaks.min_by_key(awkwardness).unwrap_or([words, ""])
}

impl Part for Remark {
    fn gives_way(values: &Values) -> bool {
        values.notice.is_some() || values.callout.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let words = self.within(REMARK_WORDS);
        let upper = Rect::new(words.min, words.max - Step::new(0, words.height() / 2));
        let lower = upper.translate(Step::new(0, upper.height()));
        if let Some(line) = self.words {
            plaque(canvas, *self.place, Tone::White);
            let pen = Pen::new(&READING, Tone::Black, Align::Centre);
            match in_two_rows(line) {
                [only, ""] => _ = canvas.label(only, words, pen),
                [first, second] => {
                    canvas.label(first, upper, pen);
                    canvas.label(second, lower, pen);
                }
            }
        } else {
            plaque(canvas, *self.place, Tone::Black);
            let pen = |font| Pen::new(font, Tone::White, Align::Centre);
            canvas.label(self.speaker.short_name, upper.translate(Step::new(0, 2)), pen(&DISPLAY));
            canvas.label("TO THROW", lower.translate(Step::new(0, 2)), pen(font));
        }
        self.draw_face(canvas);
        self.area()
    }

    fn copy(&self, canvas: &mut Canvas, layer: &crate::gfx::Layer, _: Rect) {
        for part in [*self.place, self.within(REMARK_FACE)] {
            canvas.copy(layer, part.inflate(1, 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_and_name_fits_the_plaque() {
        let lines = Character::all().flat_map(|character| character.lines);
        let too_wide = |row: &&str| READING.width(row) > REMARK_WORDS.width();
        let clipped: Vec<_> = lines.flat_map(|it| in_two_rows(it.words)).filter(too_wide).collect();
        assert_eq!(clipped, [""; 0]);
        for character in Character::all() {
            assert!(DISPLAY.width(character.short_name) <= REMARK_WORDS.width());
        }
    }

    #[test]
    fn a_line_breaks_after_a_sentence_rather_than_in_the_middle() {
        let rows = in_two_rows("Never mind. Buy a raffle ticket now.");
        assert_eq!(rows, ["Never mind.", "Buy a raffle ticket now."]);
    }
}
