//! The engine as a judge of moves: it minds a game's history, and tells what is proved from what
//! is only estimated.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::{Game, Move, Outcome, Position};
use draughts_engine::{Endgames, Engine, Search, Verdict};

use crate::score::{PROVED, WON};

/// After this many plies with no progress, a search may run into the rule that draws the game.
const QUIET_PLIES_TO_MIND: usize = 50;

/// A line is carried on to this many plies, by searches of this many nodes.
const LINE_PLIES: usize = 12;
const LINE_NODES: u64 = 20_000;

/// What a game is proved to come to for one side, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// It loses.
    Loss,
    /// Neither side can win.
    Draw,
    /// It wins.
    Win,
}

impl Fate {
    /// The same for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// How a game stands for the side to move.
#[derive(Clone, Debug)]
pub struct Look {
    /// The score.
    pub score: i32,
    /// The result, where the referee, the tables or the search prove it.
    pub fate: Option<Fate>,
    /// The expected play.
    pub line: Vec<Move>,
}

impl Look {
    /// How the game stood for the player of the move that led here, given that move.
    #[must_use]
    pub fn before(&self, played: Move) -> Self {
        Self {
            score: -self.score,
            fate: self.fate.map(Fate::reversed),
            line: [&[played], &self.line[..]].concat(),
        }
    }
}

/// Whether a draw by repetition or for lack of progress is near enough to change a result.
pub fn is_draw_near(game: &Game) -> bool {
    let past = game.repeatable_positions();
    let is_repeated = |index: usize| past[..index].contains(&past[index]);
    past.len() > QUIET_PLIES_TO_MIND || (0..past.len()).any(is_repeated)
}

/// An engine with its tables, and the flag that stops it.
pub struct Analyst<'a> {
    engine: Engine,
    endgames: Endgames,
    stop: &'a AtomicBool,
}

impl<'a> Analyst<'a> {
    /// An analyst that consults these tables.
    pub fn new(endgames: Endgames, stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::new(endgames.clone()), endgames, stop }
    }

    /// Whether it has been told to stop, so that its looks are worth nothing.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Searches a game, which may be over.
    pub fn look(&mut self, search: Search, game: &Game) -> Look {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let (score, fate) = match outcome {
                Outcome::Win(winner, _) if winner == position.turn() => (WON, Fate::Win),
                Outcome::Win(..) => (-WON, Fate::Loss),
                Outcome::Draw(_) => (0, Fate::Draw),
            };
            return Look { score, fate: Some(fate), line: Vec::new() };
        }
        // The engine remembers scores by position alone, and near a draw they depend on the past.
        let is_draw_near = is_draw_near(game);
        if is_draw_near {
            self.engine.forget();
        }
        let found = self.engine.best_move(search.counting_repetitions(), game, self.stop);
        if is_draw_near {
            self.engine.forget();
        }
        let (score, line) = found.map_or((0, Vec::new()), |found| (found.score, found.line));
        let fate = match self.by_tables(&position) {
            Some(fate) if !is_draw_near => Some(fate),
            _ if score >= PROVED => Some(Fate::Win),
            _ if score <= -PROVED => Some(Fate::Loss),
            tabled => tabled.map(|_| Fate::Draw),
        };
        Look { score, fate, line: self.whole_line(search, game, line) }
    }

    /// The sound start of a line, carried on to where pieces can be counted. A search gives a short
    /// one if it reaches the tables, or is cut off just as it changes its mind.
    fn whole_line(&self, search: Search, game: &Game, mut part: Vec<Move>) -> Vec<Move> {
        let search = search.within_nodes(LINE_NODES).counting_repetitions();
        let mut game = game.clone();
        let mut line = Vec::new();
        while !part.is_empty() {
            part.truncate(self.sound_plies(game.position(), &part));
            line.extend(part.into_iter().take_while(|&chosen| game.play(chosen).is_ok()));
            if line.len() >= LINE_PLIES && game.position().capturers().is_empty() {
                break;
            }
            let found = Engine::new(self.endgames.clone()).best_move(search, &game, self.stop);
            part = found.map(|found| found.line).unwrap_or_default();
        }
        line
    }

    /// The tables' result for a position, or for the captures that must be made in it.
    fn by_tables(&self, position: &Position) -> Option<Fate> {
        match self.endgames.probe(position) {
            Some(Verdict::Win(_)) => Some(Fate::Win),
            Some(Verdict::Draw) => Some(Fate::Draw),
            Some(Verdict::Loss(_)) => Some(Fate::Loss),
            None if position.capturers().is_empty() => None,
            None => position.legal_moves().into_iter().try_fold(Fate::Loss, |best, jump| {
                Some(best.max(self.by_tables(&position.after(jump))?.reversed()))
            }),
        }
    }

    /// How many plies of a line keep the tables' result, the first at least. In a drawn ending the
    /// engine searches without the tables, so its later moves may not.
    fn sound_plies(&self, mut position: Position, line: &[Move]) -> usize {
        for (ply, &chosen) in line.iter().enumerate() {
            let before = self.by_tables(&position);
            position = position.after(chosen);
            let after = self.by_tables(&position).map(Fate::reversed);
            if ply > 0 && before.is_some() && after != before {
                return ply;
            }
        }
        line.len()
    }
}
