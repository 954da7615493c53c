//! The characters that word processors put in place of plain ones.

/// White space, and the invisible marks that editors and joined files leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' | '\0'
        )
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A blank that does not end a line.
pub(crate) fn is_space(c: char) -> bool {
    is_blank(c) && !is_line_break(c)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '″')
}

/// The text without the white space at its start.
pub(crate) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// The start of a text, for as long as its characters pass a test.
pub(crate) fn leading(text: &str, accept: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(accept).len()]
}

/// The start of a text, of at most so many bytes.
pub(crate) fn start_of(text: &str, most: usize) -> &str {
    (0..=most).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// How many lines end within a text.
pub(crate) fn line_breaks(text: &str) -> usize {
    // Counting bytes is many times quicker, and right unless one of these begins another break.
    if !text.bytes().fold(false, |found, byte| found | matches!(byte, b'\r' | 0xC2 | 0xE2)) {
        return text.bytes().filter(|&byte| byte == b'\n').count();
    }
    let mut previous = ' ';
    let ends_a_line = |&c: &char| {
        let second_half = std::mem::replace(&mut previous, c) == '\r' && c == '\n';
        is_line_break(c) && !second_half
    };
    text.chars().filter(ends_a_line).count()
}

/// The start of a text, short and plain enough to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |c: char| if c.is_control() || is_line_break(c) { ' ' } else { c };
    let mut chars = text.chars();
    let mut short: String = chars.by_ref().take(LONGEST).map(plain).collect();
    short.extend(chars.next().map(|_| '…'));
    short
}
