//! How a puzzle's goals stand: a tab of three stars under the rail, which opens into their words.

use super::part::Part;
use super::{Key, Values, draw_hints};
use crate::art::{BUTTONS, STARS};
use crate::base::words::{Sentence, capitals};
use crate::challenge::puzzle::Puzzle;
use crate::gfx::{
    Align, Canvas, Font, Layer, Pen, Pixel, Rect, Sprite, Step, Tone, centre_of, rect,
};
use crate::layout::tricks::{GOAL_LINE, GOAL_TAB, RETRY_TAB};

const PADDING: i32 = 5;
const STAR_PITCH: i32 = 15;

/// In the order of the frames of [`STARS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarMark {
    Hollow,
    Won,
    Lost,
}

impl StarMark {
    pub const fn won_if(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Hollow }
    }

    /// White, for a black ground.
    pub fn sprite(self) -> &'static Sprite<'static> {
        &STARS[self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GoalTab {
    pub puzzle: &'static Puzzle,
    pub marks: [StarMark; 3],
    pub is_open: bool,
    pub offers_retry: bool,
}

/// It is compared every frame, and a puzzle is long.
impl PartialEq for GoalTab {
    fn eq(&self, other: &Self) -> bool {
        let look = |tab: &Self| (tab.marks, tab.is_open, tab.offers_retry);
        core::ptr::eq(self.puzzle, other.puzzle) && look(self) == look(other)
    }
}

impl Part for GoalTab {
    fn gives_way(values: &Values) -> bool {
        values.tip.is_some() || values.readout.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let pen = Pen::new(font, Tone::White, Align::Left);
        let area =
            if self.is_open { self.draw_words(canvas, pen) } else { self.draw_stars(canvas) };
        if !self.offers_retry {
            return area;
        }
        let tab = RETRY_TAB.translate(Step::new(area.min.x - RETRY_TAB.max.x, 0));
        let covered = area.union(&hang(canvas, tab));
        let key = Pixel::new(tab.min.x + PADDING + 6, centre_of(tab).y - 1);
        canvas.sprite(&BUTTONS[Key::A as usize], key);
        canvas.label("+", Rect::new(Pixel::new(key.x + 12, tab.min.y), tab.max), pen);
        draw_hints(
            canvas,
            &[(Key::B, "RETRY")],
            tab.inflate(-PADDING, 0),
            Pen { align: Align::Right, ..pen },
        );
        covered
    }

    /// The tab for a retry is shorter than the words, and the pitch shows below it.
    fn copy(&self, canvas: &mut Canvas, layer: &Layer, area: Rect) {
        let tab_width = if self.offers_retry { RETRY_TAB.width() + 1 } else { 0 };
        let seam = area.min.x + tab_width;
        canvas.copy(layer, Rect::new(area.min, Pixel::new(seam, RETRY_TAB.max.y + 1)));
        canvas.copy(layer, Rect::new(Pixel::new(seam, area.min.y), area.max));
    }
}

impl GoalTab {
    fn draw_stars(&self, canvas: &mut Canvas) -> Rect {
        let covered = hang(canvas, GOAL_TAB);
        let key = Pixel::new(GOAL_TAB.min.x + PADDING + 6, centre_of(GOAL_TAB).y - 1);
        canvas.sprite(&BUTTONS[Key::B as usize], key);
        for (place, mark) in (1..).zip(self.marks) {
            canvas.sprite(mark.sprite(), key + Step::new(place * STAR_PITCH + 3, 0));
        }
        covered
    }

    #[inline(never)]
    fn draw_words(&self, canvas: &mut Canvas, pen: Pen) -> Rect {
        let words = |goal: usize| -> Sentence { capitals(&self.puzzle.goal_words(goal)) };
        let widest = (0..3).map(|goal| pen.font.width(&words(goal))).max().unwrap_or(0);
        let (width, pitch) = (widest + STAR_PITCH + 3 * PADDING, GOAL_LINE.height());
        let left = GOAL_TAB.max.x - width;
        let covered = hang(canvas, rect(left, GOAL_TAB.min.y, width, 3 * pitch + PADDING));
        for (goal, mark) in self.marks.into_iter().enumerate() {
            let mut line = GOAL_LINE.translate(Step::new(0, goal as i32 * pitch));
            line.min.x = left + STAR_PITCH + 2 * PADDING;
            canvas.sprite(mark.sprite(), Pixel::new(left + PADDING + 7, centre_of(line).y - 1));
            canvas.label(&words(goal), line, pen);
        }
        covered
    }
}

/// A black tab on the rail, with a white edge. Gives all that it covers.
pub(super) fn hang(canvas: &mut Canvas, area: Rect) -> Rect {
    let edged = Rect::new(area.min - Step::new(1, 0), area.max + Step::new(0, 1));
    canvas.fill(edged, Tone::White);
    canvas.fill(area, Tone::Black);
    edged
}
