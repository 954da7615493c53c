//! How the network's threads tell their owner what has happened.

use async_channel::{Receiver, Sender};

use super::caller::Obstacle;
use super::discovery::Nearby;
use super::line::Line;
use crate::game::{Fault, Message};
use crate::wire::{Denial, Mismatch, Secret};

/// Something that has happened on the network.
#[derive(Debug)]
pub enum Signal {
    /// There is a connection to a program that has proved this secret.
    Up(Line, Secret),
    /// That program has sent this.
    Message(Message),
    /// The connection is lost, and another is being sought.
    Down,
    /// That program broke the protocol. Nothing more will happen.
    Broken(Fault),
    /// Someone tried a wrong code. With no tries left, the invitation has ended.
    WrongCode {
        /// How many more guesses there can be.
        tries_left: u8,
    },
    /// A program of another version has tried to connect, or has answered.
    Mismatch(Mismatch),
    /// Another program has the port at which a host awaits its guest's return.
    PortTaken,
    /// The host that was called with a code could not be reached. Nothing more will happen.
    Unreached(Obstacle),
    /// It did not let this guest in. Nothing more will happen.
    Denied(Denial),
    /// These are now the invitations on the local network.
    Nearby(Vec<Nearby>),
}

/// Where signals wait. Dropping it ends the work that sends them.
#[derive(Debug)]
pub struct Inbox(Receiver<Signal>);

impl Inbox {
    pub(super) fn new() -> (Post, Self) {
        let (sender, receiver) = async_channel::unbounded();
        (Post(sender), Self(receiver))
    }

    /// What waits, on any thread, for the next signal. It gives none once no more can come.
    pub fn waiter(&self) -> impl FnOnce() -> Option<Signal> + Send + use<> {
        let receiver = self.0.clone();
        move || receiver.recv_blocking().ok()
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The way to an inbox.
#[derive(Clone)]
pub(super) struct Post(Sender<Signal>);

impl Post {
    pub fn send(&self, signal: Signal) {
        // It fails only if nobody waits any more.
        self.0.try_send(signal).ok();
    }

    /// Whether the work should go on.
    pub fn is_wanted(&self) -> bool {
        !self.0.is_closed()
    }
}
