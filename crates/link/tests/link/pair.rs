//! A host and a guest, with the wire between them in the test's hands.

use std::collections::VecDeque;
use std::time::Duration;

use link::game::{Act, Label, Ledger, Message, Role, Session, Terms};

pub const NO_TIME: Duration = Duration::ZERO;

pub fn terms() -> Terms {
    Terms { host: Label::new("Ana"), huffing: true, starts: Role::Host, tournament: None }
}

pub fn step(written: &str) -> Act {
    Act::Move(written.to_owned())
}

#[derive(Clone)]
pub struct Pair {
    /// The host's, then the guest's.
    sessions: [Session; 2],
    /// What is on its way to each.
    wires: [VecDeque<Message>; 2],
    pub clock: Duration,
}

impl Pair {
    /// Two sessions that are in step.
    pub fn new(terms: Terms) -> Self {
        let mut host = Session::invite(terms);
        host.connect();
        host.receive(Session::first_hello(Label::new("Luis")), NO_TIME).unwrap();
        let guest = Session::join(Label::new("Luis"), host.take_outbox().remove(0)).unwrap();
        let mut pair = Self { sessions: [host, guest], wires: Default::default(), clock: NO_TIME };
        pair.post(Role::Guest);
        pair.settle();
        pair
    }

    /// The same after some moves, of which the host makes the first.
    pub fn after(moves: &str) -> Self {
        let mut pair = Self::new(terms());
        for (written, role) in
            moves.split_whitespace().zip([Role::Host, Role::Guest].iter().cycle())
        {
            pair.agree(*role, step(written));
        }
        pair
    }

    pub fn end(&self, role: Role) -> &Session {
        &self.sessions[role as usize]
    }

    pub fn end_mut(&mut self, role: Role) -> &mut Session {
        &mut self.sessions[role as usize]
    }

    /// Does something, and leaves its messages on the wire.
    pub fn act(&mut self, role: Role, act: Act) {
        self.clock += Duration::from_millis(1250);
        let clock = self.clock;
        assert!(self.end_mut(role).act(act.clone(), clock), "{role:?} may not {act:?}");
        self.post(role);
    }

    /// Does something, and lets both hear of it.
    pub fn agree(&mut self, role: Role, act: Act) {
        self.act(role, act);
        self.settle();
    }

    /// Hands an end its next message, if there is one.
    pub fn deliver(&mut self, to: Role) -> bool {
        let Some(message) = self.wires[to as usize].pop_front() else { return false };
        let clock = self.clock;
        let result = self.end_mut(to).receive(message.clone(), clock);
        assert_eq!(result, Ok(()), "{to:?} refused {message:?}");
        self.post(to);
        true
    }

    pub fn settle(&mut self) {
        while self.deliver(Role::Host) || self.deliver(Role::Guest) {}
    }

    /// Loses all that is on the wire, and begins another connection.
    pub fn cut(&mut self) {
        self.wires = Default::default();
        self.sessions.iter_mut().for_each(Session::connect);
        self.post(Role::Guest);
    }

    /// The same, and one end is left with only what it had stored.
    pub fn kill(&mut self, role: Role) {
        let stored = serde_json::to_string(self.end(role).ledger()).unwrap();
        let ledger: Ledger = serde_json::from_str(&stored).unwrap();
        *self.end_mut(role) = Session::resume(ledger).unwrap();
        self.cut();
    }

    pub fn assert_alike(&self) {
        let [host, guest] = &self.sessions;
        assert_eq!(host.series(), guest.series());
        for end in [host, guest] {
            assert!(end.is_in_step() && end.is_shared());
            assert_eq!(end.has_ended(), end.series().game().outcome().is_some());
        }
    }

    fn post(&mut self, from: Role) {
        let messages = self.end_mut(from).take_outbox();
        self.wires[from.other() as usize].extend(messages);
    }
}
