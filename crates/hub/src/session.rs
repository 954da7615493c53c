//! What the engine does about each line, in the order in which they came.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use draughts::{CaptureRule, Game, Move, Position};

use crate::notation::{POS_KEYS, read_game, write_move};
use crate::signals::{POLL, Signals};
use crate::{Limits, Line, line};

/// The arguments of a `go` line.
const GO_KEYS: [&str; 3] = ["think", "ponder", "analyze"];

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A move, which may come from a book or at once if it is the only one.
    Play,
    /// The score and the line.
    Analysis,
}

/// Whoever chooses the moves.
pub trait Player: Send {
    /// The fields of its `id` line, and then of each `param` line.
    fn introduction(&self) -> Vec<String>;

    /// Takes a parameter, or says why not.
    fn set(&mut self, name: &str, _value: &str) -> Result<(), String> {
        Err(format!("there is no parameter {name}"))
    }

    /// Does any slow work that its first search would have to wait for.
    fn load(&mut self) {}

    /// Gets ready for a game.
    fn prepare(&mut self) {}

    /// The line that it expects, starting with its move. `info` takes the fields of an `info` line.
    fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        purpose: Purpose,
        stop: &AtomicBool,
        info: &dyn Fn(String),
    ) -> Vec<Move>;
}

pub(crate) struct Session<'a, P> {
    player: P,
    /// There is none after a bad `pos`, so that no move is given for the wrong position.
    game: Option<Game>,
    /// There are none before the first `level` line.
    limits: Option<Limits>,
    /// Whether a `level` line adds to them. After a `pos` or a `go` it begins new ones.
    limits_are_open: bool,
    /// How many `go` lines have been read and not yet answered.
    searches: &'a AtomicUsize,
    say: &'a (dyn Fn(String) + Sync),
}

impl<'a, P: Player> Session<'a, P> {
    pub fn new(player: P, searches: &'a AtomicUsize, say: &'a (dyn Fn(String) + Sync)) -> Self {
        let game = Some(Game::new(Position::START, CaptureRule::Compulsory));
        Self { player, game, limits: None, limits_are_open: false, searches, say }
    }

    /// Does what a line asks, or says why not.
    pub fn answer(&mut self, line: &Line<'_>, signals: &Signals) {
        if let Err(message) = self.obey(line, signals) {
            self.refuse(&message);
        }
    }

    fn refuse(&self, message: &str) {
        (self.say)(format!("error message={}", line::quoted(message)));
    }

    /// The protocol has unknown arguments ignored, so they are named but are no error.
    fn name_ignored(&self, line: &Line<'_>, known: &[&str]) {
        let keys: Vec<_> = line.other_than(known).into_iter().map(|(key, _)| key).collect();
        if !keys.is_empty() {
            let message = format!("{} ignores {}", line.command, keys.join(", "));
            (self.say)(format!("info message={}", line::quoted(&message)));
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
            "level" => {
                let so_far = self.limits.filter(|_| self.limits_are_open).unwrap_or_default();
                self.limits = Some(so_far.with_line(line)?);
                self.limits_are_open = true;
                self.name_ignored(line, &Limits::KEYS);
            }
            "pos" => {
                self.limits_are_open = false;
                self.game = None;
                self.game = Some(read_game(line)?);
                self.name_ignored(line, &POS_KEYS);
            }
            "go" => {
                self.limits_are_open = false;
                let moves = self.go(line, signals);
                self.searches.fetch_sub(1, SeqCst);
                let fields = ["move", "ponder"]
                    .iter()
                    .zip(moves)
                    .map(|(key, chosen)| format!(" {key}={}", write_move(chosen)));
                say(format!("done{}", fields.collect::<String>()));
            }
            unknown => {
                // After `position` or `pos=…`, the last position is not the one that is meant.
                if unknown.to_lowercase().starts_with("pos") {
                    self.game = None;
                }
                return Err(format!("there is no command {unknown}"));
            }
        }
        Ok(())
    }

    /// A client waits for `done`, so a `go` that is refused still searches.
    fn go(&mut self, line: &Line<'_>, signals: &Signals) -> Vec<Move> {
        let modes: Vec<_> = GO_KEYS.into_iter().filter(|key| line.get(key).is_some()).collect();
        let mode = match modes[..] {
            [mode] => {
                self.name_ignored(line, &GO_KEYS);
                mode
            }
            [] if line.other_than(&GO_KEYS).is_empty() => "think",
            _ => {
                self.refuse("go takes one of think, ponder and analyze");
                "think"
            }
        };
        let Some(game) = &self.game else { return Vec::new() };
        self.player.load();
        if mode == "ponder" {
            ponder(&mut self.player, game, signals);
        }
        let (purpose, usual_limits) = match mode {
            "analyze" => (Purpose::Analysis, Limits::default()),
            _ => (Purpose::Play, Limits::one_second()),
        };
        let limits = self.limits.unwrap_or(usual_limits);
        let info = |fields| (self.say)(format!("info {fields}"));
        signals.begin(limits.is_endless());
        self.player.think(game, limits, purpose, &signals.stop, &info)
    }
}

/// Fills the player's memory, from which the real search then starts. Without a hit, that search
/// is stopped before it begins.
fn ponder(player: &mut impl Player, game: &Game, signals: &Signals) {
    let enough = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| player.think(game, Limits::default(), Purpose::Play, &enough, &|_| {}));
        let endings = [&signals.stop, &signals.hit, &signals.input_ended];
        while !endings.iter().any(|ending| ending.load(SeqCst)) {
            thread::sleep(POLL);
        }
        enough.store(true, SeqCst);
    });
    if !signals.hit.load(SeqCst) {
        signals.stop.store(true, SeqCst);
    }
}
