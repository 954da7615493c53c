//! Character references such as `&#125;`, which stand for what PDN has no way to write.

/// The character of the reference that a text starts with, if it is of a kind, and the text after.
pub(super) fn leading(text: &str, is_kind: fn(char) -> bool) -> Option<(char, &str)> {
    let number = text.strip_prefix("&#")?;
    let (digits, after) = number.split_at(number.find(|c: char| !c.is_ascii_digit())?);
    let named = char::from_u32(digits.parse().ok()?).filter(|&c| is_kind(c))?;
    Some((named, after.strip_prefix(';')?))
}

/// Writes as a reference each character that passes a test, which also sees the text from it on.
pub(super) fn encode(text: &str, must_hide: impl Fn(char, &str) -> bool) -> String {
    let mut written = String::with_capacity(text.len());
    for (index, c) in text.char_indices() {
        if must_hide(c, &text[index..]) {
            written += &format!("&#{};", u32::from(c));
        } else {
            written.push(c);
        }
    }
    written
}

/// Undoes the references to a kind of character. Any other is somebody's text, and stays.
pub(super) fn decode(mut written: &str, is_kind: fn(char) -> bool) -> String {
    let mut text = String::with_capacity(written.len());
    while let Some(at) = written.find('&') {
        let (named, after) = leading(&written[at..], is_kind).unwrap_or(('&', &written[at + 1..]));
        text.push_str(&written[..at]);
        text.push(named);
        written = after;
    }
    text + written
}
