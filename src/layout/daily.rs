//! The daily: its marks on the title, the day's card, its result and the calendar.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

// On the title.
/// From the middle of the right end of its row.
pub const ROW_MARK: Step = Step::new(-16, 0);
pub const TITLE_PLAQUE: Rect = rect(6, 199, 150, 36);
pub const TITLE_PLAQUE_PICTURE: Pixel = Pixel::new(23, 217);
pub const TITLE_PLAQUE_LINES: [Rect; 2] = [rect(39, 203, 115, 14), rect(39, 217, 115, 14)];

// The day's card.
pub const VIEW: Rect = rect(0, 0, 400, 64);
pub const GROUND_TAB: Rect = rect(200, 0, 194, 16);
pub const LEAF: Pixel = Pixel::new(14, 20);
pub const LEAF_MONTH: Rect = rect(17, 33, 88, 14);
pub const LEAF_DAY: Rect = rect(17, 53, 88, 40);
pub const LEAF_WEEKDAY: Rect = rect(17, 93, 88, 14);
pub const WOODCUT: Pixel = Pixel::new(200, 82);
/// The first of three.
pub const MEDAL: Rect = rect(306, 69, 62, 26);
pub const STREAK: Rect = rect(14, 128, 94, 16);
pub const NAME: Rect = rect(110, 130, 180, 20);
pub const BRIEF: Rect = rect(4, 155, 392, 18);
pub const SCORING: Rect = rect(4, 177, 392, 14);
pub const STATUS: Rect = rect(10, 199, 380, 14);
pub const FOOTER: Rect = rect(4, 222, 392, 17);

// The result.
pub const RESULT_MEDAL: Pixel = Pixel::new(62, 122);
pub const RESULT_TWIST: Rect = rect(122, 12, 126, 14);
pub const RESULT_SCORE: Rect = rect(122, 28, 126, 40);
pub const RESULT_VERDICT: Rect = rect(122, 69, 126, 18);
/// The first of three.
pub const RESULT_ROUND: Rect = rect(131, 101, 108, 22);
pub const RESULT_SIGN_PITCH: i32 = 15;
pub const RESULT_NEXT_MEDAL: Rect = rect(122, 171, 126, 14);
pub const RESULT_RULE: Rect = rect(131, 93, 108, 3);
pub const RESULT_TEETH: Pixel = Pixel::new(0, 194);
pub const TICKET: Pixel = Pixel::new(250, 6);
pub const TICKET_HEADING: Rect = rect(252, 13, 142, 14);
pub const TICKET_QR: Pixel = Pixel::new(323, 96);
pub const TICKET_QR_MODULE: i32 = 5;
pub const TICKET_CODE: Rect = rect(250, 170, 146, 14);
pub const RESULT_LINE: Rect = rect(4, 199, 392, 20);

// The calendar.
pub const WEEKDAY: Rect = rect(17, 38, 39, 14);
/// From a cell's corner.
pub const CELL_NUMBER: Step = Step::new(3, 3);
/// Monday of the first week. A month of five weeks or fewer has taller cells.
pub const CELL: Rect = rect(17, 53, 39, 27);
pub const WEEKS_HEIGHT: i32 = 163;
pub const TOTALS: Rect = rect(295, 41, 89, 176);
pub const TOTALS_FLAME: Pixel = Pixel::new(339, 66);
pub const TOTALS_STREAK: [Rect; 3] =
    [rect(297, 88, 85, 18), rect(297, 106, 85, 13), rect(297, 119, 85, 13)];
/// The first of three.
pub const TOTALS_MEDAL: Rect = rect(303, 138, 73, 25);
