//! The party, the knock-out, and the list of who plays in either.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

// Who plays.
pub const ROLL_LIST: Rect = rect(16, 44, 196, 147);
pub const ROLL_PANEL: Rect = rect(216, 42, 168, 149);
/// The first of eight, in two rows.
pub const SEAT: Rect = rect(221, 47, 38, 58);
pub const SEAT_PITCH: Step = Step::new(40, 61);
pub const SEATS_CAPTION: Rect = rect(220, 169, 160, 18);
/// The first of eight teams, and its parts.
pub const ENTRY: Rect = rect(220, 45, 160, 17);
pub const ENTRY_PITCH: i32 = 18;
pub const ENTRY_NUMBER: Rect = rect(220, 45, 13, 17);
pub const ENTRY_NAME: Rect = rect(235, 45, 121, 17);
pub const ENTRY_HEAD: Pixel = Pixel::new(373, 48);
/// Of a party or a knock-out that is not over.
pub const UNFINISHED_ANSWERS: Rect = rect(16, 88, 196, 42);

// The card that shows a round's set-up.
pub const BRIEF_ROUND: Rect = rect(8, 131, 384, 22);
pub const BRIEF_TIP: Rect = rect(4, 154, 392, 20);
/// Up to three prices share it.
pub const BRIEF_PRICES: Rect = rect(5, 178, 390, 42);

/// Where a card's picture lies within its frame.
pub const CARD_PICTURE: Pixel = Pixel::new(7, 7);
// The card that says who throws.
pub const PASS_FACE: Pixel = Pixel::new(84, 124);
/// The crown, and the spoon.
pub const PASS_MARKS: [Pixel; 2] = [Pixel::new(84, 57), Pixel::new(112, 176)];
pub const PASS_TASK: Rect = rect(158, 118, 230, 32);
/// In its place, for a child.
pub const PASS_PICTURE: Rect = rect(206, 120, 134, 37);
pub const PASS_LINE: Rect = rect(156, 159, 234, 20);
/// Beside the notice of how a go went, and all over the minimap.
pub const CAMEO: Rect = rect(2, 161, 55, 77);

// The table.
pub const TABLE_HEADER: Rect = rect(84, 3, 232, 26);
pub const TABLE: Rect = rect(4, 38, 392, 184);
pub const TALLEST_ROW: i32 = 61;
/// The left and the width of each of its columns.
pub const PLACE_COLUMN: (i32, i32) = (4, 25);
pub const FACE_COLUMN: (i32, i32) = (31, 58);
pub const NAME_COLUMN: (i32, i32) = (95, 122);
/// In a tall row the name has this column, and the kubbs stand under it.
pub const WIDE_COLUMN: (i32, i32) = (95, 222);
pub const KUBBS_COLUMN: (i32, i32) = (219, 98);
pub const HONOUR_COLUMN: (i32, i32) = (217, 141);
pub const GAIN_COLUMN: (i32, i32) = (318, 38);
pub const TOTAL_COLUMN: (i32, i32) = (356, 41);

// The winner's card.
pub const WINNER_FACE: Pixel = Pixel::new(200, 97);
pub const WINNER_CROWN: Pixel = Pixel::new(200, 33);
pub const WINNER_NAME: Rect = rect(57, 155, 286, 38);
pub const WINNER_LINE: Rect = rect(68, 196, 264, 19);
pub const WINNER_HINTS: Rect = rect(60, 214, 280, 18);

// The bracket, from the teams on the left to the horse on the right.
pub const BRACKET: Rect = rect(4, 31, 392, 172);
pub const TEAM_PLATE: (i32, i32) = (4, 172);
pub const TALLEST_PLATE: i32 = 46;
pub const PLATE_FACE_WIDTH: i32 = 44;
/// The size of a face that has gone through.
pub const THROUGH: Step = Step::new(46, 38);
pub const BRACKET_HORSE_X: i32 = 364;
pub const BRACKET_NOTE: Rect = rect(4, 203, 392, 19);
/// The champions' faces share it.
pub const CHAMPION_FACES: Rect = rect(160, 108, 228, 58);
pub const CHAMPION_LINE: Rect = rect(156, 170, 234, 20);
