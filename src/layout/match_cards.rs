//! The cards before a turn and after a game.

use super::{Pixel, Rect, rect};

pub const HEADING: [Rect; 2] = [rect(160, 18, 224, 18), rect(160, 44, 224, 34)];
pub const HINTS: Rect = rect(151, 204, 240, 18);

// Before a turn.
pub const SCOREBOARD: Pixel = Pixel::new(271, 95);
pub const SCORE_CAPTION: Rect = rect(160, 110, 224, 14);
pub const MIDDLE_LINE: Rect = rect(156, 149, 232, 18);
/// In a shared match: who is called, and under that a picture of their job.
pub const CALLED_FACE: Rect = rect(32, 30, 96, 96);
pub const CALLED_PANEL: Rect = rect(10, 10, 146, 220);
pub const CALLED_JOB: Rect = rect(20, 140, 120, 48);
pub const CALLED_TEAM: Rect = rect(16, 200, 128, 18);
/// For a child, these take the sentences' place.
pub const JOB_SIGNS: Rect = rect(160, 133, 224, 40);
pub const CRANK_SIGN: Rect = rect(160, 159, 224, 40);

// After a game.
pub const HOW: Rect = rect(160, 81, 224, 18);
/// Against the computer, the next four take the place of `HEADING` and `HOW`.
pub const CAMEO: Rect = rect(162, 19, 72, 80);
pub const VERDICT: Rect = rect(238, 20, 148, 18);
pub const SPEECH: Rect = rect(242, 42, 144, 55);
pub const SPEECH_LINE: Rect = rect(245, 60, 138, 17);
pub const NAMES: Rect = rect(162, 103, 224, 14);
/// The first of three.
pub const FIGURE: Rect = rect(165, 120, 218, 18);
pub const BEST_THROW: Rect = rect(160, 181, 224, 18);
/// With a child, these take the place of the first team's figures.
pub const HAUL_KUBB: Rect = rect(172, 119, 40, 40);
pub const HAUL_COUNT: Rect = rect(216, 122, 56, 36);
pub const HAUL_KING: Rect = rect(162, 160, 112, 40);
/// The lowest line of the plate of ratings, its parts, and the caption over a plate of one line.
pub const RATING_LINE: Rect = rect(22, 201, 122, 22);
pub const RATING_PENNANT: Pixel = Pixel::new(26, 207);
pub const RATING_POINTS: Rect = rect(42, 201, 62, 22);
pub const RATING_CHANGE: Rect = rect(100, 202, 41, 22);
pub const RATING_CAPTION: Rect = rect(22, 187, 122, 14);
/// In a game of teams, these take the ratings' place.
pub const BEST_FACE: Rect = rect(33, 66, 96, 96);
pub const BEST_CAPTION: Rect = RATING_CAPTION;
pub const BEST_NAME: Rect = RATING_LINE;

// A team's throwers.
pub const THROWERS_CAPTIONS: Rect = rect(20, 43, 360, 16);
/// The first of six.
pub const THROWERS_LINE: Rect = rect(20, 63, 360, 20);
/// The left edge and the width of the name, hits, kubbs, rating and its change.
pub const THROWER_COLUMNS: [(i32, i32); 5] =
    [(30, 112), (142, 68), (210, 58), (268, 64), (332, 38)];

pub const RESIGN_ANSWERS: Rect = rect(20, 80, 214, 63);
