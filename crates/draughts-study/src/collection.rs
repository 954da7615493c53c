//! The games of one text, checked and indexed.

use std::ops::ControlFlow;

use draughts::pdn::{self, Remark};
use draughts_play::{Fault, Saved};

use crate::explorer::Explorer;
use crate::search::Index;

/// More games than this are refused, since each takes a row in memory.
pub const MOST_GAMES: usize = 1_000_000;

/// Why a text was not read to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It has more than [`MOST_GAMES`].
    TooManyGames,
    /// The visitor asked to stop.
    Stopped,
}

/// A text of games. Only the text is kept whole, and a game is read again when it is asked for.
#[derive(Debug)]
pub struct Collection {
    text: String,
    /// Where each game begins in the text.
    offsets: Vec<usize>,
    /// Finds games by their tags.
    pub index: Index,
    /// Finds the moves played from a position.
    pub explorer: Explorer,
    /// What was passed over or corrected in reading the text.
    pub remarks: Vec<Remark>,
}

impl Collection {
    /// Reads and checks a whole text, and shows each game to a visitor on the way.
    pub fn read(
        text: String,
        mut visit: impl FnMut(&Result<Saved, Fault>) -> ControlFlow<()>,
    ) -> Result<Self, Unread> {
        let mut offsets = Vec::new();
        let mut index = Index::default();
        let mut explorer = Explorer::default();
        let mut games = pdn::read(&text);
        let mut offset = 0;
        while let Some(game) = games.next() {
            if offsets.len() == MOST_GAMES {
                return Err(Unread::TooManyGames);
            }
            let game = draughts_play::check(game);
            if visit(&game).is_break() {
                return Err(Unread::Stopped);
            }
            if let Ok(saved) = &game {
                explorer.add(&saved.record);
            }
            index.add(&game);
            offsets.push(offset);
            offset = games.offset();
        }
        let remarks = games.remarks();
        Ok(Self { text, offsets, index, explorer, remarks })
    }

    /// The game at a place from 0, or its fault.
    pub fn game(&self, place: usize) -> Option<Result<Saved, Fault>> {
        let offset = *self.offsets.get(place)?;
        pdn::read(&self.text[offset..]).next().map(draughts_play::check)
    }
}
