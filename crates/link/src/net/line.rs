//! A connection whose handshake is done: its messages, its heartbeat and its limits.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::inbox::{Post, Signal};
use super::socket::{Silence, Socket};
use crate::game::{Farewell, Fault, Message};
use crate::wire::{Allowance, Channel, Opener, Sealer, Secret, framed};

/// How often each end says that it is there.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// After this long with nothing heard, the connection counts as lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);

/// The way to send messages. The connection stays open until the last clone is dropped.
#[derive(Clone)]
pub struct Line(Arc<Mutex<(Sealer, TcpStream)>>);

impl Line {
    /// Sends a message. If it cannot be sent, the connection ends, and a signal says so.
    pub fn send(&self, message: &Message) {
        self.write(Some(message));
    }

    fn write(&self, message: Option<&Message>) {
        let Ok(mut guard) = self.0.lock() else { return };
        let (sealer, stream) = &mut *guard;
        let frame = sealer.seal(message).map_err(io::Error::other);
        if frame.and_then(|frame| stream.write_all(&framed(&frame))).is_err() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

impl std::fmt::Debug for Line {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Line")
    }
}

/// A connection to a program that has proved a secret.
pub(super) struct Connection {
    pub socket: Socket,
    pub channel: Channel,
    pub secret: Secret,
}

impl Connection {
    /// Passes its messages on for as long as it lasts. Says whether another should be sought.
    pub fn serve(self, post: &Post) -> bool {
        let Self { mut socket, channel: Channel { sealer, opener }, secret } = self;
        let Ok(stream) = socket.stream.try_clone() else { return true };
        let line = Line(Arc::new(Mutex::new((sealer, stream))));
        // The host takes a guest's first frame as the end of the handshake.
        line.write(None);
        post.send(Signal::Up(line.clone(), secret));
        let result = listen(&mut socket, opener, &line, post);
        match result {
            // The owner may have a last message on its way.
            Ok(()) if !post.is_wanted() => return false,
            Ok(()) => post.send(Signal::Down),
            Err(fault) => {
                line.send(&Message::Bye(Farewell::Refused));
                post.send(Signal::Broken(fault));
            }
        }
        socket.stream.shutdown(Shutdown::Both).ok();
        result.is_ok()
    }
}

fn listen(socket: &mut Socket, mut opener: Opener, line: &Line, post: &Post) -> Result<(), Fault> {
    let began = Instant::now();
    let mut last_heard = began;
    let mut next_beat = began + HEARTBEAT;
    let mut frames = Allowance::FRAMES;
    let mut phrases = Allowance::PHRASES_HEARD;
    while post.is_wanted() {
        let frame = match socket.read(next_beat) {
            Ok(frame) => frame,
            Err(Silence::TimedOut) if last_heard.elapsed() < LONGEST_SILENCE => {
                line.write(None);
                next_beat = Instant::now() + HEARTBEAT;
                continue;
            }
            Err(Silence::TimedOut | Silence::Ended) => break,
            Err(Silence::Fault(fault)) => return Err(fault),
        };
        last_heard = Instant::now();
        let now = last_heard - began;
        let message = opener.open(&frame)?;
        let is_phrase = matches!(message, Some(Message::Say(_)));
        if !frames.admits(now) || (is_phrase && !phrases.admits(now)) {
            return Err(Fault::Flood);
        }
        if let Some(message) = message {
            post.send(Signal::Message(message));
        }
    }
    Ok(())
}
