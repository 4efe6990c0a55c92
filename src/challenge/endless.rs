//! Endless: rounds that get harder, for as long as the batons last.

use super::twist::{Deal, Gauntlet, Haul, RoundClose, Twist};
use crate::base::random::Random;
use crate::base::space::Metres;
use crate::base::stored;
use crate::world::ground::Ground;
use crate::world::pieces::BATONS;

const FIRST_BATONS: u8 = 6;
const MOST_BATONS: u8 = 8;
/// The rounds between one choice and the next.
const A_LEG: u8 = 3;
const A_KUBB: u16 = 10;
/// The throwing line starts well forward, and each round takes it a step back.
const FIRST_LINE: Metres = 2.0;
const A_STEP: Metres = 0.3;
const LAST_LINE: Metres = -2.0;
/// The hits in a row that earn a baton in the first leg. Each leg asks one more.
const FIRST_STREAK: u8 = 3;
const LONGEST_STREAK: u8 = 8;
/// What a miss costs in each leg. Without the rise a good player earns batons as fast as they go.
const MISS_COSTS: [u8; 6] = [1, 1, 1, 2, 4, MOST_BATONS];

/// One of the two twists on offer, and what comes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bargain {
    pub twist: Twist,
    /// What its points are multiplied by.
    pub worth: u8,
    pub batons: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessRun {
    seed: u32,
    round: u8,
    twist: Twist,
    worth: u8,
    batons: u8,
    /// Hits since the last miss, or the last baton that a streak earned.
    streak: u8,
    score: u16,
    is_choosing: bool,
}

impl EndlessRun {
    /// Its name in the log and for `--open`.
    pub const ID: &str = "endless";

    pub const fn new(seed: u32) -> Self {
        Self {
            seed,
            round: 0,
            twist: Twist::PLAIN,
            worth: 1,
            batons: FIRST_BATONS,
            streak: 0,
            score: 0,
            is_choosing: false,
        }
    }

    /// Counted from 1.
    pub const fn round(&self) -> u8 {
        self.round.saturating_add(1)
    }

    pub const fn opens_a_leg(&self) -> bool {
        self.round.is_multiple_of(A_LEG)
    }

    pub const fn score(&self) -> u16 {
        self.score
    }

    pub const fn batons(&self) -> u8 {
        self.batons
    }

    pub const fn worth(&self) -> u8 {
        self.worth
    }

    /// The hits in a row so far, and how many earn a baton.
    pub fn streak(&self) -> (u8, u8) {
        (self.streak, (FIRST_STREAK + self.leg()).min(LONGEST_STREAK))
    }

    /// In batons.
    pub fn miss_cost(&self) -> u8 {
        MISS_COSTS[usize::from(self.leg()).min(MISS_COSTS.len() - 1)]
    }

    /// Between two legs: a gentle twist that comes with a baton, and a hard one that pays more.
    pub fn bargains(&self) -> Option<[Bargain; 2]> {
        let random = &mut Random::new(self.deal().seed);
        let mut draw = |is_gentle: bool| {
            let fits = |twist: &Twist| *twist != self.twist && (twist.grade() == 1) == is_gentle;
            let mut twists = Twist::all().filter(fits);
            twists.nth(random.below(twists.clone().count() as u32) as usize).map(|twist| Bargain {
                twist,
                worth: twist.grade(),
                batons: is_gentle.into(),
            })
        };
        self.is_choosing.then(|| Some([draw(true)?, draw(false)?]))?
    }

    pub fn take(&mut self, Bargain { twist, worth, batons }: Bargain) {
        (self.twist, self.worth, self.is_choosing) = (twist, worth, false);
        self.batons = (self.batons + batons).min(MOST_BATONS);
    }

    pub const fn give_up(&mut self) {
        (self.batons, self.is_choosing) = (0, false);
    }

    const fn leg(&self) -> u8 {
        self.round / A_LEG
    }
}

