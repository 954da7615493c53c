//! What books put among the moves without braces: signs, note letters and closing words.

use super::typography::{is_dash, is_line_break, leading};
use super::{notation, result};

/// Whether a word is a closing remark such as `Drawn`, or prose that is `glued` to a move.
pub(super) fn is_prose(word: &str, glued: bool) -> bool {
    let bare = word.trim_end_matches(['.', ',', ';', ':', '!']).trim_start_matches('¡');
    (glued && bare.len() > 1 && bare.chars().all(char::is_alphabetic))
        || bare.eq_ignore_ascii_case("etc")
        || result::is_word(bare)
}

/// The length of the sign or note letter that a text starts with.
pub(super) fn sign(text: &str) -> Option<usize> {
    note_letter(text).or_else(|| evaluation(text))
}

/// The length of a pointer to a note: `---A`, `—b`, `---2`, `[A]`.
pub(super) fn note_letter(text: &str) -> Option<usize> {
    if let [b'[', letter, b']', ..] = text.as_bytes() {
        return letter.is_ascii_alphanumeric().then_some(3);
    }
    let dashes = leading(text, is_dash);
    let rest = &text[dashes.len()..];
    let name = leading(rest, char::is_alphanumeric);
    let is_letter = name.len() == 1 && name.starts_with(char::is_alphabetic);
    // After a short dash, a number is more likely what is left of a mistyped move.
    let is_short = matches!(name.len(), 1 | 2) && dashes.len() > 2;
    let is_pointer = !dashes.is_empty() && (is_letter || is_short);
    let numbers_a_move = name == "1" && rest[1..].starts_with('.');
    (is_pointer && !numbers_a_move && notation::scan(rest).is_none())
        .then_some(dashes.len() + name.len())
}

/// The length of a sign such as `=`, `+-` or `±`, or of the `=K` of a crowning.
fn evaluation(text: &str) -> Option<usize> {
    let is_mark = |c: char| "=+±∓⩲⩱∞≈~#†‡□".contains(c);
    let sign = leading(text, |c| is_mark(c) || is_dash(c) || c == '/');
    let crown = leading(&text[sign.len()..], char::is_alphabetic);
    let crown = if sign == "=" && crown == "K" { crown } else { "" };
    // `#2` numbers a game.
    let is_label = sign == "#" && text[1..].starts_with(|c: char| c.is_ascii_digit());
    (sign.contains(is_mark) && !is_label).then_some(sign.len() + crown.len())
}

/// The rest of the line, which a `%` or `;` makes a comment.
pub(super) fn rest_of_line(text: &str) -> &str {
    leading(text, |c| !is_line_break(c))
}
