//! The engine's side of the protocol. One thread reads, so that `stop` and `ping` are heard while
//! another thinks.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, PoisonError, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::session::{POLL, Session, Signals};
use crate::{Limits, Line, Player, lines};

/// After `quit`, a search has this long to end by itself.
const LAST_WORDS: Duration = Duration::from_millis(1500);

/// The reader's hold on a search. The signals are gone once it is answered.
struct Pending {
    signals: Weak<Signals>,
    /// It has no end of its own.
    is_endless: bool,
}

impl Pending {
    fn raise(&self, flag: fn(&Signals) -> &AtomicBool) {
        if let Some(signals) = self.signals.upgrade() {
            flag(&signals).store(true, SeqCst);
        }
    }
}

/// Speaks for a player until `quit` or the end of the input.
pub fn serve(
    player: impl Player,
    input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let output = Mutex::new((output, Ok(())));
    let say = |line: String| {
        let (output, status) = &mut *output.lock().unwrap_or_else(PoisonError::into_inner);
        if status.is_ok() {
            *status = output.write_all((line + "\n").as_bytes()).and_then(|()| output.flush());
        }
    };
    let searches = AtomicUsize::new(0);
    let mut session = Session::new(player, &searches, &say);
    let (queue, commands) = mpsc::channel::<(String, Arc<Signals>)>();
    let (say_finished, finished) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            for (text, signals) in commands {
                session.answer(&Line::parse(&text), &signals);
            }
            say_finished.send(()).ok();
        });
        let (pending, has_quit) = listen(input, queue, &searches, &say);
        // A search with an end of its own is let finish, so that a script can pipe its lines in.
        let start = Instant::now();
        loop {
            let is_unheard = output.lock().is_ok_and(|output| output.1.is_err());
            let is_late = is_unheard || has_quit && start.elapsed() > LAST_WORDS;
            let unwanted = pending.iter().filter(|search| is_late || search.is_endless);
            unwanted.for_each(|search| search.raise(|signals| &signals.stop));
            if finished.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
    });
    output.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

/// Acts on the lines that cannot wait, and queues the others. It gives the searches that may still
/// run, and whether `quit` came.
fn listen(
    input: impl BufRead,
    queue: mpsc::Sender<(String, Arc<Signals>)>,
    searches: &AtomicUsize,
    say: &dyn Fn(String),
) -> (Vec<Pending>, bool) {
    let (mut pending, mut is_infinite) = (Vec::<Pending>::new(), false);
    for text in lines(input) {
        let (line, signals) = (Line::parse(&text), Arc::new(Signals::default()));
        pending.retain(|search| search.signals.strong_count() > 0);
        if line.command == "go" {
            let is_endless = is_infinite || line.get("ponder").or(line.get("analyze")).is_some();
            pending.push(Pending { signals: Arc::downgrade(&signals), is_endless });
            searches.fetch_add(1, SeqCst);
        } else if line.command == "level" {
            is_infinite = Limits::read(&line).map_or(is_infinite, |limits| limits == Limits::NONE);
        }
        match line.command {
            "quit" => return (pending, true),
            "stop" => pending.iter().for_each(|search| search.raise(|signals| &signals.stop)),
            "ponder-hit" => pending.iter().for_each(|search| search.raise(|signals| &signals.hit)),
            "ping" if searches.load(SeqCst) > 0 => say("pong".into()),
            _ => _ = queue.send((text, signals)),
        }
    }
    (pending, false)
}
