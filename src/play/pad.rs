//! The d-pad as a way to move over the ground: finely at first, faster when held.

use crate::base::math;
use crate::base::platform::{Button, Input};
use crate::base::space::Offset;
use crate::base::time::Millis;

/// How long a button is held before it moves again, and before it is at full speed.
const PAUSE: Millis = 150;
const FULL_SPEED: Millis = 500;
/// A held button sets off at this many taps a second.
const TAPS_A_SECOND: f32 = 30.0;

/// Across and along.
#[derive(Clone, Copy, Debug)]
pub struct PadSpeed {
    pub tap: Offset,
    pub most_a_second: Offset,
}

impl PadSpeed {
    pub fn scaled(self, factor: f32) -> Self {
        Self { tap: self.tap * factor, most_a_second: self.most_a_second * factor }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    /// Across and along: which way each is held, and for how long.
    held: [(i8, Millis); 2],
}

impl Pad {
    /// This frame's move, x to the right and y up the screen.
    pub fn step(&mut self, input: &Input, elapsed: Millis, speed: PadSpeed) -> Offset {
        let down = |button| i8::from(input.held.has(button) || input.pushed.has(button));
        let axis = |held: &mut (i8, Millis), less, more, tap: f32, most: f32| {
            let way = down(more) - down(less);
            if way == 0 || input.pushed.has(less) || input.pushed.has(more) || held.0 != way {
                *held = (way, 0);
                return f32::from(way) * tap;
            }
            held.1 = held.1.saturating_add(elapsed);
            let moving = held.1.saturating_sub(PAUSE);
            let time = moving.min(elapsed) as f32;
            // The speed in the middle of the frame, so that the rate of frames does not show.
            let share = math::ease((moving as f32 - time / 2.0) / (FULL_SPEED - PAUSE) as f32);
            f32::from(way) * math::lerp(tap * TAPS_A_SECOND, most, share) * time * 0.001
        };
        let ([across, along], PadSpeed { tap, most_a_second: most }) = (&mut self.held, speed);
        Offset::new(
            axis(across, Button::Left, Button::Right, tap.x, most.x),
            axis(along, Button::Down, Button::Up, tap.y, most.y),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::platform::Buttons;

    fn held_left(frames: u32, elapsed: Millis) -> f32 {
        let speed = PadSpeed { tap: Offset::new(0.01, 0.04), most_a_second: Offset::new(2.0, 5.0) };
        let held = Input { held: Buttons(Button::Left as u8), ..Input::default() };
        let mut pad = Pad::default();
        (0..=frames).map(|_| pad.step(&held, elapsed, speed).x).sum()
    }

    #[test]
    fn a_tap_moves_one_fine_step_and_a_hold_reaches_full_speed() {
        assert_eq!(held_left(4, 33), -0.01);
        assert!((held_left(100, 20) - held_left(50, 20) + 2.0).abs() < 1e-4);
    }

    #[test]
    fn a_hold_goes_as_far_at_any_frame_rate() {
        assert!((held_left(20, 33) / held_left(33, 20) - 1.0).abs() < 0.005);
    }
}
