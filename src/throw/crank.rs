//! Following the crank: the wind-back, the flick, and the motions that are neither.

use super::aim::Band;
use super::slack::Stillness;
use super::stroke::CrankStroke;
use super::swing::{
    ArmStage, Attempted, DegreesASecond, Dud, FULL_WIND, FineMillis, JITTER, LEAST_WIND, Swing,
};
use crate::base::math;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::physics::Cut;

/// The arm is straight up. Further winding is ignored, so that a flick need not undo it.
const HIGHEST: Degrees = 180.0;
/// An arm wound no further than this is at rest, so that jitter does not raise it.
const REST_PLAY: Degrees = 4.0;
/// A quicker out-and-back is a bump of the crank, not a throw.
const SHORTEST_THROW: Millis = 160;
/// An arm that rose in a longer frame, such as one with a write, may have done so at its very end.
const ORDINARY_FRAME: Millis = 34;
/// A nudged arm sinks back to rest once it has been still for this long, and a spun one sooner.
const NUDGE_PATIENCE: Millis = 1500;
const SPIN_PATIENCE: Millis = 250;
/// How fast an arm that was carried past either end of its travel comes back.
const SETTLING_SPEED: DegreesASecond = 300.0;
/// The least travel and speed that look like a try at a flick.
const FLICK_TRAVEL: Degrees = 30.0;
const FLICK_SPEED: DegreesASecond = 200.0;
/// The sway begins as the arm passes this share of the band. The earlier part of a wind-up is the
/// least regular in time, and is left out of the beat.
const NEAR_THE_BAND: f32 = 0.8;
/// An arm still for this long is being held where the player wants it.
const HOLD: Millis = 150;
/// After a hold, a last rise within this size and time is the wrist preparing to flick, and adds no
/// power.
const COCK: (Degrees, Millis) = (10.0, 140);

/// One frame's turn, after the person's direction and sensitivity are applied.
#[derive(Clone, Copy, Debug)]
pub(super) struct CrankTurn {
    /// Back is positive.
    pub degrees: Degrees,
    pub elapsed: Millis,
}

impl CrankTurn {
    pub fn speed(self) -> DegreesASecond {
        self.degrees * 1000.0 / self.elapsed.max(1) as f32
    }

