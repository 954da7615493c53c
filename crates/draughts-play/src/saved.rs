//! A game of a file, checked whole: its moves and its `.dam` tags.

use draughts::Position;
use draughts::pdn::{BadGame, Record, Tags};

use crate::extras::{self, Extras, TagError};

/// A game that can be opened.
#[derive(Clone, Debug)]
pub struct Saved {
    /// Its tags, moves and notes.
    pub record: Record,
    /// What lets it go on.
    pub extras: Extras,
}

/// A game that cannot be opened.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// It is not good PDN.
    #[error("{0}")]
    Pdn(Box<BadGame>),
    /// Its moves are legal, but one of its `.dam` tags is wrong.
    #[error("{1}")]
    Tag(Box<Record>, TagError),
    /// A later release wrote it, in a way that this one cannot read.
    #[error("{}", TagError::Newer)]
    Newer(Box<BadGame>),
}

/// Checks a game as the PDN reader gives it.
pub fn check(game: Result<Record, Box<BadGame>>) -> Result<Saved, Fault> {
    match game {
        Ok(record) => match Extras::read(&record) {
            Ok(extras) => Ok(Saved { record, extras }),
            Err(error) => Err(Fault::Tag(Box::new(record), error)),
        },
        Err(bad) if extras::version(&bad.tags) == Err(TagError::Newer) => Err(Fault::Newer(bad)),
        Err(bad) => Err(Fault::Pdn(bad)),
    }
}

impl Fault {
    /// The game's tags.
    pub fn tags(&self) -> &Tags {
        match self {
            Self::Pdn(bad) | Self::Newer(bad) => &bad.tags,
            Self::Tag(record, _) => record.tags(),
        }
    }

    /// How many plies could be replayed, and the position after them if the game has a start.
    pub fn replayed(&self) -> (usize, Option<Position>) {
        match self {
            Self::Pdn(bad) | Self::Newer(bad) => (bad.plies, bad.position),
            Self::Tag(record, _) => (record.plies(), Some(record.final_position())),
        }
    }
}
