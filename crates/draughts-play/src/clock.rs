//! The time that a game has taken.

use std::time::Duration;

/// A stopwatch that is told the time. It only ever goes forwards.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    elapsed: Duration,
    /// While it runs, the time up to which `elapsed` has been counted.
    counted_to: Option<Duration>,
}

impl Clock {
    /// A stopped clock that shows this much.
    pub fn showing(elapsed: Duration) -> Self {
        Self { elapsed, counted_to: None }
    }

    /// Counts the time up to `now`, if it is running.
    pub fn advance(&mut self, now: Duration) {
        if let Some(last) = &mut self.counted_to {
            self.elapsed = self.elapsed.saturating_add(now.saturating_sub(*last));
            *last = now;
        }
    }

    /// Starts or stops it at `now`, to which it has been advanced.
    pub fn set_running(&mut self, running: bool, now: Duration) {
        self.counted_to = running.then_some(now);
    }

    /// The time that it shows.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// How long until it shows another second, if it is running.
    pub fn next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        self.counted_to.map(|_| Duration::from_secs(1) - into_second)
    }
}
