//! Refused moves, bad positions, bad games and remarks on a file, in words.

use draughts::pdn::{BadGame, Cause, Remark};
use draughts::{FenError, Move, Refusal};

use crate::{Text, text};

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoPiece(square) => text!("refusal-no-piece", square = square),
            Refusal::OpponentsPiece(square) => text!("refusal-opponents-piece", square = square),
            Refusal::Occupied(square) => text!("refusal-occupied", square = square),
            Refusal::Backwards => text!("refusal-backwards"),
            Refusal::OutOfReach => text!("refusal-out-of-reach"),
            Refusal::NothingToJump(square) => text!("refusal-nothing-to-jump", square = square),
            Refusal::CaptureDue => text!("refusal-capture-due"),
            Refusal::JumpUnfinished => text!("refusal-jump-unfinished"),
            Refusal::ChoicePending => text!("refusal-choice-pending"),
            Refusal::NothingMissed => text!("refusal-nothing-missed"),
            Refusal::NotAnOffender(square) => text!("refusal-not-an-offender", square = square),
            Refusal::GameOver => text!("refusal-game-over"),
            other => Self::verbatim(other.to_string()),
        }
    }
}

/// What is wrong with a position, for one that was never a text.
pub fn fen_cause(error: &FenError) -> Text {
    match error {
        FenError::Shape => text!("fen-shape"),
        FenError::NoSuchSquare(name) => text!("no-such-square", square = name.as_str()),
        FenError::Repeated(square) => text!("fen-repeated", square = *square),
        FenError::Uncrowned(square) => text!("fen-uncrowned", square = *square),
        FenError::TooManyPieces(side) => text!("fen-too-many", side = *side),
        FenError::EmptyBoard => text!("fen-empty"),
        other => Text::verbatim(other.to_string()),
    }
}

impl From<&FenError> for Text {
    fn from(error: &FenError) -> Self {
        text!("fen-invalid", cause = fen_cause(error))
    }
}

impl From<&BadGame> for Text {
    fn from(bad: &BadGame) -> Self {
        let cause = Self::from(&bad.cause);
        let fault = match &bad.written {
            Some(written) => {
                text!("pdn-bad-move", line = bad.line, written = written.as_str(), cause = cause)
            }
            None => text!("pdn-bad-line", line = bad.line, cause = cause),
        };
        if bad.looks_foreign { text!("pdn-looks-foreign", fault = fault) } else { fault }
    }
}

impl From<&Cause> for Text {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::OtherVariant(name) => {
                let first_word = name.split(' ').next().unwrap_or_default();
                text!("pdn-other-variant", kind = first_word, name = name.as_str())
            }
            Cause::Fen(error) => error.into(),
            Cause::UnknownVariant => text!("pdn-unknown-variant"),
            Cause::ColoursExchanged => text!("pdn-colours-exchanged"),
            Cause::PositionInWords => text!("pdn-position-in-words"),
            Cause::SetUpInMidGame => text!("pdn-set-up-in-mid-game"),
            Cause::BadTag(tag) => text!("pdn-bad-tag", tag = tag.as_str()),
            Cause::NotAMove(word) => text!("pdn-not-a-move", word = word.as_str()),
            Cause::NoSuchSquare(name) => text!("no-such-square", square = name.as_str()),
            Cause::Illegal(refusal) => (*refusal).into(),
            Cause::Ambiguous(routes) => {
                let routes: Vec<_> = routes.iter().map(Move::to_string).collect();
                text!("pdn-ambiguous", routes = routes.join(", "))
            }
            Cause::UnclosedComment => text!("pdn-unclosed-comment"),
            Cause::UnclosedVariation => text!("pdn-unclosed-variation"),
            Cause::TooDeep(limit) => text!("pdn-too-deep", limit = *limit),
            Cause::TooLong(limit) => text!("pdn-too-long", limit = *limit),
            other => Self::verbatim(other.to_string()),
        }
    }
}

/// Some remarks as one text, or nothing if there are none.
pub fn remarks_text(remarks: &[Remark]) -> Option<Text> {
    remarks
        .iter()
        .map(Text::from)
        .reduce(|first, next| text!("remarks", first = first, next = next))
}

impl From<&Remark> for Text {
    fn from(remark: &Remark) -> Self {
        match remark {
            Remark::Garbled { line } => text!("remark-garbled", line = *line),
            Remark::Unreadable { line } => text!("remark-unreadable", line = *line),
            Remark::TextOutside { lines, line, excerpt } => {
                text!("remark-text-outside", lines = *lines, line = *line, words = excerpt.as_str())
            }
            Remark::ResultAgainstBoard { written, winner } => {
                text!("remark-result-against-board", written = written.as_str(), winner = *winner)
            }
            Remark::ResultsDiffer { kept, other } => {
                text!("remark-results-differ", kept = kept.as_str(), other = other.as_str())
            }
            Remark::UnknownResult(written) => {
                text!("remark-unknown-result", written = written.as_str())
            }
            Remark::TurnAssumed => text!("remark-turn-assumed"),
            Remark::ColoursExchanged => text!("remark-colours-exchanged"),
            Remark::InGames { first, others, remark } => {
                let remark = Self::from(remark.as_ref());
                text!("remark-in-games", first = *first, others = *others, remark = remark)
            }
            other => Self::verbatim(format!("{other:?}")),
        }
    }
}
