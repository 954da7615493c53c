//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, each with or without a byte order mark, or Windows-1252. A file
/// joined from UTF-8 and Windows-1252 parts is read right in both.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    Cow::Owned(text)
}

/// PDN is mostly ASCII, so in UTF-16 most of its characters have one zero byte, on one side.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes.chunks_exact(2).take(512);
    let mostly_zero = |half: usize| {
        let ascii = pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        ascii.count() * 2 > pairs.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}
