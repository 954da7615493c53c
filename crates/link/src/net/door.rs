//! The host's side. It listens and announces itself only while it has no guest.

use std::collections::VecDeque;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::discovery::Announcement;
use super::inbox::{Inbox, Post, Signal};
use super::line::Connection;
use super::socket::Socket;
use crate::game::Label;
use crate::wire::{Admission, Denial, Secret, Verdict};

/// How often the door is looked at. A listener cannot be woken to be told that it is not wanted.
const GLANCE: Duration = Duration::from_millis(25);

/// How long after a port is found taken it is tried again.
const PORT_PAUSE: Duration = Duration::from_millis(500);

/// How long a visitor has for its whole handshake.
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);

/// With more visitors than this at once, the one that has waited longest is sent away.
const MOST_VISITORS: usize = 128;

/// Where a host listens.
#[derive(Debug)]
pub enum Place {
    /// With this listener.
    Open(TcpListener),
    /// At this address, as soon as it is free.
    At(SocketAddr),
}

/// Who decides whom a host lets in.
#[derive(Clone, Debug)]
pub struct Doorman(Arc<Mutex<Admission>>);

impl Doorman {
    /// From now on lets in only the guest with this secret.
    pub fn admit_only(&self, secret: Secret) {
        *self.admission() = Admission::new(None, vec![secret]);
    }

    fn admission(&self) -> MutexGuard<'_, Admission> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Waits for a guest, and for its return whenever it is lost. While a code can get someone in, the
/// invitation is announced under `name`.
pub fn host(place: Place, admission: Admission, name: Label) -> (Inbox, Doorman) {
    let (post, inbox) = Inbox::new();
    let doorman = Doorman(Arc::new(Mutex::new(admission)));
    let own = doorman.clone();
    thread::spawn(move || keep_door(place, &own, &name, &post));
    (inbox, doorman)
}

fn keep_door(mut place: Place, doorman: &Doorman, name: &Label, post: &Post) -> Option<()> {
    loop {
        let listener = open(place, post)?;
        let address = listener.local_addr().ok()?;
        let name = doorman.admission().takes_codes().then_some(name);
        let announcement = Announcement::new(address, name);
        let guest = await_guest(listener, doorman, post);
        drop(announcement);
        if !guest?.serve(post) {
            return None;
        }
        place = Place::At(address);
    }
}

fn open(place: Place, post: &Post) -> Option<TcpListener> {
    let address = match place {
        Place::Open(listener) => return Some(listener),
        Place::At(address) => address,
    };
    let mut failures = 0;
    while post.is_wanted() {
        match TcpListener::bind(address) {
            Ok(listener) => return Some(listener),
            Err(_) => failures += 1,
        }
        // The first failure may be only this program's last listener, which is still closing.
        if failures == 2 {
            post.send(Signal::PortTaken);
        }
        thread::sleep(PORT_PAUSE);
    }
    None
}

/// Gives each visitor a thread, so that a silent one holds nobody up, until one is let in.
fn await_guest(listener: TcpListener, doorman: &Doorman, post: &Post) -> Option<Connection> {
    listener.set_nonblocking(true).ok()?;
    let (admit, admitted) = mpsc::channel();
    let mut visitors: VecDeque<Visitor> = VecDeque::new();
    let mut guest = None;
    while guest.is_none() && post.is_wanted() {
        visitors.retain(|visitor| !visitor.thread.is_finished());
        for stream in listener.incoming().map_while(Result::ok).take(MOST_VISITORS / 2) {
            visitors.extend(Visitor::receive(stream, doorman, post, &admit));
            if visitors.len() > MOST_VISITORS {
                visitors.pop_front().inspect(Visitor::send_away);
            }
        }
        guest = admitted.recv_timeout(GLANCE).ok();
    }
    let guests_address = guest.as_ref().and_then(|guest| guest.socket.stream.peer_addr().ok());
    let others =
        visitors.iter().filter(|visitor| visitor.stream.peer_addr().ok() != guests_address);
    others.for_each(Visitor::send_away);
    guest
}

/// A connection whose handshake is under way.
struct Visitor {
    stream: TcpStream,
    thread: JoinHandle<()>,
}

impl Visitor {
    fn receive(
        stream: TcpStream,
        doorman: &Doorman,
        post: &Post,
        admit: &Sender<Connection>,
    ) -> Option<Self> {
        let socket = Socket::new(stream.try_clone().ok()?).ok()?;
        let (doorman, post, admit) = (doorman.clone(), post.clone(), admit.clone());
        let work = move || {
            if let Some(guest) = examine(socket, &doorman, &post) {
                admit.send(guest).ok();
            }
        };
        Some(Self { stream, thread: thread::Builder::new().spawn(work).ok()? })
    }

    fn send_away(&self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}

/// The host's half of the handshake.
fn examine(mut socket: Socket, doorman: &Doorman, post: &Post) -> Option<Connection> {
    let deadline = Instant::now() + HANDSHAKE_TIME;
    let greeting = socket.read(deadline).ok()?;
    let (answer, challenge) = doorman.admission().greet(&greeting);
    socket.write(&answer?).ok()?;
    if let Err(Denial::Mismatch(mismatch)) = challenge {
        post.send(Signal::Mismatch(mismatch));
    }
    let challenge = challenge.ok()?;
    let proof = socket.read(deadline).ok()?;
    let (answer, verdict) = doorman.admission().judge(challenge, &proof);
    let written = socket.write(&answer);
    match verdict {
        Verdict::Admitted(mut channel, secret) => {
            written.ok()?;
            channel.opener.open(&socket.read(deadline).ok()?).ok()?;
            Some(Connection { socket, channel, secret })
        }
        Verdict::WrongCode { tries_left } => {
            post.send(Signal::WrongCode { tries_left });
            None
        }
        Verdict::Unknown => None,
    }
}
