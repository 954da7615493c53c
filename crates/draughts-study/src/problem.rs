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

/// The nodes of each search.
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
    /// Find a good move in place of this mistake.
    Improve(Move),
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
    /// The goal of a game with no moves yet, and the computer's own line. The file's result is
    /// believed only as far as the position bears it out.
    pub fn of(
        analyst: &mut Analyst<'_>,
        game: &Game,
        result: Option<Outcome>,
    ) -> (Self, Vec<Move>) {
        let start = game.position();
        let side = solver(&start, result);
        let look = analyst.look(Search::for_nodes(NODES), game);
        let solver_starts = side == start.turn();
        let score = if solver_starts { look.score } else { -look.score };
        let fate = if solver_starts { look.fate } else { look.fate.map(Fate::reversed) };
        let lead = material::lead_after(start, &material::shown(start, &look.line, HORIZON), side);
        let wins_pieces =
            lead > material::lead(&start, side) && secures_lead(&start, side, lead, HORIZON);
        let goal = match (result, fate) {
            (Some(Outcome::Draw(_)), Some(Fate::Loss)) => Self::BestMove,
            (Some(Outcome::Draw(_)), _) => Self::Draw,
            (_, Some(Fate::Win)) => Self::Win,
            (Some(Outcome::Win(..)), None) if score > LEVEL || !wins_pieces => Self::ClaimedWin,
            _ if wins_pieces => Self::Pieces(lead),
            _ if score.abs() <= LEVEL => Self::Draw,
            _ => Self::BestMove,
        };
        (goal, look.line)
    }
}

/// The solver's last move, weighed against the best.
pub struct Attempt<'a> {
    game: &'a Game,
    played: Move,
    /// The position that the move was played in.
    before: Position,
    /// How the solver would stand after the best move.
    best: Look,
    /// How the solver stands after the move played.
    actual: Look,
}

impl<'a> Attempt<'a> {
    /// Looks at a game before its last move and after it, if it has one.
    pub fn weigh(analyst: &mut Analyst<'_>, game: &'a Game) -> Option<Self> {
        let mut earlier = game.clone();
        let played = earlier.undo()?.played()?;
        earlier.forget_redo();
        let search = Search::for_nodes(NODES);
        let actual = analyst.look(search, game).before(played);
        let best = analyst.look(search, &earlier);
        Some(Self { game, played, before: earlier.position(), best, actual })
    }

    /// The replies that punish the move.
    pub fn refutation(&self) -> Vec<Move> {
        let position = self.game.position();
        let answer = &self.actual.line[1..];
        let loss = material::lasting_gains(position, answer).into_iter().next();
        let plies = loss.map_or(REFUTATION_PLIES, |trade| trade.plies.min(3 * REFUTATION_PLIES));
        material::shown(position, answer, plies)
    }

    /// Rules on the move. The file's `solution` is trusted unless it is proved wrong.
    pub fn ruling(&self, goal: Goal, solution: &[Move]) -> Ruling {
        let required = match goal {
            Goal::Win | Goal::ClaimedWin => Fate::Win,
            Goal::Draw => Fate::Draw,
            Goal::Pieces(_) | Goal::BestMove | Goal::Improve(_) => {
                self.best.fate.unwrap_or(Fate::Loss)
            }
        };
        let falls_short = |look: &Look| look.fate.is_some_and(|fate| fate < required);
        if falls_short(&self.actual) && falls_short(&self.best) {
            return Ruling::OutOfReach;
        }
        let moves: Vec<_> = self.game.steps().iter().filter_map(|step| step.played()).collect();
        let solution_left = solution.strip_prefix(&moves[..]);
        let is_trusted = solution_left.is_some() || self.best.line.first() == Some(&self.played);
        let is_the_mistake = goal == Goal::Improve(self.played);
        if is_the_mistake || falls_short(&self.actual) || !is_trusted && self.seems_wrong(goal) {
            return Ruling::Refuted(self.refutation());
        }
        // The opponent may have the solution's last move.
        let ends_solution = solution_left.is_some_and(|left| left.len() <= 1);
        let feat = self.feat(goal).or(ends_solution.then_some(Feat::Solution));
        feat.map_or(Ruling::GoesOn, Ruling::Solved)
    }

    /// Whether the move gives the goal away, by the scores or the pieces, short of a proof.
    fn seems_wrong(&self, goal: Goal) -> bool {
        let side = self.before.turn();
        let is_slip = self.best.score - self.actual.score >= SLIP;
        match goal {
            Goal::Win | Goal::ClaimedWin => is_slip && self.actual.score < WINNING,
            Goal::Draw => is_slip && self.actual.score < -LEVEL,
            Goal::BestMove => is_slip,
            Goal::Improve(_) => {
                let lead = material::lead(&self.before, side);
                let hangs = secures_lead(&self.before, side, lead, HORIZON)
                    && !secures_lead(&self.game.position(), side, lead, HORIZON - 1);
                is_slip || hangs
            }
            Goal::Pieces(lead) => {
                let lets_lead_go = secures_lead(&self.before, side, lead, HORIZON)
                    && !secures_lead(&self.game.position(), side, lead, HORIZON - 1);
                (is_slip || lets_lead_go) && self.actual.score < WINNING
            }
        }
    }

    /// What has been achieved, if the goal has.
    fn feat(&self, goal: Goal) -> Option<Feat> {
        let side = self.before.turn();
        let position = self.game.position();
        let starting_lead = material::lead(&self.game.positions().next()?, side);
        let is_winning = self.actual.score >= WINNING;
        let leads_by =
            |lead| position.capturers().is_empty() && material::lead(&position, side) >= lead;
        let is_ahead = is_winning && leads_by(starting_lead.max(0) + 1);
        let feat = if self.actual.fate == Some(Fate::Win) { Feat::Win } else { Feat::Pieces };
        match goal {
            Goal::Win | Goal::ClaimedWin => is_ahead.then_some(feat),
            Goal::Pieces(lead) => (is_ahead || leads_by(lead)).then_some(feat),
            Goal::Draw => {
                let is_held = self.game.cursor() >= PLIES_TO_HOLD && self.actual.score >= -LEVEL;
                is_held.then_some(Feat::Draw)
            }
            Goal::BestMove | Goal::Improve(_) => Some(Feat::BestMove),
        }
    }
}
