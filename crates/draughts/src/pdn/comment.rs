//! Comments, and the commands in them that answer a missed capture.

use super::typography::{is_blank, is_line_break, skip_blanks};
use super::{references, tag_syntax};
use crate::fen::named_square;
use crate::{Choice, Square};

/// Measures a comment, given the text after its `{`: `Ok` with the length up to its `}`, or, if
/// it is never closed, `Err` with the length up to the next game.
pub(super) fn extent(text: &str) -> Result<usize, usize> {
    let next_brace = |from: usize| text[from..].find(['{', '}']).map(|found| from + found);
    let mut from = 0;
    let mut open_inside = 0;
    loop {
        let brace = next_brace(from);
        if let Some(close) = brace.filter(|&at| text[at..].starts_with('}')) {
            // In `{a {b} c}` the first `}` closes the inner pair.
            let outer = |at: usize| text[at..].starts_with('}');
            if open_inside == 0 || !next_brace(close + 1).is_some_and(outer) {
                return Ok(close);
            }
            from = close + 1;
            open_inside -= 1;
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

/// The characters that [`escape`] may write as references.
fn is_escapable(c: char) -> bool {
    matches!(c, '&' | '[' | '{' | '}') || c.is_ascii_control() && !c.is_whitespace()
}

/// Whether a text starts as anything that [`split_command`] accepts does.
fn opens_a_command(text: &str) -> bool {
    let is_command =
        |word: &str| ["huff", "pass", "compel"].iter().any(|own| word.starts_with(own));
    text.strip_prefix("[%").map(skip_blanks).is_some_and(is_command)
}

/// A comment without its layout: LF ends its lines, and no blanks end them or it.
pub(super) fn tidy(text: &str) -> String {
    let text = text.trim_matches(is_blank);
    if !text.contains(is_line_break) {
        return text.to_owned();
    }
    let lines = text.replace("\r\n", "\n");
    lines.split(is_line_break).map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// What a comment says, given how it is written; nothing if it is blank.
pub(super) fn unescape(written: &str) -> Option<String> {
    Some(tidy(&references::decode(written, is_escapable))).filter(|text| !text.is_empty())
}

/// A comment as it is written, braces included. References hide what would end it, be taken for a
/// command or a reference, or make the file look like anything but text.
pub(super) fn escape(text: &str) -> String {
    let safe = references::encode(&tidy(text), |c, rest| match c {
        '&' => rest.starts_with("&#"),
        '[' => opens_a_command(rest),
        _ => is_escapable(c),
    });
    format!("{{{safe}}}")
}
