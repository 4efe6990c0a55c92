//! Time as the game counts it, so that the frame rate changes nothing but smoothness.

pub type Millis = u32;

/// The month and the day count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CivilDate {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl CivilDate {
    /// So many days after 2000-01-01.
    pub fn of(mut days: u16) -> Self {
        let mut date = Self { year: 2000, month: 1, day: 1 };
        while let Some(rest) = days.checked_sub(365 + u16::from(date.is_in_leap_year())) {
            (date.year, days) = (date.year + 1, rest);
        }
        while let Some(rest) = days.checked_sub(date.days_in_month().into()) {
            (date.month, days) = (date.month + 1, rest);
        }
        Self { day: days as u8 + 1, ..date }
    }

    pub const fn days_in_month(self) -> u8 {
        match self.month {
            2 => 28 + self.is_in_leap_year() as u8,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub const fn month_name(self) -> &'static str {
        const NAMES: [&str; 12] = [
            "JANUARY",
            "FEBRUARY",
            "MARCH",
            "APRIL",
            "MAY",
            "JUNE",
            "JULY",
            "AUGUST",
            "SEPTEMBER",
            "OCTOBER",
            "NOVEMBER",
            "DECEMBER",
        ];
        NAMES[self.month as usize - 1]
    }

    /// The clock ends in 2136.
    const fn is_in_leap_year(self) -> bool {
        self.year.is_multiple_of(4) && self.year != 2100
    }
}
