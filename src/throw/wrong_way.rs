//! Noticing a player who winds forward and flicks back.

use super::crank::JITTER;
use super::swing::ArmStage;
use crate::base::space::Degrees;

/// The least travel each way that looks like an attempt to throw.
const ATTEMPT: Degrees = 35.0;
/// A flick back covers [`ATTEMPT`] within this time, and this many times as fast as the winding.
const FLICK_MS: u32 = 300;
const FLICK_GAIN: f32 = 1.2;
/// A crank that stays put for this long has ended its last motion.
const STILL_MS: u32 = 200;
/// A forward turn this long ago only set the crank where the player likes it.
const FORGET_MS: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Watch {
    /// A wind-up, a swing or its follow-through is under way.
    Busy,
    /// The arm is at rest. `wound_ms` is the time the crank spent turning forward.
    Idle { forward: Degrees, wound_ms: u32, back: Degrees, back_ms: u32 },
    /// The rest of a backward flick, which must not wind the arm.
    Flicking,
}

const IDLE: Watch = Watch::Idle { forward: 0.0, wound_ms: 0, back: 0.0, back_ms: 0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WrongWay {
    watch: Watch,
    drift: Degrees,
    still_ms: u32,
    seen: bool,
}

impl WrongWay {
    pub const fn new() -> Self {
        Self { watch: Watch::Busy, drift: 0.0, still_ms: STILL_MS, seen: false }
    }

    pub const fn interrupt(&mut self) {
        *self = Self { seen: self.seen, ..Self::new() };
    }

    pub const fn seen(&self) -> bool {
        self.seen
    }

    /// Whether this turn is part of a backward flick.
    pub fn update(&mut self, turn: Degrees, elapsed_ms: u32, stage: ArmStage) -> bool {
        self.drift += turn;
        self.still_ms = self.still_ms.saturating_add(elapsed_ms);
        let turned_forward = self.drift < -JITTER;
        if self.drift.abs() > JITTER {
            (self.drift, self.still_ms) = (0.0, 0);
        }
        let still = self.still_ms >= STILL_MS;
        match &mut self.watch {
            Watch::Busy | Watch::Flicking if still && stage == ArmStage::Resting => {
                self.watch = IDLE
            }
            Watch::Flicking if turned_forward => self.watch = IDLE,
            Watch::Busy | Watch::Flicking => {}
            Watch::Idle { .. } if self.still_ms > FORGET_MS => self.watch = IDLE,
            Watch::Idle { forward, wound_ms, back, .. } if stage == ArmStage::Resting => {
                *forward = (*forward - turn).max(0.0);
                *back = turn.max(0.0);
                if self.still_ms < 60 {
                    *wound_ms = wound_ms.saturating_add(elapsed_ms);
                }
            }
            Watch::Idle { forward, wound_ms, back, back_ms } => {
                *back += turn;
                *back_ms += elapsed_ms;
                let flicked = *back * *wound_ms as f32 > FLICK_GAIN * *forward * *back_ms as f32;
                if *forward < ATTEMPT || *back_ms > FLICK_MS {
                    self.watch = Watch::Busy;
                } else if *back >= ATTEMPT && flicked {
                    (self.watch, self.seen) = (Watch::Flicking, true);
                }
            }
        }
        self.watch == Watch::Flicking
    }
}
