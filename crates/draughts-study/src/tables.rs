//! The endgame tables that are built unasked, the first time that an ending needs them.

use std::io;

use draughts::Position;
use draughts::pdn::Record;
use draughts_engine::{Endgames, Level};

/// The tables of up to this many pieces take seconds, so nobody is asked about them.
pub const UNASKED_PIECES: u32 = 5;

/// A review's searches run into those tables often from positions of up to this many pieces.
const REVIEWED_PIECES: u32 = 8;

/// Whether a position needs the largest of the unasked tables: it is in them, or one capture away.
pub fn serve_position(position: &Position) -> bool {
    (UNASKED_PIECES..=UNASKED_PIECES + 1).contains(&position.piece_count())
}

/// Whether a level needs them to play a position.
pub fn serve_level(level: Level, position: &Position) -> bool {
    level.table_pieces() >= UNASKED_PIECES && serve_position(position)
}

/// Whether the review of a game needs them: it passes through them, or near them.
pub fn serve_review(record: &Record) -> bool {
    record.start().piece_count() >= UNASKED_PIECES
        && record.final_position().piece_count() <= REVIEWED_PIECES
}

/// Builds whichever of the unasked tables are missing, as [`Endgames::build`] does. If they cannot
/// be kept on disk it says why, and they serve from memory all the same.
pub fn complete(endgames: &mut Endgames, watcher: impl Fn(f64) -> bool + Sync) -> io::Result<()> {
    if endgames.pieces() >= UNASKED_PIECES {
        return Ok(());
    }
    let on_disk = endgames.build(UNASKED_PIECES, &watcher);
    let is_stopped =
        on_disk.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::Interrupted);
    if !is_stopped && endgames.pieces() < UNASKED_PIECES {
        let mut in_memory = Endgames::default();
        in_memory.build(UNASKED_PIECES, &watcher)?;
        *endgames = in_memory;
    }
    on_disk
}
