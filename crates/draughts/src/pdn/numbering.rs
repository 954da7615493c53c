//! Move numbers in their many styles: `12.`, `12...`, `12)`, `12.-`, `12º`, `12:`, `12 -`, `12`.

use super::notation;
use super::typography::{is_dash, leading, skip_blanks};

/// A move number found at the start of a text.
#[derive(Clone, Copy)]
pub(super) struct Number {
    /// Whether it numbers the first move of a game.
    pub is_first: bool,
    /// How many bytes it takes. A `)` is left out, because it may close a variation.
    pub length: usize,
}

/// The move number that a text starts with.
pub(super) fn scan(text: &str) -> Option<Number> {
    let digits = leading(text, |c| c.is_ascii_digit());
    if digits.is_empty() {
        return None;
    }
    let rest = &text[digits.len()..];
    let after = skip_blanks(rest);
    let mark = match after.chars().next()? {
        '.' | '…' => dots(digits, after)?,
        _ if digits.len() > 3 => return None,
        'º' | '°' | 'ª' => leading(after, |c| "º°ª.".contains(c) || is_dash(c)),
        ')' if starts_play(after[1..].trim_start_matches(['.', '-'])) => "",
        c if c == ':' || is_dash(c) => separator(text, after)?,
        _ if notation::scan(after).is_some() => "",
        _ => return None,
    };
    let is_reply = mark.contains("..") || mark.contains('…');
    let length = if mark.is_empty() { digits.len() } else { text.len() - after.len() + mark.len() };
    Some(Number { is_first: digits.trim_start_matches('0') == "1" && !is_reply, length })
}

/// Whether a text starts with the number of a first move, and then a move.
pub(super) fn opens_play(text: &str) -> bool {
    scan(text).is_some_and(|number| {
        number.is_first && starts_play(text[number.length..].trim_start_matches([')', '.', '-']))
    })
}

fn starts_play(text: &str) -> bool {
    notation::scan(skip_blanks(text).trim_start_matches(['.', '…', ' '])).is_some()
}

/// The dots after a number, unless they end a sentence after a mistyped move or are a decimal point.
fn dots<'a>(digits: &str, after: &'a str) -> Option<&'a str> {
    let mark = leading(after, |c| c == '.' || c == '…' || is_dash(c));
    let is_a_move =
        digits.len() > 2 && notation::is_mistyped(digits) && !starts_play(&after[mark.len()..]);
    (digits != "0" && !is_a_move).then_some(mark)
}

/// The `:` or dash after a number, unless it joins the squares of a move, as in `2- 9-18`.
fn separator<'a>(text: &str, after: &'a str) -> Option<&'a str> {
    let (mark, rest) = after.split_at(after.chars().next()?.len_utf8());
    let next = skip_blanks(rest);
    if mark != ":" && next.len() == rest.len() {
        return None;
    }
    // A game's own number may come before that of its first move: `Game 2: 1. 11-15`.
    let first_move = next.strip_prefix('1').and_then(|rest| rest.strip_prefix(['.', ')']));
    if first_move.is_some_and(starts_play) {
        return (mark == ":" || !notation::scan(text).is_some_and(notation::is_possible))
            .then_some(mark);
    }
    let played = notation::scan(next)?;
    let is_one_jump = !played.contains('x') && notation::scan(text).is_some_and(notation::is_jump);
    let is_apart = notation::is_possible(played) || !played.contains([':', ' ']);
    (is_apart && !is_one_jump).then_some(mark)
}
