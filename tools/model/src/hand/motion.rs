//! One model throw as the device would report it, frame by frame.

use std::f32::consts::FRAC_PI_2;

use kubb::physics::Cut;
use kubb::platform::{Button, Buttons, Input};
use kubb::probe::random::Random;
use kubb::space::{Degrees, Seconds};

/// Long enough for the arm to have discarded its first reading.
const READY: Seconds = 0.08;
const FIDGET: Seconds = 0.5;
/// The hand keeps a beat: from the start of the sway, to the arm's coming down to `THROWN` of the top.
const BEAT: Seconds = 0.5;
/// The sway starts at this share of the band.
const LIFTED: f32 = 0.8;
const THROWN: f32 = 0.25;
/// At the usual tempo. The pause between the two makes up the beat.
const WIND: Seconds = 0.38;
const FLICK: Seconds = 0.22;
const FOLLOW_THROUGH: Seconds = 0.12;
/// A hitch stops the flick at this share of its time, goes back, and returns.
const HITCH_AT: f32 = 0.55;
const HITCH: Seconds = 0.14;
/// What a player sees of the docked throw: how fast it winds, and how long it takes to swing.
const DOCKED_WIND_SPEED: f32 = 75.0;
const DOCKED_SWING: Seconds = 0.52;
const TAP: Seconds = 0.06;
const SENSOR_PERIOD: Seconds = 1.0 / 88.0;
/// The standard deviation of a reading.
const SENSOR_NOISE: Degrees = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Crank,
    Docked,
}

/// What the hand does, errors included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gesture {
    /// A turn forward before the wind-up.
    pub fidget: Degrees,
    /// The middle of the band.
    pub meant: Degrees,
    pub wind_back: Degrees,
    /// How much longer than usual it all takes, as a share.
    pub slowness: f32,
    pub hitch: Degrees,
    pub cut: Cut,
}

impl Gesture {
    fn start(&self) -> Seconds {
        READY + if self.fidget > 0.0 { FIDGET } else { 0.0 }
    }

    /// The crank's turn from where it began, until the motion is over.
    fn crank_at(&self, time: Seconds) -> Option<Degrees> {
        let fidget = self.fidget * ease((time - READY) / FIDGET);
        Some(self.arm_at((time - self.start()) / (1.0 + self.slowness))? - fidget)
    }

    fn arm_at(&self, time: Seconds) -> Option<Degrees> {
        let share = (LIFTED * self.meant / self.wind_back).clamp(0.0, 1.0);
        let lifted = WIND * share.sqrt().asin() / FRAC_PI_2;
        let mut swung = time - (lifted + BEAT - FLICK * THROWN.acos() / FRAC_PI_2);
        if swung < 0.0 {
            return Some(self.wind_back * ease(time / WIND));
        }
        let mut back = 0.0;
        if self.hitch > 0.0 {
            let hitched = (swung - HITCH_AT * FLICK).clamp(0.0, HITCH);
            swung -= hitched;
            back = self.hitch * ease(1.0 - (2.0 * hitched / HITCH - 1.0).abs());
        }
        // Like a pendulum it is fastest at the bottom, and then the hand brakes it.
        let past = (swung - FLICK) / FOLLOW_THROUGH;
        if past <= 0.0 {
            Some(self.wind_back * (FRAC_PI_2 * swung / FLICK).cos() + back)
        } else {
            let speed = self.wind_back * FRAC_PI_2 / FLICK;
            (past < 1.0).then_some(-speed * FOLLOW_THROUGH * past * (1.0 - past / 2.0))
        }
    }
}

fn ease(share: f32) -> f32 {
    (share.clamp(0.0, 1.0) * FRAC_PI_2).sin().powi(2)
}

/// The inputs of one try at a throw. The last leaves every button up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandMotion {
    gesture: Gesture,
    control: Control,
    noise: Random,
    time: Seconds,
    next_reading: Seconds,
    /// In hundredths of a degree, so that a script can hold each change exactly.
    reading: i32,
    held: Buttons,
    /// Docked: how often A has gone down or up, and when it next will.
    presses: u8,
    next_press: Seconds,
    over: bool,
}

impl HandMotion {
    pub(super) fn new(gesture: Gesture, control: Control, seed: u32) -> Self {
        let mut noise = Random::new(seed);
        Self {
            gesture,
            control,
            time: 0.0,
            next_reading: noise.between(0.0, SENSOR_PERIOD),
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
            self.reading = ((angle + SENSOR_NOISE * self.noise.normal()) * 100.0).round() as i32;
            self.next_reading += SENSOR_PERIOD;
        }
        let is_up = self.time > self.gesture.start() + WIND / 2.0 * (1.0 + self.gesture.slowness);
        Some(if is_up { self.cut_button(Button::B, Button::A) } else { 0 })
    }

    /// Each press is timed from the frame that showed the last, as by a player watching the gauge.
    fn work_button(&mut self, frame: Seconds) -> Option<u8> {
        if self.time + frame / 2.0 >= self.next_press {
            self.presses += 1;
            self.next_press = self.time
                + match self.presses {
                    1 => self.gesture.wind_back / DOCKED_WIND_SPEED,
                    2 => DOCKED_SWING * (1.0 + self.gesture.slowness),
                    3 => TAP,
                    _ => return None,
                };
        }
        let throw = if self.presses % 2 == 1 { Button::A as u8 } else { 0 };
        let cut = if self.presses > 1 { self.cut_button(Button::Left, Button::Right) } else { 0 };
        Some(throw | cut)
    }

    fn cut_button(&self, left: Button, right: Button) -> u8 {
        match self.gesture.cut {
            Cut::Left => left as u8,
            Cut::Straight => 0,
            Cut::Right => right as u8,
        }
    }
}
