//! The daily challenge: two rounds and a surface, drawn from the date alone.

use super::Round;
use crate::base::platform::SECONDS_A_DAY;
use crate::base::random::Random;
use crate::base::stored;
use crate::rules::Options;
use crate::world::pitch::Surface;

/// With the king that makes five pieces for six batons, so no round needs a double.
const KUBBS_A_ROUND: usize = 4;
/// Each part of a round has a lane to itself, and none is behind the king.
const LANES: [f32; 4] = [-1.85, -0.95, 0.95, 1.85];
const LANE_PLAY: f32 = 0.2;

/// Days since 2000-01-01, by the local date. Everyone gets the same challenge on the same date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u16);

impl Day {
    /// From [`Platform::date`](crate::base::platform::Platform::date).
    pub const fn of(seconds: u32) -> Self {
        Self((seconds / SECONDS_A_DAY) as u16)
    }

    pub(crate) const fn weekday(self) -> &'static str {
        let names = ["SAT", "SUN", "MON", "TUE", "WED", "THU", "FRI"];
        names[self.0 as usize % names.len()]
    }

    const fn random(self, purpose: u8) -> Random {
        Random::new(Random::new((self.0 as u32) << 8 | purpose as u32).bits())
    }

    pub(super) const fn surface(self) -> Surface {
        match self.random(u8::MAX).below(4) {
            0 => Surface::Sand,
            1 => Surface::Snow,
            _ => Surface::Grass,
        }
    }

    /// A group, perhaps a base kubb, and strays. The second round's group is the looser one.
    pub(super) fn round(self, number: u8) -> Round {
        let random = &mut self.random(number);
        let mut lanes = LANES;
        for last in (1..lanes.len()).rev() {
            lanes.swap(last, random.below(last as u32 + 1) as usize);
        }
        let grouped = random.below(2) as usize + if number == 0 { 3 } else { 1 };
        let base = (random.below(2) as usize).min(KUBBS_A_ROUND - grouped);
        let mut spot = |lane: f32, deepest| {
            (lane + random.between(-LANE_PLAY, LANE_PLAY), random.between(4.2, deepest))
        };
        let round = Round::of(Options::MOST_BATONS).group(spot(lanes[0], 5.6), grouped);
        let strays = lanes[1..].iter().take(KUBBS_A_ROUND - grouped - base);
        strays.fold(round, |round, &lane| round.kubb(spot(lane, 7.0))).base(base as u8)
    }
}

stored!(struct Day(number));
