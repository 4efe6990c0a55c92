//! Makes a crank of the mouse, the wheel and three keys.
//!
//! The mouse is the crank itself. Keys and notches cannot trace a swing, so they start one, which
//! then runs as an arm's would.

use kubb::probe::throw::FULL_WIND;
use kubb::space::{Degrees, Seconds};

/// For each of the game's pixels, so that a full wind is two thirds of the window's height.
const DRAG_TURN: Degrees = 0.75;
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
/// From any less, the swing key does nothing.
const LEAST_WIND: Degrees = 5.0;
/// From the top of the swing to the bottom.
const SWING_TIME: Seconds = 0.32;
/// The whole swing, against [`SWING_TIME`].
const FOLLOW_THROUGH: f32 = 1.3;
/// A wind that the game has ignored for this long was made in a menu, or cancelled.
const STALE_WIND: Seconds = 0.5;

/// What the player did in one frame. Back is positive, as on the crank.
#[derive(Clone, Copy, Debug, Default)]
pub struct CrankGesture {
    /// In the game's pixels.
    pub drag: f32,
    pub notches: f32,
    /// 1 or -1 while a winding key is held.
    pub key: f32,
    pub swing: bool,
}

#[derive(Default)]
pub struct VirtualCrank {
    /// Our reckoning of where the game's arm is.
    wound: Degrees,
    ignored_for: Seconds,
    key_held_for: Seconds,
    wheel_owed: Degrees,
    spin: f32,
    swing: Option<AutoSwing>,
}

struct AutoSwing {
    from: Degrees,
    age: Seconds,
}

impl AutoSwing {
    fn travelled(&self) -> Degrees {
        let part = self.age / SWING_TIME;
        self.from * part * (0.5 + 0.5 * part)
    }
}

impl VirtualCrank {
    /// The turn for a frame. `is_arm_raised` is whether the game is following a wind-up.
    pub fn turn(&mut self, gesture: CrankGesture, period: Seconds, is_arm_raised: bool) -> Degrees {
        self.spin = self.spin * (-period / SPIN_MEMORY).exp() + gesture.notches;
        let is_asked = gesture.swing || self.spin <= -THROWING_SPIN;
        if is_asked && self.swing.is_none() && self.wound >= LEAST_WIND {
            self.swing = Some(AutoSwing { from: self.wound, age: 0.0 });
        }
        if let Some(swing) = &mut self.swing {
            let before = swing.travelled();
            swing.age += period;
            let turn = before - swing.travelled();
            if swing.age > SWING_TIME * FOLLOW_THROUGH {
                *self = Self::default();
            }
            return turn;
        }

        let mut turn =
            self.key_turn(gesture.key, period) + self.wheel_turn(gesture.notches, period);
        if is_arm_raised {
            turn = turn.max(-EASING_SPEED * period);
        }
        turn += gesture.drag * DRAG_TURN;
        self.wound = (self.wound + turn).clamp(0.0, FULL_WIND);
        self.ignored_for =
            if is_arm_raised || turn > 0.0 { 0.0 } else { self.ignored_for + period };
        if self.ignored_for > STALE_WIND {
            self.wound = 0.0;
        }
        turn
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

#[cfg(test)]
mod tests {
    use kubb::platform::Input;
    use kubb::probe::throw::{Arm, ArmStage, Grip, Pace};

    use super::*;

    const STILL: CrankGesture = CrankGesture { drag: 0.0, notches: 0.0, key: 0.0, swing: false };
    const WIND: CrankGesture = CrankGesture { key: 1.0, ..STILL };
    const SWING: CrankGesture = CrankGesture { swing: true, ..STILL };

    /// Plays gestures of so many frames each into the game's arm. Gives each throw's wind and time.
    fn throws(gestures: &[(CrankGesture, u32)]) -> Vec<(Degrees, Seconds)> {
        let (mut crank, mut arm) = (VirtualCrank::default(), Arm::new());
        let frames = gestures.iter().flat_map(|&(gesture, frames)| vec![gesture; frames as usize]);
        let swings = (1..).zip(frames.chain([STILL; 40])).filter_map(|(frame, gesture)| {
            let crank_change = crank.turn(gesture, 0.02, arm.stage() != ArmStage::Resting);
            let input = Input { crank_change, ..Input::default() };
            arm.update(&input, frame * 20, Grip::STANDARD)
        });
        let timed = swings.map(|swing| match swing.pace {
            Pace::Cranked { duration } => (swing.wind_back, duration),
            _ => panic!("the crank is out"),
        });
        timed.collect()
    }

    fn one_smooth_throw(gestures: &[(CrankGesture, u32)]) -> Degrees {
        let [(wind, duration)] = throws(gestures)[..] else { panic!("{:?}", throws(gestures)) };
        assert!((0.25..0.4).contains(&duration), "{duration} s");
        wind
    }

    fn notches(count: f32, every: u32, times: usize) -> Vec<(CrankGesture, u32)> {
        [(CrankGesture { notches: count, ..STILL }, 1), (STILL, every - 1)].repeat(times)
    }

    #[test]
    fn keys_throw_at_one_tempo_from_any_wind() {
        let winds = [20, 40, 100].map(|frames| one_smooth_throw(&[(WIND, frames), (SWING, 1)]));
        assert!(winds.is_sorted() && winds[0] < 40.0 && winds[2] == FULL_WIND, "{winds:?}");
    }

    #[test]
    fn the_forward_key_takes_power_off_and_never_throws() {
        let ease = CrankGesture { key: -1.0, ..STILL };
        let wind = one_smooth_throw(&[(WIND, 100), (ease, 50), (STILL, 10), (SWING, 1)]);
        assert!((wind - (FULL_WIND - EASING_SPEED)).abs() < 2.0, "{wind}");
        assert_eq!(throws(&[(WIND, 40), (ease, 300)]), []);
    }

    #[test]
    fn the_wheel_winds_eases_and_throws() {
        let (back, off, spin) = (notches(1.0, 3, 12), notches(-1.0, 12, 3), notches(-1.0, 2, 5));
        let full = one_smooth_throw(&[&back[..], &[(STILL, 20)], &spin].concat());
        let eased = one_smooth_throw(&[&back[..], &[(STILL, 20)], &off, &spin].concat());
        assert!(full > 60.0 && (4.0..12.0).contains(&(full - eased)), "{full} then {eased}");
    }

    #[test]
    fn a_drag_throws_at_the_hand_s_own_tempo() {
        let drag = |drag| CrankGesture { drag, ..STILL };
        let wind = one_smooth_throw(&[(STILL, 1), (drag(4.0), 30), (STILL, 5), (drag(-8.0), 18)]);
        assert_eq!(wind, 90.0);
    }

    #[test]
    fn a_wind_made_in_a_menu_is_forgotten() {
        let mut crank = VirtualCrank::default();
        for gesture in [[WIND; 30], [STILL; 30]].concat() {
            crank.turn(gesture, 0.033, false);
        }
        assert_eq!(crank.turn(SWING, 0.033, false), 0.0);
    }
}
