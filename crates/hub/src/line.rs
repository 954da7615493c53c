//! A line of the protocol: a command, then `key=value` fields and bare flags.

use std::io::BufRead;
use std::str::FromStr;

/// The lines of a stream that are not empty, each as soon as a CR or an LF ends it.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    let (mut bytes, is_end) =
        (input.bytes().map_while(Result::ok), |byte: &u8| b"\r\n".contains(byte));
    std::iter::from_fn(move || {
        let mut line = vec![bytes.find(|byte| !is_end(byte))?];
        line.extend(bytes.by_ref().take_while(|byte| !is_end(byte)));
        Some(String::from_utf8_lossy(&line).into_owned())
    })
}

/// Any text as a value. The protocol has no escapes, and a message may quote any input, so what
/// could end the value or the line is blanked, and a long text loses its middle.
pub(crate) fn quoted(text: &str) -> String {
    const EACH_END: usize = 60;
    let is_unsafe = |c: char| c.is_control() || c.is_whitespace() || matches!(c, '"' | '=');
    let mut plain: Vec<_> = text.chars().map(|c| if is_unsafe(c) { ' ' } else { c }).collect();
    if plain.len() > 2 * EACH_END {
        plain.splice(EACH_END..plain.len() - EACH_END, "...".chars());
    }
    format!("\"{}\"", String::from_iter(plain))
}

/// A line taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its first word.
    pub command: &'a str,
    fields: Vec<(&'a str, &'a str)>,
}

/// The text up to a separator, and what follows that.
fn split(text: &str, separator: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

impl<'a> Line<'a> {
    /// Any text is some line. A value with spaces stands between double quotes.
    pub fn parse(text: &'a str) -> Self {
        let (command, mut rest) =
            split(text.trim_start_matches('\u{FEFF}').trim(), char::is_whitespace);
        let mut fields = Vec::new();
        while !rest.trim_start().is_empty() {
            let field = rest.trim_start();
            let (key, after) = field.split_at(
                field.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(field.len()),
            );
            let value;
            (value, rest) = match (after.strip_prefix("=\""), after.strip_prefix('=')) {
                (Some(quoted), _) => split(quoted, |c| c == '"'),
                (_, Some(bare)) => split(bare, char::is_whitespace),
                _ => ("", after),
            };
            fields.push((key, value));
        }
        Self { command, fields }
    }

    /// A field's value, which for a flag is empty.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.fields.iter().rev().find(|field| field.0 == key).map(|field| field.1)
    }

    /// A field's value as a number, if the field is there.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        self.get(key)
            .map(|value| value.parse().map_err(|_| format!("{key} cannot be {value}")))
            .transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_may_be_bare_quoted_or_flags() {
        let line = Line::parse("  pos start  moves=\"11-15 22-18\"\tdepth=3 open=\"never closed\r");
        assert_eq!(line.command, "pos");
        assert_eq!(
            line.fields,
            [("start", ""), ("moves", "11-15 22-18"), ("depth", "3"), ("open", "never closed")]
        );
    }
}
