//! What the engine does about each line, in the order in which they came.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use draughts::{CaptureRule, Game, Move, Position};

use crate::notation::{read_game, write_move};
use crate::{Limits, Line, Time, line};

/// How long a thread sleeps between looks at the [`Signals`].
pub(crate) const POLL: Duration = Duration::from_millis(1);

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
pub(crate) struct Signals {
    /// The search is to end.
    pub stop: AtomicBool,
    /// The move that it was pondering on has been played.
    pub hit: AtomicBool,
}

pub(crate) struct Session<'a, P> {
    player: P,
    /// There is none after a bad `pos`, so that no move is given for the wrong position.
    game: Option<Game>,
    limits: Limits,
    /// How many `go` lines have been read and not yet answered.
    searches: &'a AtomicUsize,
    say: &'a (dyn Fn(String) + Sync),
}

impl<'a, P: Player> Session<'a, P> {
    pub fn new(player: P, searches: &'a AtomicUsize, say: &'a (dyn Fn(String) + Sync)) -> Self {
        let game = Some(Game::new(Position::START, CaptureRule::Compulsory));
        let limits = Limits { time: Some(Time::Move(Duration::from_secs(1))), ..Limits::NONE };
        Self { player, game, limits, searches, say }
    }

    /// Does what a line asks, or says why not.
    pub fn answer(&mut self, line: &Line<'_>, signals: &Signals) {
        if let Err(message) = self.obey(line, signals) {
            (self.say)(format!("error message={}", line::quoted(&message)));
        }
    }

    fn obey(&mut self, line: &Line<'_>, signals: &Signals) -> Result<(), String> {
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
                self.searches.fetch_sub(1, SeqCst);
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
                scope.spawn(|| self.player.think(game, Limits::NONE, &enough, &|_| {}));
                while !signals.stop.load(SeqCst) && !signals.hit.load(SeqCst) {
                    thread::sleep(POLL);
                }
                enough.store(true, SeqCst);
            });
        }
        let limits = if line.get("analyze").is_some() { Limits::NONE } else { self.limits };
        self.player.think(game, limits, &signals.stop, &info)
    }
}
