//! The engine's side of the protocol. One thread reads, so that `stop` and `ping` are heard while
//! another thinks.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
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
    thread::scope(|scope| {
        scope.spawn(move || {
            for (text, signals) in commands {
                session.answer(&Line::parse(&text), &signals);
            }
        });
        let (pending, has_quit) = listen(input, queue, &searches, &say);
        let start = Instant::now();
        let is_unheard = || output.lock().is_ok_and(|output| output.1.is_err());
        finish(&pending, || is_unheard() || has_quit && start.elapsed() > LAST_WORDS);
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
        let running = pending.iter().filter_map(|search| search.signals.upgrade());
        match line.command {
            "quit" => return (pending, true),
            "stop" => running.for_each(|signals| signals.stop.store(true, SeqCst)),
            "ponder-hit" => running.for_each(|signals| signals.hit.store(true, SeqCst)),
            "ping" if searches.load(SeqCst) > 0 => say("pong".into()),
            _ => _ = queue.send((text, signals)),
        }
    }
    (pending, false)
}

/// A search with an end of its own is let finish unless it is late, so that a script can pipe its
/// lines in.
fn finish(pending: &[Pending], is_late: impl Fn() -> bool) {
    for search in pending {
        while let Some(signals) = search.signals.upgrade() {
            if search.is_endless || is_late() {
                signals.stop.store(true, SeqCst);
                break;
            }
            drop(signals);
            thread::sleep(POLL);
        }
    }
}
