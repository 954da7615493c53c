//! The engine's side of the protocol. One thread reads, so that `stop` and `ping` are heard while
//! another thinks; everything else is done in the order in which it came.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use draughts::{CaptureRule, Game, Move, Position};

use crate::notation::{read_game, write_move};
use crate::{Limits, Line};

const POLL: Duration = Duration::from_millis(1);

/// After `quit`, a search has this long to end by itself.
const LAST_WORDS: Duration = Duration::from_millis(1500);

/// Whoever chooses the moves.
pub trait Player: Send {
    /// The fields of its `id` line, and then of each `param` line.
    fn introduction(&self) -> Vec<String>;

    /// Takes a parameter, or says why not.
    fn set(&mut self, name: &str, _value: &str) -> Result<(), String> {
        Err(format!("there is no parameter {name}"))
    }

    /// Gets ready for a game.
    fn prepare(&mut self) {}

    /// The line that it expects, starting with its move. `info` takes the fields of an `info` line.
    fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
        info: &dyn Fn(String),
    ) -> Vec<Move>;
}

/// What the reader can tell one search while it runs.
#[derive(Default)]
struct Signals {
    /// The search is to end.
    stop: AtomicBool,
    /// The move that it was pondering on has been played.
    hit: AtomicBool,
    /// It has no end of its own.
    is_endless: AtomicBool,
}

struct Session<'a, P> {
    player: P,
    /// There is none after a bad `pos`, so that no move is given for the wrong position.
    game: Option<Game>,
    limits: Limits,
    say: &'a (dyn Fn(String) + Sync),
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
    let game = Some(Game::new(Position::START, CaptureRule::Compulsory));
    let mut session =
        Session { player, game, limits: Limits::MoveTime(Duration::from_secs(1)), say: &say };
    let (searches, (queue, commands)) =
        (&AtomicUsize::new(0), mpsc::channel::<(String, Arc<Signals>)>());
    thread::scope(|scope| {
        scope.spawn(move || {
            for (text, signals) in commands {
                if let Err(message) = session.obey(&Line::parse(&text), &signals, searches) {
                    (session.say)(format!(
                        "error message=\"{}\"",
                        message.replace(['"', '='], " ")
                    ));
                }
            }
        });
        let (mut pending, mut is_infinite, mut has_quit) =
            (Vec::<Arc<Signals>>::new(), false, false);
        for bytes in input.split(b'\n').map_while(Result::ok) {
            let text = String::from_utf8_lossy(&bytes).into_owned();
            let (line, signals) = (Line::parse(&text), Arc::new(Signals::default()));
            pending.retain(|signals| Arc::strong_count(signals) > 1);
            if line.command == "go" {
                signals.is_endless.store(
                    is_infinite || line.get("ponder").or(line.get("analyze")).is_some(),
                    SeqCst,
                );
                searches.fetch_add(1, SeqCst);
                pending.push(signals.clone());
            } else if line.command == "level" {
                is_infinite =
                    Limits::read(&line).map_or(is_infinite, |limits| limits == Limits::Infinite);
            }
            has_quit = line.command == "quit";
            match line.command {
                "quit" => break,
                "stop" => pending.iter().for_each(|signals| signals.stop.store(true, SeqCst)),
                "ponder-hit" => pending.iter().for_each(|signals| signals.hit.store(true, SeqCst)),
                "ping" if searches.load(SeqCst) > 0 => say("pong".into()),
                _ => _ = queue.send((text, signals)),
            }
        }
        drop(queue);
        // A search with an end of its own is let finish, so that a script can pipe its lines in.
        let start = Instant::now();
        while !pending.is_empty() {
            let is_unheard = output.lock().is_ok_and(|output| output.1.is_err());
            let is_late = is_unheard || has_quit && start.elapsed() > LAST_WORDS;
            pending
                .iter()
                .filter(|signals| is_late || signals.is_endless.load(SeqCst))
                .for_each(|signals| signals.stop.store(true, SeqCst));
            thread::sleep(POLL);
            pending.retain(|signals| Arc::strong_count(signals) > 1);
        }
    });
    output.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

impl<P: Player> Session<'_, P> {
    fn obey(
        &mut self,
        line: &Line<'_>,
        signals: &Signals,
        searches: &AtomicUsize,
    ) -> Result<(), String> {
        let say = self.say;
        match line.command {
            "" => {}
            "hub" => {
                let commands = ["id"].into_iter().chain(std::iter::repeat("param"));
                commands
                    .zip(self.player.introduction())
                    .for_each(|(command, fields)| say(format!("{command} {fields}")));
                say("wait".into());
            }
            "init" => {
                self.player.prepare();
                say("ready".into());
            }
            "new-game" => self.player.prepare(),
            "ping" => say("pong".into()),
            "set-param" => self
                .player
                .set(line.get("name").unwrap_or_default(), line.get("value").unwrap_or_default())?,
            "level" => self.limits = Limits::read(line)?,
            "pos" => {
                self.game = None;
                self.game = Some(read_game(line)?);
            }
            "go" => {
                let moves = self.go(line, signals);
                searches.fetch_sub(1, SeqCst);
                let fields = ["move", "ponder"]
                    .iter()
                    .zip(moves)
                    .map(|(key, chosen)| format!(" {key}={}", write_move(chosen)));
                say(format!("done{}", fields.collect::<String>()));
            }
            unknown => return Err(format!("there is no command {unknown}")),
        }
        Ok(())
    }

    fn go(&mut self, line: &Line<'_>, signals: &Signals) -> Vec<Move> {
        let Some(game) = &self.game else { return Vec::new() };
        let info = |fields| (self.say)(format!("info {fields}"));
        if line.get("ponder").is_some() {
            // Pondering fills the player's memory, from which the real search then starts.
            let enough = AtomicBool::new(false);
            thread::scope(|scope| {
                scope.spawn(|| self.player.think(game, Limits::Infinite, &enough, &|_| {}));
                while !signals.stop.load(SeqCst) && !signals.hit.load(SeqCst) {
                    thread::sleep(POLL);
                }
                enough.store(true, SeqCst);
            });
        }
        let limits = if line.get("analyze").is_some() { Limits::Infinite } else { self.limits };
        self.player.think(game, limits, &signals.stop, &info)
    }
}
