//! The layout table: every rectangle of the screen.

pub mod collection;
pub mod daily;
pub mod endless;
pub mod goals;
pub mod match_cards;
pub mod party;
pub mod season;
pub mod tour;
pub mod tricks;

use crate::gfx::{Pixel, Placement, Rect, ScreenPoint, rect};

// In play.

pub const RAIL: Rect = rect(0, 0, 400, 14);
pub const PENNANT: Pixel = Pixel::new(4, 2);
pub const RAIL_NAME: Rect = rect(17, 0, 122, 14);
/// With no score on the rail.
pub const RAIL_NAME_ALONE: Rect = rect(17, 0, 148, 14);
/// The top of the row of pips, half way along it.
pub const RAIL_PIPS: Pixel = Pixel::new(188, 2);
/// In a match the pips move left and close up, to make room for the score.
pub const RAIL_MATCH_PIPS: Rect = rect(139, 2, 60, 11);
pub const RAIL_SCORE: Pixel = Pixel::new(241, 7);
/// The wind's gust and its speed across the pitch, then its speed along it.
pub const RAIL_VANE: Rect = rect(285, 1, 15, 12);
pub const RAIL_CROSSWIND: Rect = rect(301, 0, 10, 14);
pub const RAIL_HEADWIND: Rect = rect(310, 0, 22, 14);
pub const RAIL_COUNT_IN_WIND: Rect = rect(331, 0, 64, 14);
pub const RAIL_COUNT: Rect = rect(240, 0, 155, 14);

/// Flags are given at their narrowest. They keep the right edge and widen to the left.
pub const PROMPT_FLAG: Rect = rect(316, 158, 70, 15);
pub const CUT_FLAG: Rect = rect(250, 182, 62, 15);
pub const NEXT_FLAG: Rect = rect(250, 179, 62, 17);
/// Where the hand is as it lets go.
pub const AIM_ARC_START: ScreenPoint = ScreenPoint::new(150.0, 180.0);
pub const RESULT_FLAG: Rect = rect(318, 185, 76, 15);
pub const GAUGE: Placement = Placement::new(346.0, 205.0, 1.0);
pub const LOFT_PLAQUE: Rect = rect(250, 199, 62, 34);
pub const LOFT_ARC: Rect = rect(257, 203, 36, 14);
pub const LOFT_WORD: Rect = rect(252, 219, 47, 12);
pub const POWER_BAR: Rect = rect(300, 205, 6, 22);
pub const MINIMAP_FRAME: Rect = rect(4, 162, 49, 76);
pub const MINIMAP: Placement = Placement::new(28.5, 200.0, 1.0);
pub const POWER_CHIP: Rect = rect(318, 203, 76, 32);
pub const POWER_FIGURE: Rect = rect(332, 206, 54, 16);
pub const CHIP_BAR: Rect = rect(325, 207, 6, 15);
pub const LINE_SCALE: Rect = rect(324, 224, 64, 8);
pub const CALLOUT: Rect = rect(59, 185, 234, 48);
pub const CALLOUT_HEADLINE: Rect = rect(63, 191, 226, 18);
pub const CALLOUT_DETAIL: Rect = rect(63, 213, 226, 14);
/// A ruling or a choice, told while nobody is aiming.
pub const NOTICE: Rect = rect(59, 185, 335, 48);
pub const NOTICE_HEADLINE: Rect = rect(65, 191, 323, 18);
pub const NOTICE_DETAIL: Rect = rect(65, 212, 323, 16);
pub const BANNER_AREA: Rect = rect(58, 182, 337, 54);
pub const BANNER_HEADLINE: Rect = rect(140, 192, 173, 18);
pub const BANNER_DETAIL: Rect = rect(136, 213, 181, 14);
pub const CRANK_PROMPT_RIGHT: Rect = rect(316, 177, 70, 56);
pub const CRANK_PROMPT_LEFT: Rect = rect(1, 181, 56, 56);
pub const REPLAY_FLAG: Rect = rect(250, 216, 62, 19);
pub const SCRUBBER: Rect = rect(59, 207, 335, 8);
pub const HINT_BAR: Rect = rect(59, 217, 335, 20);
pub const READOUT: Rect = rect(0, 15, 400, 14);

