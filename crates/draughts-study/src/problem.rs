//! A problem from a file: what its position really offers, and whether a move achieves that.

use draughts::{Game, Move, Outcome, Position, Side};
use draughts_engine::Search;

use crate::analyst::{Analyst, Fate, Look};
use crate::forcing::{HORIZON, secures_lead};
use crate::material;
use crate::score::{LEVEL, SLIP, WINNING};

/// A draw counts as held after this many plies.
const PLIES_TO_HOLD: usize = 20;

/// A refutation is played out for this many plies, and on to the end of any exchange.
const REFUTATION_PLIES: usize = 3;

/// The nodes behind each look.
const NODES: u64 = 1_000_000;

/// What the solver must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win a position that is proved to be won.
    Win,
    /// Win on the file's word, which the computer can neither prove nor refute.
    ClaimedWin,
    /// Win pieces, up to this lead.
    Pieces(i32),
    /// Hold the draw.
    Draw,
    /// Find the best move, where there is nothing more to be had.
    BestMove,
}

/// What a solver has done to solve a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Reached a position that is proved to be won.
    Win,
    /// Won pieces.
    Pieces,
    /// Held the draw.
    Draw,
    /// Played as well as the computer would.
    BestMove,
    /// Played the file's own solution to its end.
    Solution,
}

/// What the solver's last move comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The goal is still ahead.
    GoesOn,
    /// The goal is reached.
    Solved(Feat),
    /// The move throws the goal away, as these replies show.
    Refuted(Vec<Move>),
    /// The goal is proved to be gone, and was before this move.
    OutOfReach,
}

/// The side that solves a problem with this result in its file.
pub fn solver(start: &Position, result: Option<Outcome>) -> Side {
    match result {
        Some(Outcome::Win(winner, _)) => winner,
        _ => start.turn(),
    }
}

impl Goal {
    /// The goal of a game with no moves yet. The file's result is believed only as far as the
    /// position bears it out.
    pub fn of(analyst: &mut Analyst<'_>, game: &Game, result: Option<Outcome>) -> Self {
        let start = game.position();
        let side = solver(&start, result);
        let look = analyst.look(Search::for_nodes(NODES), game);
        let (score, fate) = if side == start.turn() {
            (look.score, look.fate)
        } else {
            (-look.score, look.fate.map(Fate::reversed))
        };
        let lead = material::lead_after(start, &material::shown(start, &look.line, HORIZON), side);
        let wins_pieces =
            lead > material::lead(&start, side) && secures_lead(&start, side, lead, HORIZON);
        match (result, fate) {
            (Some(Outcome::Draw(_)), Some(Fate::Loss)) => Self::BestMove,
            (Some(Outcome::Draw(_)), _) => Self::Draw,
            (_, Some(Fate::Win)) => Self::Win,
            (Some(Outcome::Win(..)), None) if score > LEVEL || !wins_pieces => Self::ClaimedWin,
            _ if wins_pieces => Self::Pieces(lead),
            _ if score.abs() <= LEVEL => Self::Draw,
            _ => Self::BestMove,
        }
    }
}

/// The solver's last move, weighed against the best.
pub struct Attempt<'a> {
    game: &'a Game,
    played: Move,
    before: Position,
    best: Look,
    got: Look,
}

impl<'a> Attempt<'a> {
    /// Looks at a game before its last move and after it, if it has one.
    pub fn weigh(analyst: &mut Analyst<'_>, game: &'a Game) -> Option<Self> {
        let mut earlier = game.clone();
        let played = earlier.undo()?.played()?;
        earlier.forget_redo();
        let search = Search::for_nodes(NODES);
        let got = analyst.look(search, game).before(played);
        let best = analyst.look(search, &earlier);
        Some(Self { game, played, before: earlier.position(), best, got })
    }

    /// The replies that punish the move.
    pub fn refutation(&self) -> Vec<Move> {
        let position = self.game.position();
        let answer = &self.got.line[1..];
        let loss = material::lasting_gains(position, answer).into_iter().next();
        let plies = loss.map_or(REFUTATION_PLIES, |trade| trade.plies.min(3 * REFUTATION_PLIES));
        material::shown(position, answer, plies)
    }

    /// Rules on the move. The file's `solution` is trusted unless it is proved wrong.
    pub fn ruling(&self, goal: Goal, solution: &[Move]) -> Ruling {
        let least = match goal {
            Goal::Win | Goal::ClaimedWin => Fate::Win,
            Goal::Draw => Fate::Draw,
            Goal::Pieces(_) | Goal::BestMove => self.best.fate.unwrap_or(Fate::Loss),
        };
        let falls_short = |look: &Look| look.fate.is_some_and(|fate| fate < least);
        if falls_short(&self.got) && falls_short(&self.best) {
            return Ruling::OutOfReach;
        }
        let moves: Vec<_> = self.game.steps().iter().filter_map(|step| step.played()).collect();
        let solution_left = solution.strip_prefix(&moves[..]);
        let is_trusted = solution_left.is_some() || self.best.line.first() == Some(&self.played);
        if falls_short(&self.got) || !is_trusted && self.seems_wrong(goal) {
            return Ruling::Refuted(self.refutation());
        }
        // The opponent may have the solution's last move.
        let ends_solution = solution_left.is_some_and(|left| left.len() <= 1);
        let feat = self.feat(goal).or(ends_solution.then_some(Feat::Solution));
        feat.map_or(Ruling::GoesOn, Ruling::Solved)
    }

    fn seems_wrong(&self, goal: Goal) -> bool {
        let side = self.before.turn();
        let is_slip = self.best.score - self.got.score >= SLIP;
        match goal {
            Goal::Win | Goal::ClaimedWin => is_slip && self.got.score < WINNING,
            Goal::Draw => is_slip && self.got.score < -LEVEL,
            Goal::BestMove => is_slip,
            Goal::Pieces(lead) => {
                let loses_hold = secures_lead(&self.before, side, lead, HORIZON)
                    && !secures_lead(&self.game.position(), side, lead, HORIZON - 1);
                (is_slip || loses_hold) && self.got.score < WINNING
            }
        }
    }

    /// What has been achieved, if the goal has.
    fn feat(&self, goal: Goal) -> Option<Feat> {
        let side = self.before.turn();
        let position = self.game.position();
        let first_lead = material::lead(&self.game.positions().next()?, side);
        let is_winning = self.got.score >= WINNING;
        let leads_by =
            |lead| position.capturers().is_empty() && material::lead(&position, side) >= lead;
        let is_ahead = is_winning && leads_by(first_lead.max(0) + 1);
        let gain = if self.got.fate == Some(Fate::Win) { Feat::Win } else { Feat::Pieces };
        match goal {
            Goal::Win | Goal::ClaimedWin => is_ahead.then_some(gain),
            Goal::Pieces(lead) => (is_ahead || leads_by(lead)).then_some(gain),
            Goal::Draw => {
                let is_held = self.game.cursor() >= PLIES_TO_HOLD && self.got.score >= -LEVEL;
                is_held.then_some(Feat::Draw)
            }
            Goal::BestMove => Some(Feat::BestMove),
        }
    }
}
