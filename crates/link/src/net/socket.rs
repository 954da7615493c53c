//! Whole frames over a TCP connection.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::game::Fault;
use crate::wire::{Frames, MOST_FRAME_BYTES, framed};

/// A write waits only when the other end has stopped reading, so this is ample.
const WRITE_TIME: Duration = Duration::from_millis(100);

/// Why no frame came.
pub enum Silence {
    /// The time ran out.
    TimedOut,
    /// The connection has ended.
    Ended,
    Fault(Fault),
}

/// A connection, and what has come of its next frame.
pub struct Socket {
    pub stream: TcpStream,
    frames: Frames,
}

impl Socket {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_TIME))?;
        Ok(Self { stream, frames: Frames::default() })
    }

    pub fn write(&mut self, frame: &[u8]) -> io::Result<()> {
        self.stream.write_all(&framed(frame))
    }

    /// The next frame. Bytes that trickle in do not put the deadline off.
    pub fn read(&mut self, deadline: Instant) -> Result<Vec<u8>, Silence> {
        let mut bytes = [0; MOST_FRAME_BYTES];
        loop {
            if let Some(frame) = self.frames.take().map_err(Silence::Fault)? {
                return Ok(frame);
            }
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Err(Silence::TimedOut);
            }
            self.stream.set_read_timeout(Some(left)).map_err(|_| Silence::Ended)?;
            match self.stream.read(&mut bytes) {
                Ok(0) => return Err(Silence::Ended),
                Ok(count) => self.frames.extend(&bytes[..count]),
                Err(error) if is_a_pause(&error) => {}
                Err(_) => return Err(Silence::Ended),
            }
        }
    }
}

fn is_a_pause(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
