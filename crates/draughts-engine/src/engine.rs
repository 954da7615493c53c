//! The computer's decisions: a move, an answer to a missed capture, an answer to a draw offer.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use draughts::{Choice, Game, Outcome, Side};

use crate::choices::{Choices, Settled};
use crate::evaluate::network::{self, Row};
use crate::finishing::Finisher;
use crate::ordering::Ordering;
use crate::root::{self, Order, RootMove};
use crate::score::WIN;
use crate::table::Memory;
use crate::tuning::Tuning;
use crate::worker::Shared;
use crate::{Analysis, Endgames, Search};

/// A draw is refused with an advantage of this much or more.
const ADVANTAGE_WORTH_PLAYING_ON: i32 = 20;

/// With nothing to choose, this many nodes serve to give a score and a line.
const NODES_WITHOUT_A_CHOICE: u64 = 10_000;

/// A player with endgame tables, and a memory of its earlier searches that speeds up later ones.
/// A search at a [`Level`](crate::Level) starts with an empty memory, so that it can be repeated.
pub struct Engine {
    endgames: Endgames,
    memory: Memory,
    ordering: Ordering,
    finisher: Finisher,
    pub(crate) weights: Cow<'static, [Row]>,
    pub(crate) tuning: Tuning,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Endgames::default())
    }
}

impl Engine {
    /// An engine that consults these tables.
    pub fn new(endgames: Endgames) -> Self {
        Self {
            endgames,
            memory: Memory::default(),
            ordering: Ordering::default(),
            finisher: Finisher::default(),
            weights: Cow::Borrowed(network::TRAINED),
            tuning: Tuning::BEST,
        }
    }

    /// Empties its memory.
    pub fn forget(&mut self) {
        (self.memory, self.ordering) = Default::default();
    }

    /// The best move, if the game awaits one. It never misses a capture, under either rule.
    pub fn best_move(
        &mut self,
        search: Search,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.best_lines(search, game, 1, stop, |_| {}).pop()
    }

    /// Up to `count` moves, the best first. `report` hears them as each depth is finished.
    pub fn best_lines(
        &mut self,
        mut search: Search,
        game: &Game,
        count: usize,
        stop: &AtomicBool,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let start = Instant::now();
        let position = game.position();
        if game.allowed_moves().is_empty() || count == 0 {
            return Vec::new();
        }
        let Choices { mut moves, settled } = match count {
            1 => self.narrowed_choices(&search, game, stop),
            _ => Choices::all(&position),
        };
        if settled == Settled::Moves || moves.len() == 1 && search.ability.hurries {
            search.ability.last_start = search.ability.last_start.min(NODES_WITHOUT_A_CHOICE);
        }
        if settled == Settled::Draw {
            // To the tables every move left is the same, and the opponent has none.
            search.ability.table_pieces = 0;
        }
        if search.ability.is_level || settled == Settled::Draw {
            self.forget();
        }
        let after = |time: Option<_>| time.and_then(|time| start.checked_add(time));
        let tuning = if search.ability.is_selective { self.tuning } else { Tuning::PLAIN };
        let shared = &Shared {
            ability: search.ability,
            tuning: tuning.with_pieces(position.piece_count()),
            deadline: after(search.time),
            table: self.memory.prepare(search.expected_nodes()),
            weights: (*self.weights).try_into().expect("there is a row for every pattern"),
            endgames: &self.endgames,
            table_pieces: self.endgames.pieces().min(search.ability.table_pieces),
            stop,
            finished: AtomicBool::new(false),
        };
        let present = |moves: &[RootMove], nodes| -> Vec<_> {
            let found = moves.iter().map(|choice| Analysis { nodes, ..choice.found.clone() });
            found
                .take(count)
                .map(|found| settled.complete(found, &position, shared.endgames))
                .collect()
        };
        let report = &mut |moves: &[RootMove], nodes| report(&present(moves, nodes));
        let order = Order { lines: count, last_start: after(search.last_start), report };
        let nodes =
            root::search(shared, &mut self.ordering, game, &mut moves, search.threads.get(), order);
        present(&moves, nodes)
    }

    /// The moves that can be the best, as far as a search knows the book and the endings.
    fn narrowed_choices(&mut self, search: &Search, game: &Game, stop: &AtomicBool) -> Choices {
        let table_pieces = self.endgames.pieces().min(search.ability.table_pieces);
        if search.ability.finishes
            && let Some(moves) = self.finisher.best_moves(game, &self.endgames, table_pieces, stop)
        {
            return Choices::equal(moves);
        }
        Choices::narrowed(search, game, &self.endgames)
    }

    /// The answer to a missed capture, if one is pending. The lower levels always huff.
    pub fn answer_missed_capture(
        &mut self,
        search: Search,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        let huffs = game.missed_capture()?.offenders.iter().map(Choice::Huff);
        let others =
            [Choice::Compel, Choice::Pass].into_iter().filter(|_| search.ability.is_selective);
        let choices: Vec<_> = huffs.chain(others).collect();
        let share = search.divided_by(choices.len() as u32);
        // Of equal answers the first is taken.
        choices.into_iter().min_by_key(|&choice| {
            let mut after = game.clone();
            after
                .choose(choice)
                .map_or(WIN, |()| -self.value(share, &after, game.position().turn(), stop))
        })
    }

    /// Whether a side would agree to a draw: it does unless it stands better.
    pub fn accepts_draw(
        &mut self,
        search: Search,
        game: &Game,
        side: Side,
        stop: &AtomicBool,
    ) -> bool {
        self.value(search, game, side, stop) < ADVANTAGE_WORTH_PLAYING_ON
    }

    /// What a game is worth to a side.
    fn value(&mut self, mut search: Search, game: &Game, side: Side, stop: &AtomicBool) -> i32 {
        search.book_seed = None;
        search.ability.hurries = false;
        let (favoured, score) = match game.outcome() {
            Some(Outcome::Win(winner, _)) => (winner, WIN),
            Some(Outcome::Draw(_)) => (side, 0),
            None => (
                game.position().turn(),
                self.best_move(search, game, stop).map_or(0, |found| found.score),
            ),
        };
        if favoured == side { score } else { -score }
    }
}
