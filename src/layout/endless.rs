//! Endless: its page with the best ten, the choice of a twist, and the streak on the pitch.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

/// At its widest.
pub const STREAK_TAB: Rect = rect(200, 15, 200, 17);

// The page.
pub const HEADING: Rect = rect(1, 4, 178, 38);
pub const ROAD: Pixel = Pixel::new(4, 44);
/// The white behind the menu, and behind the table.
pub const PANELS: [Rect; 2] = [rect(4, 156, 172, 46), rect(182, 4, 214, 198)];
pub const THROWER: Rect = rect(12, 139, 156, 14);
pub const MENU: Rect = rect(9, 159, 163, 42);
pub const OUTCOME: [Rect; 2] = [rect(8, 162, 164, 20), rect(8, 183, 164, 14)];
pub const TABLE_HEADING: Rect = rect(188, 8, 202, 14);
/// The first of ten. Its columns are from its corner.
pub const TABLE_ROW: Rect = rect(184, 27, 210, 17);
pub const PLACE: Rect = rect(1, 0, 17, 17);
pub const NAME: Rect = rect(26, 0, 120, 17);
pub const ROUND: Rect = rect(138, 0, 28, 17);
pub const SCORE: Rect = rect(162, 0, 45, 17);
pub const HELP: Rect = rect(4, 205, 392, 18);
pub const FOOTER: Rect = rect(4, 223, 392, 17);

// The choice.
pub const CHOICE_HEADING: Rect = rect(100, 5, 200, 20);
pub const CHOICE_BATONS: Pixel = Pixel::new(12, 17);
pub const CHOICE_BATON_PITCH: i32 = 11;
pub const CHOICE_SCORE: Rect = rect(300, 5, 92, 20);
/// The left one, and the way to the right one.
pub const CARD: Rect = rect(6, 42, 166, 146);
pub const CARD_PITCH: Step = Step::new(222, 0);
pub const CARD_WOODCUT: Pixel = Pixel::new(89, 93);
pub const CARD_NAME: Rect = rect(9, 141, 160, 20);
pub const CARD_TERMS: Rect = rect(9, 165, 160, 16);
pub const SIGNPOST_PLACE: Pixel = Pixel::new(175, 42);
pub const CHOICE_TEETH: [Pixel; 2] = [Pixel::new(0, 34), Pixel::new(0, 194)];
pub const CHOICE_BRIEF: Rect = rect(4, 202, 392, 18);
