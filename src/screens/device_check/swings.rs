//! The tester's own swings, reading by reading, as rows for `kubb swings`.

use core::fmt::Write;

use super::throws::{EIGHT_METRES, Fixed, SHORT};
use crate::base::math;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::play::Tick;
use crate::save::{CheckFile, SWINGS};
use crate::throw::{Dud, Habit, LONGEST_HOLD, WIND_TRAVEL};

/// A crank that turns for longer than this after a throw has begun something else.
const FOLLOW_THROUGH: Millis = 500;
/// Longer than the pause at the top of a swing, since a swing the wrong way round is a dud before it.
const DUD_IS_OVER: Millis = 800;
/// Once the crank has read nothing for this long, its frames are joined into readings of up to
/// [`LONGEST_JOINED`], so that a long hold takes little room.
const HELD: Millis = 200;
const LONGEST_JOINED: Millis = 80;
/// A motion that has not raised the arm in this long was a tremor.
const STIRRING: Millis = 200;

/// A kind of swing that the tester is asked for.
pub struct SwingKind {
    /// The swings before this one are of this kind or an earlier one.
    until: usize,
    /// For the rail and the file.
    pub name: &'static str,
    pub request: &'static str,
    pub target: &'static Fixed,
}

const KINDS: [SwingKind; 4] = [
    SwingKind {
        until: 12,
        name: "AS USUAL",
        request: "Throw as you would in a game.",
        target: &EIGHT_METRES,
    },
    SwingKind {
        until: 20,
        name: "SHORT",
        request: "A nearer kubb: wind back less.",
        target: &SHORT,
    },
    SwingKind {
        until: 25,
        name: "GENTLE",
        request: "Now flick as gently as you can.",
        target: &EIGHT_METRES,
    },
    SwingKind {
        until: SWINGS,
        name: "HARD",
        request: "Now flick hard and fast.",
        target: &EIGHT_METRES,
    },
];

impl SwingKind {
    /// Swings are counted from 0.
    pub fn of(swing: usize) -> &'static Self {
        KINDS.iter().find(|kind| swing < kind.until).unwrap_or(&KINDS[0])
    }
}

/// What the arm made of a swing.
#[derive(Clone, Copy)]
pub enum SwingOutcome {
    Thrown,
    Dud(Dud),
}

/// What became of a swing's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowFate {
    Kept,
    TooLong,
}

/// One swing. Its readings go straight into the file's open row.
pub struct SwingRecorder {
    /// Degrees of wind-back for one of the crank, as the check began. If the game learns another
    /// direction meanwhile, `kubb swings` learns it from the same rows.
    gain: f32,
    last_frame_at: Millis,
    age: Millis,
    travel: Degrees,
    idle_for: Millis,
    silent_for: Millis,
    unwritten_silence: Millis,
    is_too_long: bool,
    /// With the age of a throw, or how long the crank has been still after a dud.
    outcome: Option<(SwingOutcome, Millis)>,
    /// The arm has been down since the outcome, so a raised one is the next swing's.
    has_rested: bool,
}

impl SwingRecorder {
    pub const fn new(habit: &Habit) -> Self {
        Self::with_gain(habit.gain(), 0)
    }

    const fn with_gain(gain: f32, now: Millis) -> Self {
        Self {
            gain,
            last_frame_at: now,
            age: 0,
            travel: 0.0,
            idle_for: 0,
            silent_for: 0,
            unwritten_silence: 0,
            is_too_long: false,
            outcome: None,
            has_rested: false,
        }
    }

    /// Forgets the swing so far.
    pub fn start_again(&mut self, now: Millis, file: &mut CheckFile) {
        *self = Self::with_gain(self.gain, now);
        file.drop_row();
    }

    pub fn outcome(&self) -> Option<SwingOutcome> {
        self.outcome.map(|(outcome, _)| outcome)
    }

    pub const fn hear(&mut self, outcome: SwingOutcome) {
        (self.outcome, self.has_rested) = (Some((outcome, 0)), false);
    }

