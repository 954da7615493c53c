//! Things that happen later, back on the interface's thread.

use std::time::{Duration, Instant};

use gtk::{gio, glib};

/// Does something after a wait, unless the handle is aborted first.
pub fn after(wait: Duration, action: impl FnOnce() + 'static) -> glib::JoinHandle<()> {
    glib::spawn_future_local(async move {
        glib::timeout_future(wait).await;
        action();
    })
}

/// Runs a job on another thread, and delivers its result no sooner than `pause` from now.
pub fn work<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
    pause: Duration,
    deliver: impl FnOnce(T) + 'static,
) {
    let (due, running) = (Instant::now() + pause, gio::spawn_blocking(job));
    glib::spawn_future_local(async move {
        if let Ok(result) = running.await {
            glib::timeout_future(due.saturating_duration_since(Instant::now())).await;
            deliver(result);
        }
    });
}
