//! Messages as encrypted frames. Each frame has a number, so none can be repeated or left out.

use std::sync::Arc;

use snow::{HandshakeState, StatelessTransportState};

use super::frames::MOST_FRAME_BYTES;
use crate::game::{Fault, Message};

/// The two directions of a connection whose handshake is done.
pub struct Channel {
    /// For what is sent.
    pub sealer: Sealer,
    /// For what comes.
    pub opener: Opener,
}

impl Channel {
    pub(super) fn new(handshake: HandshakeState) -> Option<Self> {
        let keys = Arc::new(handshake.into_stateless_transport_mode().ok()?);
        let sealer = Sealer { keys: Arc::clone(&keys), number: 0 };
        Some(Self { sealer, opener: Opener { keys, number: 0 } })
    }
}

/// Makes frames.
pub struct Sealer {
    keys: Arc<StatelessTransportState>,
    number: u64,
}

impl Sealer {
    /// The frame of a message, or with `None` the frame that only says that the sender is there.
    pub fn seal(&mut self, message: Option<&Message>) -> Result<Vec<u8>, Fault> {
        let text = message.map(serde_json::to_vec).transpose().map_err(|_| Fault::Garbled)?;
        self.seal_text(&text.unwrap_or_default())
    }

    /// The frame of any text.
    pub fn seal_text(&mut self, text: &[u8]) -> Result<Vec<u8>, Fault> {
        let mut frame = [0; MOST_FRAME_BYTES];
        let written = self.keys.write_message(self.number, text, &mut frame);
        let length = written.map_err(|_| Fault::Oversized)?;
        self.number += 1;
        Ok(frame[..length].to_vec())
    }
}

/// Reads frames.
pub struct Opener {
    keys: Arc<StatelessTransportState>,
    number: u64,
}

impl Opener {
    /// The message of the next frame, unless it only says that the sender is there.
    pub fn open(&mut self, frame: &[u8]) -> Result<Option<Message>, Fault> {
        let mut text = [0; MOST_FRAME_BYTES];
        let read = self.keys.read_message(self.number, frame, &mut text);
        let length = read.map_err(|_| Fault::Garbled)?;
        self.number += 1;
        match &text[..length] {
            [] => Ok(None),
            text => serde_json::from_slice(text).map_err(|_| Fault::Garbled),
        }
    }
}
