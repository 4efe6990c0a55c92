//! The throwing arm: it takes one input a frame and guards against all that is not a throw.

use super::button::ButtonArm;
use super::crank::CrankArm;
use super::swing::{ArmStage, FULL_WIND, Swing, held_cut};
use super::wrong_way::WrongWay;
use crate::base::platform::Input;
use crate::base::space::Degrees;
use crate::base::stored;

/// A longer gap between frames is a jump of the clock.
const LONGEST_FRAME_MS: u32 = 250;
/// A gap that spoils the timing of a forward swing.
const LONGEST_SWING_FRAME_MS: u32 = 100;
/// A larger reading is a fault of the sensor, or has wrapped round.
const LARGEST_TURN: Degrees = 150.0;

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

    const fn gain(self) -> f32 {
        match self {
            Self::Low => 0.75,
            Self::Normal => 1.0,
            Self::High => 1.5,
        }
    }
}

/// The player's crank settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    pub reverse: bool,
    pub sensitivity: Sensitivity,
}

impl Grip {
    pub const STANDARD: Self = Self { reverse: false, sensitivity: Sensitivity::Normal };

    /// Degrees of wind-back for one degree of the crank.
    pub(super) const fn gain(self) -> f32 {
        if self.reverse { -self.sensitivity.gain() } else { self.sensitivity.gain() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm {
    crank: CrankArm,
    button: ButtonArm,
    wrong_way: WrongWay,
    docked: bool,
    /// `None` when the next reading is not to be trusted.
    last_frame_ms: Option<u32>,
}

impl Default for Arm {
    fn default() -> Self {
        Self::new()
    }
}

impl Arm {
    pub const fn new() -> Self {
        Self {
            crank: CrankArm::RESTING,
            button: ButtonArm::Resting,
            wrong_way: WrongWay::new(),
            docked: false,
            last_frame_ms: None,
        }
    }

    /// Call once a frame while a throw is allowed. Gives the swing in the frame of the release.
    pub fn update(&mut self, input: &Input, now_ms: u32, grip: Grip) -> Option<Swing> {
        let longest = match self.stage() {
            ArmStage::Swinging => LONGEST_SWING_FRAME_MS,
            _ => LONGEST_FRAME_MS,
        };
        let believable =
            input.docked == self.docked && (self.docked || input.crank_change.abs() < LARGEST_TURN);
        let elapsed_ms = (self.last_frame_ms.map(|last| now_ms.wrapping_sub(last)))
            .filter(|&elapsed_ms| believable && elapsed_ms <= longest);
        if elapsed_ms.is_none() {
            self.cancel();
        }
        self.docked = input.docked;
        self.last_frame_ms = Some(now_ms);

        if self.docked {
            return self.button.update(input, elapsed_ms.unwrap_or(0));
        }
        let (turn, elapsed_ms) = (input.crank_change * grip.gain(), elapsed_ms?);
        if self.wrong_way.update(turn, elapsed_ms, self.crank.stage()) {
            self.crank = CrankArm::RESTING;
            return None;
        }
        let swing = self.crank.update(turn, elapsed_ms, held_cut(input))?;
        self.wrong_way = WrongWay::new();
        Some(swing)
    }

    /// Lets the arm down and discards the next crank reading. Call it on a pause, lock or resume;
    /// docking and jumps of the clock need no call.
    pub const fn cancel(&mut self) {
        self.crank = CrankArm::RESTING;
        self.button = ButtonArm::Resting;
        self.wrong_way.interrupt();
        self.last_frame_ms = None;
    }

    pub fn stage(&self) -> ArmStage {
        if self.docked { self.button.stage() } else { self.crank.stage() }
    }

    /// From 0 at rest to [`FULL_WIND`].
    pub fn angle(&self) -> Degrees {
        if self.docked { self.button.angle() } else { self.crank.angle() }
    }

    /// From 0 to 1. It holds still through the forward swing.
    pub fn power(&self) -> f32 {
        (if self.docked { self.button.wind_back() } else { self.crank.wind_back() }) / FULL_WIND
    }

    /// Whether the player has wound forward and flicked back since the last throw.
    pub const fn seems_reversed(&self) -> bool {
        self.wrong_way.seen()
    }
}

stored!(enum Sensitivity { 0 => Low, 1 => Normal, 2 => High });
stored!(struct Grip { 0: reverse, 1: sensitivity });
