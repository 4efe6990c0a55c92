//! Smooth motion, by the clock and not by the frame.

use core::f32::consts::LN_2;

use crate::base::math;
use crate::base::time::Millis;

/// A stretch of time over which something moves. It gives the share of the way, for any `lerp`.
#[derive(Clone, Copy, Debug)]
pub struct Tween {
    start: Millis,
    end: Millis,
}

impl Tween {
    pub const fn between(start: Millis, end: Millis) -> Self {
        assert!(start < end, "a tween takes time");
        Self { start, end }
    }

    /// 0 until the start and 1 from the end, at an even speed between.
    pub fn linear(self, now: Millis) -> f32 {
        (now.clamp(self.start, self.end) - self.start) as f32 / (self.end - self.start) as f32
    }

    /// The same, gentle at both ends.
    pub fn eased(self, now: Millis) -> f32 {
        math::ease(self.linear(now))
    }

    /// For a goal that may move: the share of the gap to close now, to halve it every `half_life`.
    pub fn chase(elapsed: Millis, half_life: Millis) -> f32 {
        1.0 - libm::expf(-LN_2 * elapsed as f32 / half_life as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tween_waits_moves_and_stays() {
        let (tween, times) = (Tween::between(100, 500), [0, 100, 200, 300, 500, Millis::MAX]);
        assert_eq!(times.map(|now| tween.linear(now)), [0.0, 0.0, 0.25, 0.5, 1.0, 1.0]);
        assert_eq!(times.map(|now| tween.eased(now)), [0.0, 0.0, 0.15625, 0.5, 1.0, 1.0]);
    }

    #[test]
    fn a_chase_covers_the_same_ground_at_any_frame_rate() {
        for frame in [20, 25, 50] {
            let gap: f32 = (0..200 / frame).map(|_| 1.0 - Tween::chase(frame, 100)).product();
            assert!((gap - 0.25).abs() < 1e-4, "{gap} at {frame} ms a frame");
        }
    }
}
