//! What can be wrong with a game in a file.

use std::fmt;

use super::Tags;
use crate::{FenError, Move, Position, Refusal};

/// A game that could not be read to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadGame {
    /// The game's tags.
    pub tags: Tags,
    /// The line of the fault, from 1.
    pub line: usize,
    /// The move at fault as it was written, after its number: `62. 32-28`.
    pub written: Option<String>,
    /// What is wrong.
    pub cause: Cause,
    /// Whether no tag names a variant, but the game does not look like English draughts.
    pub looks_foreign: bool,
    /// How many plies were replayed before the fault.
    pub plies: usize,
    /// The last legal position, unless the game has no valid start.
    pub position: Option<Position>,
}

/// The fault of a [`BadGame`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub enum Cause {
    /// A tag says that this is another game, whose English name is given.
    #[error("this is {0}, not English draughts")]
    OtherVariant(String),
    /// The starting position is not valid.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// No tag names the variant, and the game is written like those that White starts.
    #[error(
        "the variant is not known, and White may have begun, as in Czech and Russian games; add \
         [GameType \"21\"], or [GameType \"21,W,8,8,A0,0\"] if White moved first, for English draughts"
    )]
    UnknownVariant,
    /// The moves are legal only if Black and White change places.
    #[error("the colours are exchanged: Black starts on squares 1 to 12, and White on 21 to 32")]
    ColoursExchanged,
    /// A position is given in words, which are not read.
    #[error("a position must be written as a FEN, as in B:W21,K30:B1,2")]
    PositionInWords,
    /// A set-up command or a FEN gives a new position in the middle of a game.
    #[error("a set-up command (FEN) in the middle of a game cannot be followed")]
    SetUpInMidGame,
    /// A tag is malformed, or has a value that cannot be used.
    #[error("the tag {0} cannot be read")]
    BadTag(String),
    /// Text among the moves is neither a move nor a comment.
    #[error("\"{0}\" is not a move")]
    NotAMove(String),
    /// A move names a square that the board does not have.
    #[error("the board has no square {0}")]
    NoSuchSquare(String),
    /// A move or a choice is against the rules.
    #[error("{0}")]
    Illegal(Refusal),
    /// A short jump fits these routes, and the moves after it do not settle which.
    #[error("the jump fits several routes: {}", list(.0))]
    Ambiguous(Vec<Move>),
    /// A `{` has no `}`.
    #[error("a comment is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("a variation is never closed")]
    UnclosedVariation,
    /// Variations nest deeper than this limit.
    #[error("variations nest deeper than the limit of {0}")]
    TooDeep(usize),
    /// The game holds more tags, moves and comments than this limit.
    #[error("the game is longer than the limit of {0} moves, tags and comments")]
    TooLong(usize),
}

fn list(routes: &[Move]) -> String {
    routes.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(written) = &self.written {
            write!(f, ", move {written}")?;
        }
        write!(f, ": {}", self.cause)?;
        if self.looks_foreign {
            f.write_str("; this does not look like English draughts")?;
        }
        Ok(())
    }
}

impl std::error::Error for BadGame {}
