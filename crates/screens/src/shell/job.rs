//! Slow work, done away from the interface's thread.
//!
//! Whoever needs the result keeps a [`JobSlot`]. The window runs the [`Job`] and hands back a
//! [`Report`], with which that slot, and no other, gives up the result.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

/// What a job and its owner tell each other while it runs. Its address is the job's identity.
#[derive(Debug, Default)]
pub(crate) struct Monitor {
    /// Raised when the job should end with what it has.
    pub stop: AtomicBool,
    /// The bits of the share that is done.
    progress: AtomicU64,
}

impl Monitor {
    /// Whether the job should go on.
    pub fn is_wanted(&self) -> bool {
        !self.stop.load(Relaxed)
    }

    /// Tells the owner the share that is done, from 0 to 1.
    pub fn set_progress(&self, share: f64) {
        self.progress.store(share.to_bits(), Relaxed);
    }
}

/// Work to run on any thread.
pub struct Job {
    work: Box<dyn FnOnce(&Monitor) + Send>,
    monitor: Arc<Monitor>,
    is_play: bool,
}

/// The news that a [`Job`] has ended.
#[derive(Clone, Debug)]
pub struct Report(Arc<Monitor>);

impl Job {
    /// Marks it as the computer's turn.
    #[must_use]
    pub(crate) fn into_play(self) -> Self {
        Self { is_play: true, ..self }
    }

    /// Whether it is the computer's turn, whose report should wait until the board is still.
    pub fn is_play(&self) -> bool {
        self.is_play
    }

    /// Whether it has been told to stop.
    pub fn is_cancelled(&self) -> bool {
        !self.monitor.is_wanted()
    }

    /// Does the work.
    pub fn run(self) -> Report {
        (self.work)(&self.monitor);
        Report(self.monitor)
    }
}

impl std::fmt::Debug for Job {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Job").field("is_play", &self.is_play).finish_non_exhaustive()
    }
}

/// A job that someone waits for. Dropping it stops the job.
struct Running<T> {
    monitor: Arc<Monitor>,
    result: Receiver<T>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.monitor.stop.store(true, Relaxed);
    }
}

/// Room for one job that gives a `T`. The job ends when the slot does.
pub(crate) struct JobSlot<T>(Option<Running<T>>);

impl<T> Default for JobSlot<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> JobSlot<T> {
    /// Waits for some work in place of any other, and gives the job for the window to run.
    #[must_use]
    pub fn start(&mut self, work: impl FnOnce(&Monitor) -> T + Send + 'static) -> Job {
        let monitor = Arc::new(Monitor::default());
        let (sender, result) = mpsc::channel();
        self.0 = Some(Running { monitor: Arc::clone(&monitor), result });
        let work = move |monitor: &Monitor| {
            // Sending fails only if nobody waits any more.
            sender.send(work(monitor)).ok();
        };
        Job { work: Box::new(work), monitor, is_play: false }
    }

    /// The result, if the report is that of this slot's job.
    pub fn finish(&mut self, report: &Report) -> Option<T> {
        let running = self.0.take_if(|running| Arc::ptr_eq(&running.monitor, &report.0))?;
        running.result.try_recv().ok()
    }

    /// Stops the job and forgets it.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Makes the job answer with what it has.
    pub fn hurry(&self) {
        if let Some(running) = &self.0 {
            running.monitor.stop.store(true, Relaxed);
        }
    }

    /// Whether there is a job.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The share of the job that is done, if there is one.
    pub fn progress(&self) -> Option<f64> {
        self.0.as_ref().map(|running| f64::from_bits(running.monitor.progress.load(Relaxed)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_takes_only_the_result_of_its_latest_job() {
        let mut slot = JobSlot::default();
        let mut other = JobSlot::default();
        let replaced = slot.start(|_| 1);
        let latest = slot.start(|_| 2);
        let foreign = other.start(|_| 3);
        assert!(replaced.is_cancelled() && !latest.is_cancelled());
        assert_eq!(slot.finish(&replaced.run()), None);
        assert_eq!(slot.finish(&foreign.run()), None);
        assert_eq!(slot.finish(&latest.run()), Some(2));
        assert!(!slot.is_running());
    }

    #[test]
    fn a_job_ends_when_its_owner_goes() {
        let mut slot = JobSlot::default();
        let job = slot.start(|_| ());
        drop(slot);
        assert!(job.is_cancelled());
    }
}
