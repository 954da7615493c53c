//! The game's notions in words.

use std::time::Duration;

use draughts::{CaptureRule, Draw, Outcome, Piece, Side, Win};
use draughts_study::ballots::Ballot;
use draughts_study::written;
use messages::{Text, text};

/// A side's colour.
pub fn side(side: Side) -> Text {
    match side {
        Side::Black => text!("side-black"),
        Side::White => text!("side-white"),
    }
}

/// A piece's colour and kind.
pub fn piece(piece: Piece) -> Text {
    match (piece.side, piece.king) {
        (Side::Black, false) => text!("black-man"),
        (Side::Black, true) => text!("black-king"),
        (Side::White, false) => text!("white-man"),
        (Side::White, true) => text!("white-king"),
    }
}

/// The name of the level with this number.
pub fn level(number: u8) -> Text {
    text!("level", number = number)
}

/// How the level with this number plays, in a line.
pub fn level_explained(number: u8) -> Text {
    text!("level-line", name = level(number), number = number)
}

/// A capture rule's name.
pub fn rule(rule: CaptureRule) -> Text {
    match rule {
        CaptureRule::Compulsory => text!("rule-compulsory"),
        CaptureRule::Huff => text!("rule-huff"),
    }
}

/// A capture rule explained in a line.
pub fn rule_explained(rule: CaptureRule) -> Text {
    match rule {
        CaptureRule::Compulsory => text!("rule-compulsory-line"),
        CaptureRule::Huff => text!("rule-huff-line"),
    }
}

/// Minutes and seconds: `07:05`.
pub fn time(elapsed: Duration) -> String {
    format!("{:02}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60)
}

/// The opening that was drawn by lot.
pub(super) fn ballot(ballot: &Ballot) -> Text {
    let moves = written(&ballot.moves, ", ");
    match ballot.name {
        Some(name) => text!("ballot-drawn-named", name = name, moves = moves),
        None => text!("ballot-drawn", moves = moves),
    }
}

/// A result in two or three words.
pub(super) fn result(outcome: Option<Outcome>) -> Text {
    match outcome {
        Some(Outcome::Win(Side::Black, _)) => text!("result-black"),
        Some(Outcome::Win(Side::White, _)) => text!("result-white"),
        Some(Outcome::Draw(_)) => text!("result-draw"),
        None => text!("result-none"),
    }
}

/// Who won, and why.
pub(super) fn ending(outcome: Outcome, name: impl Fn(Side) -> Text) -> (Text, Text) {
    match outcome {
        Outcome::Win(winner, why) => {
            let loser = name(winner.opponent());
            let reason = match why {
                Win::NoPieces => text!("won-no-pieces", loser = loser),
                Win::Blocked => text!("won-blocked", loser = loser),
                Win::Resignation => text!("won-resignation", loser = loser),
                Win::Recorded => text!("ended-as-recorded"),
            };
            (text!("winner", name = name(winner)), reason)
        }
        Outcome::Draw(why) => {
            let reason = match why {
                Draw::Repetition => text!("drawn-repetition"),
                Draw::NoProgress => text!("drawn-no-progress"),
                Draw::Agreement => text!("drawn-agreement"),
                Draw::Recorded => text!("ended-as-recorded"),
            };
            (text!("result-draw"), reason)
        }
    }
}
