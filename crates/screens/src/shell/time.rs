//! Time, as a screen is told it and asks for it. No screen reads a clock.

use std::time::Duration;

use players::Date;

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
