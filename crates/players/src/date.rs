//! Days of the calendar, and the moments that put stored things in order.

use std::time::{SystemTime, UNIX_EPOCH};

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year.
    pub year: u32,
    /// The month, from 1.
    pub month: u32,
    /// The day of the month, from 1.
    pub day: u32,
}

impl Date {
    /// The date that a number such as `20131224` stands for.
    pub const fn from_number(number: u32) -> Self {
        Self { year: number / 10_000, month: number / 100 % 100, day: number % 100 }
    }

    /// It as a number such as `20131224`.
    pub const fn number(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// Whether the calendar has it.
    pub fn exists(self) -> bool {
        let Self { year, month, day } = self;
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + u32::from(is_leap),
            _ => return false,
        };
        (1..=9999).contains(&year) && (1..=days).contains(&day)
    }

    /// How many days it lies after the start of the calendar.
    pub fn day_count(self) -> u32 {
        // With years that begin in March, a leap day comes last.
        let months = (self.year * 12 + self.month).saturating_sub(3);
        let (year, month) = (months / 12, months % 12);
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }

    /// The date of a PDN tag such as `2013.12.24`, if it is a whole one.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let mut parts = tag.split('.').map(|part| part.parse().ok());
        let date = Self { year: parts.next()??, month: parts.next()??, day: parts.next()?? };
        date.exists().then_some(date)
    }

    /// The year, the month and the day, with a separator between them.
    pub fn written(self, separator: char) -> String {
        let Self { year, month, day } = self;
        format!("{year}{separator}{month:02}{separator}{day:02}")
    }
}

/// A moment as the milliseconds since 1970.
pub(crate) fn milliseconds(moment: SystemTime) -> i64 {
    moment.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// The present moment, in the same form.
pub(crate) fn now() -> i64 {
    milliseconds(SystemTime::now())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_the_calendar_counts_one_more_than_the_last() {
        let dates = (18_991_201..21_010_301).map(Date::from_number).filter(|date| date.exists());
        let counts: Vec<_> = dates.map(Date::day_count).collect();
        assert!(counts.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
}
