//! The coach, who warns of a serious mistake before the game goes on.

use draughts_study::review::{Kind, Mistake};

/// A lesser mistake is worth a warning too if it loses a piece within this many plies.
const PLAIN_LOSS_PLIES: usize = 5;

/// What the coach is doing about the last move.
#[derive(Clone, Debug, Default)]
pub enum Coach {
    #[default]
    Silent,
    /// Looking at it.
    Checking,
    /// Waiting to hear whether it is taken back.
    Warning(Box<Mistake>),
}

impl Coach {
    /// What follows a check that found this.
    pub fn after_finding(mistake: Option<Mistake>) -> Self {
        mistake.filter(is_serious).map_or(Self::Silent, |mistake| Self::Warning(Box::new(mistake)))
    }

    /// The mistake that it is warning of.
    pub fn warning(&self) -> Option<&Mistake> {
        match self {
            Self::Warning(mistake) => Some(mistake),
            Self::Silent | Self::Checking => None,
        }
    }
}

fn is_serious(mistake: &Mistake) -> bool {
    let loses_a_piece = matches!(mistake.kind(), Kind::Hanging | Kind::Shot | Kind::Trapped);
    mistake.is_blunder || (loses_a_piece && mistake.answer.len() <= PLAIN_LOSS_PLIES)
}
