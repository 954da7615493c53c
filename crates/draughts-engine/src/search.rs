//! How hard to think, and what thinking finds.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use draughts::{Choice, Game, Move, Side};

use crate::level::Ability;
use crate::{Engine, Level};

/// How hard to think. Each decision also takes a `stop` flag: raising it from another thread
/// ends the thinking at once, with the best answer found so far.
///
/// Its own decisions use no endgame tables and remember nothing. An [`Engine`] does both.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub(crate) ability: Ability,
    pub(crate) time: Option<Duration>,
    /// No new depth is begun after this long.
    pub(crate) last_start: Option<Duration>,
    pub(crate) threads: NonZeroUsize,
    pub(crate) book_seed: Option<u64>,
}

/// A move and the reasons for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// What the position is worth to the side to move, in hundredths of a man. A forced win in
    /// `n` plies is `30000 - n`, and a forced loss its negative. A win that the endgame tables
    /// give without a distance is between 3000 and 10000; an estimate is below that.
    pub score: i32,
    /// The deepest search of the move that was completed, in plies.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
    /// The expected play, starting with the move.
    pub line: Vec<Move>,
}

impl Search {
    const fn with(ability: Ability) -> Self {
        Self { ability, time: None, last_start: None, threads: NonZeroUsize::MIN, book_seed: None }
    }

    /// Thinks as a level does.
    pub fn at_level(level: Level) -> Self {
        Self::with(level.ability())
    }

    /// Thinks at full strength for at most this long a position.
    pub fn for_time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::with(Ability::UNLIMITED) }
    }

    /// Thinks at full strength for a fair share of the time left on a clock. The increment is added
    /// before the move, and `moves` is how many the time must last, if not the whole game.
    pub fn on_clock(left: Duration, increment: Duration, moves: Option<u32>) -> Self {
        /// How many more moves a game is expected to last, at any point in it.
        const MOVES_AHEAD: u32 = 24;
        /// Kept back for the answer to reach the clock.
        const LAG: Duration = Duration::from_millis(25);
        let usable = left.saturating_add(increment).saturating_sub(LAG) / 4 * 3;
        let share = (left / moves.map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD)))
            .saturating_add(increment);
        let mut search = Self::for_time(share.saturating_mul(3).min(usable));
        search.last_start = Some(share / 3 * 2);
        search.ability.hurries = true;
        search
    }

    /// Thinks at full strength through about so many positions.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::with(Ability::UNLIMITED).within_nodes(nodes)
    }

    /// Thinks at full strength to a depth in plies.
    pub fn to_depth(depth: u32) -> Self {
        Self::with(Ability::UNLIMITED).within_depth(depth)
    }

    /// Also ends after about so many positions, if that comes first.
    #[must_use]
    pub fn within_nodes(mut self, nodes: u64) -> Self {
        self.ability.nodes = self.ability.nodes.min(nodes);
        self.ability.last_start = self.ability.last_start.min(nodes);
        self
    }

    /// Also ends at a depth in plies, if that comes first.
    #[must_use]
    pub fn within_depth(mut self, depth: u32) -> Self {
        self.ability.depth = depth.clamp(1, self.ability.depth as u32) as i32;
        self
    }

    /// Also ends after this long, if that comes first.
    #[must_use]
    pub fn within_time(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |own| own.min(time))), ..self }
    }

    /// Spreads a timed search over threads. Any other keeps to one, so that it can be repeated.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        if self.time.is_some() { Self { threads, ..self } } else { self }
    }

    /// Plays from the opening book while it lasts. The seed picks among its moves.
    #[must_use]
    pub fn with_book(self, seed: u64) -> Self {
        Self { book_seed: Some(seed), ..self }
    }

    /// Scores a position of the game as a draw only when it would stand for the third time, as the
    /// referee does. That suits judging moves. A player does better to shun the second time.
    #[must_use]
    pub fn counting_repetitions(mut self) -> Self {
        self.ability.counts_repetitions = true;
        self
    }

    /// The best move, if the game awaits one. It never misses a capture, under either rule.
    pub fn best_move(&self, game: &Game, stop: &AtomicBool) -> Option<Analysis> {
        Engine::default().best_move(*self, game, stop)
    }

    /// The answer to a missed capture, if one is pending. The lower levels always huff.
    pub fn answer_missed_capture(&self, game: &Game, stop: &AtomicBool) -> Option<Choice> {
        Engine::default().answer_missed_capture(*self, game, stop)
    }

    /// Whether a side would agree to a draw: it does unless it stands better.
    pub fn accepts_draw(&self, game: &Game, side: Side, stop: &AtomicBool) -> bool {
        Engine::default().accepts_draw(*self, game, side, stop)
    }

    /// The effort for each of several searches that make one decision.
    pub(crate) fn divided_by(mut self, searches: u32) -> Self {
        self.ability.nodes /= u64::from(searches);
        self.ability.last_start /= u64::from(searches);
        Self { time: self.time.map(|time| time / searches), ..self }
    }

    /// About how many nodes it will visit.
    pub(crate) fn expected_nodes(&self) -> u64 {
        const NODES_PER_MILLISECOND: u128 = 8_000;
        let by_time = self.time.map_or(u128::MAX, |time| time.as_millis() * NODES_PER_MILLISECOND);
        let by_depth = 256_u128 << (self.ability.depth * 3 / 4);
        by_time.min(by_depth).min(self.ability.nodes.into()) as u64
    }
}
