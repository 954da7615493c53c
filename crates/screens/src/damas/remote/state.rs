//! A game's link to another computer.

use std::time::Duration;

use draughts::Side;
use link::game::{Act, Farewell, Message, Request, Session};
use link::wire::{Allowance, Mismatch};
use messages::Text;

use super::contact::{Contact, StoredLink};
use super::wire::Wire;
use crate::damas::context::Context;

/// Why the other computer is not there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Nothing is known of it.
    Lost,
    /// Its player has put the game away for later.
    Adjourned,
    /// It has another version now.
    Mismatch(Mismatch),
    /// Another program has the port that it will call.
    PortTaken,
    /// The link has ended, for this reason.
    ForGood(Text),
}

/// The session of a game, and the network's work for it.
pub struct Link {
    /// What the two have played.
    pub session: Session,
    /// How the other computer is found again.
    pub contact: Contact,
    /// The network's work, until the link ends.
    pub wire: Option<Wire>,
    /// What to say while the session is not in step.
    pub absence: Absence,
    /// How many rematches came before the game on the board.
    pub rematches: u32,
    /// The host's time that the clock was last set by.
    pub stamp: Duration,
    /// Whether the game on the board has gone into the history.
    pub has_finished: bool,
    /// How often this player may speak.
    pub phrases: Allowance,
}

impl Link {
    /// That of a session whose present game is on the board.
    pub fn new(session: Session, contact: Contact, wire: Wire) -> Self {
        Self {
            rematches: session.series().rematches(),
            stamp: session.series().elapsed(),
            session,
            contact,
            wire: Some(wire),
            absence: Absence::Lost,
            has_finished: false,
            phrases: Allowance::PHRASES_SAID,
        }
    }

    /// A stored link, which begins to seek the other computer. A damaged one gives none.
    pub fn resumed(stored: &str) -> Option<Self> {
        let StoredLink { contact, ledger } = StoredLink::read(stored)?;
        let session = Session::resume(ledger).ok()?;
        let wire = Wire::new(contact.seek());
        Some(Self::new(session, contact, wire))
    }

    /// What to store, while there is a game to go on with.
    pub fn stored(&self) -> Option<String> {
        if self.wire.is_none() || self.has_finished {
            return None;
        }
        StoredLink { contact: self.contact.clone(), ledger: self.session.ledger().clone() }.write()
    }

    /// The side of this computer's player.
    pub fn side(&self) -> Side {
        self.session.series().side_of(self.session.role())
    }

    /// The request of this computer's player that awaits an answer.
    pub fn own_request(&self) -> Option<Request> {
        let (by, request) = self.session.series().request()?;
        (by == self.session.role()).then_some(request)
    }

    /// The other player's.
    pub fn their_request(&self) -> Option<Request> {
        let (by, request) = self.session.series().request()?;
        (by != self.session.role()).then_some(request)
    }

    /// Whether a request can be made now.
    pub fn can_ask(&self, request: Request) -> bool {
        self.session.allows(&Act::Ask(request))
    }

    /// Whether a game is on, or could begin at any moment.
    pub fn bars_study(&self) -> bool {
        !self.has_finished || self.own_request().is_some()
    }

    /// Says goodbye if anyone can hear it, and stops all work on the network.
    pub fn hang_up(&mut self, farewell: Farewell, context: &Context) {
        if let Some(wire) = self.wire.take() {
            wire.send(vec![Message::Bye(farewell)], context);
        }
        self.session.disconnect();
    }
}