/// No part of the HUD covers these while a player aims.
pub const CLEAR_AREA: [Rect; 2] = [rect(0, 16, 400, 140), rect(58, 16, 188, 222)];
/// In an aim view the scenery ends above this row, and the far baseline is no higher than the next.
pub const HORIZON_ROW: i32 = 68;
pub const BASELINE_ROW: i32 = 85;
/// Where targets stand: inside the clear area, and below the scenery.
pub const TARGET_AREA: Rect = rect(4, HORIZON_ROW, 392, 85);
/// Where a piece in the air and its landing are both kept.
pub const FLIGHT_AREA: Rect = rect(40, 26, 320, 152);
/// The player's arm keeps below the targets, and turns about an elbow just off the screen.
pub const ARM_AREA: Rect = rect(0, TARGET_AREA.max.y, 400, 240 - TARGET_AREA.max.y);
pub const ARM_ELBOW: Pixel = Pixel::new(124, 251);
/// Where a group is kept while it is raised: beside the minimap, between a tip and the hints.
pub const RAISING_AREA: Rect = rect(56, 42, 338, 176);
pub const BURST_AREA: Rect = rect(0, 15, 400, 225);

// The lesson and the drills.

/// At its widest. It narrows to its sentence.
pub const TIP: Rect = rect(3, 17, 394, 24);
pub const BIG_GAUGE: Placement = Placement::new(338.0, 180.0, 2.0);
pub const BIG_GAUGE_AREA: Rect = rect(273, 121, 124, 118);
pub const CRANK_PLAQUE: Rect = rect(207, 181, 64, 56);
pub const LESSON_HEADING: Rect = rect(20, 15, 360, 24);
pub const LESSON_CRANK: ScreenPoint = ScreenPoint::new(163.0, 108.0);
pub const LESSON_BUTTON_A: ScreenPoint = ScreenPoint::new(128.0, 152.0);
pub const LESSON_GAUGE: Placement = Placement::new(302.0, 112.0, 2.2);
pub const LESSON_BURST: Pixel = Pixel::new(134, 120);
pub const LESSON_CAPTION: Rect = rect(14, 185, 372, 18);
pub const LESSON_HINTS: Rect = rect(14, 205, 372, 20);
pub const DRILL_LIST: Rect = rect(17, 45, 174, 126);
/// The first of two lines.
pub const DRILL_BRIEF: Rect = rect(22, 181, 258, 18);
/// The first of three.
pub const DRILL_MEDAL: Rect = rect(207, 43, 58, 28);
pub const DRILL_BEST: Rect = rect(197, 131, 80, 42);
pub const DRILL_PICTURE: Pixel = Pixel::new(236, 108);
pub const DRILL_MAP: Placement = Placement::new(332.0, 119.0, 2.0);
pub const DRILL_MAP_HAND: Rect = rect(292, 150, 80, 36);
pub const DRILL_MAP_CAPTION: Rect = rect(285, 197, 94, 18);
pub const CARD_MEDAL: Pixel = Pixel::new(84, 142);

// Menus and cards.

pub const TITLE_PANEL: Rect = rect(236, 102, 156, 138);
pub const TITLE_LIST: Rect = rect(243, 107, 142, 128);
pub const PAGE_HEADER: Rect = rect(40, 0, 320, 34);
pub const PAGE_LIST: Rect = rect(30, 42, 340, 147);
pub const PAGE_LIST_BESIDE_WINDOW: Rect = rect(22, 42, 158, 147);
pub const PAGE_WINDOW: Rect = rect(188, 44, 190, 145);
pub const PAGE_HELP: Rect = rect(18, 197, 364, 18);
pub const PAGE_FOOTER: Rect = rect(12, 222, 376, 18);
pub const RULE_PICTURE: Rect = rect(0, 0, 400, 128);
pub const RULE_PANEL: Rect = rect(0, 130, 400, 110);
pub const RULE_HEADING: Rect = rect(60, 137, 280, 20);
pub const RULE_NUMBER: Rect = rect(340, 137, 52, 20);
pub const RULE_FIRST_LINE: Rect = rect(8, 161, 384, 19);
/// The first saved game's row and the line under it. The others follow at `SAVED_PITCH`.
pub const SAVED_ROW: Rect = rect(26, 42, 202, 20);
pub const SAVED_DETAIL: Rect = rect(47, 62, 181, 14);
pub const SAVED_PITCH: i32 = 37;
pub const SAVED_ANSWERS: Rect = rect(26, 116, 202, 42);
pub const SAVED_PANEL: Rect = rect(232, 42, 142, 148);
pub const SAVED_MAP: Placement = Placement::new(303.0, 116.0, 1.45);
pub const PAUSE_HEADER: Rect = rect(0, 4, 200, 22);
pub const PAUSE_MAP: Placement = Placement::new(100.0, 123.0, 2.0);
/// Left and right of the far half, then of the near half.
pub const PAUSE_SCORES: [[Rect; 2]; 2] =
    [[rect(2, 56, 48, 54), rect(150, 56, 48, 54)], [rect(2, 132, 48, 54), rect(150, 132, 48, 54)]];
