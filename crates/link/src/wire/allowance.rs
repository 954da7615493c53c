//! How fast messages may come.

use std::time::Duration;

/// Lets a burst through, and after it one message for each interval that passes.
#[derive(Clone, Debug)]
pub struct Allowance {
    interval: Duration,
    burst: u32,
    /// The time at which all that has come will have been paid for.
    paid_at: Duration,
}

impl Allowance {
    /// For frames of any kind. After a long hold-up, those that waited all come together.
    pub const FRAMES: Self = Self::new(Duration::from_millis(20), 200);
    /// For the phrases that come.
    pub const PHRASES_HEARD: Self = Self::new(Duration::from_secs(1), 12);
    /// For the phrases that a player says. It is well inside what the other end allows.
    pub const PHRASES_SAID: Self = Self::new(Duration::from_secs(3), 3);

    const fn new(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, paid_at: Duration::ZERO }
    }

    /// Counts a message at the time `now`, if there is room for it.
    pub fn admits(&mut self, now: Duration) -> bool {
        let paid_at = self.paid_at.max(now) + self.interval;
        let is_admitted = paid_at <= now + self.interval * self.burst;
        if is_admitted {
            self.paid_at = paid_at;
        }
        is_admitted
    }
}
