//! The engine as a judge of moves: it allows for draws by repetition and lack of progress, and
//! tells what is proved from what is only estimated.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::{Game, Move, Outcome, Position};
use draughts_engine::{Analysis, Endgames, Engine, Level, Search, Verdict};

use crate::score::{PROVED, WON};
use crate::{game_from, material};

/// After this many plies with no progress, a search may run into the rule that draws the game.
const PLIES_WITHOUT_PROGRESS: usize = 50;

/// A line that is shorter than this many plies is extended.
const LINE_PLIES: usize = 12;

/// The nodes of each search that extends a line.
const LINE_NODES: u64 = 20_000;

/// The nodes of a glance.
const GLANCE_NODES: u64 = 20_000;

/// A proved win is played out for this many plies, at most.
const LONGEST_WIN: usize = 120;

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

/// The result of one search: how a game stands for the side to move.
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
    past.len() > PLIES_WITHOUT_PROGRESS || (0..past.len()).any(is_repeated)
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

    /// Whether the stop flag is set. A [`Look`] from a stopped search is not to be used.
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
        let score = found.as_ref().map_or(0, |found| found.score);
        let line = found.map(|found| found.line).unwrap_or_default();
        let fate = match self.fate_by_tables(&position) {
            Some(fate) if !is_draw_near => Some(fate),
            _ if score >= PROVED => Some(Fate::Win),
            _ if score <= -PROVED => Some(Fate::Loss),
            // The tables ignore the draw rules, and the search found no win in time.
            Some(_) => Some(Fate::Draw),
            None => None,
        };
        Look { score, fate, line: self.extended_line(search, game, line) }
    }

    /// An engine for opinions that take next to no time.
    pub(crate) fn glancer(&self) -> Glancer<'_> {
        Glancer { engine: Engine::new(self.endgames.clone()), stop: self.stop }
    }

    /// Follows a winning line, and then plays on, until its side has won the game or gained in pieces.
    pub(crate) fn play_out_win(&self, start: Position, line: &[Move]) -> Option<Vec<Move>> {
        let side = start.turn();
        let search = Search::at_level(Level::HARDEST).within_nodes(5 * LINE_NODES);
        let mut engine = Engine::new(self.endgames.clone());
        let mut game = game_from(start);
        let mut played = Vec::new();
        while played.len() < LONGEST_WIN {
            let found = || engine.best_move(search, &game, self.stop).map(|found| found.best);
            let chosen = line.get(played.len()).copied().or_else(found)?;
            game.play(chosen).ok()?;
            played.push(chosen);
            let position = game.position();
            let has_gained = material::lead(&position, side) > material::lead(&start, side);
            match game.outcome() {
                Some(Outcome::Win(winner, _)) if winner == side => return Some(played),
                None if has_gained && position.capturers().is_empty() => return Some(played),
                _ => {}
            }
        }
        None
    }

    /// Whether the tables hold a position.
    pub(crate) fn has_in_tables(&self, position: &Position) -> bool {
        self.endgames.probe(position).is_some()
    }

    /// Extends a search's line by further searches, to [`LINE_PLIES`] and the end of any exchange.
    /// A search gives a short line if it reaches the tables, or stops just after its best move
    /// changes.
    pub fn extended_line(&self, search: Search, game: &Game, mut part: Vec<Move>) -> Vec<Move> {
        let search = search.within_nodes(LINE_NODES).counting_repetitions();
        let mut game = game.clone();
        let mut line = Vec::new();
        while !part.is_empty() {
            part.truncate(self.sound_plies(game.position(), &part));
            for chosen in part {
                if game.play(chosen).is_err() {
                    break;
                }
                line.push(chosen);
            }
            if line.len() >= LINE_PLIES && game.position().capturers().is_empty() {
                break;
            }
            let found = Engine::new(self.endgames.clone()).best_move(search, &game, self.stop);
            part = found.map(|found| found.line).unwrap_or_default();
        }
        line
    }

    /// The tables' result for a position, or for the captures that must be made in it.
    pub(crate) fn fate_by_tables(&self, position: &Position) -> Option<Fate> {
        match self.endgames.probe(position) {
            Some(Verdict::Win(_)) => Some(Fate::Win),
            Some(Verdict::Draw) => Some(Fate::Draw),
            Some(Verdict::Loss(_)) => Some(Fate::Loss),
            None if position.capturers().is_empty() => None,
            None => position.legal_moves().into_iter().try_fold(Fate::Loss, |best, jump| {
                Some(best.max(self.fate_by_tables(&position.after(jump))?.reversed()))
            }),
        }
    }

    /// How many plies of a line keep the tables' result, the first at least. In a drawn ending the
    /// engine searches without the tables, so its later moves may not.
    fn sound_plies(&self, mut position: Position, line: &[Move]) -> usize {
        for (ply, &chosen) in line.iter().enumerate() {
            let before = self.fate_by_tables(&position);
            position = position.after(chosen);
            let after = self.fate_by_tables(&position).map(Fate::reversed);
            if ply > 0 && before.is_some() && after != before {
                return ply;
            }
        }
        line.len()
    }
}

/// An engine that only glances at a position.
pub(crate) struct Glancer<'a> {
    engine: Engine,
    stop: &'a AtomicBool,
}

impl Glancer<'_> {
    /// The best move and its line, if there is a move.
    pub fn best(&mut self, position: &Position) -> Option<Analysis> {
        self.engine.best_move(Search::for_nodes(GLANCE_NODES), &game_from(*position), self.stop)
    }

    /// Every move, the best first.
    pub fn ranked_moves(&mut self, position: &Position) -> Vec<Move> {
        let moves = position.legal_moves();
        if moves.len() < 2 {
            return moves;
        }
        let search = Search::for_nodes(GLANCE_NODES);
        let game = game_from(*position);
        let lines = self.engine.best_lines(search, &game, moves.len(), self.stop, |_| {});
        lines.into_iter().map(|line| line.best).collect()
    }
}
