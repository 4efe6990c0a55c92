//! Noticing wind-ups that come to nothing, and what they mean.

use crate::throw::ArmStage;

/// A smaller share of full power is only a nudge.
const AN_ATTEMPT: f32 = 0.3;
/// A player who cranks the other way leaves the arm wound between attempts, and passes through
/// rest in the middle of each. `Arm::seems_reversed` sees only an attempt that starts from rest.
const BETWEEN_ATTEMPTS_MS: u32 = 1500;
const WITHIN_ATTEMPT_MS: u32 = 700;
/// An arm that is wound too far, and held within this share of full power for this long, has
/// been abandoned.
const STILL: (f32, u32) = (0.03, 2000);
const ATTEMPTS_TO_BE_SURE: u8 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fumbles {
    resting: bool,
    /// The clock when the arm last left rest, or came to it.
    since: u32,
    peak: f32,
    was_left_wound: bool,
    backward_attempts: u8,
    /// The power when the arm last moved, and the clock then.
    moved: (f32, u32),
}

impl Fumbles {
    /// Call in each frame of aiming, and start afresh after a throw.
    pub fn watch(&mut self, stage: ArmStage, power: f32, now: u32) {
        let (resting, elapsed) = (stage == ArmStage::Resting, now.wrapping_sub(self.since));
        if resting != self.resting {
            if resting {
                self.was_left_wound = self.peak > AN_ATTEMPT && elapsed > BETWEEN_ATTEMPTS_MS;
            } else {
                let backward = self.was_left_wound && elapsed < WITHIN_ATTEMPT_MS;
                self.backward_attempts =
                    if backward { self.backward_attempts.saturating_add(1) } else { 0 };
                self.peak = 0.0;
            }
            (self.resting, self.since) = (resting, now);
        }
        self.peak = self.peak.max(power);
        if (power - self.moved.0).abs() > STILL.0 {
            self.moved = (power, now);
        }
    }

    /// Whether the arm has been left beyond `band_top`. A backward flick leaves it there, too far
    /// for the next attempt to bring it down.
    pub fn is_abandoned(&self, band_top: f32, now: u32) -> bool {
        self.moved.0 > band_top && now.wrapping_sub(self.moved.1) > STILL.1
    }

    /// The arm is back at rest from a real wind-up, with nothing thrown.
    pub fn was_let_down(&self) -> bool {
        self.resting && self.peak > AN_ATTEMPT
    }

    pub const fn seems_reversed(&self) -> bool {
        self.backward_attempts >= ATTEMPTS_TO_BE_SURE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three wind-ups that throw nothing, with these times at rest and wound.
    fn fumbled(rest_ms: u32, wound_ms: u32) -> Fumbles {
        let mut fumbles = Fumbles::default();
        fumbles.watch(ArmStage::Resting, 0.0, 0);
        for attempt in 1..=3 {
            let end = attempt * (rest_ms + wound_ms);
            fumbles.watch(ArmStage::Winding, 0.6, end - wound_ms);
            fumbles.watch(ArmStage::Resting, 0.0, end);
        }
        fumbles
    }

    #[test]
    fn a_gentle_swing_is_told_from_a_backward_one_by_where_it_pauses() {
        assert!(fumbled(300, 3000).seems_reversed());
        for gentle in [fumbled(2000, 3000), fumbled(300, 1000)] {
            assert!(gentle.was_let_down() && !gentle.seems_reversed());
        }
    }
}