pub const PAUSE_FOOTER: Rect = rect(0, 225, 200, 14);
/// A small line, and a name in large type under it.
pub const CARD_HEADING: [Rect; 2] = [rect(160, 30, 224, 20), rect(160, 56, 224, 44)];
pub const CARD_RULE: Rect = rect(176, 108, 192, 3);
/// Where a single line goes. Several are spread evenly above and below it.
pub const CARD_LINE: Rect = rect(156, 142, 232, 20);
pub const CARD_HINTS: Rect = rect(160, 192, 224, 20);

pub mod characters {
    use super::{Pixel, Rect, rect};
    use crate::gfx::Step;

    /// Where somebody may wait at the far end, the best first: off the scenery's landmark, and
    /// away from where a burst appears.
    pub const WAITING_COLUMNS: [i32; 12] =
        [316, 292, 340, 266, 368, 240, 136, 110, 86, 162, 62, 34];
    pub const FEET_BELOW_HORIZON: i32 = 13;
    pub const THROWERS_FEET: Pixel = Pixel::new(108, 236);
    /// Where the computer's figure lets go of a piece.
    pub const THROWERS_HAND: Pixel = Pixel::new(150, 198);
    /// How far that figure walks in from the left, at the start of its turn.
    pub const THROWERS_ENTRANCE: i32 = 150;
    pub const HURRY_FLAG: Rect = rect(252, 163, 72, 17);
    pub const SKIP_FLAG: Rect = rect(330, 163, 64, 17);
    /// The callout's place, moved clear of the figure.
    pub const THROWERS_REMARK: Rect = rect(160, 185, 234, 48);
    /// These two are within a remark's plaque.
    pub const REMARK_FACE: Rect = rect(0, -18, 58, 66);
    pub const REMARK_WORDS: Rect = rect(60, 5, 170, 36);
    /// The corner of the part of a portrait that a remark shows.
    pub const REMARK_FACE_CROP: Step = Step::new(21, 16);
}

pub mod levels {
    use super::{Rect, rect};

    pub const LIST: Rect = rect(30, 42, 189, 105);
    pub const KUBBS: Rect = rect(30, 150, 189, 22);
    pub const CAPTION: Rect = rect(24, 176, 201, 14);
    pub const PANEL: Rect = rect(226, 44, 152, 144);
    pub const PORTRAIT: Rect = rect(254, 52, 96, 96);
    pub const NAME: Rect = rect(230, 152, 144, 18);
    pub const RATED: Rect = rect(230, 170, 144, 14);
    /// On the first row, at its right end. It marks the level nearest the owner's rating.
    pub const OWN_RATING: Rect = rect(138, 44, 76, 16);
}

pub mod versus {
    use super::{Rect, rect};
    use crate::gfx::Step;

    pub const CARDS: Rect = rect(17, 42, 366, 128);
    /// These three are from a card's corner.
    pub const CARD: Rect = rect(0, 0, 114, 128);
    pub const PICTURE: Rect = rect(9, 8, 96, 96);
    pub const NAME: Rect = rect(5, 106, 104, 17);
    /// The corner of the part of the ending's board that shows the cup.
    pub const CUP_CROP: Step = Step::new(36, 62);
    pub const OPTIONS: Rect = rect(82, 173, 236, 19);
    pub const SUMMARY: Rect = rect(170, 173, 136, 19);
}

pub mod names {
    use super::{Rect, rect};

    pub const NAME: Rect = rect(14, 48, 372, 36);
    pub const RING: Rect = rect(11, 100, 378, 38);
    pub const RING_PITCH: i32 = 30;
    pub const LETTER: Rect = rect(174, 91, 52, 56);
    pub const DONE: Rect = rect(174, 161, 56, 21);
}

pub mod people {
    use super::{Pixel, Rect, rect};

    pub const LIST: Rect = rect(18, 42, 212, 147);
    /// The first of two lines.
    pub const QUESTION: Rect = rect(27, 62, 200, 20);
    pub const ANSWERS: Rect = rect(18, 118, 212, 42);
    pub const PLAQUE: Rect = rect(234, 44, 148, 144);
    pub const FIGURE: Rect = rect(238, 54, 140, 36);
    pub const CAPTION: Rect = rect(238, 92, 140, 14);
    pub const WINDOW: Rect = rect(241, 113, 134, 46);
    pub const FOOTNOTE: Rect = rect(238, 169, 140, 14);

    // A person's plaque.
    pub const FACE: Rect = rect(243, 53, 70, 78);
    pub const RATING: Rect = rect(318, 51, 58, 18);
    pub const RATING_CAPTION: Rect = rect(317, 68, 61, 14);
    pub const STAND: Rect = rect(319, 83, 56, 50);
    pub const FORM: Rect = rect(241, 136, 134, 32);

