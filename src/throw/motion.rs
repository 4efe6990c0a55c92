//! One model throw as the device would report it, frame by frame.

use core::f32::consts::FRAC_PI_2;

use super::button::{SWING_MS, WIND_PER_MS};
use super::tempo::TAP_SCALE;
use crate::base::math;
use crate::base::platform::{Button, Buttons, Input};
use crate::base::random::Random;
use crate::base::space::{Degrees, Seconds};
use crate::physics::Cut;

/// Long enough for the arm to have discarded its first reading.
const READY: Seconds = 0.08;
const WIND: Seconds = 0.55;
const PAUSE: Seconds = 0.2;
const FOLLOW_THROUGH: Seconds = 0.12;
/// A hitch stops the swing at this share of its time, goes back, and returns.
const HITCH_AT: f32 = 0.55;
const HITCH: Seconds = 0.14;
const TAP: Seconds = 0.06;
/// The standard deviation of a reading.
const SENSOR_NOISE: Degrees = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// With the standard grip.
    Crank,
    Docked,
}

/// What the hand does, errors included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gesture {
    pub wind_back: Degrees,
    /// The error of tempo, which sets the time of a docked tap.
    pub slowness: f32,
    pub swing_time: Seconds,
    pub hitch: Degrees,
    pub cut: Cut,
}

impl Gesture {
    /// The crank's turn from where it began, until the motion is over.
    fn crank_at(&self, time: Seconds) -> Option<Degrees> {
        let mut swung = time - (READY + WIND + PAUSE);
        if swung < 0.0 {
            return Some(self.wind_back * math::ease((time - READY) / WIND));
        }
        let mut back = 0.0;
        if self.hitch > 0.0 {
            let hitched = (swung - HITCH_AT * self.swing_time).clamp(0.0, HITCH);
            swung -= hitched;
            back = self.hitch * math::ease(1.0 - (2.0 * hitched / HITCH - 1.0).abs());
        }
        // Like a pendulum it is fastest at the bottom, and then the hand brakes it.
        let past = (swung - self.swing_time) / FOLLOW_THROUGH;
        if past <= 0.0 {
            Some(self.wind_back * math::sin_cos(FRAC_PI_2 * swung / self.swing_time).1 + back)
        } else {
            let speed = self.wind_back * FRAC_PI_2 / self.swing_time;
            (past < 1.0).then_some(-speed * FOLLOW_THROUGH * past * (1.0 - past / 2.0))
        }
    }
}

/// The inputs of one attempt to throw. The last leaves every button up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    gesture: Gesture,
    control: Control,
    noise: Random,
    time: Seconds,
    sensor_period: Seconds,
    next_reading: Seconds,
    /// In hundredths of a degree, so that a script can hold each change exactly.
    reading: i32,
    held: Buttons,
    /// Docked: how often A has gone down or up, and when it next will.
    presses: u8,
    next_press: Seconds,
    over: bool,
}

impl Motion {
    pub(super) fn new(gesture: Gesture, control: Control, seed: u32) -> Self {
        let mut noise = Random::new(seed);
        let sensor_period = 1.0 / noise.between(30.0, 50.0);
        Self {
            gesture,
            control,
            time: 0.0,
            sensor_period,
            next_reading: noise.between(0.0, sensor_period),
            noise,
            reading: 0,
            held: Buttons(0),
            presses: 0,
            next_press: READY,
            over: false,
        }
    }

    /// The input of a frame that comes `elapsed_ms` after the last. Its crank angle starts at 180.
    pub fn next(&mut self, elapsed_ms: u32) -> Option<Input> {
        if self.over {
            return None;
        }
        let elapsed = elapsed_ms.clamp(1, 1000) as f32 * 0.001;
        self.time += elapsed;
        let (was_held, was_read) = (self.held.0, self.reading);
        let held = match self.control {
            Control::Crank => self.turn_crank(),
            Control::Docked => self.work_button(elapsed),
        };
        self.over = held.is_none();
        self.held = Buttons(held.unwrap_or(0));
        Some(Input {
            held: self.held,
            pushed: Buttons(self.held.0 & !was_held),
            released: Buttons(was_held & !self.held.0),
            crank_change: (self.reading - was_read) as f32 / 100.0,
            crank_angle: (18_000 + self.reading).rem_euclid(36_000) as f32 / 100.0,
            docked: self.control == Control::Docked,
        })
    }

    fn turn_crank(&mut self) -> Option<u8> {
        while self.next_reading <= self.time {
            let angle = self.gesture.crank_at(self.next_reading)?;
            self.reading = math::round((angle + SENSOR_NOISE * self.noise.normal()) * 100.0);
            self.next_reading += self.sensor_period;
        }
        Some(if self.time > READY + WIND { self.cut_button(Button::B, Button::A) } else { 0 })
    }

    /// Each press is timed from the frame that showed the last, as by a player watching the gauge.
    fn work_button(&mut self, frame: Seconds) -> Option<u8> {
        if self.time + frame / 2.0 >= self.next_press {
            self.presses += 1;
            self.next_press = self.time
                + match self.presses {
                    1 => self.gesture.wind_back / WIND_PER_MS * 0.001,
                    2 => SWING_MS as f32 * 0.001 + self.gesture.slowness * TAP_SCALE,
                    3 => TAP,
                    _ => return None,
                };
        }
        let throw = if self.presses % 2 == 1 { Button::A as u8 } else { 0 };
        Some(
            throw | if self.presses > 1 { self.cut_button(Button::Left, Button::Right) } else { 0 },
        )
    }

    fn cut_button(&self, left: Button, right: Button) -> u8 {
        match self.gesture.cut {
            Cut::Left => left as u8,
            Cut::Straight => 0,
            Cut::Right => right as u8,
        }
    }
}
