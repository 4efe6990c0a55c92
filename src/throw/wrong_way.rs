//! Noticing a person who winds forward and flicks back.
//!
//! One such swing looks just like turning the crank to a comfortable place and then winding
//! briskly. The next forward turn tells them apart: a flick is quick, and another wind-up is not.

use super::crank::CrankTurn;
use super::habit::Habit;
use super::slack::{Slack, Stillness};
use super::swing::{DegreesASecond, Dud, JITTER};
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::base::{math, stored};
use core::ops::Range;

/// The travel of a wind-up. Less is a fidget, and more is idle spinning.
pub const WIND_TRAVEL: Range<Degrees> = 35.0..300.0;
const LONGEST_FLICK: Degrees = 500.0;
/// A flick back is at least this fast, and outdoes its wind-up's pace and travel by these factors.
const FLICK_PACE: DegreesASecond = 300.0;
const FLICK_GAIN: f32 = 1.1;
const FLICK_REACH: f32 = 0.6;
/// After a slow wind-up it may be as slow as this, if it gains by this much.
const GENTLE_FLICK: (DegreesASecond, f32) = (255.0, 1.5);
/// A flick that follows its wind-up this soon is one motion with it, and may be a little slower.
const AT_ONCE: Millis = 130;
const GAIN_AT_ONCE: f32 = 0.75;
/// A second wind-up may differ in pace from the first by this factor, by more after a rest, and by
/// most if the first swing was one motion.
const WIND_SPREAD: f32 = 1.6;
const RESTED_WIND_SPREAD: f32 = 2.0;
const WIDEST_WIND_SPREAD: f32 = 2.2;
const REST: Millis = 300;
/// An arm with less power than this counts as at rest.
const NEAR_REST: f32 = 0.3;
/// Somebody who turns back this far, and not in a flick, winds the usual way.
const TRUE_WIND: Degrees = 55.0;
/// A crank that stays put for this long has ended its run. A wind-up may come in several pulls.
const RUN_GAP: Millis = 160;
const WIND_GAP: Millis = 400;
/// A forward turn this long ago only set the crank where the player likes it.
pub const LONGEST_HOLD: Millis = 2500;

/// Unbroken turning one way.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OneWayRun {
    /// Back is positive.
    travel: Degrees,
    /// The sum of each frame's travel times its speed.
    effort: f32,
    /// How long the crank was still before it.
    pause: Millis,
    from_rest: bool,
}

impl OneWayRun {
    const NONE: Self = Self { travel: 0.0, effort: 0.0, pause: 0, from_rest: false };

    fn extend(&mut self, moved: Degrees, turn: CrankTurn) {
        self.travel += moved;
        self.effort += (moved * turn.speed()).abs();
    }

    /// The speed of its average degree, which one odd reading or a slow start hardly moves.
    fn pace(&self) -> DegreesASecond {
        self.effort / self.travel.abs().max(1.0)
    }

    /// Whether this run back could be the flick of that run forward.
    fn flicks(&self, wind_up: &Self, gain: f32) -> bool {
        let gentle = (GENTLE_FLICK.1 * wind_up.pace()).clamp(GENTLE_FLICK.0, FLICK_PACE);
        WIND_TRAVEL.contains(&-wind_up.travel)
            && self.pace() >= gentle.max(gain * wind_up.pace())
            && (FLICK_REACH * -wind_up.travel..LONGEST_FLICK).contains(&self.travel)
    }
}

/// After one wrong-way swing: the paces at which a forward turn is taken for another wind-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Doubt {
    least: u16,
    most: u16,
    most_after_rest: u16,
    /// The second swing threw, and was seen for what it was in the flight.
    confirmed: bool,
}

impl Doubt {
    pub const NONE: Self = Self { least: 0, most: 0, most_after_rest: 0, confirmed: false };

    /// The range is narrower if the run back came after a pause, and narrowest if it also ended in
    /// the band, since it may well have been a wind-up.
    fn of(wind_up: &OneWayRun, flick: &OneWayRun, in_band: bool) -> Self {
        let (at_once, wind_up, flick) = (flick.pause <= AT_ONCE, wind_up.pace(), flick.pace());
        let dividing = math::sqrt(wind_up * flick).max((wind_up * WIND_SPREAD).min(flick));
        let most = if flick >= FLICK_GAIN * wind_up { dividing } else { 0.0 };
        let like_a_flick = flick.max(wind_up) * FLICK_GAIN;
        let rested = match (at_once, in_band) {
            (true, _) => like_a_flick.min(wind_up * WIDEST_WIND_SPREAD),
            (false, false) => like_a_flick.min(wind_up * RESTED_WIND_SPREAD),
            (false, true) => most,
        };
        Self {
            least: (wind_up / WIDEST_WIND_SPREAD) as u16,
            most: most as u16,
            most_after_rest: most.max(rested) as u16,
            confirmed: false,
        }
    }
}

stored!(struct Doubt { 0: least, 1: most, 2: most_after_rest, 3: confirmed });

#[derive(Clone, Copy, Debug)]
pub(super) struct WrongWay {
    slack: Slack,
    stillness: Stillness,
    idle_for: Millis,
    run: OneWayRun,
    /// The last forward run, until a run back follows it.
    wind_up: Option<OneWayRun>,
    /// The turning back since then that was no flick.
    wound: Degrees,
}

