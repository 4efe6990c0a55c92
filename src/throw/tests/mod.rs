mod arm;
mod child;
mod direction;
mod duds;
mod release;
mod sway;

use super::*;
use crate::base::platform::{Button, Buttons, Input};
use crate::base::random::Random;
use crate::base::space::{Degrees, Spot};
use crate::base::time::Millis;
use crate::physics::{Cut, Loft, Style};
use crate::world::pieces::Kind;

const EIGHT_METRES: Aim =
    Aim { from: Spot::new(0.0, 0.0), to: Spot::new(0.0, 8.0), loft: Loft::Middle };

/// An arm, a clock at 50 frames a second, and all that has come of them.
struct Bench {
    arm: Arm,
    attempt: Attempt,
    habit: Habit,
    now: Millis,
    docked: bool,
    held: u8,
    was_held: u8,
    throws: Vec<Throw>,
    duds: Vec<Dud>,
}

impl Bench {
    fn new() -> Self {
        Self::starting_at(0)
    }

    fn starting_at(now: Millis) -> Self {
        let mut bench = Self {
            arm: Arm::new(),
            attempt: Attempt::plain(EIGHT_METRES, Kind::Baton),
            habit: Habit::SETTLED,
            now,
            docked: false,
            held: 0,
            was_held: 0,
            throws: Vec::new(),
            duds: Vec::new(),
        };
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
        self.now = self.now.wrapping_add(20);
        self.throws.extend(self.arm.update(&input, self.now, &self.attempt, &mut self.habit));
        if let Some(ArmCue::Dud(dud)) = self.arm.cue() {
            self.duds.push(dud);
        }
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

    /// Back to the middle of the band, and the pause that puts a flick on the settled beat.
    fn wind(&mut self) -> &mut Self {
        self.crank(6.0, 16).wait(13)
    }

    /// Through the bottom, and beyond.
    fn flick(&mut self) -> &mut Self {
        self.crank(-8.0, 18)
    }

    #[track_caller]
    fn only_throw(&self) -> Throw {
        assert_eq!(self.throws.len(), 1, "{:?} and {:?}", self.throws, self.duds);
        self.throws[0]
    }

    #[track_caller]
    fn wind_back(&self) -> Degrees {
        (self.only_throw().power * FULL_WIND).round()
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
