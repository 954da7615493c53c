//! The `level` lines: how long to think.

use std::time::Duration;

use draughts_engine::Search;

use crate::Line;

/// How long to think about each move: until the first of these is reached. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    move_time: Option<f64>,
    /// What is left on the clock. A client that takes the increment off first may go below zero.
    clock: Option<f64>,
    /// What is added to the clock before each move.
    increment: Option<f64>,
    /// How many moves the clock must last.
    moves: Option<u32>,
    nodes: Option<u64>,
    depth: Option<u32>,
}

/// A field's value as a finite number of seconds, no lower than `least`.
fn seconds(line: &Line<'_>, key: &str, least: f64) -> Result<Option<f64>, String> {
    match line.number::<f64>(key)? {
        Some(value) if !value.is_finite() || value < least => {
            Err(format!("{key} cannot be {value}"))
        }
        sound => Ok(sound),
    }
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
}

impl Limits {
    /// The arguments of a `level` line.
    pub(crate) const KEYS: [&str; 7] =
        ["move-time", "time", "inc", "moves", "nodes", "depth", "infinite"];

    /// For a move that no `level` line has come before.
    pub(crate) fn one_second() -> Self {
        Self { move_time: Some(1.0), ..Self::default() }
    }

    /// These limits together with those of a line, whose values replace theirs.
    pub(crate) fn with_line(self, line: &Line<'_>) -> Result<Self, String> {
        line.check_form()?;
        if Self::KEYS.iter().all(|key| line.get(key).is_none()) {
            return Err("level needs move-time, time, nodes, depth or infinite".into());
        }
        let limits = Self {
            move_time: seconds(line, "move-time", 0.0)?.or(self.move_time),
            clock: seconds(line, "time", f64::MIN)?.or(self.clock),
            increment: seconds(line, "inc", 0.0)?.or(self.increment),
            moves: line.number("moves")?.or(self.moves),
            nodes: line.number("nodes")?.or(self.nodes),
            depth: line.number("depth")?.or(self.depth),
        };
        if limits.clock.is_none() && (limits.increment.is_some() || limits.moves.is_some()) {
            return Err("inc and moves need time".into());
        }
        Ok(limits)
    }

    /// Whether a time is among them.
    pub(crate) fn is_timed(self) -> bool {
        self.move_time.is_some() || self.clock.is_some()
    }

    /// Whether there are none, so that a search goes on until it is stopped.
    pub(crate) fn is_endless(self) -> bool {
        self == Self::default()
    }

    /// The search that keeps to them.
    pub fn search(self) -> Search {
        let move_time = self.move_time.map_or(Duration::MAX, duration);
        let search = match self.clock {
            Some(left) => {
                let increment = self.increment.unwrap_or_default() + left.min(0.0);
                let moves = self.moves.filter(|&moves| moves > 0);
                Search::on_clock(duration(left), duration(increment), moves).within_time(move_time)
            }
            None if self.is_timed() || self.is_endless() => Search::for_time(move_time),
            // With no time it keeps to one thread, and can be repeated.
            None => Search::for_nodes(u64::MAX),
        };
        search
            .within_nodes(self.nodes.unwrap_or(u64::MAX))
            .within_depth(self.depth.unwrap_or(u32::MAX))
    }
}