    // The plaque of two people.
    pub const DUEL_FACES: [Rect; 2] = [rect(243, 53, 61, 72), rect(312, 53, 61, 72)];
    pub const DUEL_SCORE: Rect = rect(238, 132, 140, 36);
    pub const DUEL_CAPTION: Rect = FOOTNOTE;

    // Picking a face.
    pub const FRIEZE: Rect = rect(20, 39, 360, 102);
    pub const PICKED_FACE: Rect = rect(152, 42, 96, 96);
    /// One stands on each side of that.
    pub const NEIGHBOUR: Rect = rect(168, 54, 64, 72);
    pub const FIRST_FEET: Pixel = Pixel::new(35, 188);
    pub const LINE_UP_PITCH: i32 = 30;
}

pub mod pass_and_play {
    use super::{Rect, rect};

    pub const DOOR_LIST: Rect = rect(15, 42, 116, 147);
    pub const PHOTOS: [Rect; 2] = [rect(133, 42, 123, 149), rect(260, 42, 123, 149)];
    pub const BANNER_HEIGHT: i32 = 16;
    /// Of a line in a short list, and in a long one.
    pub const NAME_HEIGHTS: [i32; 2] = [19, 14];
    pub const FIGURE_HEIGHT: i32 = 58;
    pub const FIGURES_APART: i32 = 36;

    pub const PICKING_COLUMNS: [Rect; 3] =
        [rect(17, 40, 122, 152), rect(139, 40, 122, 152), rect(261, 40, 122, 152)];
    pub const PICKING_LIST: Rect = rect(17, 61, 366, 126);

    pub const COLUMNS: [Rect; 2] = [rect(20, 76, 174, 63), rect(208, 76, 174, 63)];
    /// These two are from a column's corner.
    pub const TEAM_NAME: Rect = rect(9, -28, 136, 20);
    pub const PENNANT_BADGE: Rect = rect(150, -24, 18, 16);
    pub const DIVIDER: Rect = rect(199, 50, 2, 132);
    /// The ground that each side's kubbs and batons stand on.
    pub const KIT_FOOT: i32 = 180;
}

pub mod past_games {
    use super::{Rect, rect};

    /// The first of a page.
    pub const ENTRY: Rect = rect(18, 44, 364, 24);
    pub const ENTRY_NUMBER: Rect = rect(22, 44, 42, 24);
    pub const ENTRY_NAMES: Rect = rect(66, 44, 310, 24);
    pub const EMPTY_KUBBS: Rect = rect(120, 130, 160, 26);
    pub const EMPTY_NOTE: Rect = rect(30, 166, 340, 20);
    pub const EMPTY_SCENE: Rect = rect(11, 50, 378, 66);

    /// A sheet's first line, and its parts.
    pub const LINE: Rect = rect(16, 59, 368, 19);
    pub const NUMBER: Rect = rect(21, 59, 20, 18);
    pub const NAME: Rect = rect(47, 59, 122, 18);
    pub const THROWN_IN: Rect = rect(178, 59, 26, 18);
    pub const BATONS: Rect = rect(210, 59, 130, 18);
    pub const BATON: Rect = rect(210, 61, 20, 14);
    pub const BASE_LEFT: Rect = rect(344, 59, 42, 18);
}

pub mod records {
    use super::{Rect, rect};

    pub const PLOT: Rect = rect(22, 57, 256, 118);
    /// The words of each entry, with its sign to their left.
    pub const LEGEND: [Rect; 3] =
        [rect(40, 180, 170, 14), rect(230, 180, 40, 14), rect(296, 180, 88, 14)];
    pub const EMPTY_NOTE: Rect = rect(22, 44, 356, 18);
    pub const TOTAL: Rect = rect(284, 42, 102, 32);
    pub const TOTAL_CAPTION: Rect = rect(284, 74, 102, 14);
    /// The y of these two counts from the dashed mark that they label.
    pub const MARK_LABEL: Rect = rect(290, -6, 94, 12);
    pub const MARKS_HEADING: Rect = rect(287, -22, 96, 14);
    /// The first of four lines.
    pub const MODE: Rect = rect(30, 43, 112, 24);
    pub const MODE_BAR: Rect = rect(142, 49, 132, 12);
    pub const MODE_SCORE: Rect = rect(276, 43, 94, 24);
    /// The first of four cells.
    pub const RATE: Rect = rect(16, 149, 92, 20);
    pub const RATE_CAPTION: Rect = rect(16, 171, 92, 14);
}