impl Gauntlet for EndlessRun {
    fn deal(&self) -> Deal {
        let (leg, mut random) = (self.leg(), Random::new(self.seed));
        let ground = random.below(Ground::ALL.len() as u32) as usize + 3 * usize::from(leg);
        Deal {
            twist: self.twist,
            ground: Ground::ALL[ground % Ground::ALL.len()],
            seed: Random::new(random.bits().wrapping_add(self.round.into())).bits(),
            berths: (2 + self.round / 5).min(4),
            // A kubb that cannot be reached must not take every baton, so the round moves on.
            batons: BATONS as u8,
            line: (FIRST_LINE - A_STEP * f32::from(self.round)).max(LAST_LINE),
            breeze: leg.saturating_sub(2).min(4) * 2,
        }
    }

    fn count(&mut self, haul: Haul) {
        let points = u16::from(haul.counts()) * u16::from(self.worth) * A_KUBB;
        self.score = self.score.saturating_add(points);
        if haul.kubbs == 0 || haul.close == Some(RoundClose::Spoilt) {
            (self.batons, self.streak) = (self.batons.saturating_sub(self.miss_cost()), 0);
        } else {
            self.streak = (self.streak + 1) % self.streak().1;
            let earned = u8::from(haul.kubbs > 1) + u8::from(self.streak == 0);
            self.batons = (self.batons + earned).min(MOST_BATONS);
        }
        if haul.close.is_some() && !self.is_over() {
            self.round = self.round.saturating_add(1);
            self.is_choosing = self.opens_a_leg();
        }
    }

    fn is_over(&self) -> bool {
        self.batons == 0
    }
}

stored!(struct EndlessRun {
    0: seed,
    1: round,
    2: twist,
    3: worth in 1..=9,
    4: batons in 1..=MOST_BATONS,
    5: streak in 0..u8::MAX,
    6: score,
    7: is_choosing,
});

#[cfg(test)]
mod tests {
    use super::*;

    const CLEARED: Option<RoundClose> = Some(RoundClose::Cleared { spare: 0 });

    fn after(run: &mut EndlessRun, kubbs: u8, close: Option<RoundClose>) -> (u8, u16) {
        run.count(Haul { kubbs, by_knack: 0, close });
        (run.batons(), run.score())
    }

    #[test]
    fn a_miss_costs_a_baton_and_a_double_or_a_streak_earns_one() {
        let run = &mut EndlessRun::new(0);
        let batons = [0, 0, 1, 1, 1, 2, 0, 1, 1].map(|kubbs| after(run, kubbs, None).0);
        assert_eq!(batons, [5, 4, 4, 4, 5, 6, 5, 5, 5]);
        assert_eq!(after(run, 1, Some(RoundClose::Spoilt)), (4, 80));
        (0..4).for_each(|_| _ = after(run, 0, None));
        assert!(run.is_over() && run.bargains().is_none());
    }

    #[test]
    fn a_miss_costs_more_from_round_10_and_every_baton_from_round_16() {
        let left = [9, 10, 13, 16, 200].map(|round: u8| {
            after(&mut EndlessRun { round: round - 1, batons: 8, ..EndlessRun::new(0) }, 0, None).0
        });
        assert_eq!(left, [7, 6, 4, 0, 0]);
    }

    #[test]
    fn each_leg_ends_in_a_choice_between_a_baton_and_points_and_no_round_is_easier() {
        for seed in 0..20 {
            let run = &mut EndlessRun::new(seed);
            for round in 1..300 {
                let before = run.deal();
                after(run, 1, CLEARED);
                let now = run.deal();
                assert!(now.line <= before.line && now.breeze >= before.breeze);
                assert!(now.berths >= before.berths);
                assert_eq!(run.bargains().is_some(), round % 3 == 0 || round > 255);
                if let Some(both @ [gentle, hard]) = run.bargains() {
                    assert!(gentle.batons > hard.batons && hard.worth > gentle.worth);
                    assert!(gentle.twist != before.twist && hard.twist != before.twist);
                    run.take(both[round % 2]);
                }
            }
        }
    }
}