impl WrongWay {
    pub const NEW: Self = Self {
        slack: Slack::NEW,
        stillness: Stillness::NEW,
        idle_for: REST,
        run: OneWayRun::NONE,
        wind_up: None,
        wound: 0.0,
    };

    /// Gives [`Dud::WrongWay`] as the first wrong-way swing ends, and [`Dud::Reversed`] for the next.
    pub fn update(
        &mut self,
        turn: CrankTurn,
        power: f32,
        in_band: bool,
        doubt: &mut Doubt,
    ) -> Option<Dud> {
        if doubt.confirmed {
            *doubt = Doubt::NONE;
            return Some(Dud::Reversed);
        }
        self.stillness.follow(turn.degrees, turn.elapsed);
        if self.stillness.has_lasted(LONGEST_HOLD) {
            self.wind_up = None;
        }
        let moved = self.slack.turn(turn.degrees, turn.elapsed);
        let gap = if self.run.travel < 0.0 { WIND_GAP } else { RUN_GAP };
        let ended = moved * self.run.travel < 0.0 || self.stillness.has_lasted(gap);
        let mut verdict = None;
        if ended && self.run.travel < 0.0 {
            self.end_forward(doubt);
        } else if ended && self.run.travel > 0.0 {
            verdict = self.end_back(power, in_band, doubt);
        }
        if moved == 0.0 {
            self.idle_for = self.idle_for.saturating_add(turn.elapsed);
            return verdict;
        }
        if self.run.travel == 0.0 {
            (self.run.from_rest, self.run.pause) = (power < NEAR_REST, self.idle_for);
        }
        self.run.extend(moved, turn);
        self.idle_for = 0;
        verdict
    }

    /// Whether the forward turn under way is more like this person's wind-up than their flick.
    pub fn is_winding_again(&self, doubt: Doubt) -> bool {
        let most = if self.run.pause >= REST { doubt.most_after_rest } else { doubt.most };
        self.run.travel < 0.0 && self.run.pace() < f32::from(most)
    }

    /// The forward turn under way has thrown.
    pub const fn recoil(&self, doubt: Doubt) -> Recoil {
        Recoil { thrown: self.run, back: OneWayRun::NONE, doubted: doubt.least > 0 }
    }

    fn end_forward(&mut self, doubt: &mut Doubt) {
        let winding_again = self.is_winding_again(*doubt);
        let run = core::mem::replace(&mut self.run, OneWayRun::NONE);
        if -run.travel < WIND_TRAVEL.start {
            return;
        }
        let from_rest = run.from_rest || winding_again;
        let is_first = self.wind_up.replace(OneWayRun { from_rest, ..run }).is_none();
        self.wound = 0.0;
        let is_alike = run.pace() >= f32::from(doubt.least) && WIND_TRAVEL.contains(&-run.travel);
        if !(is_first && is_alike) {
            *doubt = Doubt::NONE;
        }
    }

    fn end_back(&mut self, power: f32, in_band: bool, doubt: &mut Doubt) -> Option<Dud> {
        let run = core::mem::replace(&mut self.run, OneWayRun::NONE);
        let gain = if run.pause <= AT_ONCE { GAIN_AT_ONCE } else { FLICK_GAIN };
        // Letting a wound arm down and winding it again is normal, unless it then goes past full
        // power.
        let is_swing = |it: &OneWayRun| (it.from_rest || power > 1.0) && run.flicks(it, gain);
        let wind_up = self.wind_up.take_if(|_| run.travel >= WIND_TRAVEL.start);
        let Some(wind_up) = wind_up.filter(is_swing) else {
            self.wound += run.travel;
            if self.wound >= TRUE_WIND {
                *doubt = Doubt::NONE;
            }
            return None;
        };
        if core::mem::replace(doubt, Doubt::NONE) != Doubt::NONE {
            return Some(Dud::Reversed);
        }
        *doubt = Doubt::of(&wind_up, &run, in_band);
        // So short a turn forward was most likely a change of grip, and needs no remark.
        (-wind_up.travel >= TRUE_WIND).then_some(Dud::WrongWay)
    }
}

/// The crank just after a throw. With the arm left wound, a wrong-way wind-up throws, and only the
/// flick that follows it shows what it was.
#[derive(Clone, Copy, Debug)]
pub struct Recoil {
    thrown: OneWayRun,
    back: OneWayRun,
    doubted: bool,
}

impl Recoil {
    /// Call once a frame while the piece flies.
    pub fn follow(&mut self, crank_change: Degrees, elapsed: Millis, habit: &mut Habit) {
        let turn = CrankTurn { degrees: crank_change * habit.gain(), elapsed };
        if turn.degrees.abs() < JITTER / 2.0 {
            return;
        }
        let run = if turn.degrees < 0.0 { &mut self.thrown } else { &mut self.back };
        run.extend(turn.degrees, turn);
        habit.doubt = match self.back.flicks(&self.thrown, FLICK_GAIN) {
            true => Doubt { confirmed: self.doubted, ..Doubt::of(&self.thrown, &self.back, false) },
            false => Doubt::NONE,
        };
    }
}
