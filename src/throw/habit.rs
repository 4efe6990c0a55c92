//! One person's way of throwing: what the game has learnt of it, and what they have chosen.

use super::swing::FineMillis;
use super::wrong_way::Doubt;
use crate::base::math;
use crate::base::stored;

const REMEMBERED: usize = 9;
/// The beat of somebody who has not yet thrown. It leaves time to see the first pass.
const FIRST_BEAT: u16 = 500;
/// The share of an error that counts in each of a person's first throws.
const FIRST_THROWS: [f32; 4] = [0.18, 0.35, 0.55, 0.8];

/// How far the arm moves for a turn of the crank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sensitivity {
    Low,
    #[default]
    Normal,
    High,
}

impl Sensitivity {
    pub const ALL: [Self; 3] = [Self::Low, Self::Normal, Self::High];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit {
    /// From the start of the sway to the flick in the latest cranked throws, in milliseconds. The
    /// newest is first, and 0 is none yet.
    beats: [u16; REMEMBERED],
    /// Docked throws so far.
    taps: u8,
    /// Whether they wind forward and flick back.
    pub reversed: bool,
    pub sensitivity: Sensitivity,
    /// Left by a swing that may have been the wrong way round.
    pub(super) doubt: Doubt,
}

impl Habit {
    pub const NEW: Self = Self {
        beats: [0; REMEMBERED],
        taps: 0,
        reversed: false,
        sensitivity: Sensitivity::Normal,
        doubt: Doubt::NONE,
    };
    /// An experienced player with the default beat, past the forgiving first throws.
    pub const SETTLED: Self = Self { beats: [FIRST_BEAT; REMEMBERED], taps: u8::MAX, ..Self::NEW };

    /// Estimates beats from the times of forward swings, which is all that save format 1 holds.
    pub fn from_swing_times(swings: [u16; REMEMBERED], taps: u8) -> Self {
        const USUAL_PAUSE: u16 = 150;
        let beats = swings.map(|ms| if ms == 0 { 0 } else { ms.saturating_add(USUAL_PAUSE) });
        Self { beats, taps, ..Self::NEW }
    }

    /// Degrees of wind-back for one degree of the crank.
    pub const fn gain(&self) -> f32 {
        let size = match self.sensitivity {
            Sensitivity::Low => 0.75,
            Sensitivity::Normal => 1.0,
            Sensitivity::High => 1.5,
        };
        if self.reversed { -size } else { size }
    }

    pub fn has_cranked(&self) -> bool {
        self.throws(false) > 0
    }

    /// They have thrown too often for their direction to be in question after a throw.
    pub(super) fn is_settled(&self) -> bool {
        self.throws(false) == REMEMBERED
    }

    /// The median of the latest beats.
    pub(super) fn beat(&self) -> FineMillis {
        let known = || self.beats.into_iter().filter(|&beat| beat > 0);
        let last = known().count().saturating_sub(1);
        let ranked = |rank: usize| {
            let below = |this: u16| known().filter(|&other| other < this).count();
            f32::from(known().filter(|&this| below(this) <= rank).max().unwrap_or(FIRST_BEAT))
        };
        (ranked(last / 2) + ranked(last.div_ceil(2))) / 2.0
    }

    /// The share of an error that counts in the next throw.
    pub(super) fn strictness(&self, docked: bool) -> f32 {
        FIRST_THROWS.get(self.throws(docked)).copied().unwrap_or(1.0)
    }

    pub(super) fn remember(&mut self, beat: FineMillis, docked: bool) {
        if docked {
            self.taps = self.taps.saturating_add(1);
        } else {
            self.beats.copy_within(..REMEMBERED - 1, 1);
            self.beats[0] = math::round(beat).clamp(1, u16::MAX.into()) as u16;
        }
    }

    fn throws(&self, docked: bool) -> usize {
        if docked { self.taps.into() } else { self.beats.iter().filter(|&&beat| beat > 0).count() }
    }
}

stored!(enum Sensitivity { 0 => Low, 1 => Normal, 2 => High });
stored!(struct Habit { 0: beats, 1: taps, 2: reversed, 3: sensitivity, 4: doubt });
