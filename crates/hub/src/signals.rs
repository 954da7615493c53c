//! What the thread that reads and the thread that thinks tell each other about one search.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How long a thread sleeps between looks at the [`Signals`].
pub(crate) const POLL: Duration = Duration::from_millis(1);

/// Once the input has ended, each search has this long to reach its limits. A script can then pipe
/// its lines in, and a client that crashed leaves nothing running.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// The state of one `go`.
#[derive(Default)]
pub(crate) struct Signals {
    /// The search is to end.
    pub stop: AtomicBool,
    /// The move that it was pondering on has been played.
    pub hit: AtomicBool,
    /// No more lines will come.
    pub input_ended: AtomicBool,
    /// When the search began, and how long it may outlast the input.
    began: Mutex<Option<(Instant, Duration)>>,
}

impl Signals {
    /// Notes that the search begins, and whether it has no end of its own.
    pub fn begin(&self, is_endless: bool) {
        let allowance = if is_endless { Duration::ZERO } else { LAST_WORDS };
        let mut began = self.began.lock().unwrap_or_else(PoisonError::into_inner);
        began.get_or_insert((Instant::now(), allowance));
    }

    /// Tells the search when the input ended, and stops it if it has had its time since.
    pub fn wind_up(&self, input_ended: Instant) {
        self.input_ended.store(true, SeqCst);
        let began = *self.began.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((began, allowance)) = began
            && began.max(input_ended).elapsed() >= allowance
        {
            self.stop.store(true, SeqCst);
        }
    }
}
