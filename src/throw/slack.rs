//! Telling a turn of the crank from its jitter.

use super::swing::JITTER;
use crate::base::space::Degrees;
use crate::base::time::Millis;

/// A crank that stays put for this long has been stopped on purpose.
const STOP: Millis = 200;

/// A dead zone, like backlash in gears: a trembling crank turns nothing, and the slowest real turn
/// gets through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slack {
    taken_up: Degrees,
    idle_for: Millis,
}

impl Slack {
    pub const NEW: Self = Self { taken_up: 0.0, idle_for: 0 };

    /// The part of a reading that goes beyond the dead zone.
    pub fn turn(&mut self, change: Degrees, elapsed: Millis) -> Degrees {
        let moved = self.taken_up + change;
        self.taken_up = moved.clamp(-JITTER, JITTER);
        let (turn, was_idle_for) = (moved - self.taken_up, self.idle_for);
        self.idle_for = if turn == 0.0 { was_idle_for.saturating_add(elapsed) } else { 0 };
        // Once a turn stops, centre the dead zone on where it stopped.
        if was_idle_for < STOP && self.idle_for >= STOP && self.taken_up.abs() > JITTER / 2.0 {
            self.taken_up = 0.0;
        }
        turn
    }
}

/// How long the crank has stayed within its jitter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stillness {
    drift: Degrees,
    lasted: Millis,
}

impl Stillness {
    pub const NEW: Self = Self { drift: 0.0, lasted: 0 };
    pub const LASTING: Self = Self { drift: 0.0, lasted: Millis::MAX };

    pub fn follow(&mut self, change: Degrees, elapsed: Millis) {
        self.drift += change;
        self.lasted = self.lasted.saturating_add(elapsed);
        if self.drift.abs() > JITTER {
            *self = Self::NEW;
        }
    }

    pub const fn has_stopped(&self) -> bool {
        self.has_lasted(STOP)
    }

    pub const fn has_lasted(&self, time: Millis) -> bool {
        self.lasted >= time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tremor_turns_nothing_and_a_slow_turn_loses_only_the_play() {
        let mut slack = Slack::NEW;
        assert!(
            [1.2, -2.4, 2.4, -1.2].repeat(50).iter().all(|&change| slack.turn(change, 33) == 0.0)
        );
        let turned: f32 = (0..80).map(|_| slack.turn(0.25, 33)).sum();
        assert!((turned - (20.0 - JITTER)).abs() < 0.01);
    }

    #[test]
    fn a_tremor_where_a_turn_stopped_turns_nothing() {
        let mut slack = Slack::NEW;
        slack.turn(40.0, 33);
        let tremor = [[0.0; 10], [1.0, -1.0, -1.0, 1.0, 2.0, -2.0, -2.0, 2.0, 0.0, 0.0]].concat();
        assert!(tremor.iter().all(|&change| slack.turn(change, 33) == 0.0));
    }
}
