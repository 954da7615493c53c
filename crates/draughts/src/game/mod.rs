//! The referee: a game's history, and the rules that need it.

mod node;
mod step;
#[cfg(feature = "verify")]
mod verify;

pub(crate) use node::Node;
pub use step::{CaptureRule, Choice, Draw, MissedCapture, Outcome, Step, Win};

use crate::{Move, Position, Refusal, Side, Square};

const REPETITIONS_TO_DRAW: usize = 3;

/// A refereed game: a starting position, a list of [`Step`]s and a cursor into that list.
///
/// Undo and redo only move the cursor. Anything new drops the steps beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: CaptureRule,
    steps: Vec<Step>,
    /// The state before each step, and after the last.
    nodes: Vec<Node>,
    cursor: usize,
}

impl Game {
    /// After this many plies with no capture and no man moved, the game is drawn.
    pub const QUIET_PLIES_TO_DRAW: u32 = 80;

    /// A game with no moves yet.
    pub fn new(start: Position, rule: CaptureRule) -> Self {
        Self { rule, steps: Vec::new(), nodes: vec![Node::new(start)], cursor: 0 }
    }

    /// How a missed capture is treated.
    pub fn rule(&self) -> CaptureRule {
        self.rule
    }

    /// Every step, those that redo would restore included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many of the steps are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.node().position
    }

    /// The starting position, then the position after each of [`Self::steps`].
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.nodes.iter().map(|node| node.position)
    }

    /// The positions since the last capture, huff or move of a man, which are the only ones that
    /// can stand again. The one on the board comes last.
    pub fn repeatable_positions(&self) -> Vec<Position> {
        let mut positions: Vec<_> = self.repeatable().map(|node| node.position).collect();
        positions.reverse();
        positions
    }

    /// How many pieces a side has taken, huffed ones included.
    pub fn captured_by(&self, side: Side) -> u32 {
        let victims = |position: Position| position.pieces(side.opponent()).len();
        victims(self.nodes[0].position) - victims(self.position())
    }

    /// Whether only a capture is accepted now.
    pub fn capture_is_due(&self) -> bool {
        self.awaits_move().is_ok()
            && !self.position().capturers().is_empty()
            && !self.node().may_miss_capture(self.rule)
    }

    /// The moves that [`Self::play`] accepts now.
    pub fn allowed_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.awaits_move().is_ok() {
            self.node().for_each_allowed(self.rule, |allowed| moves.push(allowed));
        }
        moves
    }

    /// Why a piece may not travel a path that no allowed move follows.
    pub fn refusal(&self, path: &[Square]) -> Refusal {
        self.awaits_move().err().unwrap_or_else(|| self.position().refusal(path))
    }

    /// Makes a move, or says why not.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        if !self.allowed_moves().contains(&chosen) {
            return Err(self.refusal(&chosen.path().collect::<Vec<_>>()));
        }
        self.push(self.node().step_for(chosen));
        Ok(())
    }

    /// The missed capture that the side to move must answer before anything else.
    pub fn missed_capture(&self) -> Option<MissedCapture> {
        self.pending_move().map(|played| self.nodes[self.cursor - 1].missed_by(played))
    }

    /// Answers a missed capture. The move and the answer become one step.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let played = self.pending_move().ok_or(Refusal::NothingMissed)?;
        let settled = self.nodes[self.cursor - 1].settle(played, choice)?;
        self.cursor -= 1;
        self.push(settled);
        Ok(())
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.declare(Outcome::Win(side.opponent(), Win::Resignation))
    }

    /// Ends the game as a draw.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.declare(Outcome::Draw(Draw::Agreement))
    }

    /// How the game has ended, if it has. While there are steps to redo it has not, so a
    /// recorded game that was played on past a draw by the rules can be followed to its end.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.cursor < self.steps.len() {
            return None;
        }
        match self.steps.last() {
            Some(Step::Missed(_)) => None,
            Some(Step::Declared(outcome)) => Some(*outcome),
            _ => self.win_on_the_board().or_else(|| self.draw_by_rule().map(Outcome::Draw)),
        }
    }

    /// Takes back a step and returns it.
    pub fn undo(&mut self) -> Option<Step> {
        self.cursor = self.cursor.checked_sub(1)?;
        Some(self.steps[self.cursor])
    }

    /// Restores the step last taken back and returns it.
    pub fn redo(&mut self) -> Option<Step> {
        let step = *self.steps.get(self.cursor)?;
        self.cursor += 1;
        Some(step)
    }

    /// Gives up the steps that redo would restore.
    pub fn forget_redo(&mut self) {
        self.steps.truncate(self.cursor);
        self.nodes.truncate(self.cursor + 1);
    }

    /// Adds a step that is known to be legal.
    pub(crate) fn push(&mut self, step: Step) {
        self.forget_redo();
        self.nodes.push(self.node().after(step));
        self.steps.push(step);
        self.cursor += 1;
        #[cfg(feature = "verify")]
        self.verify();
    }

    fn node(&self) -> &Node {
        &self.nodes[self.cursor]
    }

    fn pending_move(&self) -> Option<Move> {
        match self.steps[..self.cursor].last() {
            Some(Step::Missed(played)) => Some(*played),
            _ => None,
        }
    }

    fn awaits_move(&self) -> Result<(), Refusal> {
        match (self.pending_move(), self.outcome()) {
            (Some(_), _) => Err(Refusal::ChoicePending),
            (_, Some(_)) => Err(Refusal::GameOver),
            _ => Ok(()),
        }
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        self.awaits_move()?;
        self.push(Step::Declared(outcome));
        Ok(())
    }

    fn win_on_the_board(&self) -> Option<Outcome> {
        self.position().winner().map(|(side, why)| Outcome::Win(side, why))
    }

    fn draw_by_rule(&self) -> Option<Draw> {
        let now = self.node();
        let same = |node: &&Node| node.key == now.key && node.position == now.position;
        if self.repeatable().filter(same).count() >= REPETITIONS_TO_DRAW {
            Some(Draw::Repetition)
        } else {
            (now.quiet_plies >= Self::QUIET_PLIES_TO_DRAW).then_some(Draw::NoProgress)
        }
    }

    /// The states since the last progress, newest first. A step that moves nothing does not make
    /// its position stand another time.
    fn repeatable(&self) -> impl Iterator<Item = &Node> {
        (0..=self.cursor)
            .rev()
            .filter(|&index| index == 0 || self.steps[index - 1].played().is_some())
            .map(|index| &self.nodes[index])
            .take(self.node().quiet_plies as usize + 1)
    }
}
