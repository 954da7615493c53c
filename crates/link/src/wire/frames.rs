//! A stream of bytes, cut into frames that each follow their length.

use crate::game::Fault;

/// No frame is longer.
pub const MOST_FRAME_BYTES: usize = 1024;

/// A frame as it travels: its length in two bytes, the high one first, and then the frame.
pub fn framed(frame: &[u8]) -> Vec<u8> {
    let length = u16::try_from(frame.len()).unwrap_or(u16::MAX);
    [&length.to_be_bytes(), frame].concat()
}

/// The bytes that have come and are not yet a whole frame.
#[derive(Debug, Default)]
pub struct Frames {
    bytes: Vec<u8>,
}

impl Frames {
    /// Takes more of the stream.
    pub fn extend(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// The next frame, if all of it has come. One that is too long is refused by its length alone.
    pub fn take(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let Some((length, rest)) = self.bytes.split_first_chunk() else { return Ok(None) };
        let length = usize::from(u16::from_be_bytes(*length));
        if length > MOST_FRAME_BYTES {
            return Err(Fault::Oversized);
        }
        let Some((frame, later)) = rest.split_at_checked(length) else { return Ok(None) };
        let frame = frame.to_vec();
        self.bytes = later.to_vec();
        Ok(Some(frame))
    }
}
