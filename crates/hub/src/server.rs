//! The engine's side of the protocol. One thread reads, so that `stop` and `ping` are heard while
//! another thinks.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, PoisonError, Weak, mpsc};
use std::thread;
use std::time::Instant;

use crate::session::Session;
use crate::signals::{POLL, Signals};
use crate::{Line, Player, lines};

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
        let pending = listen(input, queue, &searches, &say);
        let input_ended = Instant::now();
        loop {
            let is_unheard = output.lock().is_ok_and(|output| output.1.is_err());
            for search in unanswered(&pending) {
                search.wind_up(input_ended);
                search.stop.fetch_or(is_unheard, SeqCst);
            }
            if finished.recv_timeout(POLL) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
    });
    output.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

/// The signals of a search are gone once it is answered.
fn unanswered(searches: &[Weak<Signals>]) -> impl Iterator<Item = Arc<Signals>> {
    searches.iter().filter_map(Weak::upgrade)
}

/// Acts on the lines that cannot wait, and queues the others, until `quit` or the end of the input.
/// It gives the searches that may still run.
fn listen(
    input: impl BufRead,
    queue: mpsc::Sender<(String, Arc<Signals>)>,
    searches: &AtomicUsize,
    say: &dyn Fn(String),
) -> Vec<Weak<Signals>> {
    let mut pending = Vec::<Weak<Signals>>::new();
    for text in lines(input) {
        let command = Line::parse(&text).command;
        let signals = Arc::new(Signals::default());
        pending.retain(|search| search.strong_count() > 0);
        if command == "go" {
            pending.push(Arc::downgrade(&signals));
            searches.fetch_add(1, SeqCst);
        }
        match command {
            "quit" => break,
            "stop" => unanswered(&pending).for_each(|search| search.stop.store(true, SeqCst)),
            "ponder-hit" => unanswered(&pending).for_each(|search| search.hit.store(true, SeqCst)),
            "ping" if searches.load(SeqCst) > 0 => say("pong".into()),
            _ => _ = queue.send((text, signals)),
        }
    }
    pending
}
