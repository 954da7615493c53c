//! From a file's bytes to its text.

use std::borrow::Cow;
use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Games, Remark, damage};

/// How many bytes the detector sees, since it takes seconds over a large file.
const SAMPLE: usize = 32 << 10;

/// The text of a file, and what went wrong in decoding it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded<'a> {
    /// The text.
    pub text: Cow<'a, str>,
    /// What did not decode cleanly.
    pub flaw: Option<Remark>,
    bytes: &'a [u8],
    encoding: &'static Encoding,
}

impl<'a> Decoded<'a> {
    /// Decodes a file as its byte order mark says, or else in the encoding that `chardetng` detects.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (mut text, encoding, is_malformed) = detect(bytes).decode(bytes);
        // The decoder reserves three bytes for each one that it reads.
        if let Cow::Owned(text) = &mut text {
            text.shrink_to_fit();
        }
        let flaw = damage::find(bytes, encoding, &text, is_malformed);
        Self { text, flaw, bytes, encoding }
    }

    /// Reads its games. Their [remarks](Games::remarks) include what did not decode cleanly.
    pub fn games(&self) -> Games<'_> {
        Games::new(&self.text, self.flaw.clone())
    }

    /// The file's bytes, untouched, and then more text in the same encoding. It is `None` if the
    /// result would not read as the two texts, as when the encoding lacks one of the letters.
    pub fn followed_by(&self, addition: &str) -> Option<Vec<u8>> {
        let mut bytes = self.bytes.to_vec();
        // The library writes every encoding that it reads, but for UTF-16.
        if self.encoding == UTF_16LE {
            bytes.extend(addition.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(addition.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.encoding.encode(addition).0);
        }
        let whole = Decoded::new(&bytes);
        let is_readable = !matches!(whole.flaw, Some(Remark::Unreadable { .. }));
        let is_faithful = whole.text.strip_suffix(addition) == Some(&self.text);
        (is_readable && is_faithful).then_some(bytes)
    }
}

/// The text of a file. [`Decoded`] also tells whether it decoded cleanly.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Decoded::new(bytes).text
}

/// Asks the detector. ASCII tells it nothing, and a collection repeats its names and signs, so its
/// sample has each of the other words once.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut seen = HashSet::new();
    // Most lines are all ASCII, which is far quicker to see than to split them into words.
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]);
    let lines = ends.map(|end| &bytes[std::mem::replace(&mut start, end)..end]);
    let words =
        lines.filter(|line| !line.is_ascii()).flat_map(|line| line.split(u8::is_ascii_whitespace));
    let telling = words.filter(|word| !word.is_ascii() && seen.insert(*word));
    let sample: Vec<u8> =
        telling.flat_map(|word| word.iter().chain(b" ")).copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Allow)
}
