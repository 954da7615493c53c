//! Comments, and the commands in them that answer a missed capture.

use super::tag_syntax;
use super::typography::{is_blank, is_line_break, skip_blanks};
use crate::fen::named_square;
use crate::{Choice, Square};

/// PDN has no escapes in comments, so these character references stand for what would end one or
/// be taken for a command. The first keeps the others reversible.
const ESCAPES: [(&str, &str); 6] = [
    ("&#", "&#38;#"),
    ("{", "&#123;"),
    ("}", "&#125;"),
    ("[%huff", "&#91;%huff"),
    ("[%pass", "&#91;%pass"),
    ("[%compel", "&#91;%compel"),
];

/// Measures a comment, given the text after its `{`: `Ok` with the length up to its `}`, or, if
/// it is never closed, `Err` with the length up to the next game.
pub(super) fn extent(text: &str) -> Result<usize, usize> {
    let next_brace = |from: usize| text[from..].find(['{', '}']).map(|found| from + found);
    let (mut from, mut open_inside) = (0, 0);
    loop {
        let brace = next_brace(from);
        if let Some(close) = brace.filter(|&at| text[at..].starts_with('}')) {
            // In `{a {b} c}` the first `}` closes the inner pair.
            let outer = |at: usize| text[at..].starts_with('}');
            if open_inside == 0 || !next_brace(close + 1).is_some_and(outer) {
                return Ok(close);
            }
            (from, open_inside) = (close + 1, open_inside - 1);
            continue;
        }
        let stretch = &text[from..brace.unwrap_or(text.len())];
        let is_tag = |&at: &usize| tag_syntax::opening(&stretch[at..]).is_some();
        match (stretch.match_indices('[').map(|(at, _)| at).find(is_tag), brace) {
            (Some(tag), _) => return Err(from + tag),
            (None, None) => return Err(text.len()),
            (None, Some(open)) => (from, open_inside) = (open + 1, open_inside + 1),
        }
    }
}

/// Splits the first command out of a comment: the text before it, the choice, the text after.
pub(super) fn split_command(comment: &str) -> Option<(&str, Choice, &str)> {
    comment.match_indices("[%").find_map(|(at, opening)| {
        let inside = &comment[at + opening.len()..];
        let (command, after) = inside.split_at(inside.find([']', '['])?);
        let mut words = command.split(is_blank).filter(|word| !word.is_empty());
        let choice = match (words.next()?, words.next(), words.next()) {
            ("huff", Some(square), None) => Choice::Huff(named_square(square)?),
            ("pass", None, _) => Choice::Pass,
            ("compel", None, _) => Choice::Compel,
            _ => return None,
        };
        Some((&comment[..at], choice, after.strip_prefix(']')?))
    })
}

pub(super) const PASS: &str = "{[%pass]}";
pub(super) const COMPEL: &str = "{[%compel]}";

pub(super) fn huff(square: Square) -> String {
    format!("{{[%huff {square}]}}")
}

/// What a comment says, given how it is written; nothing if it is blank.
pub(super) fn unescape(written: &str) -> Option<String> {
    let mut text = skip_blanks(written).trim_end_matches(is_blank).to_owned();
    if text.contains("&#") {
        text = ESCAPES.iter().rev().fold(text, |text, (plain, code)| text.replace(code, plain));
    }
    if text.contains(is_line_break) {
        let lines = text.replace("\r\n", "\n");
        text = lines.split(is_line_break).map(str::trim_end).collect::<Vec<_>>().join("\n");
    }
    (!text.is_empty()).then_some(text)
}

/// A comment as it is written, braces included.
pub(super) fn escape(text: &str) -> String {
    let safe =
        ESCAPES.iter().fold(text.to_owned(), |text, (plain, code)| text.replace(plain, code));
    format!("{{{safe}}}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaping_is_reversible_and_hides_commands() {
        for text in ["a } b { c", "[%huff 14]", "&#125;", "&#38;#123;", "R&#D [%clk 0:01]"] {
            let written = escape(text);
            let inside = &written[1..written.len() - 1];
            assert_eq!(extent(&written[1..]), Ok(inside.len()));
            assert_eq!(split_command(inside), None);
            assert_eq!(unescape(inside).as_deref(), Some(text));
        }
    }
}
