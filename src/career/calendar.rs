//! The score and the medal of each day's first run at the daily, and the streaks that they make.

use heapless::Vec;

use super::bests::Best;
use crate::base::stored;
use crate::challenge::{Day, Medal};

/// Nearly three years. Older days still count toward the daily's overall best.
const MOST_DAYS: usize = 1000;

/// In the order of the days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar(Vec<(Day, Best), MOST_DAYS>);

impl Calendar {
    pub const EMPTY: Self = Self(Vec::new());

    /// `None` until that day's first baton is thrown.
    pub fn on(&self, day: Day) -> Option<Best> {
        self.place_of(day).ok().map(|place| self.0[place].1)
    }

    /// The first day played and the last, which is after today if the clock has been set back.
    pub fn span(&self) -> Option<(Day, Day)> {
        Some((self.0.first()?.0, self.0.last()?.0))
    }

    pub fn played(&self) -> u16 {
        self.0.len() as u16
    }

    pub fn days_with(&self, medal: Medal) -> u16 {
        self.0.iter().filter(|(_, best)| best.medal == Some(medal)).count() as u16
    }

    /// The days played in a row, up to today, or to yesterday while today's is still to play.
    pub fn streak(&self, today: Day) -> u16 {
        let yesterday = Day(today.0.wrapping_sub(1));
        let Ok(last) = self.place_of(today).or_else(|_| self.place_of(yesterday)) else { return 0 };
        1 + self.0[..=last].windows(2).rev().take_while(|it| follows(&it[0], &it[1])).count() as u16
    }

    pub fn longest_streak(&self) -> u16 {
        self.0.chunk_by(follows).map(<[_]>::len).max().unwrap_or(0) as u16
    }

    pub(super) fn keep(&mut self, day: Day, earned: Best) {
        match self.place_of(day) {
            Ok(place) => self.0[place].1.improve(earned),
            Err(mut place) => {
                if self.0.is_full() {
                    self.0.remove(0);
                    place = place.saturating_sub(1);
                }
                _ = self.0.insert(place, (day, earned));
            }
        }
    }

    fn place_of(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |(day, _)| *day)
    }

    /// Earlier saves kept the days in the order of play. The library's sorts need too much stack.
    pub(super) fn put_in_order(&mut self) {
        for next in 1..self.0.len() {
            let day = self.0[next].0;
            let place = self.0[..next].partition_point(|(earlier, _)| *earlier <= day);
            (place..next).rev().for_each(|at| self.0.swap(at, at + 1));
        }
    }
}

fn follows((earlier, _): &(Day, Best), (later, _): &(Day, Best)) -> bool {
    later.0.wrapping_sub(earlier.0) == 1
}

stored!(struct Calendar(days));

#[cfg(test)]
mod tests {
    use super::*;

    const NOUGHT: Best = Best { score: 0, medal: None };

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_whatever_the_order_of_play() {
        let mut calendar = Calendar::EMPTY;
        [21, 10, 12, 20, 11].into_iter().for_each(|day| calendar.keep(Day(day), NOUGHT));
        let streaks = [0, 10, 12, 13, 14, 21, 22, 23].map(|day| calendar.streak(Day(day)));
        assert_eq!(streaks, [0, 1, 3, 3, 0, 2, 2, 0]);
        assert_eq!((calendar.longest_streak(), calendar.played()), (3, 5));

        let mut as_played = Calendar([21, 10, 12, 20, 11].map(|it| (Day(it), NOUGHT)).into());
        as_played.put_in_order();
        assert_eq!(as_played, calendar);
    }

    #[test]
    fn a_full_calendar_forgets_its_oldest_day_and_never_the_one_just_played() {
        let mut calendar = Calendar::EMPTY;
        (5..MOST_DAYS as u16 + 6).chain([0]).for_each(|day| calendar.keep(Day(day), NOUGHT));
        assert_eq!(
            [0, 5, 6, 7].map(|it| calendar.on(Day(it)).is_some()),
            [true, false, false, true]
        );
    }
}
