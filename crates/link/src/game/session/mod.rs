//! One end of the talk that keeps two copies of a game alike.

mod guest;
mod host;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::act::{Act, Entry, Request, Role};
use super::fault::Fault;
use super::label::Label;
use super::message::{Farewell, Message, Phrase};
use super::series::Series;
use super::terms::Terms;

/// All that a session must store. It has to be on the disk before the messages that follow from it
/// are sent, so that a killed program never knows less than it has said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    role: Role,
    terms: Terms,
    /// The guest's name. The host has none until a guest has taken the game up.
    guest: Option<Label>,
    entries: Vec<Entry>,
    /// The guest's acts that are on its board and not yet among the entries.
    pending: VecDeque<Act>,
}

/// What the other player has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Both programs are at the same place, and play can go on.
    InStep,
    /// They did this, in the series as it was then shown.
    Acted(Act, Box<Series>),
    /// Their act crossed one of this player's, which no longer stands.
    Overtaken,
    /// They said this.
    Said(Phrase),
    /// Their program hung up.
    Bye(Farewell),
}

/// How far the present connection has come.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    /// There is none.
    Apart,
    /// The other end has not spoken yet.
    Connected,
    /// The host has greeted a guest of this name, who has not answered yet.
    Greeted(Label),
    /// The guest awaits the entries up to this count.
    CatchingUp(usize),
    InStep,
}

/// A state machine that takes acts and messages, and gives messages and news.
#[derive(Clone, Debug)]
pub struct Session {
    ledger: Ledger,
    /// Where the entries lead.
    entered: Series,
    /// Where the pending acts lead from there.
    shown: Series,
    stage: Stage,
    /// At the host, how many entries the guest is known to have.
    shared: usize,
    /// At the host, whether the guest has proposed an act since it last told its count.
    has_proposal: bool,
    outbox: Vec<Message>,
    news: Vec<News>,
}

impl Session {
    /// A host's session, which awaits its guest.
    pub fn invite(terms: Terms) -> Self {
        Self::empty(Role::Host, terms, None)
    }

    /// What a guest with no session yet says on a new connection.
    pub fn first_hello(name: Label) -> Message {
        Message::Hello { name, known: 0 }
    }

    /// A guest's session, from the host's answer to [`Self::first_hello`].
    pub fn join(name: Label, answer: Message) -> Result<Self, Fault> {
        let Message::Welcome { terms, count: 0 } = answer else { return Err(Fault::Misplaced) };
        let mut session = Self::empty(Role::Guest, terms, Some(name));
        session.catch_up_to(0);
        Ok(session)
    }

    /// The session of a stored ledger, with no connection. Every act is refereed again.
    pub fn resume(ledger: Ledger) -> Result<Self, Fault> {
        let mut session = Self::empty(ledger.role, ledger.terms.clone(), None);
        ledger.entries.iter().try_for_each(|entry| session.entered.enter(entry))?;
        session.shown = session.entered.clone();
        ledger.pending.iter().try_for_each(|act| session.shown.apply(ledger.role, act))?;
        Ok(Self { ledger, ..session })
    }

    fn empty(role: Role, terms: Terms, guest: Option<Label>) -> Self {
        let series = Series::new(terms.clone());
        Self {
            ledger: Ledger { role, terms, guest, entries: Vec::new(), pending: VecDeque::new() },
            entered: series.clone(),
            shown: series,
            stage: Stage::Apart,
            shared: 0,
            has_proposal: false,
            outbox: Vec::new(),
            news: Vec::new(),
        }
    }

    /// What to store.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Which end this is.
    pub fn role(&self) -> Role {
        self.ledger.role
    }

    /// The other player's name, once there is another player.
    pub fn other_name(&self) -> Option<&Label> {
        match self.role() {
            Role::Host => self.ledger.guest.as_ref(),
            Role::Guest => Some(&self.ledger.terms.host),
        }
    }

    /// The series to show. A guest's own acts are in it before the host has heard of them.
    pub fn series(&self) -> &Series {
        &self.shown
    }

    /// Whether there is a connection, and both ends have caught up.
    pub fn is_in_step(&self) -> bool {
        self.stage == Stage::InStep
    }

    /// Whether the host has entered all that is shown, and the guest has heard of it.
    pub fn is_shared(&self) -> bool {
        match self.role() {
            Role::Host => self.shared == self.ledger.entries.len(),
            Role::Guest => self.ledger.pending.is_empty(),
        }
    }

    /// Whether the present game has ended, and both programs know it.
    pub fn has_ended(&self) -> bool {
        let is_over = |series: &Series| series.game().outcome().is_some();
        match self.role() {
            Role::Host => is_over(&self.entered) && self.shared >= self.ending_count(),
            Role::Guest => is_over(&self.entered) && is_over(&self.shown),
        }
    }

    /// How many entries there were when the present game ended. Only talk of a rematch follows.
    fn ending_count(&self) -> usize {
        let is_about_rematch =
            |entry: &&Entry| matches!(entry.act, Act::Ask(Request::Rematch) | Act::Decline);
        let entries = &self.ledger.entries;
        entries.len() - entries.iter().rev().take_while(is_about_rematch).count()
    }

    /// Takes note of a new connection.
    pub fn connect(&mut self) {
        self.disconnect();
        self.stage = Stage::Connected;
        if let (Role::Guest, Some(name)) = (self.role(), self.ledger.guest.clone()) {
            self.outbox.push(Message::Hello { name, known: self.ledger.entries.len() });
        }
    }

    /// Takes note that the connection is lost, along with whatever was not sent.
    pub fn disconnect(&mut self) {
        self.stage = Stage::Apart;
        self.outbox.clear();
    }

    /// Whether this end's player may do something now.
    pub fn allows(&self, act: &Act) -> bool {
        self.is_in_step() && self.shown.allows(self.role(), act)
    }

    /// Does something for this end's player, with the game's clock at `elapsed`. Says whether it
    /// was allowed.
    pub fn act(&mut self, act: Act, elapsed: Duration) -> bool {
        self.is_in_step()
            && match self.role() {
                Role::Host => self.add_entry(Role::Host, act, elapsed).is_ok(),
                Role::Guest => self.add_pending(act).is_ok(),
            }
    }

    /// Says a phrase, if there is anyone to hear it.
    pub fn say(&mut self, phrase: Phrase) {
        if self.is_in_step() {
            self.outbox.push(Message::Say(phrase));
        }
    }

    /// Takes a message, with the game's clock at `elapsed`. After a fault the ledger is as it was,
    /// and the link must be ended.
    pub fn receive(&mut self, message: Message, elapsed: Duration) -> Result<(), Fault> {
        match message {
            _ if self.stage == Stage::Apart => return Err(Fault::Misplaced),
            Message::Bye(farewell) => {
                self.disconnect();
                self.news.push(News::Bye(farewell));
            }
            Message::Say(phrase) if self.is_in_step() => self.news.push(News::Said(phrase)),
            _ if self.role() == Role::Host => self.receive_as_host(message, elapsed)?,
            _ => self.receive_as_guest(message)?,
        }
        Ok(())
    }

    /// The messages to send, once the ledger is stored.
    pub fn take_outbox(&mut self) -> Vec<Message> {
        mem::take(&mut self.outbox)
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    fn fall_in_step(&mut self) {
        self.stage = Stage::InStep;
        self.news.push(News::InStep);
    }
}
