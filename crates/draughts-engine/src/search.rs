//! The computer's decisions: a move, an answer to a missed capture, an answer to a draw offer.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use draughts::{Choice, Game, Move, Outcome, Side};

use crate::Level;
use crate::alphabeta::{Shared, Verdict, Worker};
use crate::level::Ability;
use crate::score::WIN;
use crate::table::Table;

/// A draw is refused with an advantage of this much or more.
const ADVANTAGE_WORTH_PLAYING_ON: i32 = 20;

/// How hard to think. Each decision also takes a `stop` flag: raising it from another thread
/// ends the thinking at once, with the best answer found so far.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    ability: Ability,
    time: Option<Duration>,
    threads: NonZeroUsize,
}

/// A move and the reasons for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// What the position is worth to the side to move, in hundredths of a man. A forced win in
    /// `n` plies is `30000 - n`, and a forced loss its negative.
    pub score: i32,
    /// The deepest search that was completed, in plies.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
    /// The expected play, starting with the move.
    pub line: Vec<Move>,
}

impl Search {
    /// Thinks as a level does.
    pub fn at_level(level: Level) -> Self {
        Self { ability: level.ability(), time: None, threads: NonZeroUsize::MIN }
    }

    /// Thinks at full strength for at most this long a position.
    pub fn for_time(time: Duration) -> Self {
        Self { ability: Ability::UNLIMITED, time: Some(time), threads: NonZeroUsize::MIN }
    }

    /// Spreads a timed search over threads. A level keeps to one, so that it can be repeated.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        if self.time.is_some() { Self { threads, ..self } } else { self }
    }

    /// The best move, if the game awaits one. It never misses a capture, under either rule.
    pub fn best_move(&self, game: &Game, stop: &AtomicBool) -> Option<Analysis> {
        game.allowed_moves().first()?;
        let Verdict { score, depth, nodes, line } = self.think(game, stop);
        Some(Analysis { best: *line.first()?, score, depth, nodes, line })
    }

    /// The answer to a missed capture, if one is pending. The lower levels always huff.
    pub fn answer_missed_capture(&self, game: &Game, stop: &AtomicBool) -> Option<Choice> {
        let huffs = game.missed_capture()?.offenders.iter().map(Choice::Huff);
        let others =
            [Choice::Compel, Choice::Pass].into_iter().filter(|_| self.ability.weighs_answers);
        let choices: Vec<_> = huffs.chain(others).collect();
        let share = self.divided_by(choices.len() as u32);
        // Of equal answers the first is taken.
        choices.into_iter().min_by_key(|&choice| {
            let mut after = game.clone();
            after
                .choose(choice)
                .map_or(WIN, |()| -share.value(&after, game.position().turn(), stop))
        })
    }

    /// Whether a side would agree to a draw: it does unless it stands better.
    pub fn accepts_draw(&self, game: &Game, side: Side, stop: &AtomicBool) -> bool {
        self.value(game, side, stop) < ADVANTAGE_WORTH_PLAYING_ON
    }

    /// The effort for each of several searches that make one decision.
    fn divided_by(self, searches: u32) -> Self {
        let ability = Ability { nodes: self.ability.nodes / u64::from(searches), ..self.ability };
        Self { ability, time: self.time.map(|time| time / searches), ..self }
    }

    /// What a game is worth to a side.
    fn value(&self, game: &Game, side: Side, stop: &AtomicBool) -> i32 {
        let (favoured, score) = match game.outcome() {
            Some(Outcome::Win(winner, _)) => (winner, WIN),
            Some(Outcome::Draw(_)) => (side, 0),
            None => (game.position().turn(), self.think(game, stop).score),
        };
        if favoured == side { score } else { -score }
    }

    /// Helper threads search the same position and help only by filling the table.
    fn think(&self, game: &Game, stop: &AtomicBool) -> Verdict {
        const NODES_PER_MILLISECOND: u64 = 10_000;
        let timed_nodes =
            |time: Duration| (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND);
        let shared = &Shared {
            ability: self.ability,
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            table: Table::for_nodes(self.time.map_or(self.ability.nodes, timed_nodes)),
            stop,
            finished: AtomicBool::new(false),
        };
        thread::scope(|scope| {
            let start_helper = |helper: usize| {
                let work = move || Worker::new(shared, game).deepen(1 + helper as i32 % 2).nodes;
                // With no thread to be had, the search is only slower.
                thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..self.threads.get()).map_while(start_helper).collect();
            let mut verdict = Worker::new(shared, game).deepen(1);
            shared.finished.store(true, Relaxed);
            verdict.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            verdict
        })
    }
}
