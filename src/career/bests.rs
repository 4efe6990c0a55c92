//! The best score and the medal won at each challenge, and at each day's.

use heapless::{String, Vec};

use crate::base::stored;
use crate::challenge::{Challenge, Day, Medal};

const MOST_CHALLENGES: usize = 160;
const LONGEST_ID: usize = 24;
/// Nearly three years of dailies. Older ones still count toward the daily's overall best.
const MOST_DAYS: usize = 1000;

/// The medal is kept beside the score, so that it stays won when a challenge is retuned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: u8,
    pub medal: Option<Medal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests {
    by_id: Vec<(String<LONGEST_ID>, Best), MOST_CHALLENGES>,
    /// In the order of play, which is not the calendar's if the clock has been set back.
    by_day: Vec<(Day, Best), MOST_DAYS>,
}

impl Bests {
    pub const NONE: Self = Self { by_id: Vec::new(), by_day: Vec::new() };

    /// The best score. For the daily, that is the best on `day`.
    pub fn of(&self, challenge: &Challenge, day: Day) -> Option<u8> {
        self.find(challenge, day).map(|best| best.score)
    }

    pub fn medal(&self, challenge: &Challenge, day: Day) -> Option<Medal> {
        self.find(challenge, day).and_then(|best| best.medal.max(challenge.medal(best.score)))
    }

    /// Each challenge's id, with its best on any day.
    pub fn all(&self) -> impl Iterator<Item = (&str, Best)> {
        self.by_id.iter().map(|(id, best)| (id.as_str(), *best))
    }

    /// Keeps a score, and its medal, if they are the best so far.
    pub fn note(&mut self, challenge: &Challenge, day: Day, score: u8) {
        let earned = Best { score, medal: challenge.medal(score) };
        self.keep(challenge.id, challenge.is_daily().then_some(day), earned);
    }

    pub fn keep(&mut self, id: &str, day: Option<Day>, earned: Best) {
        improve(&mut self.by_id, crate::base::text!("{id}"), earned);
        if let Some(day) = day {
            improve(&mut self.by_day, day, earned);
        }
    }

    fn find(&self, challenge: &Challenge, day: Day) -> Option<Best> {
        if challenge.is_daily() {
            self.by_day.iter().rfind(|(played, _)| *played == day).map(|(_, best)| *best)
        } else {
            self.all().find(|(id, _)| *id == challenge.id).map(|(_, best)| best)
        }
    }
}

fn improve<K: PartialEq, const N: usize>(bests: &mut Vec<(K, Best), N>, key: K, earned: Best) {
    if let Some((_, best)) = bests.iter_mut().find(|(known, _)| *known == key) {
        *best = Best { score: best.score.max(earned.score), medal: best.medal.max(earned.medal) };
        return;
    }
    if bests.is_full() {
        bests.remove(0);
    }
    _ = bests.push((key, earned));
}

stored!(struct Best { 0: score, 1: medal });
stored!(struct Bests { 0: by_id, 1: by_day });

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Day = Day(9497);

    fn named(id: &str) -> &'static Challenge {
        Challenge::with_id(id).unwrap()
    }

    #[test]
    fn every_challenge_has_room() {
        assert!(Challenge::ALL.len() <= MOST_CHALLENGES);
        assert!(Challenge::ALL.iter().all(|challenge| challenge.id.len() <= LONGEST_ID));
    }

    #[test]
    fn bests_only_rise() {
        let mut bests = Bests::NONE;
        for challenge in Challenge::ALL {
            [7, 9, 3].into_iter().for_each(|score| bests.note(challenge, DAY, score));
            assert_eq!(bests.of(challenge, DAY), Some(9));
        }
        assert_eq!(bests.of(named("aisle"), Day(0)), Some(9));
    }

    #[test]
    fn a_clock_set_back_loses_no_daily() {
        let (mut bests, daily) = (Bests::NONE, named("daily"));
        bests.note(daily, DAY, 9);
        bests.note(daily, Day(DAY.0 - 1), 2);
        let around = [DAY.0 - 1, DAY.0, DAY.0 + 1].map(|day| bests.of(daily, Day(day)));
        assert_eq!(around, [Some(2), Some(9), None]);
    }

    #[test]
    fn a_medal_outlasts_the_score_that_won_it_and_the_oldest_day() {
        let (mut bests, gold) = (Bests::NONE, Best { score: 1, medal: Some(Medal::Gold) });
        bests.keep("aisle", None, gold);
        bests.note(named("aisle"), DAY, 2);
        assert_eq!(bests.medal(named("aisle"), DAY), Some(Medal::Gold));
        bests.keep("daily", Some(DAY), gold);
        (0..MOST_DAYS as u16).for_each(|day| bests.note(named("daily"), Day(day), 0));
        assert_eq!(bests.all().last(), Some(("daily", gold)));
    }
}
