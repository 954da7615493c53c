//! A Hub command as a running process.

use std::io::{BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use draughts::{Game, Move};
use hub::Line;

/// A player may take this long to start, loading its tables.
const START_UP: Duration = Duration::from_secs(60);

/// How a player can lose other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Crash,
    TimeOut,
    IllegalMove,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Crash, Self::TimeOut, Self::IllegalMove];

    pub fn name(self) -> &'static str {
        ["crash", "time-out", "illegal move"][self as usize]
    }
}

/// One player at one board.
pub struct Contestant {
    command: String,
    parameters: Vec<String>,
    process: Child,
    lines: Receiver<String>,
}

impl Contestant {
    /// Runs a command until it is ready. One that never is, or refuses a parameter, is an error.
    pub fn start(command: &str, parameters: Vec<String>) -> Result<Self> {
        let mut shell = platform::shell_command(command);
        let mut process = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(process.stdout.take().context("no output")?);
        std::thread::spawn(move || hub::lines(output).try_for_each(|line| sender.send(line)));
        let mut player = Self { command: command.to_owned(), parameters, process, lines };
        let failed = |fault: Fault| anyhow!("\"{command}\" did not start: {}", fault.name());
        player.ask("hub", &["wait"], START_UP).map_err(failed)?;
        let mut request = String::new();
        for parameter in &player.parameters {
            let (name, value) = parameter.split_once('=').context("a parameter is name=value")?;
            request += &format!("set-param name={name} value={value}\n");
        }
        match player.ask(&(request + "init"), &["ready", "error"], START_UP).map_err(failed)? {
            refusal if refusal.starts_with("error") => bail!("\"{command}\" says: {refusal}"),
            _ => Ok(player),
        }
    }

    /// Replaces its process, which a fault leaves in no known state.
    pub fn restart(&mut self) -> Result<()> {
        *self = Self::start(&self.command, self.parameters.clone())?;
        Ok(())
    }

    /// Its move in a game, under a `level` line.
    pub fn play(
        &mut self,
        game: &Game,
        is_new: bool,
        level: &str,
        patience: Duration,
    ) -> Result<Move, Fault> {
        let request = format!(
            "{}{}\nlevel {level}\ngo think",
            if is_new { "new-game\n" } else { "" },
            hub::write_game(game)
        );
        let done = self.ask(&request, &["done"], patience)?;
        Line::parse(&done)
            .get("move")
            .and_then(|text| hub::read_move(&game.position(), text))
            .ok_or(Fault::IllegalMove)
    }

    /// Sends lines, and waits for a line with one of these commands.
    fn ask(
        &mut self,
        request: &str,
        answers: &[&str],
        patience: Duration,
    ) -> Result<String, Fault> {
        let start = Instant::now();
        let input = self.process.stdin.as_mut().ok_or(Fault::Crash)?;
        input.write_all(format!("{request}\n").as_bytes()).map_err(|_| Fault::Crash)?;
        loop {
            match self
                .lines
                .recv_timeout(patience.checked_sub(start.elapsed()).ok_or(Fault::TimeOut)?)
            {
                Ok(line) if answers.contains(&Line::parse(&line).command) => return Ok(line),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Fault::TimeOut),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