    /// How long before the end of the frame the crank had `degrees` of this turn still to go.
    fn time_for(self, degrees: Degrees) -> FineMillis {
        self.elapsed as f32 * (degrees / self.degrees).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CrankArm {
    /// From the furthest forward that the crank has been, so that any place can be the start.
    wind: Degrees,
    /// Turning past either end of `wind`. It moves the drawn arm, but does not affect the throw.
    slip: Degrees,
    /// All the turning past [`HIGHEST`] since the arm was at rest.
    overwound: Degrees,
    raised_for: Millis,
    sway_age: Option<FineMillis>,
    stillness: Stillness,
    /// Where it was last held, and how long ago.
    held: (Degrees, Millis),
    stroke: CrankStroke,
    /// A throw whose line is set, and which leaves the hand at the bottom or when the arm stops.
    leaving: Option<Swing>,
    /// Whether the crank is finishing a motion that has already thrown or been called a dud.
    following_through: bool,
}

impl CrankArm {
    pub const RESTING: Self = Self {
        wind: 0.0,
        slip: 0.0,
        overwound: 0.0,
        raised_for: 0,
        sway_age: None,
        stillness: Stillness::NEW,
        held: (0.0, 0),
        stroke: CrankStroke::from(0.0, 0.0),
        leaving: None,
        following_through: true,
    };

    pub fn update(
        &mut self,
        turn: CrankTurn,
        cut: Cut,
        band: Band,
        is_forgiving: bool,
    ) -> Option<Attempted> {
        self.stillness.follow(turn.degrees, turn.elapsed);
        self.following_through &= turn.degrees < JITTER / 2.0 && !self.stillness.has_lasted(HOLD);
        let is_news = !self.following_through;
        let ending = self
            .follow(turn, cut, band, is_forgiving)
            .filter(|ending| ending.is_ok() || is_news)?;
        self.following_through = true;
        Some(ending)
    }

    fn follow(
        &mut self,
        turn: CrankTurn,
        cut: Cut,
        band: Band,
        is_forgiving: bool,
    ) -> Option<Attempted> {
        let (before, slip_before) = (self.wind, self.slip);
        let reached = before + turn.degrees;
        self.wind = reached.clamp(0.0, HIGHEST);
        self.overwound += (reached - HIGHEST).max(0.0);
        self.carry(reached - self.wind, turn);
        self.keep_time(turn, band);

        if let Some(swing) = self.leaving {
            let stopped = turn.speed() > -FLICK_SPEED / 4.0;
            return (reached <= 0.0 || stopped).then(|| self.release(swing));
        }
        self.stroke.follow(reached, turn.speed(), turn.elapsed, cut);
        let mark = self.stroke.mark();
        if self.stroke.is_swing && before > mark && reached <= mark && mark > JITTER {
            match self.judge(turn.time_for(reached - mark), is_forgiving) {
                Ok(swing) if reached > 0.0 => self.leaving = Some(swing),
                Ok(swing) => return Some(self.release(swing)),
                Err(dud) => return Some(self.start_again(dud)),
            }
            return None;
        }
        let flicked = slip_before > -FLICK_TRAVEL && turn.speed() < -FLICK_SPEED;
        if flicked && reached < 0.0 && self.slip <= -FLICK_TRAVEL {
            return Some(Err(Dud::Unwound));
        }
        self.hold(band).map(Err)
    }

    /// Shows a turn that winds nothing.
    pub fn idle(&mut self, turn: CrankTurn) {
        self.carry(turn.degrees, turn);
    }

    /// Drops the wind-back. The arm is seen to sink.
    pub fn lower(&mut self) {
        let slip = within_half_a_turn(self.wind + self.slip);
        *self = Self { slip, stillness: self.stillness, ..Self::RESTING };
    }

    pub fn stage(&self) -> ArmStage {
        match self.stroke.is_swing {
            _ if self.wind <= REST_PLAY => ArmStage::Resting,
            true => ArmStage::Swinging,
            false => ArmStage::Winding,
        }
    }

    pub fn angle(&self) -> Degrees {
        let at_rest = self.wind <= REST_PLAY && self.slip.abs() <= REST_PLAY;
        if at_rest { 0.0 } else { within_half_a_turn(self.wind + self.slip) }
    }

    pub fn wind_back(&self) -> Degrees {
        match self.stage() {
            ArmStage::Resting => 0.0,
            ArmStage::Winding => self.wind,
            ArmStage::Swinging => self.stroke.wind_back,
        }
    }

    pub fn sway_age(&self) -> Option<FineMillis> {
        self.leaving.map(|swing| swing.beat).or(self.sway_age)
    }

    fn carry(&mut self, past_the_end: Degrees, turn: CrankTurn) {
        if past_the_end.abs() > JITTER / 10.0 {
            self.slip = within_half_a_turn(self.slip + past_the_end);
        } else {
            let settled = SETTLING_SPEED * 0.001 * turn.elapsed as f32 + turn.degrees.abs();
            self.slip -= self.slip.clamp(-settled, settled);
        }
    }

    fn keep_time(&mut self, turn: CrankTurn, band: Band) {
        self.raised_for = match self.stage() {
            ArmStage::Resting if !self.stroke.is_swing && self.sway_age.is_none() => 0,
            _ if self.raised_for == 0 => turn.elapsed.min(ORDINARY_FRAME),
            _ => self.raised_for.saturating_add(turn.elapsed),
        };
        let lift = NEAR_THE_BAND * band.middle() * FULL_WIND;
        let has_stopped = self.stroke.is_swing || self.stillness.has_lasted(HOLD);
        self.sway_age = match self.sway_age {
            Some(time) => Some(time + turn.elapsed as f32),
            None if turn.degrees > 0.0 && self.wind >= lift => {
                Some(turn.time_for(self.wind - lift))
            }
            None => (has_stopped && self.wind >= LEAST_WIND).then_some(0.0),
        };
        self.held = if self.stillness.has_lasted(HOLD) {
            (self.wind, 0)
        } else {
            (self.held.0, self.held.1.saturating_add(turn.elapsed))
        };
    }

    /// Decides between a throw and a dud. The stroke passed its mark `ago` milliseconds before now.
    fn judge(&self, ago: FineMillis, is_forgiving: bool) -> Attempted {
        let CrankStroke { wind_back, cut, .. } = self.stroke;
        let beat = self.sway_age.map_or(0.0, |age| age - ago);
        if wind_back < LEAST_WIND {
            Err(Dud::BarelyWound)
        } else if self.raised_for < SHORTEST_THROW {
            Err(Dud::Knock)
        } else if !(is_forgiving || self.stroke.is_fast_enough()) {
            Err(Dud::TooSlow)
        } else {
            Ok(Swing { wind_back, beat, tilt: self.stroke.tilt(), cut })
        }
    }

    /// A frame in which nothing is thrown.
    fn hold(&mut self, band: Band) -> Option<Dud> {
        if self.overwound > 360.0 - HIGHEST && self.stillness.has_lasted(SPIN_PATIENCE) {
            self.lower();
            return Some(Dud::Spun);
        }
        if self.wind < LEAST_WIND && self.stillness.has_lasted(NUDGE_PATIENCE) {
            self.lower();
        }
        if !self.stroke.is_over(self.wind) {
            return None;
        }
        // A quick correction that ends in the band or above it is not a failed flick.
        let stopped_short = self.stroke.peak_speed > FLICK_SPEED
            && self.stroke.wind_back - self.wind > FLICK_TRAVEL
            && self.wind < band.low * FULL_WIND;
        let (held_at, held_ago) = self.held;
        let cocked = held_ago <= COCK.1 && (0.0..=COCK.0).contains(&(self.wind - held_at));
        self.stroke = CrankStroke::from(self.wind, if cocked { held_at } else { self.wind });
        let let_down = self.wind < LEAST_WIND - JITTER && self.sway_age.take().is_some();
        if self.wind <= REST_PLAY {
            self.overwound = 0.0;
        }
        if stopped_short { Some(Dud::StoppedShort) } else { let_down.then_some(Dud::TooSlow) }
    }

    fn release(&mut self, swing: Swing) -> Attempted {
        self.lower();
        Ok(swing)
    }

    /// The arm goes on following the crank from where it is.
    fn start_again(&mut self, dud: Dud) -> Attempted {
        *self = Self { wind: self.wind, slip: self.slip, ..Self::RESTING };
        Err(dud)
    }
}

fn within_half_a_turn(angle: Degrees) -> Degrees {
    if angle.abs() <= 180.0 { angle } else { angle - 360.0 * math::round(angle / 360.0) as f32 }
}
