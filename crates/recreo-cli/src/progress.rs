//! A progress bar on standard error, drawn only if a terminal is watching.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 1000;

/// The bar, which goes away when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar that says what is being done.
    pub fn new(message: String) -> Self {
        let bar =
            ProgressBar::new(STEPS).with_message(message).with_finish(ProgressFinish::AndClear);
        bar.set_style(
            ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
                .unwrap_or_else(|_| bar.style()),
        );
        Self(bar)
    }

    /// Shows the share that is done, from 0 to 1.
    pub fn show(&self, share: f64) {
        self.0.set_position((share * STEPS as f64) as u64);
    }
}
