//! Turns what the platform reports into each frame's [`Tick`].

use crate::base::platform::{Buttons, Platform, Preferences};
use crate::base::time::Millis;
use crate::play::{Effects, Tick};
use crate::throw::Stillness;

/// A slower frame counts as this long, so the game slows down rather than jumps.
const LONGEST_FRAME: Millis = 50;
/// A longer gap is a pause or a jump of the clock, and counts as one more frame like the last.
const A_JUMP: Millis = 250;

pub struct Ticker {
    pub preferences: Preferences,
    /// The game has not been running, and the crank may have moved meanwhile.
    pub interrupted: bool,
    last_frame_at: Millis,
    elapsed: Millis,
    last_work: Millis,
    date: u32,
    deaf_for: Millis,
    crank: Stillness,
}

impl Ticker {
    pub const fn new() -> Self {
        let preferences = Preferences { upside_down: false, reduce_flashing: false };
        Self {
            preferences,
            interrupted: true,
            last_frame_at: 0,
            elapsed: 1,
            last_work: 0,
            date: 0,
            deaf_for: 0,
            crank: Stillness::LASTING,
        }
    }

    pub fn begin(&mut self, platform: &mut dyn Platform) -> Tick {
        let (mut input, now) = (platform.input(), platform.clock());
        let gap = now.wrapping_sub(core::mem::replace(&mut self.last_frame_at, now));
        if gap < A_JUMP {
            self.elapsed = gap.clamp(1, LONGEST_FRAME);
        }
        let (elapsed, interrupted) = (self.elapsed, core::mem::take(&mut self.interrupted));
        if interrupted || !input.crank_change.is_finite() {
            input.crank_change = 0.0;
        }
        self.crank.follow(input.crank_change, elapsed);
        if self.deaf_for > 0 {
            (self.deaf_for, input.pushed) = (self.deaf_for.saturating_sub(elapsed), Buttons(0));
        }
        // Only a press starts anything that needs the date, so idle frames skip the call.
        if interrupted || input.pushed.any() {
            self.date = platform.date();
        }
        let Self { preferences, last_work, date, .. } = *self;
        let effects = Effects::default();
        Tick {
            input,
            now,
            elapsed,
            last_work,
            date,
            preferences,
            interrupted,
            crank_is_turning: !self.crank.has_stopped(),
            action: None,
            effects,
        }
    }

    pub fn end(&mut self, tick: &Tick, platform: &mut dyn Platform) {
        self.deaf_for = self.deaf_for.max(tick.effects.deaf_for);
        self.last_work = platform.clock().wrapping_sub(tick.now);
    }
}
