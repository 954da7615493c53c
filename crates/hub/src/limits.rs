//! The `level` line: how long to think.

use std::time::Duration;

use draughts_engine::Search;

use crate::Line;

/// The time for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// This long.
    Move(Duration),
    /// What is left on the clock, what is added before each move, and how many moves it must last.
    Clock(Duration, Duration, Option<u32>),
}

/// How long to think about each move: until the first of these is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// A time.
    pub time: Option<Time>,
    /// A number of nodes.
    pub nodes: Option<u64>,
    /// A depth in plies.
    pub depth: Option<u32>,
}

impl Limits {
    /// Until told to stop.
    pub const NONE: Self = Self { time: None, nodes: None, depth: None };

    /// Of two times on one line, the one for the move counts.
    pub(crate) fn read(line: &Line<'_>) -> Result<Self, String> {
        // A client that takes the increment off first may send a time below zero.
        let duration =
            |seconds: f64| Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
        let increment: f64 = line.number("inc")?.unwrap_or_default();
        let moves = line.number("moves")?.filter(|&moves| moves > 0);
        let clock =
            |left: f64| Time::Clock(duration(left), duration(increment + left.min(0.0)), moves);
        let for_the_move = line.number("move-time")?.map(duration).map(Time::Move);
        let limits = Self {
            time: for_the_move.or(line.number("time")?.map(clock)),
            nodes: line.number("nodes")?,
            depth: line.number("depth")?,
        };
        if limits == Self::NONE && line.get("infinite").is_none() {
            return Err("level needs move-time, time, nodes, depth or infinite".into());
        }
        Ok(limits)
    }

    /// The search that keeps to them.
    pub fn search(self) -> Search {
        let search = match self.time {
            Some(Time::Move(time)) => Search::for_time(time),
            Some(Time::Clock(left, increment, moves)) => Search::on_clock(left, increment, moves),
            None if self == Self::NONE => Search::for_time(Duration::MAX),
            // With no time it keeps to one thread, and can be repeated.
            None => Search::for_nodes(u64::MAX),
        };
        search
            .within_nodes(self.nodes.unwrap_or(u64::MAX))
            .within_depth(self.depth.unwrap_or(u32::MAX))
    }
}
