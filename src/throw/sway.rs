//! A raised arm sways from side to side, and the piece goes where it points at the flick.

use core::f32::consts::PI;

use super::swing::FineMillis;
use crate::base::math;

/// From one pass of the middle to the next.
const PASS: FineMillis = 700.0;
/// The sway grows to its full width in this time, which is less than any throw takes.
const ONSET: FineMillis = 120.0;

/// One moment of the sway.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sway {
    /// Since it began.
    pub age: FineMillis,
    /// The age at which it passes the middle from left to right.
    pub beat: FineMillis,
}

impl Sway {
    /// From -1 at the far left to 1 at the far right.
    pub fn side(self) -> f32 {
        math::sin_cos(PI * self.passes()).0 * math::ease(self.age / ONSET)
    }

    /// Whether the nearest pass of the middle has gone.
    pub fn is_late(self) -> bool {
        self.half_passes() % 2 == 0
    }

    /// Counts up at the middle, to an even number, and at each side, to an odd one.
    pub fn half_passes(self) -> i32 {
        math::floor(2.0 * self.passes())
    }

    fn passes(self) -> f32 {
        (self.age - self.beat) / PASS
    }
}