    /// Takes a frame's reading, and says whether the swing is over.
    #[inline(never)]
    pub fn add_frame(
        &mut self,
        tick: &Tick,
        file: &mut CheckFile,
        kind: &SwingKind,
        is_raised: bool,
    ) -> bool {
        let is_idle = !is_raised && !tick.crank_is_turning && self.outcome.is_none();
        self.idle_for = if is_idle { self.idle_for.saturating_add(tick.elapsed) } else { 0 };
        // A wind-up the wrong way round raises no arm, but the arm remembers it.
        let is_remembered = self.travel.abs() >= WIND_TRAVEL.start && self.idle_for < LONGEST_HOLD;
        if is_idle && self.age > STIRRING && !is_remembered {
            self.start_again(self.last_frame_at, file);
        }
        // A jump of the clock is a dud, and need not be as long in the file.
        let period = tick.now.wrapping_sub(self.last_frame_at).min(999);
        self.last_frame_at = tick.now;
        let turn = tick.input.crank_change.clamp(-360.0, 360.0) * self.gain.signum();
        let tenths = math::round(turn * 10.0);
        if !file.has_open_row() {
            if tenths == 0 {
                // A dud with no motion is about the swing before.
                self.outcome = None;
                return false;
            }
            _ = write!(file, "owner\t{}\t", kind.name);
        }
        (self.age, self.travel) = (self.age.saturating_add(period), self.travel + turn);
        self.has_rested |= !is_raised;
        let is_over = match &mut self.outcome {
            None => false,
            Some((SwingOutcome::Thrown, age)) => {
                !tick.crank_is_turning || tick.age(age) >= FOLLOW_THROUGH
            }
            Some((SwingOutcome::Dud(_), still_for)) => {
                let goes_on = tick.crank_is_turning || self.has_rested && is_raised;
                *still_for = if goes_on { 0 } else { *still_for + tick.elapsed };
                *still_for >= DUD_IS_OVER
            }
        };
        // A row need not end on a still reading, and ending it is work enough for one frame.
        if !is_over || tenths != 0 {
            self.is_too_long |= self.add_reading(file, period, tenths).is_err();
        }
        is_over
    }

    /// Ends a swing that has an outcome. `band` is the wind-back that was asked for.
    #[inline(never)]
    pub fn keep(&mut self, file: &mut CheckFile, band: Degrees) -> Option<RowFate> {
        let (outcome, _) = self.outcome.take()?;
        let band = math::round(band / self.gain.abs());
        let ended = match outcome {
            SwingOutcome::Thrown => writeln!(file, "\t{band}\tThrown"),
            SwingOutcome::Dud(dud) => writeln!(file, "\t{band}\t{dud:?}"),
        };
        if ended.is_err() || self.is_too_long {
            return Some(RowFate::TooLong);
        }
        file.keep_row();
        Some(RowFate::Kept)
    }

    fn add_reading(
        &mut self,
        file: &mut CheckFile,
        period: Millis,
        tenths: i32,
    ) -> core::fmt::Result {
        self.silent_for = if tenths == 0 { self.silent_for.saturating_add(period) } else { 0 };
        let is_joined = self.silent_for > HELD;
        let has_room = is_joined && self.unwritten_silence + period <= LONGEST_JOINED;
        if !has_room && self.unwritten_silence > 0 {
            write_reading(file, core::mem::take(&mut self.unwritten_silence), 0)?;
        }
        if is_joined {
            self.unwritten_silence += period;
            return Ok(());
        }
        write_reading(file, period, tenths)
    }
}

/// Such as `20:-4.5 `, with both numbers under 1,000. `write!` would take a fifth of what a still
/// frame may cost.
fn write_reading(row: &mut impl Write, period: Millis, tenths: i32) -> core::fmt::Result {
    let (whole, tenth) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
    write_number(row, period)?;
    row.write_str(if tenths < 0 { ":-" } else { ":" })?;
    write_number(row, whole)?;
    if tenth > 0 {
        row.write_char('.')?;
        write_number(row, tenth)?;
    }
    row.write_char(' ')
}

fn write_number(row: &mut impl Write, number: u32) -> core::fmt::Result {
    let mut places = [100, 10, 1].into_iter().filter(|&place| number >= place || place == 1);
    places.try_for_each(|place| row.write_char(char::from(b'0' + (number / place % 10) as u8)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_has_no_needless_digit() {
        let mut row = String::new();
        for (period, tenths) in [(20, -45), (0, 0), (999, 3600), (105, -1)] {
            write_reading(&mut row, period, tenths).unwrap();
        }
        assert_eq!(row, "20:-4.5 0:0 999:360 105:-0.1 ");
    }
}
