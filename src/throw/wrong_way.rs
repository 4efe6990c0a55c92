//! Noticing a person who winds forward and flicks back.
//!
//! One such swing looks just like turning the crank to a comfortable place and then winding
//! briskly. The next forward turn tells them apart: a flick is quick, and another wind-up is not.

use super::crank::CrankTurn;
use super::slack::{Slack, Stillness};
use super::swing::{DegreesASecond, Dud};
use crate::base::math;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use core::ops::Range;

/// The travel of a wind-up. Less is a fidget, and more is idle spinning.
const WIND_TRAVEL: Range<Degrees> = 35.0..300.0;
const LONGEST_FLICK: Degrees = 500.0;
/// A flick back is at least this fast, and outdoes its wind-up's speed and travel by these factors.
const FLICK_SPEED: DegreesASecond = 300.0;
const FLICK_GAIN: f32 = 1.1;
const FLICK_REACH: f32 = 0.7;
/// A second wind-up may be this much quicker than the first, if it is still slower than the flick.
const WIND_SPREAD: f32 = 1.6;
/// An arm with less power than this counts as at rest.
const NEAR_REST: f32 = 0.3;
/// A crank that stays put for this long has ended its run.
const RUN_GAP: Millis = 160;
/// A forward turn this long ago only set the crank where the player likes it.
const LONGEST_HOLD: Millis = 2500;

/// Unbroken turning one way.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OneWayRun {
    /// Back is positive.
    travel: Degrees,
    peak_speed: DegreesASecond,
    from_rest: bool,
}

impl OneWayRun {
    const NONE: Self = Self { travel: 0.0, peak_speed: 0.0, from_rest: false };
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WrongWay {
    slack: Slack,
    stillness: Stillness,
    run: OneWayRun,
    /// The last forward run, if it could have been a wind-up.
    wind_up: Option<OneWayRun>,
    /// After one wrong-way swing: forward turns slower than this are taken for wind-ups.
    doubt: Option<DegreesASecond>,
}

impl WrongWay {
    pub const NEW: Self = Self {
        slack: Slack::NEW,
        stillness: Stillness::NEW,
        run: OneWayRun::NONE,
        wind_up: None,
        doubt: None,
    };

    /// Gives [`Dud::WrongWay`] as the first wrong-way swing ends, and [`Dud::Reversed`] for the next.
    pub fn update(&mut self, turn: CrankTurn, power: f32) -> Option<Dud> {
        self.stillness.follow(turn.degrees, turn.elapsed);
        if self.stillness.has_lasted(LONGEST_HOLD) {
            self.wind_up = None;
        }
        let moved = self.slack.turn(turn.degrees, turn.elapsed);
        let ended = moved * self.run.travel < 0.0 || self.stillness.has_lasted(RUN_GAP);
        let verdict = if ended { self.end_run(power) } else { None };
        if moved != 0.0 {
            self.run.from_rest |= self.run.travel == 0.0 && power < NEAR_REST;
            self.run.travel += moved;
            self.run.peak_speed = self.run.peak_speed.max(turn.speed().abs());
        }
        verdict
    }

    /// Whether the forward turn under way is more like this person's wind-up than their flick.
    pub fn is_winding_again(&self) -> bool {
        self.run.travel < 0.0 && self.doubt.is_some_and(|speed| self.run.peak_speed < speed)
    }

    fn end_run(&mut self, power: f32) -> Option<Dud> {
        let winding_again = self.is_winding_again();
        let run = core::mem::replace(&mut self.run, OneWayRun::NONE);
        if run.travel.abs() < WIND_TRAVEL.start {
            return None;
        }
        if run.travel < 0.0 {
            let winds = WIND_TRAVEL.contains(&-run.travel);
            self.wind_up =
                winds.then_some(OneWayRun { from_rest: run.from_rest || winding_again, ..run });
            self.doubt = self.doubt.filter(|_| winds && winding_again);
            return None;
        }
        let (wind_up, doubted) = (self.wind_up.take()?, self.doubt.is_some());
        let gain = if doubted { 1.0 / FLICK_GAIN } else { FLICK_GAIN };
        // Letting a wound arm down and winding it again is normal, unless it then goes past full
        // power.
        let flicked = (wind_up.from_rest || power > 1.0)
            && run.peak_speed >= FLICK_SPEED.max(gain * wind_up.peak_speed)
            && (FLICK_REACH * -wind_up.travel..LONGEST_FLICK).contains(&run.travel);
        self.doubt = flicked.then(|| dividing_speed(wind_up.peak_speed, run.peak_speed));
        flicked.then_some(if doubted { Dud::Reversed } else { Dud::WrongWay })
    }
}

/// The speed that separates a person's wind-ups from their flicks, judged from one of each.
fn dividing_speed(wind_up: DegreesASecond, flick: DegreesASecond) -> DegreesASecond {
    math::sqrt(wind_up * flick).max((wind_up * WIND_SPREAD).min(flick))
}
