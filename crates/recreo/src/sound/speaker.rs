//! Plays sounds from a thread of its own, since a sound card can be slow to open.

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use screens::shell::Sound;

use super::card::Card;

/// The first and the longest wait after a failure to open the card. Each wait doubles, since ALSA
/// complains aloud at every attempt.
const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// The card is given back after this much quiet, because an open one keeps the processor awake.
/// It outlasts the longest tune.
const QUIET: Duration = Duration::from_secs(4);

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

/// Plays until the program ends. A sound that finds no card is dropped, never played late.
fn perform(cues: &Receiver<Cue>) {
    let mut attempts = Attempts::default();
    let mut next = cues.recv().ok();
    while let Some(cue) = next {
        let unplayed = match attempts.make(Card::open, Instant::now) {
            Some(card) => play_until_quiet(&card, cue, cues),
            None => None,
        };
        next = unplayed.or_else(|| cues.recv().ok());
    }
}

/// Plays until no sound has come for a while. If the card fails first, this gives back the sound
/// that it could not play.
fn play_until_quiet(card: &Card, mut cue: Cue, cues: &Receiver<Cue>) -> Option<Cue> {
    loop {
        let (sound, delay) = cue;
        card.play(sound, delay);
        cue = cues.recv_timeout(delay + QUIET).ok()?;
        if card.has_failed() {
            return Some(cue);
        }
    }
}

/// Spaces out the attempts to open a card that is not there.
#[derive(Default)]
struct Attempts {
    /// When the latest failed, if it did, and how long to wait from then.
    failure: Option<(Instant, Duration)>,
}

impl Attempts {
    /// Tries to open, unless a failure is too recent.
    fn make<C>(
        &mut self,
        open: impl FnOnce() -> Option<C>,
        now: impl Fn() -> Instant,
    ) -> Option<C> {
        if self.failure.is_some_and(|(failed, wait)| now() < failed + wait) {
            return None;
        }
        let card = open();
        let wait = self.failure.map_or(FIRST_WAIT, |(_, wait)| (2 * wait).min(LONGEST_WAIT));
        self.failure = card.is_none().then(|| (now(), wait));
        card
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_card_is_tried_ever_less_often_but_never_given_up() {
        let start = Instant::now();
        let mut attempts = Attempts::default();
        let mut tried = Vec::new();
        for second in 0..45 {
            let open = || {
                tried.push(second);
                (30..42).contains(&second).then_some(())
            };
            attempts.make(open, || start + Duration::from_secs(second));
        }
        assert_eq!(
            tried,
            [0, 1, 2, 4, 8, 16, 24, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
        );
    }
}
