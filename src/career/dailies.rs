//! The latest first runs at the daily, baton by baton, and the code that tells of one.

use core::fmt::Write;

use heapless::{String, Vec};

use super::bests::{Best, Bests};
use super::bookmark::RunBookmark;
use crate::base::{stored, text};
use crate::challenge::twist::Gauntlet;
use crate::challenge::{DailyRun, Day};

/// Two pages of the calendar.
const MOST_RUNS: usize = 62;

/// Such as `1JAN26-24G-9.7.8`: the date, the score with its medal, and each round's points.
pub type DailyCode = String<24>;

#[derive(Clone, Debug, PartialEq)]
pub struct Dailies {
    /// In the order of play. Only the last can be taken up again: any other stands as it was left.
    runs: Vec<DailyRun, MOST_RUNS>,
    pub bookmark: RunBookmark,
}

impl Dailies {
    pub const NONE: Self = Self { runs: Vec::new(), bookmark: RunBookmark::UNSET };

    pub fn unfinished(&self) -> Option<&DailyRun> {
        self.runs.last().filter(|run| !run.is_over())
    }

    /// `None` for a day that was not played, or was long ago.
    pub fn on(&self, day: Day) -> Option<&DailyRun> {
        self.runs.iter().rfind(|run| run.day() == day)
    }

    /// What a day's first run earned, once no more can be added to it.
    pub fn result(&self, day: Day, bests: &Bests) -> Option<Best> {
        bests.calendar.on(day).filter(|_| self.unfinished().is_none_or(|run| run.day() != day))
    }

    /// Keeps a day's first run as it stands.
    pub fn keep(&mut self, run: &DailyRun, bests: &mut Bests) {
        let day = run.day();
        bests.keep(DailyRun::ID, Some(day), Best { score: run.score(), medal: run.medal() });
        self.runs.retain(|kept| kept.day() != day);
        if self.runs.is_full() {
            self.runs.remove(0);
        }
        _ = self.runs.push(*run);
    }

    /// It uses only the letters that a QR code packs tightly.
    #[inline(never)]
    pub fn code(&self, day: Day, Best { score, medal }: Best) -> DailyCode {
        let (date, medal) = (day.date(), medal.map_or("", |medal| &medal.name()[..1]));
        let (month, year) = (&date.month_name()[..3], date.year % 100);
        let mut code: DailyCode = text!("{}{month}{year:02}-{score}{medal}", date.day);
        let rounds = self.on(day).into_iter().flat_map(DailyRun::rounds);
        for ((points, _), mark) in rounds.zip(['-', '.', '.']) {
            _ = write!(code, "{mark}{points}");
        }
        code
    }
}

stored!(struct Dailies from (Self::NONE) { 0: runs, 1: bookmark });

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenge::twist::{Haul, RoundClose};

    #[test]
    fn an_unfinished_run_stands_once_another_day_is_begun() {
        let (mut dailies, mut bests, day) = (Dailies::NONE, Bests::NONE, Day(9496));
        let mut run = DailyRun::on(day);
        run.count(Haul { kubbs: 2, by_knack: 0, close: Some(RoundClose::Cleared { spare: 1 }) });
        dailies.keep(&run, &mut bests);
        assert_eq!((dailies.unfinished(), dailies.result(day, &bests)), (Some(&run), None));
        dailies.keep(&DailyRun::on(Day(9497)), &mut bests);
        assert_eq!(dailies.code(day, dailies.result(day, &bests).unwrap()), "31DEC25-5-5.0.0");
    }
}
