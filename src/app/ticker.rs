//! Turns what the platform reports into each frame's [`Tick`].

use crate::base::platform::{Buttons, Platform, Preferences};
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::play::{Effects, Tick};
use crate::throw::Stillness;

/// A slower frame counts as this long, so the game slows down rather than jumps.
const LONGEST_FRAME: Millis = 50;
/// A longer gap is a pause or a jump of the clock, and counts as one more frame like the last.
const A_JUMP: Millis = 250;
/// A crank at rest reads less than this in a frame.
const TREMOR: Degrees = 1.0;

/// The most telling input of a frame, before any screen has dropped or changed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handling {
    None,
    Release,
    Press,
    /// The crank turns, or has been docked or pulled out, or the system has had the screen.
    Device,
}

pub struct Ticker {
    pub preferences: Preferences,
    /// The game has not been running, and the crank may have moved meanwhile.
    pub interrupted: bool,
    /// The last frame wrote a file, and nothing is to make up for the time that took.
    pub has_stalled: bool,
    pub touch: Handling,
    was_docked: bool,
    last_frame_at: Millis,
    /// The game's clock stops while the picture is held. This is its reading at `last_frame_at`.
    now: Millis,
    gap: Millis,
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
            has_stalled: false,
            touch: Handling::None,
            was_docked: false,
            last_frame_at: 0,
            now: 0,
            gap: 0,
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
        (self.now, self.gap) = (self.now.wrapping_add(gap), gap);
        if !core::mem::take(&mut self.has_stalled) && gap < A_JUMP {
            self.elapsed = gap.clamp(1, LONGEST_FRAME);
        }
        let (elapsed, interrupted) = (self.elapsed, core::mem::take(&mut self.interrupted));
        if interrupted || !input.crank_change.is_finite() {
            input.crank_change = 0.0;
        }
        self.crank.follow(input.crank_change, elapsed);
        let crank_is_turning = !self.crank.has_stopped();
        let was_docked = core::mem::replace(&mut self.was_docked, input.docked);
        self.touch = match input {
            _ if interrupted || crank_is_turning || was_docked != input.docked => Handling::Device,
            _ if input.crank_change.abs() >= TREMOR => Handling::Device,
            _ if input.pushed.any() => Handling::Press,
            _ if input.released.any() => Handling::Release,
            _ => Handling::None,
        };
        if self.deaf_for > 0 {
            (self.deaf_for, input.pushed) = (self.deaf_for.saturating_sub(elapsed), Buttons(0));
        }
        // Only a press starts anything that needs the date, so idle frames skip the call.
        if interrupted || input.pushed.any() {
            self.date = platform.date();
        }
        let Self { preferences, now, last_work, date, .. } = *self;
        let effects = Effects::default();
        Tick {
            input,
            now,
            elapsed,
            last_work,
            date,
            preferences,
            interrupted,
            crank_is_turning,
            action: None,
            effects,
        }
    }

    /// This frame is not played, so the next must not take its crank reading for two frames'.
    pub const fn leave_out(&mut self) {
        self.now = self.now.wrapping_sub(self.gap);
    }

    pub fn end(&mut self, tick: &Tick, platform: &mut dyn Platform) {
        self.deaf_for = self.deaf_for.max(tick.effects.deaf_for);
        self.last_work = platform.clock().wrapping_sub(self.last_frame_at);
    }
}
