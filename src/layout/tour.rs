//! The tour's map, cards and story.

use super::{Pixel, Rect, rect};
use crate::gfx::Step;

/// On the map, by ground.
pub const TOWNS: [Pixel; 8] = [
    Pixel::new(47, 221),
    Pixel::new(60, 204),
    Pixel::new(64, 179),
    Pixel::new(29, 174),
    Pixel::new(56, 138),
    Pixel::new(100, 50),
    Pixel::new(86, 157),
    Pixel::new(98, 198),
];
pub const HEADER: Rect = rect(210, 0, 130, 28);
pub const FOOTER: Rect = rect(154, 222, 242, 18);
pub const LADDER: Rect = rect(174, 32, 108, 189);
/// From a row's corner to the middle of its mark.
pub const LADDER_MARK: Step = Step::new(-9, 10);
/// From a row's corner: the first of its three pips, one for each goal.
pub const LADDER_PIP: Rect = rect(110, 2, 5, 5);
pub const PREVIEW_MARKS: Pixel = Pixel::new(342, 146);
pub const PREVIEW_TAG: Rect = rect(292, 34, 100, 15);
pub const PREVIEW: Rect = rect(294, 50, 96, 96);
/// Up from the middle of the preview.
pub const PREVIEW_MEDAL: Step = Step::new(0, 21);
/// The first of three.
pub const PREVIEW_LINE: Rect = rect(289, 158, 106, 16);

// A rival's card.
pub const PLACE: Rect = rect(6, 0, 388, 17);
pub const PORTRAIT: Rect = rect(10, 36, 96, 96);
pub const PORTRAIT_MARKS: Pixel = Pixel::new(58, 130);
pub const NAME: Rect = rect(120, 69, 250, 22);
pub const BUBBLE: Rect = rect(118, 93, 276, 41);
/// The first of two.
pub const BUBBLE_LINE: Rect = rect(126, 95, 264, 18);
pub const STYLE: Rect = rect(6, 140, 388, 20);
pub const FIGURES: Rect = rect(8, 161, 385, 42);
/// The first of five cells.
pub const FIGURE: Rect = rect(5, 165, 77, 20);
pub const FIGURE_CAPTION: Rect = rect(-3, 186, 93, 14);
/// The match's format, shown in place of the figures until a game has been played.
pub const FORMAT: Rect = rect(6, 172, 388, 20);
/// In a return match these two take the figures' place.
pub const RETURN_HEADING: Rect = rect(6, 165, 388, 20);
pub const RETURN_SCORE: Rect = rect(6, 186, 388, 14);
pub const TERMS: Rect = rect(4, 205, 392, 16);

// An arrival and a parting.
pub const ROAD: Rect = rect(0, 151, 400, 2);
/// Where the ride stops.
pub const RIDE: Pixel = Pixel::new(104, 151);
pub const SIGN: Rect = rect(212, 80, 172, 50);
pub const SIGN_TOWN: Rect = rect(219, 88, 158, 18);
pub const SIGN_GROUND: Rect = rect(219, 108, 158, 14);
/// The middle one of three.
pub const ARRIVAL_LINE: Rect = rect(4, 179, 392, 19);
pub const KEEPSAKE: Pixel = Pixel::new(84, 118);

// The ending.
/// The first of the shelf's places, one for each ground.
pub const SHELF_PLACE: Rect = rect(4, 124, 49, 48);
pub const HOME_LINE: Rect = rect(4, 191, 392, 19);
pub const FAREWELL_HEADER: Rect = rect(10, 3, 380, 22);
/// The first of a page of eight.
pub const FAREWELL_PORTRAIT: Rect = rect(8, 25, 96, 96);
pub const FAREWELL_LINE: Rect = rect(4, 219, 392, 20);
