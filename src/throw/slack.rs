//! Steadying the crank where it moves something directly.

use super::crank::JITTER;
use crate::base::space::Degrees;

/// Play, as between gears: a trembling crank turns nothing, and the slowest real turn gets through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slack(Degrees);

impl Slack {
    /// The part of a reading that is left once the play is taken up.
    pub fn turn(&mut self, change: Degrees) -> Degrees {
        let moved = self.0 + change;
        self.0 = moved.clamp(-JITTER, JITTER);
        moved - self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tremor_turns_nothing_and_a_slow_turn_loses_only_the_play() {
        let mut slack = Slack::default();
        assert!([2.0, -4.0, 4.0, -2.0].repeat(50).iter().all(|&change| slack.turn(change) == 0.0));
        assert_eq!((0..80).map(|_| slack.turn(0.25)).sum::<f32>(), 20.0 - JITTER);
    }
}
