//! A model of the person at the crank. See docs/calibration.md for what its figures rest on.

mod motion;

use kubb::physics::Cut;
use kubb::probe::opponent::{Skill, Tactics};
use kubb::probe::random::Random;
use kubb::probe::throw::{Aim, Arm, Attempt, FULL_WIND, Habit, Throw};
use kubb::space::{Degrees, Offset, Radians};

use motion::Gesture;
pub use motion::{Control, HandMotion};

/// The mean and the deviation of a wind-back that has lost sight of the band, as shares of it.
const STRAY: (f32, f32) = (0.22, 0.21);
/// The share of throws before which the crank is turned to a comfortable place, and how far.
const FIDGETS: f32 = 0.2;
const FIDGET: (Degrees, Degrees) = (5.0, 50.0);
const HITCH: (Degrees, Degrees) = (4.0, 12.0);

/// A hand's errors, as standard deviations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub wind_back: Degrees,
    /// The share of wind-backs that lose sight of the band, and are mostly far too long.
    pub strays: f32,
    /// As a share of the time from the start of the sway to the flick.
    pub tempo: f32,
    /// In placing the aim point, as seen from the throwing line. A pixel is about 0.0014.
    pub aim: Radians,
    /// The share of cranked swings that have a hitch.
    pub hitches: f32,
}

impl Hand {
    /// Fitted to the recorded swings.
    pub const NOVICE: Self =
        Self { wind_back: 5.0, strays: 0.22, tempo: 0.18, aim: 0.0028, hitches: 0.02 };
    pub const PRACTISED: Self =
        Self { wind_back: 4.0, strays: 0.0, tempo: 0.1, aim: 0.0025, hitches: 0.01 };
    pub const EXPERT: Self =
        Self { wind_back: 2.0, strays: 0.0, tempo: 0.05, aim: 0.0025, hitches: 0.0 };
    /// Three times the novice's errors. It does no fine aiming, and so has no error there.
    pub const CHILD: Self = Self {
        strays: 3.0 * Self::NOVICE.strays,
        hitches: 3.0 * Self::NOVICE.hitches,
        aim: 0.0,
        ..Self::NOVICE.scaled(3.0)
    };
    /// Only the sensor and the frame rate disturb its throws.
    pub const FLAWLESS: Self =
        Self { wind_back: 0.0, strays: 0.0, tempo: 0.0, aim: 0.0, hitches: 0.0 };

    /// This hand with its deviations multiplied.
    pub const fn scaled(self, factor: f32) -> Self {
        let Self { wind_back, tempo, aim, .. } = self;
        Self { wind_back: wind_back * factor, tempo: tempo * factor, aim: aim * factor, ..self }
    }

    /// The computer player who errs about as much, and so would choose the same throws.
    pub fn skill(&self, tactics: Tactics) -> Skill {
        Skill { spread: self.tempo / Self::PRACTISED.tempo, hitches: self.hitches, tactics }
    }
}

/// The chance in a model player's throws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandMemory(Random);

impl HandMemory {
    pub const fn new(seed: u32) -> Self {
        Self(Random::new(seed))
    }

    /// Where this hand puts the aim point when it means `aim`.
    pub fn sight(&mut self, hand: &Hand, aim: &Aim) -> Aim {
        let line = aim.to - aim.from;
        let across = Offset::new(line.y, -line.x) * self.0.normal();
        // The ground is foreshortened, so a pixel up the screen is longer than one across it.
        let along = line * (3.0 * self.0.normal());
        Aim { to: aim.to + (across + along) * hand.aim, ..*aim }
    }

    /// One try at a throw with this power, from 0 to 1.
    pub fn motion(&mut self, hand: &Hand, power: f32, cut: Cut, control: Control) -> HandMotion {
        let random = &mut self.0;
        let (meant, error) = (power * FULL_WIND, random.normal());
        let mut sometimes = |share: f32, (least, most)| {
            let size = random.between(least, most);
            if random.between(0.0, 1.0) < share { size } else { 0.0 }
        };
        let (fidget, hitch) = (sometimes(FIDGETS, FIDGET), sometimes(hand.hitches, HITCH));
        let wind_back = if random.between(0.0, 1.0) < hand.strays {
            meant * (1.0 + STRAY.0 + STRAY.1 * error)
        } else {
            meant + hand.wind_back * error
        };
        let slowness = (hand.tempo * random.normal()).clamp(-0.55, 0.55);
        HandMotion::new(
            Gesture { fidget, meant, wind_back, slowness, hitch, cut },
            control,
            random.bits(),
        )
    }

    /// Sights and swings through an [`Arm`], with no game around it. `None` if nothing was thrown.
    pub fn throw(
        &mut self,
        hand: &Hand,
        meant: &Attempt,
        cut: Cut,
        control: Control,
        habit: &mut Habit,
    ) -> Option<Throw> {
        const FRAME_MS: u32 = 20;
        let attempt = Attempt { aim: self.sight(hand, &meant.aim), ..*meant };
        let mut motion = self.motion(hand, attempt.band().middle(), cut, control);
        let mut arm = Arm::new();
        std::iter::from_fn(|| motion.next(FRAME_MS))
            .zip(1..)
            .find_map(|(input, frame)| arm.update(&input, frame * FRAME_MS, &attempt, habit))
    }
}

#[cfg(test)]
mod tests {
    use kubb::physics::Loft;
    use kubb::pieces::Kind;
    use kubb::space::Spot;

    use super::*;

    fn throws(hand: Hand, control: Control) -> Vec<Throw> {
        let aim = Aim { from: Spot::zero(), to: Spot::new(0.0, 8.0), loft: Loft::Middle };
        let (attempt, mut habit) = (Attempt::plain(aim, Kind::Baton), Habit::SETTLED);
        let mut thrower = HandMemory::new(1);
        (0..1000)
            .filter_map(|_| thrower.throw(&hand, &attempt, Cut::Straight, control, &mut habit))
            .collect()
    }

    #[test]
    fn a_flawless_hand_always_throws_within_a_kubb_of_its_aim() {
        for control in [Control::Crank, Control::Docked] {
            let throws = throws(Hand::FLAWLESS, control);
            assert_eq!(throws.len(), 1000);
            let on_line = |throw: &Throw| throw.delivery.to.x.abs() < 0.03;
            assert!(throws.iter().all(|throw| on_line(throw) && throw.fault.is_none()));
        }
    }

    #[test]
    fn the_novice_nearly_always_throws_and_winds_long() {
        let throws = throws(Hand::NOVICE, Control::Crank);
        let power = throws.iter().map(|throw| throw.power).sum::<f32>() / throws.len() as f32;
        assert!(throws.len() >= 990 && power > 0.815, "{} at {power}", throws.len());
    }
}
