//! The calendar.

use core::fmt;

use crate::base::platform::SECONDS_A_DAY;
use crate::base::stored;

/// Seconds since 2000-01-01. It prints as `2026-06-19`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub u32);

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The clock ends in 2136.
        let leap_days = |year: u32| u32::from(year.is_multiple_of(4) && year != 2100);
        let (mut year, mut month, mut day) = (2000, 1, self.0 / SECONDS_A_DAY);
        while let Some(rest) = day.checked_sub(365 + leap_days(year)) {
            (year, day) = (year + 1, rest);
        }
        for length in [31, 28 + leap_days(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
            let Some(rest) = day.checked_sub(length) else { break };
            (month, day) = (month + 1, rest);
        }
        write!(f, "{year}-{month:02}-{:02}", day + 1)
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
    }
}
