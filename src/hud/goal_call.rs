//! The plaque that says that one of a rival's goals has been met.

use super::part::{Part, plaque};
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{GOAL_PICTURES, GOAL_SEAL};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone, centre_of};
use crate::layout::goals::{CALL, CALL_NAME, CALL_PICTURE, CALL_SEAL, CALL_TASK};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalCall {
    /// A frame of `art::GOAL_PICTURES`.
    pub picture: u8,
    pub name: &'static str,
    pub task: &'static str,
}

impl Part for GoalCall {
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let covered = plaque(canvas, CALL, Tone::Black);
        canvas.frame(CALL.inflate(-2, -2), 1, Tone::White);
        canvas.fill(CALL_PICTURE, Tone::White);
        canvas.sprite(&GOAL_PICTURES[usize::from(self.picture)], centre_of(CALL_PICTURE));
        canvas.sprite(&GOAL_SEAL, CALL_SEAL);
        let pen = |font| Pen::new(font, Tone::White, Align::Left);
        let [kicker, name] = CALL_NAME;
        canvas.label("GOAL MET", kicker, pen(font));
        canvas.label(self.name, name, pen(&DISPLAY));
        canvas.label(self.task, CALL_TASK, pen(&READING));
        covered
    }
}
