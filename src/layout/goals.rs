//! A rival's goals: on their page, over the pitch and in the pause image.

use super::{Pixel, Placement, Rect, rect};
use crate::gfx::Step;

/// The rope that the banners hang from.
pub const ROPE: Rect = rect(0, 69, 400, 2);
/// The first of three banners, less its tails, and its parts.
pub const BANNER: Rect = rect(5, 74, 126, 133);
pub const BANNER_PITCH: i32 = 132;
pub const BANNER_TAILS: i32 = 12;
pub const PICTURE: Pixel = Pixel::new(68, 104);
pub const NAME: Rect = rect(8, 133, 120, 16);
/// The middle one of three.
pub const TASK_LINE: Rect = rect(9, 169, 118, 17);
pub const SEAL: Pixel = Pixel::new(116, 80);

/// It covers the minimap.
pub const CALL: Rect = rect(4, 162, 392, 76);
pub const CALL_PICTURE: Rect = rect(12, 170, 80, 60);
/// A small line, and the name under it.
pub const CALL_NAME: [Rect; 2] = [rect(100, 171, 240, 14), rect(100, 188, 240, 18)];
pub const CALL_TASK: Rect = rect(100, 211, 289, 18);
pub const CALL_SEAL: Pixel = Pixel::new(369, 188);

pub const PAUSE_MAP: Placement = Placement::new(100.0, 75.0, 0.85);
/// Left and right of the far half, then of the near half.
pub const PAUSE_SCORES: [[Rect; 2]; 2] =
    [[rect(8, 40, 56, 34), rect(136, 40, 56, 34)], [rect(8, 76, 56, 34), rect(136, 76, 56, 34)]];
/// The first of three.
pub const PAUSE_GOAL: Rect = rect(0, 128, 200, 32);
pub const PAUSE_MARK: Pixel = Pixel::new(10, 144);
/// Where a task of one line would go.
pub const PAUSE_TASK: Rect = rect(23, 136, 176, 15);

/// From one of a row of marks to the next.
pub const MARK_PITCH: Step = Step::new(20, 0);
