//! The default sound card, which may be missing, busy or unplugged at any moment.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use screens::shell::Sound;

use super::synthesis::{RATE, samples};

/// An open card. Dropping it gives it back.
pub struct Card {
    sink: MixerDeviceSink,
    failed: Arc<AtomicBool>,
}

impl Card {
    /// Opens it, if it can be had now.
    pub fn open() -> Option<Self> {
        let failed = Arc::new(AtomicBool::new(false));
        let flag = failed.clone();
        let on_error = move |error: cpal::Error| match error.kind() {
            // The card plays on after these, with a click at worst.
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => flag.store(true, Relaxed),
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, failed })
    }

    /// Whether it has stopped playing, and must be opened again.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }

    /// Plays a sound after a delay, over any others.
    pub fn play(&self, sound: Sound, delay: Duration) {
        let buffer = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(sound));
        self.sink.mixer().add(buffer.delay(delay));
    }
}
