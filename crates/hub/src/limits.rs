//! The `level` line: how long to think.

use std::time::Duration;

use draughts_engine::Search;

use crate::Line;

/// How long to think about each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// This long.
    MoveTime(Duration),
    /// What is left on the clock, what is added before each move, and how many moves it must last.
    Clock(Duration, Duration, Option<u32>),
    /// To this depth.
    Depth(u32),
    /// Through so many nodes.
    Nodes(u64),
    /// Until told to stop.
    Infinite,
}

impl Limits {
    /// Of several limits on one line, a time comes before nodes, and those before a depth.
    pub(crate) fn read(line: &Line<'_>) -> Result<Self, String> {
        // A client that takes the increment off first may send a time below zero.
        let duration =
            |seconds: f64| Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
        let increment: f64 = line.number("inc")?.unwrap_or_default();
        let moves = line.number("moves")?.filter(|&moves| moves > 0);
        let clock =
            |left: f64| Self::Clock(duration(left), duration(increment + left.min(0.0)), moves);
        (line.number("move-time")?.map(duration).map(Self::MoveTime))
            .or(line.number("time")?.map(clock))
            .or(line.number("nodes")?.map(Self::Nodes))
            .or(line.number("depth")?.map(Self::Depth))
            .or(line.get("infinite").map(|_| Self::Infinite))
            .ok_or_else(|| "level needs move-time, time, nodes, depth or infinite".into())
    }

    /// The search that keeps to them.
    pub fn search(self) -> Search {
        match self {
            Self::MoveTime(time) => Search::for_time(time),
            Self::Clock(left, increment, moves) => Search::on_clock(left, increment, moves),
            Self::Depth(depth) => Search::to_depth(depth),
            Self::Nodes(nodes) => Search::for_nodes(nodes),
            Self::Infinite => Search::for_time(Duration::MAX),
        }
    }
}
