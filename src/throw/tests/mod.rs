mod arm;
mod hand;
mod release;

use super::*;
use crate::base::platform::{Button, Buttons, Input};
use crate::base::random::Random;
use crate::base::space::{Degrees, Spot};
use crate::physics::{Cut, Loft};
use crate::world::pieces::Kind;

const EIGHT_METRES: Aim =
    Aim { from: Spot::new(0.0, 0.0), to: Spot::new(0.0, 8.0), loft: Loft::Middle };

/// An arm, a clock at 50 frames a second, and every swing so far.
struct Bench {
    arm: Arm,
    now_ms: u32,
    grip: Grip,
    docked: bool,
    held: u8,
    was_held: u8,
    swings: Vec<Swing>,
}

impl Bench {
    fn new() -> Self {
        Self::starting_at(0)
    }

    fn starting_at(now_ms: u32) -> Self {
        let (arm, grip, swings) = (Arm::new(), Grip::STANDARD, Vec::new());
        let mut bench = Self { arm, now_ms, grip, docked: false, held: 0, was_held: 0, swings };
        bench.wait(15);
        bench
    }

    fn frame(&mut self, crank_change: Degrees) {
        let input = Input {
            held: Buttons(self.held),
            pushed: Buttons(self.held & !self.was_held),
            released: Buttons(self.was_held & !self.held),
            crank_change,
            crank_angle: 180.0,
            docked: self.docked,
        };
        self.was_held = self.held;
        self.now_ms = self.now_ms.wrapping_add(20);
        self.swings.extend(self.arm.update(&input, self.now_ms, self.grip));
    }

    fn crank(&mut self, degrees_a_frame: Degrees, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.frame(degrees_a_frame));
        self
    }

    fn wait(&mut self, frames: u32) -> &mut Self {
        self.crank(0.0, frames)
    }

    fn hold(&mut self, buttons: &[Button]) -> &mut Self {
        self.held = buttons.iter().map(|&button| button as u8).sum();
        self
    }

    /// Back to 90 degrees, and a pause.
    fn wind(&mut self) -> &mut Self {
        self.crank(4.5, 20).wait(5)
    }

    /// Through 90 degrees in 300 ms, and beyond.
    fn flick(&mut self) -> &mut Self {
        self.crank(-6.0, 20)
    }

    fn only_swing(&self) -> Swing {
        assert_eq!(self.swings.len(), 1, "{:?}", self.swings);
        self.swings[0]
    }
}

fn duration(swing: Swing) -> f32 {
    match swing.pace {
        Pace::Cranked { duration } => duration,
        Pace::Tapped { .. } => panic!("a docked swing has no duration"),
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
