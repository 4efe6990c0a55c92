//! Trick shots: the chapters, a chapter's puzzles, the goals on the pitch, and the result.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

// On the pitch.
pub const GOAL_TAB: Rect = rect(331, 15, 69, 19);
/// It keeps to the left of the goals.
pub const RETRY_TAB: Rect = rect(232, 15, 98, 19);
/// The first of three, at its widest.
pub const GOAL_LINE: Rect = rect(100, 18, 297, 14);

// The chapters.
pub const HEADER: Rect = rect(10, 2, 380, 22);
/// The first of six, in rows of three.
pub const WOODCUT: Rect = rect(9, 28, 122, 70);
pub const WOODCUT_PITCH: Step = Step::new(130, 88);
/// Under the first.
pub const WOODCUT_CAPTION: Rect = rect(9, 98, 122, 14);
pub const CHAPTER_LINE: Rect = rect(4, 203, 392, 20);
pub const FOOTER: Rect = rect(4, 223, 392, 17);

// A chapter's puzzles.
pub const PICTURE: Rect = rect(0, 0, 400, 126);
/// Where the picture keeps all that matters.
pub const SUBJECT: Rect = rect(24, 40, 352, 78);
/// At its widest.
pub const NAME_BANNER: Rect = rect(0, 0, 310, 24);
pub const PANEL: Rect = rect(0, 127, 400, 113);
/// The puzzles share its width.
pub const PUZZLE_ROW: Rect = rect(5, 131, 390, 32);
/// The first of three.
pub const PUZZLE_GOAL: Rect = rect(112, 168, 284, 18);
pub const PUZZLE_BATONS: Rect = rect(8, 172, 90, 32);
pub const PUZZLE_BATONS_CAPTION: Rect = rect(8, 206, 90, 14);

// The result.
pub const RESULT_NAME: Rect = rect(24, 12, 352, 22);
pub const RESULT_STARS: [Pixel; 3] =
    [Pixel::new(116, 95), Pixel::new(200, 84), Pixel::new(284, 95)];
/// The first of three, at its widest.
pub const RESULT_GOAL: Rect = rect(54, 143, 292, 18);
pub const RESULT_NEWS: Rect = rect(60, 198, 280, 14);
pub const RESULT_HINTS: Rect = rect(24, 214, 352, 18);
