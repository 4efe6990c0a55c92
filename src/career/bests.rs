//! The best score and the medal won at each challenge, and at each day's.

use heapless::{String, Vec};

use super::calendar::Calendar;
use crate::base::stored;
use crate::challenge::{Challenge, Day, Medal};

const MOST_CHALLENGES: usize = 160;
const LONGEST_ID: usize = 24;

/// The medal is kept beside the score, so that it stays won when a challenge is retuned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: u8,
    pub medal: Option<Medal>,
}

impl Best {
    pub(super) fn improve(&mut self, earned: Self) {
        *self = Self { score: self.score.max(earned.score), medal: self.medal.max(earned.medal) };
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests {
    by_id: Vec<(String<LONGEST_ID>, Best), MOST_CHALLENGES>,
    pub calendar: Calendar,
}

impl Bests {
    pub const NONE: Self = Self { by_id: Vec::new(), calendar: Calendar::EMPTY };

    pub fn of(&self, challenge: &Challenge) -> Option<u8> {
        self.find(challenge).map(|best| best.score)
    }

    pub fn medal(&self, challenge: &Challenge) -> Option<Medal> {
        self.find(challenge).and_then(|best| best.medal.max(challenge.medal(best.score)))
    }

    /// Each challenge's id, with its best on any day.
    pub fn all(&self) -> impl Iterator<Item = (&str, Best)> {
        self.by_id.iter().map(|(id, best)| (id.as_str(), *best))
    }

    /// Keeps a score, and its medal, if they are the best so far.
    pub fn note(&mut self, challenge: &Challenge, score: u8) {
        self.keep(challenge.id, None, Best { score, medal: challenge.medal(score) });
    }

    /// Only the daily has a `day`.
    pub fn keep(&mut self, id: &str, day: Option<Day>, earned: Best) {
        if let Some(day) = day {
            self.calendar.keep(day, earned);
        }
        if let Some((_, best)) = self.by_id.iter_mut().find(|(known, _)| known == id) {
            return best.improve(earned);
        }
        if self.by_id.is_full() {
            self.by_id.remove(0);
        }
        _ = self.by_id.push((crate::base::text!("{id}"), earned));
    }

    fn find(&self, challenge: &Challenge) -> Option<Best> {
        self.all().find(|(id, _)| *id == challenge.id).map(|(_, best)| best)
    }

    fn put_in_order(&mut self) {
        self.calendar.put_in_order();
    }
}

stored!(struct Best { 0: score, 1: medal });
stored!(struct Bests { 0: by_id, 1: calendar } then (Self::put_in_order));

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
            [7, 9, 3].into_iter().for_each(|score| bests.note(challenge, score));
            assert_eq!(bests.of(challenge), Some(9));
        }
    }

    #[test]
    fn a_medal_outlasts_the_score_that_won_it_and_the_oldest_day() {
        let (mut bests, gold) = (Bests::NONE, Best { score: 1, medal: Some(Medal::Gold) });
        bests.keep("aisle", None, gold);
        bests.note(named("aisle"), 2);
        assert_eq!(bests.medal(named("aisle")), Some(Medal::Gold));
        bests.keep("daily", Some(DAY), gold);
        let nought = Best { score: 0, medal: None };
        (0..2000).for_each(|day| bests.keep("daily", Some(Day(DAY.0 + day)), nought));
        assert_eq!(bests.all().last(), Some(("daily", gold)));
    }
}
