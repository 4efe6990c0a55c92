//! The season's pages.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

pub const HEADER: Rect = rect(110, 2, 180, 26);
/// From the header's middle to the tip of an arrow.
pub const HEADER_ARROW: i32 = 96;
/// The point of a portrait that is in the middle of a strip, and of any taller crop.
pub const EYES: Step = Step::new(48, 43);
pub const NOSE: Step = Step::new(48, 48);

/// How far the shield is moved down to fill a square of 96 pixels.
pub const SHIELD_CROP: Step = Step::new(0, 6);

// The cards that open and close a season.
pub const CARD_SHIELD: Pixel = Pixel::new(82, 120);
pub const CARD_PORTRAIT: Rect = rect(34, 50, 96, 96);
pub const CARD_SMALL_SHIELD: Pixel = Pixel::new(82, 172);

// The next match. Of each pair, the owner's is first.
pub const PORTRAITS: [Rect; 2] = [rect(10, 36, 96, 96), rect(294, 36, 96, 96)];
pub const NAMES: [Rect; 2] = [rect(7, 139, 190, 20), rect(203, 139, 190, 20)];
pub const FORM: [Rect; 2] = [rect(7, 159, 190, 14), rect(203, 159, 190, 14)];
pub const VERSUS: Pixel = Pixel::new(200, 90);
pub const STAGE: Rect = rect(114, 118, 172, 18);
pub const BUBBLE: Rect = rect(8, 181, 384, 22);
pub const BUBBLE_TAIL: Pixel = Pixel::new(342, 175);

// The table: its first row, and that row's parts.
pub const ROW: Rect = rect(4, 45, 392, 21);
pub const ROW_PITCH: i32 = 22;
pub const CAPTIONS: Rect = rect(4, 31, 392, 13);
pub const PLACE: Rect = rect(6, 46, 19, 19);
pub const CLIMB: Pixel = Pixel::new(31, 55);
pub const STRIP: Rect = rect(39, 45, 58, 21);
pub const NAME: Rect = rect(103, 45, 121, 21);
/// The first of seven.
pub const GAME: Rect = rect(226, 48, 13, 15);
pub const WINS: Rect = rect(314, 45, 38, 21);
pub const MARGIN: Rect = rect(351, 45, 43, 21);

// A round's fixtures: the first tie, and its parts.
pub const TIE: Rect = rect(14, 34, 382, 44);
pub const TIE_PITCH: i32 = 47;
pub const TIE_NAMES: [Rect; 2] = [rect(20, 45, 98, 22), rect(292, 45, 98, 22)];
pub const TIE_FACES: [Rect; 2] = [rect(120, 34, 58, 44), rect(232, 34, 58, 44)];
pub const TIE_SCORE: Rect = rect(180, 44, 50, 24);
/// The column of pips that says which page of several is up.
pub const PIPS: Pixel = Pixel::new(6, 126);

/// The bracket's left half, outermost first: each tie's two faces. The right half mirrors it.
pub const PLAY_OFF: [Rect; 2] = [rect(5, 96, 52, 52), rect(5, 152, 52, 52)];
pub const SEMI_FINAL: [Rect; 2] = [rect(73, 52, 52, 52), rect(73, 124, 52, 52)];
pub const FINALIST: Rect = rect(143, 106, 52, 52);
pub const BRACKET_SHIELD: Pixel = Pixel::new(200, 62);
pub const BRACKET_CAPTION: Rect = rect(140, 162, 120, 14);
pub const BRACKET_NOTE: Rect = rect(62, 190, 276, 20);
/// From a face's bottom middle to the plate with its place or its kubbs.
pub const BRACKET_TAG: Rect = rect(-26, -14, 13, 14);

// The roll: the first of four seasons, and its parts.
pub const ROLL_PORTRAIT: Rect = rect(6, 56, 91, 92);
pub const ROLL_PITCH: i32 = 99;
pub const ROLL_NUMBER: Rect = rect(3, 38, 97, 14);
pub const ROLL_NAME: Rect = rect(4, 150, 95, 20);
/// The first of two.
pub const ROLL_FINISH: Rect = rect(2, 173, 99, 13);
pub const ROLL_TOTAL: Rect = rect(4, 203, 392, 18);
