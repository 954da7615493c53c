//! Refused moves, bad positions, bad games and remarks on a file, in words.

use draughts::pdn::{BadGame, Cause, Remark};
use draughts::{FenError, Move, Refusal, Side};
use draughts_play::{Fault, TagError};
use messages::{Text, text};

use crate::to_text::ToText;

/// The name by which a text selects its words for a side.
pub fn side_selector(side: Side) -> &'static str {
    match side {
        Side::Black => "Black",
        Side::White => "White",
    }
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match *self {
            Self::NoPiece(square) => text!("refusal-no-piece", square = square.number()),
            Self::OpponentsPiece(square) => {
                text!("refusal-opponents-piece", square = square.number())
            }
            Self::Occupied(square) => text!("refusal-occupied", square = square.number()),
            Self::Backwards => text!("refusal-backwards"),
            Self::OutOfReach => text!("refusal-out-of-reach"),
            Self::NothingToJump(square) => {
                text!("refusal-nothing-to-jump", square = square.number())
            }
            Self::CaptureDue => text!("refusal-capture-due"),
            Self::JumpUnfinished => text!("refusal-jump-unfinished"),
            Self::ChoicePending => text!("refusal-choice-pending"),
            Self::NothingMissed => text!("refusal-nothing-missed"),
            Self::NotAnOffender(square) => {
                text!("refusal-not-an-offender", square = square.number())
            }
            Self::GameOver => text!("refusal-game-over"),
        }
    }
}

/// What is wrong with a position, for one that was never a text.
pub fn fen_cause(error: &FenError) -> Text {
    match error {
        FenError::Shape => text!("fen-shape"),
        FenError::NoSuchSquare(name) => text!("no-such-square", square = name.as_str()),
        FenError::Repeated(square) => text!("fen-repeated", square = square.number()),
        FenError::Uncrowned(square) => text!("fen-uncrowned", square = square.number()),
        FenError::TooManyPieces(side) => text!("fen-too-many", side = side_selector(*side)),
        FenError::EmptyBoard => text!("fen-empty"),
    }
}

impl ToText for FenError {
    fn to_text(&self) -> Text {
        text!("fen-invalid", cause = fen_cause(self))
    }
}

impl ToText for BadGame {
    fn to_text(&self) -> Text {
        let cause = self.cause.to_text();
        let fault = match &self.written {
            Some(written) => {
                text!("pdn-bad-move", line = self.line, written = written.as_str(), cause = cause)
            }
            None => text!("pdn-bad-line", line = self.line, cause = cause),
        };
        if self.looks_foreign { text!("pdn-looks-foreign", fault = fault) } else { fault }
    }
}

impl ToText for Cause {
    fn to_text(&self) -> Text {
        match self {
            Self::OtherVariant(name) => {
                let first_word = name.split(' ').next().unwrap_or_default();
                text!("pdn-other-variant", kind = first_word, name = name.as_str())
            }
            Self::Fen(error) => error.to_text(),
            Self::UnknownVariant => text!("pdn-unknown-variant"),
            Self::ColoursExchanged => text!("pdn-colours-exchanged"),
            Self::PositionInWords => text!("pdn-position-in-words"),
            Self::SetUpInMidGame => text!("pdn-set-up-in-mid-game"),
            Self::BadTag(tag) => text!("pdn-bad-tag", tag = tag.as_str()),
            Self::NotAMove(word) => text!("pdn-not-a-move", word = word.as_str()),
            Self::NoSuchSquare(name) => text!("no-such-square", square = name.as_str()),
            Self::Illegal(refusal) => refusal.to_text(),
            Self::Ambiguous(routes) => {
                let routes: Vec<_> = routes.iter().map(Move::to_string).collect();
                text!("pdn-ambiguous", routes = routes.join(", "))
            }
            Self::UnclosedComment => text!("pdn-unclosed-comment"),
            Self::UnclosedVariation => text!("pdn-unclosed-variation"),
            Self::TooDeep(limit) => text!("pdn-too-deep", limit = *limit),
            Self::TooLong(limit) => text!("pdn-too-long", limit = *limit),
        }
    }
}

impl ToText for Fault {
    fn to_text(&self) -> Text {
        match self {
            Self::Pdn(bad) => bad.to_text(),
            Self::Newer(_) | Self::Tag(_, TagError::Newer) => text!("dam-newer"),
            Self::Tag(_, TagError::Bad(tag)) => text!("pdn-bad-tag", tag = *tag),
        }
    }
}

/// Some remarks as one text, or nothing if there are none.
pub fn remarks_text(remarks: &[Remark]) -> Option<Text> {
    remarks
        .iter()
        .map(Remark::to_text)
        .reduce(|first, next| text!("remarks", first = first, next = next))
}

impl ToText for Remark {
    fn to_text(&self) -> Text {
        match self {
            Self::Garbled { line } => text!("remark-garbled", line = *line),
            Self::Unreadable { line } => text!("remark-unreadable", line = *line),
            Self::TextOutside { lines, line, excerpt } => {
                text!("remark-text-outside", lines = *lines, line = *line, words = excerpt.as_str())
            }
            Self::ResultAgainstBoard { written, winner } => {
                text!(
                    "remark-result-against-board",
                    written = written.as_str(),
                    winner = side_selector(*winner)
                )
            }
            Self::ResultsDiffer { kept, other } => {
                text!("remark-results-differ", kept = kept.as_str(), other = other.as_str())
            }
            Self::UnknownResult(written) => {
                text!("remark-unknown-result", written = written.as_str())
            }
            Self::TurnAssumed => text!("remark-turn-assumed"),
            Self::ColoursExchanged => text!("remark-colours-exchanged"),
            Self::InGames { first, others, remark } => {
                let remark = remark.to_text();
                text!("remark-in-games", first = *first, others = *others, remark = remark)
            }
        }
    }
}
