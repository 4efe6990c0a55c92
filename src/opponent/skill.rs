//! How well a computer player throws, and with what habits.

use crate::base::space::{Metres, Radians, Spot};
use crate::physics::Loft;

/// Standard deviations for a spread of 1: of the line, and of the length as a share of the distance.
pub(super) const LINE_ERROR: Radians = 0.0087;
pub(super) const LENGTH_ERROR: f32 = 0.021;

/// Habits, strengths and weaknesses. Each factor multiplies the spread, so less is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tactics {
    pub baton_loft: Loft,
    pub throw_in_loft: Loft,
    /// Where it builds a group, as the thrower sees the pitch: x to the right, y from its baseline.
    pub throw_in_spot: Spot,
    /// Whether it cuts its throw-ins towards the sideline.
    pub cuts: bool,
    /// The factor for kubbs thrown in.
    pub throw_in: f32,
    /// The factor for batons at up to [`SHORT_RANGE`]. It fades to 1 at [`LONG_RANGE`].
    pub short_range: f32,
    /// A further factor for king shots.
    pub nerves: f32,
}

const SHORT_RANGE: Metres = 5.5;
const LONG_RANGE: Metres = 7.5;

impl Tactics {
    /// By the book, with no strengths or weaknesses.
    pub const PLAIN: Self = Self {
        baton_loft: Loft::Middle,
        throw_in_loft: Loft::Middle,
        throw_in_spot: Spot::new(2.0, 4.25),
        cuts: true,
        throw_in: 1.0,
        short_range: 1.0,
        nerves: 1.0,
    };

    pub(super) fn range_factor(&self, distance: Metres) -> f32 {
        let share = ((distance - SHORT_RANGE) / (LONG_RANGE - SHORT_RANGE)).clamp(0.0, 1.0);
        crate::base::math::lerp(self.short_range, 1.0, share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// The size of its errors from 8 m. A practised player's is about 1.
    pub spread: f32,
    /// The share of its batons that wobble.
    pub hitches: f32,
    pub tactics: Tactics,
}
