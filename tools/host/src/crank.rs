//! Makes a crank of the mouse, the wheel and three keys.
//!
//! The mouse is the crank itself. Keys and notches cannot trace a flick, so they start one.

use kubb::probe::throw::{Arm, ArmStage, FULL_WIND};
use kubb::space::{Degrees, Seconds};

/// Degrees a second. A held key starts slowly, so that a tap is a fine adjustment.
const KEY_SPEEDS: (f32, f32) = (25.0, 110.0);
const KEY_RUN_UP: Seconds = 0.35;
/// Degrees a second: slow enough that the game takes power off, and sees no swing.
const EASING_SPEED: f32 = 28.0;
/// A lone notch, and one of a fast spin.
const NOTCH_TURNS: (Degrees, Degrees) = (2.5, 8.0);
/// How long the crank takes to catch up with the wheel, and a notch to be forgotten.
const WHEEL_LAG: Seconds = 0.06;
const SPIN_MEMORY: Seconds = 0.15;
/// Recent notches forward that make a throw.
const THROWING_SPIN: f32 = 2.0;
/// Degrees a second: so quick that the piece goes where the pointer was at the press.
const FLICK_SPEED: f32 = 1800.0;
const FOLLOW_THROUGH: Degrees = 50.0;

/// What the player did in one frame. Back is positive, as on the crank.
#[derive(Clone, Copy, Debug, Default)]
pub struct CrankGesture {
    /// By a mouse or a thumb.
    pub turn: Degrees,
    pub notches: f32,
    /// 1 or -1 while a winding key is held.
    pub key: f32,
    pub swing: bool,
}

#[derive(Default)]
pub struct VirtualCrank {
    key_held_for: Seconds,
    wheel_owed: Degrees,
    spin: f32,
    /// What is left of a flick, in the crank's degrees, and its speed.
    flick: Option<(Degrees, f32)>,
}

impl VirtualCrank {
    /// The turn for a frame. Keys and notches move the game's `arm`, if there is one, the same
    /// under every setting of the crank.
    pub fn turn(&mut self, gesture: CrankGesture, period: Seconds, arm: Option<&Arm>) -> Degrees {
        self.spin = self.spin * (-period / SPIN_MEMORY).exp() + gesture.notches;
        let is_raised = arm.is_some_and(|arm| arm.stage() != ArmStage::Resting);
        let is_asked = gesture.swing || is_raised && self.spin <= -THROWING_SPIN;
        if let Some(arm) = arm.filter(|_| is_asked && self.flick.is_none()) {
            let travel = arm.power() * FULL_WIND + FOLLOW_THROUGH;
            self.flick = Some((-travel / arm.gain(), FLICK_SPEED / arm.gain().abs()));
        }
        if let Some((left, speed)) = self.flick {
            let turn = left.clamp(-speed * period, speed * period);
            *self =
                Self { flick: (turn != left).then_some((left - turn, speed)), ..Self::default() };
            return turn;
        }

        let mut turn =
            self.key_turn(gesture.key, period) + self.wheel_turn(gesture.notches, period);
        if arm.is_some() {
            turn = turn.max(-EASING_SPEED * period);
        }
        turn / arm.map_or(1.0, Arm::gain) + gesture.turn
    }

    fn key_turn(&mut self, direction: f32, period: Seconds) -> Degrees {
        self.key_held_for = if direction == 0.0 { 0.0 } else { self.key_held_for + period };
        direction * between(KEY_SPEEDS, self.key_held_for / KEY_RUN_UP) * period
    }

    fn wheel_turn(&mut self, notches: f32, period: Seconds) -> Degrees {
        self.wheel_owed += notches * between(NOTCH_TURNS, (self.spin.abs() - 1.0) / 2.0);
        let share = if self.wheel_owed.abs() < 0.2 { 1.0 } else { (period / WHEEL_LAG).min(1.0) };
        let turn = self.wheel_owed * share;
        self.wheel_owed -= turn;
        turn
    }
}

fn between((low, high): (f32, f32), share: f32) -> f32 {
    low + (high - low) * share.clamp(0.0, 1.0)
}
