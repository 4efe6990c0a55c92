//! Finds the frames in which a file may be written, and holds the picture where there are none.
//! A write stalls a Playdate for about 80 ms, which only a still picture hides.

use super::ticker::Handling;
use crate::base::time::Millis;
use crate::play::{Rest, Tick};
use crate::stage::FrameKind;

/// With the frame that follows, a picture that has stood this long steps no faster than the scenery.
const STILL: Millis = 130;
/// Somebody who pressed more lately than this is likely to press again during the write.
const HANDS_OFF: Millis = 300;
/// A change that has waited this long takes any chance.
const OVERDUE: Millis = 3000;

/// The game is not played, and so the picture stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PictureHold {
    /// For a write and the frame after it. Any touch ends it.
    Write,
    /// Where a screen has said that all is at rest. Letting go of a button does not end it.
    Rest,
    /// Nor does a press before the write, since one cut the last rest short.
    DeafRest,
}

pub struct SaveTiming {
    /// How long ago something may first have changed. `None` when all is written.
    waited: Option<Millis>,
    picture_still_for: Millis,
    hands_off_for: Millis,
    /// Rows have been sent since the last press.
    is_answered: bool,
    /// The last rows were sent for a press, and so are no step of an animation.
    shows_answer: bool,
    hold: Option<PictureHold>,
    rest_was_cut_short: bool,
    has_just_written: bool,
}

impl SaveTiming {
    pub const NEW: Self = Self {
        waited: None,
        picture_still_for: 0,
        hands_off_for: 0,
        is_answered: true,
        shows_answer: false,
        hold: None,
        rest_was_cut_short: false,
        has_just_written: false,
    };

    pub const fn is_due(&self) -> bool {
        self.waited.is_some()
    }

    /// Something may have changed.
    pub fn ask(&mut self) {
        self.waited.get_or_insert(0);
    }

    /// Says whether this frame is held rather than played.
    pub fn holds(&mut self, touch: Handling) -> bool {
        let has_just_written = core::mem::take(&mut self.has_just_written);
        let Some(hold) = self.hold else { return false };
        let is_broken = match touch {
            Handling::None => false,
            Handling::Release => hold == PictureHold::Write,
            Handling::Press => hold != PictureHold::DeafRest || !self.is_due(),
            Handling::Device => true,
        };
        self.rest_was_cut_short |= is_broken && hold != PictureHold::Write && self.is_due();
        if is_broken || self.picture_still_for >= STILL && !has_just_written {
            self.hold = None;
        }
        self.hold.is_some()
    }

    /// Call at the end of every frame. Says whether a file is to be written in it.
    pub fn allows(&mut self, tick: &Tick, touch: Handling, has_moved: bool) -> bool {
        let is_pressed = touch == Handling::Press;
        let lasting = |time: Millis, is_broken| match is_broken {
            true => 0,
            false => time.saturating_add(tick.elapsed),
        };
        self.picture_still_for = lasting(self.picture_still_for, has_moved);
        self.hands_off_for = lasting(self.hands_off_for, touch != Handling::None);
        self.is_answered = has_moved || self.is_answered && !is_pressed;
        if has_moved {
            self.shows_answer = is_pressed;
        }
        self.waited.is_some() && self.weigh(tick, touch, has_moved)
    }

    /// Call after each chance that was taken, with whether a file was written and another waits.
    pub fn note_chance(&mut self, has_written: bool, has_more: bool) {
        self.has_just_written = has_written;
        if has_written {
            self.hold.get_or_insert(PictureHold::Write);
        }
        if !has_more {
            (self.waited, self.rest_was_cut_short) = (None, false);
        }
    }

    #[inline(never)]
    fn weigh(&mut self, tick: &Tick, touch: Handling, has_moved: bool) -> bool {
        let least = if tick.effects.earned { OVERDUE } else { 0 };
        self.waited = self.waited.map(|waited| waited.saturating_add(tick.elapsed).max(least));
        let is_overdue = self.waited >= Some(OVERDUE);
        if let Some(rest) = tick.effects.rest {
            if self.is_answered && (rest == Rest::Now || is_overdue) {
                let is_deaf = self.rest_was_cut_short;
                self.hold = Some(if is_deaf { PictureHold::DeafRest } else { PictureHold::Rest });
                self.picture_still_for = 0;
            }
            return false;
        }
        if has_moved || matches!(touch, Handling::Press | Handling::Device) || is_under_way(tick) {
            return false;
        }
        let is_still = self.picture_still_for >= STILL;
        // A button that is down may have its answer when it comes up.
        let cannot_wait = is_overdue && !tick.input.held.any();
        self.hold.is_some()
            || is_still && self.hands_off_for >= HANDS_OFF
            || cannot_wait && (is_still || self.shows_answer)
    }
}

/// Whether something is going on, though this frame may show nothing of it.
const fn is_under_way(tick: &Tick) -> bool {
    // A replay and a raising stand still for as long as the player leaves them.
    let may_stand =
        matches!(tick.effects.frame_kind, None | Some(FrameKind::Replay | FrameKind::Raising));
    tick.effects.swinging || !may_stand
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deaf_rest_hears_presses_again_once_all_is_written() {
        let mut timing = SaveTiming { hold: Some(PictureHold::DeafRest), ..SaveTiming::NEW };
        timing.ask();
        assert!(timing.holds(Handling::Press));
        timing.note_chance(true, false);
        assert!(!timing.holds(Handling::Press));
    }
}
