//! A model of the person at the crank. Its figures are assumptions, not measurements.

use super::aim::{Aim, band};
use super::arm::{Arm, Grip};
use super::motion::{Control, Gesture, Motion};
use super::release::{Difficulty, Throw};
use super::swing::FULL_WIND;
use super::tempo::Tempo;
use crate::base::random::Random;
use crate::base::space::{Degrees, Offset, Radians, Seconds};
use crate::base::stored;
use crate::physics::Cut;
use crate::world::pieces::Kind;

/// From the top to the bottom, in the middle of what the lesson teaches.
const SWING_TIME: Seconds = 0.32;
/// What the arm's fit makes of a swing of [`SWING_TIME`].
const FITTED_SWING_TIME: Seconds = 0.262;
/// How much of the drift in tempo carries over to the next swing, and the fresh share that keeps
/// its deviation at 1.
const DRIFT_KEPT: f32 = 0.96;
const DRIFT_FRESH: f32 = 0.28;
/// The parts of a hand's tempo spread that are drift and scatter. Their squares add up to 1.
const DRIFT_SHARE: f32 = 0.436;
const SCATTER_SHARE: f32 = 0.9;

/// A hand's errors, as standard deviations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub wind_back: Degrees,
    /// As a share of the swing's time.
    pub tempo: f32,
    /// In placing the aim point, as seen from the throwing line. A pixel is about 0.0014.
    pub aim: Radians,
    /// The share of cranked swings that have a hitch.
    pub hitches: f32,
}

impl Hand {
    pub const NOVICE: Self = Self { wind_back: 6.0, tempo: 0.2, aim: 0.0028, hitches: 0.04 };
    pub const PRACTISED: Self = Self { wind_back: 3.0, tempo: 0.1, aim: 0.0021, hitches: 0.01 };
    pub const EXPERT: Self = Self { wind_back: 1.5, tempo: 0.05, aim: 0.0014, hitches: 0.0 };
    /// Only the sensor and the frame rate disturb its throws.
    pub const FLAWLESS: Self = Self { wind_back: 0.0, tempo: 0.0, aim: 0.0, hitches: 0.0 };

    /// This hand with its deviations multiplied.
    pub const fn scaled(self, factor: f32) -> Self {
        let Self { wind_back, tempo, aim, hitches } = self;
        Self { wind_back: wind_back * factor, tempo: tempo * factor, aim: aim * factor, hitches }
    }
}

/// What a model player carries from one throw to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thrower {
    random: Random,
    drift: f32,
}

impl Thrower {
    /// The tempo that its swings settle to.
    pub const TEMPO: Tempo = Tempo::settled(FITTED_SWING_TIME);
    /// The time between frames in a swing.
    pub const FRAME_MS: u32 = 20;

    pub const fn new(seed: u32) -> Self {
        Self { random: Random::new(seed), drift: 0.0 }
    }

    /// Where this hand puts the aim point when it means `aim`.
    pub fn sight(&mut self, hand: &Hand, aim: &Aim) -> Aim {
        let line = aim.to - aim.from;
        let across = Offset::new(line.y, -line.x) * self.random.normal();
        // The ground is foreshortened, so a pixel up the screen is longer than one across it.
        let along = line * (3.0 * self.random.normal());
        Aim { to: aim.to + (across + along) * hand.aim, ..*aim }
    }

    /// One attempt to throw with this power, from 0 to 1.
    pub fn motion(&mut self, hand: &Hand, power: f32, cut: Cut, control: Control) -> Motion {
        let random = &mut self.random;
        self.drift = self.drift * DRIFT_KEPT + random.normal() * DRIFT_FRESH;
        let error = hand.tempo * (self.drift * DRIFT_SHARE + random.normal() * SCATTER_SHARE);
        let slowness = error.clamp(-1.0, 1.0);
        let wind_back = power * FULL_WIND + hand.wind_back * random.normal();
        let hitch = random.between(4.0, 12.0);
        let gesture = Gesture {
            wind_back,
            slowness,
            swing_time: SWING_TIME * (2.0 + slowness) / (2.0 - slowness),
            hitch: if random.between(0.0, 1.0) < hand.hitches { hitch } else { 0.0 },
            cut,
        };
        Motion::new(gesture, control, random.bits())
    }

    /// Sights and swings through an [`Arm`] at the default difficulty, with no game around it.
    /// `None` if the swing was too feeble to throw.
    pub fn throw(
        &mut self,
        hand: &Hand,
        aim: &Aim,
        (kind, cut): (Kind, Cut),
        control: Control,
        tempo: &mut Tempo,
    ) -> Option<Throw> {
        let aim = self.sight(hand, aim);
        let mut motion = self.motion(hand, band(&aim, kind).middle(), cut, control);
        let (mut arm, mut now_ms) = (Arm::new(), 0);
        while let Some(input) = motion.next(Self::FRAME_MS) {
            now_ms += Self::FRAME_MS;
            if let Some(swing) = arm.update(&input, now_ms, Grip::STANDARD) {
                return Some(Throw::new(&aim, kind, &swing, tempo, Difficulty::Normal));
            }
        }
        None
    }
}

stored!(struct Thrower { 0: random, 1: drift in -40.0..=40.0 });
