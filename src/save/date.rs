//! The calendar.

use core::fmt;

use heapless::String;

use crate::base::platform::SECONDS_A_DAY;
use crate::base::time::CivilDate;
use crate::base::{stored, text};

/// Seconds since 2000-01-01. It prints as `2026-06-19`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub u32);

impl Date {
    /// Such as `2026-06-19 18:05`.
    pub fn with_time(self) -> String<16> {
        let minutes = self.0 % SECONDS_A_DAY / 60;
        text!("{self} {:02}:{:02}", minutes / 60, minutes % 60)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let CivilDate { year, month, day } = CivilDate::of((self.0 / SECONDS_A_DAY) as u16);
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

stored!(struct Date(seconds));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        let dates = [0, 59 * SECONDS_A_DAY, 820_540_799, 820_540_800, u32::MAX];
        assert_eq!(
            dates.map(|date| Date(date).to_string()),
            ["2000-01-01", "2000-02-29", "2025-12-31", "2026-01-01", "2136-02-07"]
        );
        assert_eq!(Date(820_540_799).with_time(), "2025-12-31 23:59");
    }
}
