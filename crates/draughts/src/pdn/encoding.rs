//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::typography::line_breaks;
use super::{Games, Remark};

/// How many bytes the detector sees, since it takes seconds over a large file.
const SAMPLE: usize = 32 << 10;

/// How many bytes on each side of one that is not ASCII go into the sample with it.
const CONTEXT: usize = 24;

/// The text of a file, and what went wrong in decoding it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded<'a> {
    /// The text.
    pub text: Cow<'a, str>,
    flaw: Option<Remark>,
}

impl<'a> Decoded<'a> {
    /// Decodes a file as its byte order mark says, or else in the encoding that `chardetng` detects.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (text, encoding, is_malformed) = detect(bytes).decode(bytes);
        let unreadable =
            unmarked_utf16(&text).or_else(|| plain_text_in_utf16(bytes, encoding));
        let flaw = match unreadable {
            Some(line) => Some(Remark::Unreadable { line }),
            None if is_malformed => {
                let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
                Some(Remark::Garbled { line: line_at(&text, at) })
            }
            None => utf8_in_a_code_page(bytes, encoding).map(|line| Remark::Garbled { line }),
        };
        Self { text, flaw }
    }

    /// Reads its games. Their [remarks](Games::remarks) include what did not decode cleanly.
    pub fn games(&self) -> Games<'_> {
        Games::new(&self.text, self.flaw.clone())
    }
}

/// The text of a file. [`Decoded`] also tells whether it decoded cleanly.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode(bytes).0
}

/// PDN is mostly ASCII, which tells the detector nothing, so it is shown what surrounds the rest.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut rest = bytes;
    let mut room = SAMPLE;
    while room > 0 && !rest.is_empty() {
        let start = Encoding::ascii_valid_up_to(rest).saturating_sub(CONTEXT);
        let stretch = &rest[start..rest.len().min(start + room)];
        let length = stretch.windows(CONTEXT + 1).skip(1).position(<[u8]>::is_ascii);
        let length = length.map_or(stretch.len(), |plain| plain + CONTEXT + 1);
        rest = &rest[start + length..];
        room -= length;
        detector.feed(&stretch[..length], rest.is_empty());
    }
    detector.guess(None, Utf8Detection::Allow)
}

fn line_at(text: &str, offset: usize) -> usize {
    line_breaks(&text[..offset]) + 1
}

/// The line where zero bytes start to alternate with letters, as in UTF-16 that lacks its mark.
fn unmarked_utf16(text: &str) -> Option<usize> {
    let alternates = |at: &usize| {
        matches!(text.as_bytes()[*at..], [0, 1..=127, 0, 1..=127, 0, 1..=127, 0, ..])
    };
    let at = text.match_indices('\0').map(|(at, _)| at).find(alternates)?;
    Some(line_at(text, at))
}

/// The line where PDN of one byte a letter was joined to a file in UTF-16. It decodes without an
/// error, but as Chinese.
fn plain_text_in_utf16(bytes: &[u8], encoding: &'static Encoding) -> Option<usize> {
    if encoding != UTF_16LE && encoding != UTF_16BE {
        return None;
    }
    let at = bytes.windows(5).position(|window| {
        matches!(
            window,
            [b' '..=b'~', b' '..=b'~', b'"', b']', b'\n' | b'\r' | b' ']
                | [b' ' | b'.' | b'0'..=b'9', b'0'..=b'9', b'-', b'0'..=b'9', b' ' | b'0'..=b'9']
        )
    })?;
    Some(line_breaks(&encoding.decode(&bytes[..at]).0) + 1)
}

/// The first line that is UTF-8 in a file that as a whole is not. A code page decodes it without
/// an error, but into other letters.
fn utf8_in_a_code_page(bytes: &[u8], encoding: &'static Encoding) -> Option<usize> {
    if encoding == UTF_8 || !encoding.is_ascii_compatible() {
        return None;
    }
    let mut start = 0;
    for line in bytes.split(|byte| matches!(byte, b'\n' | b'\r')) {
        if !line.is_ascii() && str::from_utf8(line).is_ok() {
            return Some(line_breaks(&encoding.decode(&bytes[..start]).0) + 1);
        }
        start += line.len() + 1;
    }
    None
}
