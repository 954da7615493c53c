//! Time, as a screen is told it and asks for it. No screen reads a clock.

use std::time::Duration;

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

    /// The year, the month and the day, with a separator between them.
    pub fn written(self, separator: char) -> String {
        let Self { year, month, day } = self;
        format!("{year}{separator}{month:02}{separator}{day:02}")
    }
}

/// When an event happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// The time since the window opened, on a clock that never goes back.
    pub elapsed: Duration,
    /// The local date, unless the system cannot tell it.
    pub today: Option<Date>,
}

impl Now {
    /// So long after the window opened, on no known date.
    pub const fn after(elapsed: Duration) -> Self {
        Self { elapsed, today: None }
    }
}

/// When a screen wants its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Once, so long after the latest event.
    After(Duration),
    /// At every frame.
    EveryFrame,
    /// At every frame, unless the desktop asks for no motion.
    ForDecoration,
}
