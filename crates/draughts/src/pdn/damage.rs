//! Finds what decoding got wrong, so that it is reported. Nothing here changes the text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Remark;
use super::typography::line_breaks;

/// The worst flaw in the text that an encoding made of some bytes. `is_malformed` is the decoder's
/// own word, which misses files that were joined from several encodings.
pub(super) fn find(
    bytes: &[u8],
    encoding: &'static Encoding,
    text: &str,
    is_malformed: bool,
) -> Option<Remark> {
    let line_of_text = |at: usize| line_breaks(&text[..at]) + 1;
    let line_of_byte = |at: usize| line_breaks(&encoding.decode(&bytes[..at]).0) + 1;
    if let Some(at) = unmarked_utf16(text) {
        return Some(Remark::Unreadable { line: line_of_text(at) });
    }
    let is_utf16 = encoding == UTF_16LE || encoding == UTF_16BE;
    if is_utf16 && let Some(at) = plain_pdn(bytes) {
        return Some(Remark::Unreadable { line: line_of_byte(at) });
    }
    if is_malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Some(Remark::Garbled { line: line_of_text(at) });
    }
    if is_utf16 || encoding == UTF_8 {
        return None;
    }
    line_in_utf8(bytes).map(|at| Remark::Garbled { line: line_of_byte(at) })
}

/// Where zeros start to alternate with letters, as in UTF-16 that lacks its mark.
fn unmarked_utf16(text: &str) -> Option<usize> {
    let alternates =
        |at: &usize| matches!(text.as_bytes()[*at..], [0, 1..=127, 0, 1..=127, 0, 1..=127, 0, ..]);
    text.match_indices('\0').map(|(at, _)| at).find(alternates)
}

/// Where the end of a tag or a move has one byte a letter. UTF-16 decodes it without an error, but
/// as Chinese.
fn plain_pdn(bytes: &[u8]) -> Option<usize> {
    bytes.windows(5).position(|window| {
        matches!(
            window,
            [b' '..=b'~', b' '..=b'~', b'"', b']', b'\n' | b'\r' | b' ']
                | [b' ' | b'.' | b'0'..=b'9', b'0'..=b'9', b'-', b'0'..=b'9', b' ' | b'0'..=b'9']
        )
    })
}

/// The start of the first line that is UTF-8 and not ASCII. A code page decodes it without an
/// error, but into other letters.
fn line_in_utf8(bytes: &[u8]) -> Option<usize> {
    // In Windows-1252, `É`, `Í`, `Ó` or `Ú` before a `”` or `…` is valid UTF-8 by chance.
    let is_telling = |byte: &u8| *byte >= 0xC0 && !b"\xC9\xCD\xD3\xDA".contains(byte);
    let mut start = 0;
    for line in bytes.split(|byte| matches!(byte, b'\n' | b'\r')) {
        if line.iter().any(is_telling) && str::from_utf8(line).is_ok() {
            return Some(start);
        }
        start += line.len() + 1;
    }
    None
}
