//! Simulated time is counted in whole ticks, so that it never drifts.

use crate::base::space::Seconds;

pub type Ticks = u16;

pub const TICKS_PER_SECOND: Ticks = 3840;
/// One tick: 3 mm of travel at 12 m/s.
pub const TICK: Seconds = 1.0 / TICKS_PER_SECOND as f32;
/// The step, which a hard knock cuts into shorter ones.
pub const STEP: Ticks = TICKS_PER_SECOND / 120;
/// Whatever still moves after this long stops where it is.
pub const TIME_LIMIT: Ticks = 7 * TICKS_PER_SECOND;

pub fn seconds(ticks: Ticks) -> Seconds {
    f32::from(ticks) * TICK
}
