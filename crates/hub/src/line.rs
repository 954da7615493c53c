//! A line of the protocol: a command, then `key=value` fields and bare flags.

use std::collections::HashMap;
use std::io::BufRead;
use std::str::FromStr;

/// The lines of a stream that are not empty, each as soon as a CR or an LF ends it.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    let mut bytes = input.bytes().map_while(Result::ok);
    let is_end = |byte: &u8| b"\r\n".contains(byte);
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
    /// Whether it ends inside a quoted value.
    is_cut_short: bool,
}

/// The text up to a blank, and what follows that.
fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

impl<'a> Line<'a> {
    /// Any text is some line. A value with spaces stands between double quotes.
    pub fn parse(text: &'a str) -> Self {
        let (command, mut rest) = first_word(text.trim_start_matches('\u{FEFF}').trim());
        let mut line = Self { command, fields: Vec::new(), is_cut_short: false };
        while !rest.trim_start().is_empty() {
            let field = rest.trim_start();
            let key_length = field.find(|c: char| c == '=' || c.is_whitespace());
            let (key, after_key) = field.split_at(key_length.unwrap_or(field.len()));
            let written = after_key.trim_start().strip_prefix('=').map(str::trim_start);
            let value;
            (value, rest) = match written {
                Some(written) => line.take_value(written),
                None => ("", after_key),
            };
            line.fields.push((key, value));
        }
        line
    }

    /// The value at the start of a text, and what follows it.
    fn take_value(&mut self, text: &'a str) -> (&'a str, &'a str) {
        let Some(quoted) = text.strip_prefix('"') else { return first_word(text) };
        self.is_cut_short = !quoted.contains('"');
        quoted.split_once('"').unwrap_or((quoted, ""))
    }

    /// Refuses a line whose meaning is in doubt: one cut short, or with two values for a key.
    pub(crate) fn check_form(&self) -> Result<(), String> {
        if self.is_cut_short {
            return Err("a quotation mark is never closed".into());
        }
        let mut values = HashMap::new();
        for &(key, value) in &self.fields {
            if values.insert(key, value).is_some_and(|earlier| earlier != value) {
                return Err(format!("{key} is given twice"));
            }
        }
        Ok(())
    }

    /// The fields whose keys are not among these, each as its key and its value.
    pub(crate) fn other_than(&self, known: &[&str]) -> Vec<(&'a str, &'a str)> {
        self.fields.iter().copied().filter(|(key, _)| !known.contains(key)).collect()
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
        let line =
            Line::parse("  pos start  moves=\"11-15 22-18\"\tdepth = 3 open=\"never closed\r");
        assert_eq!(line.command, "pos");
        assert_eq!(
            line.fields,
            [("start", ""), ("moves", "11-15 22-18"), ("depth", "3"), ("open", "never closed")]
        );
    }
}
