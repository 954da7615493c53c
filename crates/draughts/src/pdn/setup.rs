//! Positions outside a `FEN` tag: a bare FEN, a set-up command, or lists of pieces in words.

use super::typography::{is_blank, is_dash, is_line_break, is_quote, is_space, leading, start_of};
use super::{notation, numbering, result};
use crate::Side;

/// More bytes than any position takes.
const LONGEST: usize = 400;

/// How a position is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setup<'a> {
    /// `B:W21:B1`, perhaps after the word `FEN`.
    Bare(&'a str),
    /// `/FEN "B:W21:B1"/`.
    Command(&'a str),
    /// `Black 1, 9. White 21, 22`, which is recognised only to be refused.
    InWords,
}

impl<'a> Setup<'a> {
    pub fn fen(self) -> Option<&'a str> {
        match self {
            Self::Bare(fen) | Self::Command(fen) => Some(fen),
            Self::InWords => None,
        }
    }
}

/// The position that a text starts with, and its length. It need not be a valid one.
pub(super) fn scan(text: &str) -> Option<(Setup<'_>, usize)> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = start_of(text, LONGEST);
    let (setup, rest) = match text.strip_prefix('/') {
        Some(inside) => command(inside)?,
        None => match labelled_fen(text) {
            Some((fen, rest)) => (Setup::Bare(fen), rest),
            None => (Setup::InWords, in_words(text)?),
        },
    };
    Some((setup, text.len() - rest.len()))
}

/// Whether a text is written as a FEN, valid or not.
pub(super) fn is_fen(text: &str) -> bool {
    fen(text).is_some()
}

fn after_label(text: &str) -> Option<&str> {
    text.get(..3).filter(|word| word.eq_ignore_ascii_case("FEN"))?;
    let rest = text[3..].trim_start_matches(|c| is_space(c) || c == ':' || c == '=');
    (rest.len() < text.len() - 3 || rest.starts_with(is_quote)).then_some(rest)
}

/// A set-up command, given the text after its first `/`, and the text after it.
fn command(inside: &str) -> Option<(Setup<'_>, &str)> {
    let inside = inside.trim_start_matches(is_space);
    let (fen, rest) = labelled_fen(inside).or_else(|| {
        let value = after_label(inside)?;
        Some(value.split_at(leading(value, |c| c != '/' && !is_line_break(c)).len()))
    })?;
    let rest = rest.trim_start_matches(is_space).strip_prefix('/').unwrap_or(rest);
    Some((Setup::Command(fen), rest))
}

/// A FEN without its label and quotes, and the text after them.
fn labelled_fen(text: &str) -> Option<(&str, &str)> {
    let label = after_label(text);
    let value = label.unwrap_or(text);
    let Some(quoted) = value.strip_prefix(is_quote) else { return fen(value) };
    let inside = leading(quoted, |c| !is_quote(c) && !is_line_break(c));
    let rest = quoted[inside.len()..].strip_prefix(is_quote)?;
    let is_whole = || fen(inside).is_some_and(|(_, more)| more.trim().is_empty());
    (label.is_some() || is_whole()).then_some((inside, rest))
}

/// The FEN that a text starts with, with or without the side to move, and the text after it.
fn fen(text: &str) -> Option<(&str, &str)> {
    // `N` is for the Spanish `negras`. Such a FEN is recognised only to be refused.
    let is_side = |c: char| "BWRNbwrn".contains(c);
    let after_turn = text.strip_prefix(|c| is_side(c) || c == '?').and_then(after_colon);
    let list = after_turn.unwrap_or(text).strip_prefix(is_side)?;
    let mut rest = after_list(list);
    let mut lists = 1;
    while let Some(field) = after_colon(rest)
        && let Some(list) = field.strip_prefix(|c| is_side(c) || "HFhf".contains(c))
    {
        rest = after_list(list);
        lists += 1;
    }
    let fen = text[..text.len() - rest.len()].trim_end_matches(',');
    let has_squares = fen.contains(|c: char| c.is_ascii_digit());
    // `b6:b8` and `b4:d6:b8` are moves.
    let is_position = after_turn.is_some() || lists > 1 && notation::scan(text).is_none();
    (has_squares && is_position).then(|| (fen, rest.strip_prefix('.').unwrap_or(rest)))
}

fn after_colon(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(is_space).strip_prefix(':')?.trim_start_matches(is_blank))
}

/// The text after one side's pieces. Blanks may stand before an entry that is not a game's start.
fn after_list(mut text: &str) -> &str {
    let is_in_entry = |c: char| c.is_ascii_alphanumeric() || is_dash(c);
    loop {
        let start = text.trim_start_matches(is_blank);
        let entry = leading(start, is_in_entry);
        let after = &start[entry.len()..];
        let is_apart = start.len() < text.len();
        let is_numbered = numbering::opens_play(start);
        let is_piece = entry.len() <= 3 && entry.ends_with(|c: char| c.is_ascii_digit())
            || !notation::is_possible(entry) && notation::scan(entry).is_some();
        if is_apart && (!is_piece || is_numbered || notation::is_possible(entry)) {
            return text;
        }
        if !entry.is_empty() && !entry.contains(|c: char| c.is_ascii_digit()) {
            return text;
        }
        match after.trim_start_matches(is_space).strip_prefix(',') {
            Some(more) => text = more,
            None => return after,
        }
    }
}

fn starts_a_move(text: &str) -> bool {
    notation::scan(text.trim_start_matches(is_space)).is_some()
}

/// The text after both sides' pieces in words. Two numbers alone are more likely a score.
fn in_words(text: &str) -> Option<&str> {
    let (side, pieces, rest) = pieces_in_words(text)?;
    let (other, more, rest) = pieces_in_words(rest.trim_start_matches(is_between_words))?;
    (side != other && pieces + more > 2).then_some(rest)
}

fn is_between_words(c: char) -> bool {
    is_blank(c) || is_dash(c) || ",;:./".contains(c)
}

/// A colour and its squares, as in `White men on 21, 22, king 5`: the side, how many squares, and
/// the text after them.
fn pieces_in_words(text: &str) -> Option<(Side, usize, &str)> {
    const LINKS: [&str; 18] = [
        "man", "men", "piece", "pieces", "king", "kings", "k", "on", "at", "and", "ficha",
        "fichas", "reina", "reinas", "dama", "damas", "en", "y",
    ];
    let name = leading(text, char::is_alphabetic);
    let side = result::colour(name)?;
    let mut rest = &text[name.len()..];
    let mut after_squares = rest;
    let mut squares = 0;
    loop {
        let next = rest.trim_start_matches(is_between_words);
        let word = leading(next, char::is_alphanumeric);
        rest = &next[word.len()..];
        let number = word.trim_matches(['K', 'k']);
        if matches!(number.parse(), Ok(1..=32_u8)) && notation::scan(next).is_none() {
            let numbers_a_move = rest.strip_prefix(['.', ')']).is_some_and(starts_a_move);
            if numbering::opens_play(next) || numbers_a_move && squares == 0 {
                break;
            }
            squares += 1;
            after_squares = rest;
        } else if !LINKS.iter().any(|link| link.eq_ignore_ascii_case(word)) {
            break;
        }
    }
    (squares > 0).then_some((side, squares, after_squares))
}
