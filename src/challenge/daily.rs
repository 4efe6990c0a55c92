//! The daily: three rounds of one twist on one ground, all drawn from the date.

use super::Medal;
use super::twist::{Deal, Gauntlet, Haul, RoundClose, Twist};
use crate::base::platform::SECONDS_A_DAY;
use crate::base::random::Random;
use crate::base::space::Metres;
use crate::base::stored;
use crate::base::time::CivilDate;
use crate::world::ground::Ground;

/// Each round's berths, and how far its line is in front of the baseline.
const ROUNDS: [(u8, Metres); 3] = [(2, 1.0), (3, 0.5), (3, 0.0)];
const BATONS: u8 = 5;
const A_KUBB: u8 = 2;
const A_SPARE_BATON: u8 = 1;
/// More than any twist gives, and few enough that a score has two figures.
const MOST_A_ROUND: u8 = 33;

const _: () = assert!(Twist::COUNT >= 14, "no twist may come twice in a fortnight");

/// Days since 2000-01-01, by the local date. Everyone gets the same rounds on the same date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    /// The last that the clock can give.
    pub const LAST: Self = Self::of(u32::MAX);

    /// From [`Platform::date`](crate::base::platform::Platform::date).
    pub const fn of(seconds: u32) -> Self {
        Self((seconds / SECONDS_A_DAY) as u16)
    }

    pub fn date(self) -> CivilDate {
        CivilDate::of(self.0)
    }

    /// Monday is 0.
    pub const fn weekday(self) -> u8 {
        ((self.0 % 7 + 5) % 7) as u8
    }

    /// The twists come in turn.
    pub const fn twist(self) -> Twist {
        Twist::nth((self.0 % Twist::COUNT as u16) as u8)
    }

    /// A twist moves on one ground each time that it comes round, and so visits them all.
    pub const fn ground(self) -> Ground {
        let (lap, place) = (self.0 / Twist::COUNT as u16, self.0 % Twist::COUNT as u16);
        Ground::ALL[(lap + 3 * place) as usize % Ground::ALL.len()]
    }
}

/// What a baton did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatonSign {
    Unthrown,
    Miss,
    Hit,
    /// It felled more than one, or one by the knack.
    Flourish,
    Spoilt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRun {
    day: Day,
    /// How many rounds are over.
    round: u8,
    points: [u8; ROUNDS.len()],
    signs: [[BatonSign; BATONS as usize]; ROUNDS.len()],
}

impl DailyRun {
    /// Its name in saves, in the log and for `--open`.
    pub const ID: &str = "daily";
    pub const ROUNDS: u8 = ROUNDS.len() as u8;

    pub const fn on(day: Day) -> Self {
        Self { day, round: 0, points: [0; _], signs: [[BatonSign::Unthrown; _]; _] }
    }

    pub const fn day(&self) -> Day {
        self.day
    }

    /// Counted from 1.
    pub fn round(&self) -> u8 {
        (self.round + 1).min(Self::ROUNDS)
    }

    /// It never falls.
    pub fn score(&self) -> u8 {
        self.points.iter().sum()
    }

    pub fn medal(&self) -> Option<Medal> {
        self.day.twist().medal(self.score())
    }

    /// What clearing a round with these batons to spare adds.
    pub const fn bonus(spare: u8) -> u8 {
        spare * A_SPARE_BATON
    }

    /// Each round's points and batons.
    pub fn rounds(&self) -> impl Iterator<Item = (u8, &[BatonSign])> {
        self.points.iter().zip(&self.signs).map(|(points, signs)| (*points, signs.as_slice()))
    }
}

impl Gauntlet for DailyRun {
    fn deal(&self) -> Deal {
        let (day, (berths, line)) = (self.day, ROUNDS[usize::from(self.round() - 1)]);
        let seed = Random::new(u32::from(day.0) << 8 | u32::from(self.round())).bits();
        let (twist, ground) = (day.twist(), day.ground());
        Deal { twist, ground, seed, berths, batons: BATONS, line, breeze: 0 }
    }

