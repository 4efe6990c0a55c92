//! The d-pad as a way to move over the ground: finely at first, faster when held.

use crate::base::math;
use crate::base::platform::{Button, Input};
use crate::base::space::Offset;

/// Frames of holding before it moves again, and before it is at full speed.
const PAUSE: u8 = 5;
const FULL_SPEED: u8 = 22;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    /// Across and along, signed: how many frames each has been held the same way.
    held: [i8; 2],
}

impl Pad {
    /// This frame's move, x to the right and y up the screen. A tap moves by `fine`.
    pub fn step(&mut self, input: &Input, fine: Offset, fast: Offset) -> Offset {
        let down = |button| i8::from(input.held.has(button) || input.pushed.has(button));
        let axis = |held: &mut i8, less, more, fine: f32, fast: f32| {
            let way = down(more) - down(less);
            let fresh = input.pushed.has(less) || input.pushed.has(more) || held.signum() != way;
            *held = if fresh { way } else { held.saturating_add(way) };
            let speed = match held.unsigned_abs() {
                1 => fine,
                0..=PAUSE => 0.0,
                frames => math::lerp(
                    fine,
                    fast,
                    math::ease(f32::from(frames - PAUSE) / f32::from(FULL_SPEED - PAUSE)),
                ),
            };
            f32::from(way) * speed
        };
        let [across, along] = &mut self.held;
        Offset::new(
            axis(across, Button::Left, Button::Right, fine.x, fast.x),
            axis(along, Button::Down, Button::Up, fine.y, fast.y),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::platform::Buttons;

    #[test]
    fn a_tap_moves_one_fine_step_and_a_hold_reaches_full_speed() {
        let (fine, fast) = (Offset::new(0.01, 0.04), Offset::new(0.07, 0.2));
        let held = Input { held: Buttons(Button::Left as u8), ..Input::default() };
        let mut pad = Pad::default();
        let steps: Vec<f32> = (0..200).map(|_| pad.step(&held, fine, fast).x).collect();
        assert_eq!(steps[..5], [-0.01, 0.0, 0.0, 0.0, 0.0]);
        assert!((steps[199] + 0.07).abs() < 1e-6);
    }
}
