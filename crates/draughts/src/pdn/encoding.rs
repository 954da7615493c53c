//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{Games, Remark, damage};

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
        let flaw = damage::find(bytes, encoding, &text, is_malformed);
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