    fn count(&mut self, haul: Haul) {
        let round = usize::from(self.round);
        let Some(signs) = self.signs.get_mut(round) else { return };
        if let Some(next) = signs.iter_mut().find(|sign| **sign == BatonSign::Unthrown) {
            *next = match haul.counts() {
                _ if haul.close == Some(RoundClose::Spoilt) => BatonSign::Spoilt,
                0 => BatonSign::Miss,
                1 => BatonSign::Hit,
                _ => BatonSign::Flourish,
            };
        }
        let spare = if let Some(RoundClose::Cleared { spare }) = haul.close { spare } else { 0 };
        let points = self.points[round] + haul.counts() * A_KUBB + Self::bonus(spare);
        self.points[round] = points.min(MOST_A_ROUND);
        self.round += u8::from(haul.close.is_some());
    }

    fn is_over(&self) -> bool {
        self.round >= Self::ROUNDS
    }
}

stored!(struct Day(number));
stored!(enum BatonSign { 0 => Unthrown, 1 => Miss, 2 => Hit, 3 => Flourish, 4 => Spoilt });
stored!(struct DailyRun { 0: day, 1: round in 0..=DailyRun::ROUNDS, 2: points, 3: signs }
    if |run| run.points.iter().all(|&points| points <= MOST_A_ROUND));

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::challenge::puzzle::Try;

    const NEW_YEAR: Day = Day(9497);

    #[test]
    fn a_day_runs_from_midnight_to_midnight() {
        let midnight = 820_540_800;
        assert_eq!([midnight, midnight + 86_399].map(Day::of), [NEW_YEAR; 2]);
        assert_eq!(Day::of(midnight + 86_400), Day(NEW_YEAR.0 + 1));
        assert_eq!(NEW_YEAR.weekday(), 3);
    }

    #[test]
    fn no_fortnight_has_a_twist_twice_and_every_twist_visits_every_ground() {
        let days: Vec<_> = (0..=Day::LAST.0).map(|day| Day(day).twist().index()).collect();
        assert!(days.windows(14).all(|days| !days[1..].contains(&days[0])));
        let pairs = usize::from(Twist::COUNT) * Ground::ALL.len();
        let days = (NEW_YEAR.0..).take(pairs).map(Day);
        let seen: HashSet<_> = days.map(|it| (it.twist().index(), it.ground() as usize)).collect();
        assert_eq!(seen.len(), pairs);
    }

    #[test]
    fn every_round_of_ten_years_has_its_kubbs_apart_and_in_reach() {
        let mut lawn = Try::new();
        for day in (NEW_YEAR.0..).take(3653).map(Day) {
            for round in 0..DailyRun::ROUNDS {
                let deal = DailyRun { round, ..DailyRun::on(day) }.deal();
                deal.lay_out(&mut lawn);
                assert!(lawn.left().len() >= deal.berths.into(), "{deal:?}");
                for (piece, pose) in lawn.layout().placed() {
                    assert!(pose.centre.x.abs() < 2.3 && (4.0..=8.0).contains(&pose.centre.y));
                    let mut others = lawn.layout().placed().filter(|(other, _)| *other != piece);
                    assert!(others.all(|(_, it)| (it.centre - pose.centre).length() > 0.11));
                }
            }
        }
    }

    #[test]
    fn a_run_scores_kubbs_knacks_and_spare_batons_and_keeps_a_sign_for_each_baton() {
        let mut run = DailyRun::on(NEW_YEAR);
        let hauls = [
            (0, 0, None, 0),
            (2, 1, Some(RoundClose::Cleared { spare: 3 }), 9),
            (1, 0, Some(RoundClose::Spoilt), 11),
            (0, 0, Some(RoundClose::Spent), 11),
        ];
        for (kubbs, by_knack, close, score) in hauls {
            assert!(!run.is_over());
            run.count(Haul { kubbs, by_knack, close });
            assert_eq!(run.score(), score);
        }
        use BatonSign::{Flourish, Miss, Spoilt, Unthrown};
        let rounds = run.rounds().map(|(points, signs)| (points, signs[0], signs[1]));
        assert!(rounds.eq([(9, Miss, Flourish), (2, Spoilt, Unthrown), (0, Miss, Unthrown)]));
        assert!(run.is_over());
    }

    #[test]
    fn medals_rise() {
        for twist in Twist::all() {
            let scores = Medal::ALL.map(|medal| twist.score_for(medal));
            assert!(scores.is_sorted_by(|low, high| low < high), "{}", twist.name());
        }
    }
}
