//! A position with what the search must remember about the way to it.

use draughts::{Game, Move, Position};

use crate::score::WIN;

/// A position on the line being searched.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub key: u64,
    pub ply: u8,
    /// Plies since the last capture or move of a man.
    pub quiet_plies: u8,
    pub pieces: u8,
    /// The name of the move that led here.
    pub last: u8,
}

impl Node {
    pub fn root(position: Position, quiet_plies: usize) -> Self {
        let quiet_plies = quiet_plies.min(Game::QUIET_PLIES_TO_DRAW as usize) as u8;
        Self {
            position,
            key: position.key(),
            ply: 0,
            quiet_plies,
            pieces: position.piece_count() as u8,
            last: 0,
        }
    }

    #[inline(always)]
    pub fn after(&self, chosen: Move, name: u8) -> Self {
        Self {
            position: self.position.after(chosen),
            key: self.key ^ self.position.key_change(chosen),
            ply: self.ply + 1,
            quiet_plies: if self.position.is_progress(chosen) { 0 } else { self.quiet_plies + 1 },
            pieces: self.pieces
                - if chosen.is_capture() { chosen.captured().len() as u8 } else { 0 },
            last: name,
        }
    }

    /// The node after a capture, with no key.
    #[inline(always)]
    pub fn after_capture(&self, jump: Move) -> Self {
        let position = self.position.after(jump);
        let pieces = self.pieces - jump.captured().len() as u8;
        Self { position, key: 0, ply: self.ply + 1, quiet_plies: 0, pieces, last: 0 }
    }

    /// The score of having lost here.
    pub fn loss(&self) -> i32 {
        i32::from(self.ply) - WIN
    }
}
