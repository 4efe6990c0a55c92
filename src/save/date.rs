//! The calendar.

use core::fmt;

use crate::base::platform::SECONDS_A_DAY;
use crate::base::stored;
use crate::base::time::CivilDate;

/// Seconds since 2000-01-01. It prints as `2026-06-19`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub u32);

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
    }
}
