//! Plays sounds from a thread of its own, since a sound card can be slow to open.

use std::cell::OnceCell;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use screens::Sound;

use super::synthesis::{RATE, samples};

/// The card is given back after this much quiet, because an open one keeps the processor awake.
const QUIET: Duration = Duration::from_secs(2);

/// A sound, and how long from now it should begin.
type Cue = (Sound, Duration);

/// The way to the default sound card. Nothing is opened until the first sound.
#[derive(Default)]
pub struct Speaker(OnceCell<Sender<Cue>>);

impl Speaker {
    /// Plays a sound after a delay, over any others. Having no sound card is no error.
    pub fn play(&self, sound: Sound, delay: Duration) {
        let cues = self.0.get_or_init(|| {
            let (sender, cues) = mpsc::channel();
            std::thread::Builder::new().name("sound".into()).spawn(move || perform(&cues)).ok();
            sender
        });
        cues.send((sound, delay)).ok();
    }
}

/// Ends for good if there is no card, since ALSA complains aloud at every attempt.
fn perform(cues: &Receiver<Cue>) -> Option<()> {
    loop {
        let mut cue = Ok(cues.recv().ok()?);
        let card = open()?;
        while let Ok((sound, delay)) = cue {
            card.mixer()
                .add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(sound)).delay(delay));
            cue = cues.recv_timeout(delay + QUIET);
        }
    }
}

fn open() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    // A missed buffer is a click that nobody can do anything about.
    let mut card = builder.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
    card.log_on_drop(false);
    Some(card)
}
