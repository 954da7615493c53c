//! The guest's side. It calls once with a code, and with a secret for as long as it takes.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::address::Address;
use super::discovery::Lookout;
use super::inbox::{Inbox, Post, Signal};
use super::line::Connection;
use super::socket::{Silence, Socket};
use crate::wire::{Denial, Key, Knock, Secret};

/// How long a host has to answer, and then again to finish the handshake.
const PATIENCE: Duration = Duration::from_secs(4);

/// The pause between two calls to a host that was lost.
const PAUSE: Duration = Duration::from_millis(400);

/// Why a host could not be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No computer has that name.
    UnknownName,
    /// The computer is there, and nothing listens at that port.
    Refused,
    /// No network leads there.
    NoRoute,
    /// Nothing answered.
    Silent,
}

enum Failure {
    Unreached(Obstacle),
    Denied(Denial),
}

/// Calls a host, and calls again whenever it is lost.
pub fn call(address: Address, key: Key) -> Inbox {
    let (post, inbox) = Inbox::new();
    thread::spawn(move || stay_in_touch(&address, key, &post));
    inbox
}

fn stay_in_touch(address: &Address, key: Key, post: &Post) -> Option<()> {
    let mut connection = match key {
        Key::Secret(secret) => find_again(address, &secret, post)?,
        // Each try would give a false host one more guess at the code, so there is only one.
        code => match dial(address, &code) {
            Ok(connection) => connection,
            Err(failure) => {
                post.send(match failure {
                    Failure::Unreached(obstacle) => Signal::Unreached(obstacle),
                    Failure::Denied(denial) => Signal::Denied(denial),
                });
                return None;
            }
        },
    };
    loop {
        let secret = connection.secret.clone();
        if !connection.serve(post) {
            return None;
        }
        thread::sleep(PAUSE);
        connection = find_again(address, &secret, post)?;
    }
}

/// Calls where the host was. In case its address has changed, it also calls the hosts nearby that
/// await a return: only the right one can answer to the secret.
fn find_again(address: &Address, secret: &Secret, post: &Post) -> Option<Connection> {
    let key = Key::Secret(secret.clone());
    let is_elsewhere = |places: Vec<SocketAddr>| !places.iter().all(|at| at.ip().is_loopback());
    let mut lookout = address.resolve().map_or(true, is_elsewhere).then(Lookout::new).flatten();
    while post.is_wanted() {
        match dial(address, &key) {
            Ok(connection) => return Some(connection),
            Err(Failure::Denied(Denial::Mismatch(mismatch))) => {
                post.send(Signal::Mismatch(mismatch))
            }
            Err(_) => {}
        }
        let waiting = lookout.as_mut().map(Lookout::awaiting_a_return).unwrap_or_default();
        let mut others =
            waiting.iter().take_while(|_| post.is_wanted()).filter(|&at| at != address);
        if let Some(connection) = others.find_map(|at| dial(at, &key).ok()) {
            return Some(connection);
        }
        thread::sleep(PAUSE);
    }
    None
}

fn dial(address: &Address, key: &Key) -> Result<Connection, Failure> {
    let stream = connect(address).map_err(Failure::Unreached)?;
    let mut socket = Socket::new(stream).map_err(|_| Failure::Unreached(Obstacle::Silent))?;
    let deadline = Instant::now() + PATIENCE;
    let mut exchange = |frame: &[u8]| {
        socket.write(frame).map_err(|_| Failure::Denied(Denial::Stray))?;
        socket.read(deadline).map_err(|silence| match silence {
            Silence::TimedOut => Failure::Unreached(Obstacle::Silent),
            Silence::Ended | Silence::Fault(_) => Failure::Denied(Denial::Stray),
        })
    };
    let (knock, greeting) = Knock::new(key);
    let (proof, frame) = knock.greeted(&exchange(&greeting)?).map_err(Failure::Denied)?;
    let (channel, secret) = proof.judged(&exchange(&frame)?).map_err(Failure::Denied)?;
    Ok(Connection { socket, channel, secret })
}

fn connect(address: &Address) -> Result<TcpStream, Obstacle> {
    let mut obstacle = Obstacle::UnknownName;
    for place in address.resolve().unwrap_or_default() {
        obstacle = match TcpStream::connect_timeout(&place, PATIENCE) {
            Ok(stream) => return Ok(stream),
            Err(error) if error.kind() == ErrorKind::ConnectionRefused => Obstacle::Refused,
            Err(error) if error.kind() == ErrorKind::NetworkUnreachable => Obstacle::NoRoute,
            Err(_) => Obstacle::Silent,
        };
    }
    Err(obstacle)
}
