//! The spelling of one tag: `[Name "value"]`.

use super::references;
use super::tags::STANDARD;
use super::typography::{is_blank, is_line_break, is_quote, is_space};

/// A tag found at the start of a text.
pub(super) struct Scanned<'a> {
    pub name: &'a str,
    /// Its value, unless the tag is not closed on its line.
    pub value: Option<String>,
    /// How many bytes it takes.
    pub length: usize,
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// The name of the tag that a text starts with, and the text from its value on. Only a standard
/// tag may leave its value unquoted, so that `[see diagram]` is not taken for one.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space);
    let after_name = inside.trim_start_matches(is_in_name);
    let name = &inside[..inside.len() - after_name.len()];
    let value = after_name.trim_start_matches(is_space);
    let is_tag = name.starts_with(char::is_alphabetic)
        && (value.starts_with(is_quote) || standard_name(name).is_some());
    is_tag.then_some((name, value))
}

/// Reads the tag that a text starts with.
pub(super) fn scan(text: &str) -> Option<Scanned<'_>> {
    let (name, rest) = opening(text)?;
    let closed = match rest.chars().next() {
        Some(quote) if is_quote(quote) => quoted(&rest[quote.len_utf8()..], quote),
        _ => unquoted(rest),
    };
    let (value, after) = match closed {
        Some((value, after)) => (Some(unescape(value)), after),
        None => (None, rest.trim_start_matches(|c| !is_line_break(c) && c != '[')),
    };
    Some(Scanned { name, value, length: text.len() - after.len() })
}

/// Finds the quote that a `]` follows, because real files leave inner quotes unescaped. A quote
/// that is escaped, or of another kind than a plain opening one, serves if no better one comes.
fn quoted(text: &str, opener: char) -> Option<(&str, &str)> {
    let mut fallback = None;
    let mut escaped = false;
    for (index, c) in text.char_indices().take_while(|&(_, c)| !is_line_break(c)) {
        if is_quote(c) {
            let proper = !escaped && (c == '"' || opener != '"');
            let after = text[index + c.len_utf8()..].trim_start_matches([' ', '\t', '\u{A0}']);
            match after.strip_prefix(']').map(|after| (&text[..index], after)) {
                Some(closed) if proper => return Some(closed),
                Some(closed) => fallback = fallback.or(Some(closed)),
                None if proper && (fallback.is_some() || opens_a_tag(&text[..index])) => break,
                None => {}
            }
        }
        escaped = c == '\\' && !escaped;
    }
    fallback
}

/// Whether a text ends in `[Name `, so that a quote after it belongs to the next tag.
fn opens_a_tag(text: &str) -> bool {
    text.trim_end_matches(is_blank)
        .trim_end_matches(is_in_name)
        .trim_end_matches(is_blank)
        .ends_with('[')
}

fn unquoted(text: &str) -> Option<(&str, &str)> {
    let (value, after) = text.split_at(text.find(|c| is_line_break(c) || c == ']' || c == '[')?);
    Some((value.trim_end(), after.strip_prefix(']')?))
}

/// The characters that [`escape`] may write as references.
fn is_escapable(c: char) -> bool {
    c == '&' || c.is_ascii_control() || is_line_break(c)
}

fn unescape(value: &str) -> String {
    if !value.bytes().any(|byte| matches!(byte, b'\\' | b'&')) {
        return value.to_owned();
    }
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '"' | '\\'));
        plain.push(escaped.unwrap_or(c));
    }
    if plain.contains('&') { references::decode(&plain, is_escapable) } else { plain }
}

fn standard_name(name: &str) -> Option<&'static str> {
    STANDARD.into_iter().find(|standard| standard.eq_ignore_ascii_case(name))
}

/// A tag's name as PDN 3.0 allows it.
pub(super) fn identifier(name: &str) -> String {
    if let Some(standard) = standard_name(name) {
        return standard.to_owned();
    }
    let mut plain = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if !plain.starts_with(|c: char| c.is_ascii_alphabetic()) {
        plain.insert(0, 'X');
    }
    plain[..1].make_ascii_uppercase();
    plain
}

/// A value as it stands between quotes, on one line.
pub(super) fn escape(value: &str) -> String {
    let one_line = references::encode(value, |c, rest| match c {
        '&' => references::leading(rest, is_escapable).is_some(),
        _ => is_escapable(c),
    });
    one_line.replace('\\', "\\\\").replace('"', "\\\"")
}
