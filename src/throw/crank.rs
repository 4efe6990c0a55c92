//! Following the crank: telling a swing from easing off, and measuring it.

use super::swing::{ArmStage, FULL_WIND, LEAST_WIND, Pace, Swing};
use crate::base::space::{Degrees, Seconds};
use crate::physics::Cut;

/// A still crank's readings wander by less than this.
pub(super) const JITTER: Degrees = 2.5;
/// Degrees a second. Slower forward motion only takes power off.
const EASING_SPEED: f32 = 40.0;
/// How far the arm must outrun easing to be swinging.
const SWING_LEAD: Degrees = 4.0;
/// Degrees a second. A slower swing lets the arm down.
const LEAST_SPEED: f32 = 75.0;
const LONGEST_SWING: Seconds = 0.9;
/// A knock goes out and back in less time than any throw.
const SHORTEST_THROW_MS: u32 = 200;
/// A swing that gains no ground for this long is over, and the player is winding again.
const STALL_MS: u32 = 120;
/// The same for a swing that has turned back, which takes longer to recover.
const HITCH_MS: u32 = 260;
/// A nudged arm sinks back to rest after this long.
const NUDGE_MS: u32 = 1500;
const TILT_PER_DEGREE_OF_HITCH: f32 = 4.0;
const GREATEST_TILT: Degrees = 85.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CrankArm {
    angle: Degrees,
    stage: ArmStage,
    raised_ms: u32,
    /// How long the arm has been off its rest, but too low to throw.
    low_ms: u32,
    stroke: Downswing,
}

impl CrankArm {
    pub const RESTING: Self = Self {
        angle: 0.0,
        stage: ArmStage::Resting,
        raised_ms: 0,
        low_ms: 0,
        stroke: Downswing::from(0.0, Cut::Straight),
    };

    pub fn update(&mut self, turn: Degrees, elapsed_ms: u32, cut: Cut) -> Option<Swing> {
        self.angle = (self.angle + turn).min(FULL_WIND);
        if self.stage == ArmStage::Resting {
            self.angle = self.angle.max(0.0);
            if self.angle > JITTER {
                self.stage = ArmStage::Winding;
                self.stroke = Downswing::from(self.angle, cut);
            }
            return None;
        }

        self.raised_ms = self.raised_ms.saturating_add(elapsed_ms);
        self.low_ms = if self.angle < LEAST_WIND { self.low_ms + elapsed_ms } else { 0 };
        self.stroke.follow(self.angle, elapsed_ms);
        let lead = self.stroke.lead_over_easing();
        if self.stage == ArmStage::Winding {
            self.stroke.cut = cut;
            if lead > SWING_LEAD {
                self.stage = ArmStage::Swinging;
            }
        } else if self.stroke.cut != cut {
            self.stroke.cut = Cut::Straight;
        }

        if self.angle <= 0.0 {
            let meant = self.stage == ArmStage::Swinging && self.raised_ms >= SHORTEST_THROW_MS;
            let swing = self.stroke.finish().filter(|_| meant);
            *self = Self::RESTING;
            return swing;
        }
        if self.low_ms > NUDGE_MS && turn < JITTER / 4.0 {
            *self = Self::RESTING;
        } else if lead <= 0.0 && !self.stroke.is_hitching() || self.stroke.is_over() {
            self.stage = ArmStage::Winding;
            self.stroke = Downswing::from(self.angle, cut);
        }
        None
    }

    pub const fn stage(&self) -> ArmStage {
        self.stage
    }

    pub fn angle(&self) -> Degrees {
        if self.stage == ArmStage::Resting { 0.0 } else { self.angle }
    }

    pub fn wind_back(&self) -> Degrees {
        if self.stage == ArmStage::Swinging { self.stroke.top } else { self.angle() }
    }
}

/// Forward motion that may turn out to be a swing.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Downswing {
    top: Degrees,
    cut: Cut,
    age_ms: u32,
    /// The last reading that was not a repeat, and its time.
    angle: Degrees,
    angle_ms: u32,
    readings: u32,
    /// The last reading that was clearly further on than those before it, and its time.
    gained: Degrees,
    gained_ms: u32,
    lowest: Degrees,
    /// The furthest the arm has gone back from `lowest`.
    rebound: Degrees,
    hitches: Degrees,
    duration: Seconds,
}

impl Downswing {
    const fn from(top: Degrees, cut: Cut) -> Self {
        Self {
            top,
            cut,
            age_ms: 0,
            angle: top,
            angle_ms: 0,
            readings: 0,
            gained: top,
            gained_ms: 0,
            lowest: top,
            rebound: 0.0,
            hitches: 0.0,
            duration: 0.0,
        }
    }

    fn follow(&mut self, angle: Degrees, elapsed_ms: u32) {
        self.age_ms += elapsed_ms;
        // A repeat says that the sensor has no news, not that the arm has stopped.
        if angle == self.angle {
            return;
        }
        self.fit(angle);
        (self.angle, self.angle_ms) = (angle, self.age_ms);
        self.readings += 1;
        if angle < self.gained - JITTER {
            (self.gained, self.gained_ms) = (angle, self.age_ms);
        }
        if angle < self.lowest {
            self.hitches += (self.rebound - JITTER).max(0.0);
            (self.lowest, self.rebound) = (angle, 0.0);
        }
        self.rebound = self.rebound.max(angle - self.lowest);
    }

    /// Adds a reading to a least-squares line of time against u, the share of the wind-back left.
    /// Integrating by parts turns that line's slope into the integral of 6u(1 - u) over time, which
    /// needs no store of samples and gives little weight to the uncertain start and end.
    fn fit(&mut self, angle: Degrees) {
        let area = |u: f32| {
            let u = u.clamp(0.0, 1.0);
            u * u * (3.0 - 2.0 * u)
        };
        let (before, after) = (self.angle / self.top, angle / self.top);
        if before != after {
            let seconds = (self.age_ms - self.angle_ms) as f32 * 0.001;
            self.duration += seconds * (area(before) - area(after)) / (before - after);
        }
    }

    fn lead_over_easing(&self) -> Degrees {
        self.top - self.angle - EASING_SPEED * 0.001 * self.angle_ms as f32
    }

    /// Whether the arm has turned back from well into the swing. Nearer the top it is only fidgeting.
    fn is_hitching(&self) -> bool {
        (self.rebound > JITTER || self.hitches > 0.0) && self.top - self.lowest > 2.0 * SWING_LEAD
    }

    fn is_over(&self) -> bool {
        let patience = if self.is_hitching() { HITCH_MS } else { STALL_MS };
        self.angle >= self.top || self.age_ms - self.gained_ms > patience
    }

    fn finish(&self) -> Option<Swing> {
        let duration = self.duration;
        let thrown = self.top >= LEAST_WIND
            && self.readings >= 2
            && duration > 0.0
            && duration <= LONGEST_SWING.min(self.top / LEAST_SPEED);
        thrown.then_some(Swing {
            wind_back: self.top,
            pace: Pace::Cranked { duration },
            tilt: (self.hitches * TILT_PER_DEGREE_OF_HITCH).min(GREATEST_TILT),
            cut: self.cut,
        })
    }
}
