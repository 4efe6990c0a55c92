//! A player's own tempo, against which each swing is judged.

use super::swing::Pace;
use crate::base::math;
use crate::base::space::Seconds;
use crate::base::stored;

const REMEMBERED: usize = 9;
/// Errors count in full once this many swings of the same kind have gone before.
const FORGIVEN: usize = 4;
/// A docked tap this far from the bottom would be an error of 1.
pub(super) const TAP_SCALE: Seconds = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tempo {
    /// The latest cranked swings in milliseconds, newest first, and 0 where there is none yet.
    durations: [u16; REMEMBERED],
    /// Docked throws so far. They are timed against the gauge, and leave the median alone.
    taps: u8,
}

impl Tempo {
    pub const fn new() -> Self {
        Self { durations: [0; REMEMBERED], taps: 0 }
    }

    /// From a save of format 1: the latest cranked swings in milliseconds, newest first and 0
    /// where there was none, and the count of docked throws.
    pub const fn remembering(durations: [u16; 9], taps: u8) -> Self {
        Self { durations, taps }
    }

    /// A player who has long swung in this time, and is forgiven nothing.
    pub const fn settled(duration: Seconds) -> Self {
        Self { durations: [(duration * 1000.0) as u16; REMEMBERED], taps: u8::MAX }
    }

    /// The median of the latest cranked swings.
    pub fn usual(&self) -> Option<Seconds> {
        let known = || self.durations.into_iter().filter(|&duration| duration > 0);
        let last = known().count().checked_sub(1)?;
        let ranked = |rank: usize| {
            known().filter(|&this| known().filter(|&other| other < this).count() <= rank).max()
        };
        Some((f32::from(ranked(last / 2)?) + f32::from(ranked(last.div_ceil(2))?)) * 0.0005)
    }

    /// Remembers a swing, and gives how slow it was as a share of the tempo. Quick is negative.
    pub(super) fn judge(&mut self, pace: Pace) -> f32 {
        let (error, earlier) = match pace {
            Pace::Cranked { duration } => {
                let usual = self.usual().unwrap_or(duration);
                let earlier = self.durations.iter().filter(|&&duration| duration > 0).count();
                self.durations.copy_within(..REMEMBERED - 1, 1);
                self.durations[0] = math::round(duration * 1000.0).clamp(1, 9999) as u16;
                (2.0 * (duration - usual) / (duration + usual).max(0.001), earlier)
            }
            Pace::Tapped { late } => {
                self.taps = self.taps.saturating_add(1);
                (late / TAP_SCALE, usize::from(self.taps))
            }
        };
        error * earlier.min(FORGIVEN) as f32 / FORGIVEN as f32
    }
}

stored!(struct Tempo { 0: durations, 1: taps });
