//! The cabinet, the notice of a new prize, and the list of best throws.

use crate::gfx::{Pixel, Rect, Step, rect};

/// Its top left corner, under the rail.
pub const HANGING_PENNANT: Pixel = Pixel::new(2, 14);

pub const PER_SHELF: usize = 8;
pub const SHELVES_SHOWN: usize = 2;
/// The first place on the upper shelf, and the way to the next one and to the shelf below.
pub const PLACE: Rect = rect(16, 38, 46, 48);
pub const PLACE_PITCH: Step = Step::new(46, 61);
/// The upper shelf's edge.
pub const PLANK: Rect = rect(0, 86, 400, 13);
/// The tips of the marks that say there are more shelves above and below.
pub const MORE_ABOVE: Pixel = Pixel::new(10, 89);
pub const MORE_BELOW: Pixel = Pixel::new(10, 156);
pub const PRIZE_NAME: Rect = rect(22, 163, 286, 20);
pub const PRIZE_LINES: [Rect; 2] = [rect(22, 183, 356, 18), rect(22, 200, 356, 18)];
pub const PROGRESS_BAR: Rect = rect(22, 204, 200, 10);
pub const PROGRESS_COUNT: Rect = rect(230, 202, 100, 14);
/// Where a prize's batons, king or pennant is shown.
pub const TRIM_SAMPLE: Rect = rect(322, 162, 62, 58);

/// Where the notice's middle goes: over the picture of a card, the title and the clubhouse.
pub const NOTICE_ON_CARD: Pixel = Pixel::new(84, 120);
pub const NOTICE_ON_TITLE: Pixel = Pixel::new(112, 150);
pub const NOTICE_IN_WINDOW: Pixel = Pixel::new(283, 116);
/// These are measured from that middle.
pub const PRIZE_NOTICE: Rect = rect(-72, -70, 144, 140);
pub const PRIZE_NOTICE_HEADING: Rect = rect(-72, -70, 144, 24);
pub const PRIZE_NOTICE_PICTURE: Pixel = Pixel::new(0, 2);
pub const PRIZE_NOTICE_NAME: Rect = rect(-72, 50, 144, 20);

/// Throws from matches, and then from drills, each under a caption.
pub const THROW_CAPTION: Rect = rect(22, 43, 158, 14);
pub const THROW_ROW: Rect = rect(22, 58, 158, 20);
pub const THROW_ROW_PITCH: i32 = 21;
pub const DRILL_THROWS_DROP: i32 = 84;
/// In a row: the first of the kubbs that fell, and the length.
pub const THROW_KUBB: Rect = rect(11, 3, 7, 14);
pub const THROW_LENGTH: Rect = rect(96, 0, 52, 20);
pub const NO_THROWS_LINE: Rect = rect(20, 106, 164, 20);
