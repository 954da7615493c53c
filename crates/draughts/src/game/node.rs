//! A position together with what the referee must remember about it.

use crate::key::piece_key;
use crate::{CaptureRule, Choice, MissedCapture, Move, Position, Refusal, Square, Step};

/// The state of a game between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub position: Position,
    pub key: u64,
    /// Plies since the last capture, huff or move of a man.
    pub quiet_plies: u32,
    /// Whether the opponent has demanded a capture.
    pub compelled: bool,
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self { position, key: position.key(), quiet_plies: 0, compelled: false }
    }

    /// Whether a plain move is accepted although a capture exists.
    pub fn may_miss_capture(&self, rule: CaptureRule) -> bool {
        rule == CaptureRule::Huff && !self.compelled && !self.position.capturers().is_empty()
    }

    /// Visits the moves that the referee accepts under a rule.
    pub fn for_each_allowed(&self, rule: CaptureRule, mut visit: impl FnMut(Move)) {
        self.position.for_each_move(&mut visit);
        if self.may_miss_capture(rule) {
            self.position.for_each_step(visit);
        }
    }

    /// The step that an allowed move makes.
    pub fn step_for(&self, allowed: Move) -> Step {
        if allowed.is_capture() || self.position.capturers().is_empty() {
            Step::Move(allowed)
        } else {
            Step::Missed(allowed)
        }
    }

    /// What a plain move made here misses.
    pub fn missed_by(&self, played: Move) -> MissedCapture {
        let follow = |square: Square| if square == played.from() { played.to() } else { square };
        MissedCapture {
            offenders: self.position.capturers().iter().map(follow).collect(),
            jumps: self.position.legal_moves(),
        }
    }

    /// The step that stands for a move that missed a capture here, and the answer to it.
    pub fn settle(&self, played: Move, choice: Choice) -> Result<Step, Refusal> {
        match choice {
            Choice::Huff(square) if self.missed_by(played).offenders.contains(square) => {
                Ok(Step::Huffed(played, square))
            }
            Choice::Huff(square) => Err(Refusal::NotAnOffender(square)),
            Choice::Compel => Ok(Step::Compelled),
            Choice::Pass => Ok(Step::Passed(played)),
        }
    }

    /// The state after a step that the referee has accepted here.
    pub fn after(&self, step: Step) -> Self {
        let Some(played) = step.played() else {
            return Self { compelled: self.compelled || step == Step::Compelled, ..*self };
        };
        let mut next = Self {
            position: self.position.after(played),
            key: self.key ^ self.position.key_change(played),
            quiet_plies: if self.position.is_progress(played) { 0 } else { self.quiet_plies + 1 },
            compelled: false,
        };
        if let Step::Huffed(_, square) = step
            && let Some(piece) = next.position.piece_at(square)
        {
            next.position = next.position.without(square);
            next.key ^= piece_key(piece, square);
            next.quiet_plies = 0;
        }
        next
    }
}
