//! A game with its variations and comments, as running text.

use draughts::pdn::{Line, Note, Record};
use draughts::{Side, Step};
use draughts_study::tree::Place;

/// A comment is shown up to this many letters. The dialog that edits it has them all.
const LONGEST_COMMENT: usize = 1_500;

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A move, with its number where it needs one.
    Move,
    /// A move marked `?`.
    Mistake,
    /// A move marked `??`.
    Blunder,
    /// A comment.
    Comment,
}

/// A piece of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it says.
    pub text: String,
    /// What it is.
    pub kind: TokenKind,
    /// Where a click on it goes. Its forks tell how deep in variations it lies.
    pub place: Place,
}

/// The tokens of a record, in reading order.
pub(super) fn tokens(record: &Record) -> Vec<Token> {
    let mut tokens = Vec::new();
    add_line(
        &mut tokens,
        record.line(),
        &Place::default(),
        usize::from(record.start().turn() == Side::White),
    );
    tokens
}

fn comment(note: &Note, place: &Place) -> Option<Token> {
    let Note::Comment(text) = note else { return None };
    let mut letters = text
        .split_whitespace()
        .flat_map(|word| word.chars().chain([' ']))
        .filter(|c| !c.is_control());
    let shown: String = letters.by_ref().take(LONGEST_COMMENT).collect();
    let text = format!("{}{}", shown.trim_end(), if letters.next().is_some() { "…" } else { "" });
    Some(Token { text, kind: TokenKind::Comment, place: place.clone() })
}

/// `ply` counts from Black's first move.
fn add_line(tokens: &mut Vec<Token>, line: &Line, start: &Place, mut ply: usize) {
    const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
    tokens.extend(line.preface.iter().filter_map(|note| comment(note, start)));
    let mut needs_number = true;
    for (index, (step, notes)) in line.steps.iter().enumerate() {
        let place = Place { cursor: index + 1, ..start.clone() };
        if let Some(played) = step.played() {
            let number = match (ply % 2, needs_number) {
                (0, _) => format!("{}.\u{A0}", ply / 2 + 1),
                (_, true) => format!("{}…\u{A0}", ply / 2 + 1),
                _ => String::new(),
            };
            let mark = notes.iter().find_map(|note| match *note {
                Note::Glyph(glyph @ 1..=6) => Some(MARKS[usize::from(glyph - 1)]),
                _ => None,
            });
            let huff = if let Step::Huffed(_, square) = step {
                format!("\u{A0}(×{square})")
            } else {
                String::new()
            };
            let kind = match mark {
                Some("?") => TokenKind::Mistake,
                Some("??") => TokenKind::Blunder,
                _ => TokenKind::Move,
            };
            tokens.push(Token {
                text: format!("{number}{played}{}{huff}", mark.unwrap_or_default()),
                kind,
                place: place.clone(),
            });
        }
        let count = tokens.len();
        for (at, note) in notes.iter().enumerate() {
            match note {
                Note::Variation(inner) => add_line(tokens, inner, &start.branch(index, at), ply),
                _ => tokens.extend(comment(note, &place)),
            }
        }
        needs_number = tokens.len() > count;
        ply += usize::from(step.played().is_some());
    }
}
