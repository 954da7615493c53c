//! What the host has chosen.

use draughts::{CaptureRule, Side};
use serde::{Deserialize, Serialize};

use super::act::Role;
use super::label::Label;

/// The terms of an invitation, which hold for its rematches too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The host's name.
    pub host: Label,
    /// Whether a missed capture can be huffed. If not, captures are compulsory.
    pub huffing: bool,
    /// Who has Black, and so starts, in the first game.
    pub starts: Role,
    /// The tournament that the game belongs to. Such a game has no rematch.
    pub tournament: Option<Label>,
}

impl Terms {
    /// How a missed capture is treated.
    pub fn rule(&self) -> CaptureRule {
        if self.huffing { CaptureRule::Huff } else { CaptureRule::Compulsory }
    }

    /// A player's side after so many rematches.
    pub fn side_of(&self, role: Role, rematches: u32) -> Side {
        let starts = if rematches.is_multiple_of(2) { self.starts } else { self.starts.other() };
        if role == starts { Side::Black } else { Side::White }
    }
}
