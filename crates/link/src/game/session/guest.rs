//! The guest's part: it shows its own acts at once, and checks the host's list against them.

use std::cmp::Ordering;
use std::mem;

use super::{News, Session, Stage};
use crate::game::act::{Act, Entry, Request, Role};
use crate::game::fault::Fault;
use crate::game::message::Message;
use crate::game::series::Series;

impl Session {
    pub(super) fn receive_as_guest(&mut self, message: Message) -> Result<(), Fault> {
        match (message, &self.stage) {
            (Message::Welcome { terms, count }, Stage::Connected) => {
                if terms != self.ledger.terms || count < self.ledger.entries.len() {
                    return Err(Fault::Diverged);
                }
                self.catch_up_to(count);
                Ok(())
            }
            (Message::Welcome { .. }, _) => Err(Fault::Repeated),
            (Message::Entry { at, entry }, Stage::CatchingUp(_) | Stage::InStep) => {
                match at.cmp(&self.ledger.entries.len()) {
                    Ordering::Less => Err(Fault::Repeated),
                    Ordering::Equal => self.take_entry(entry),
                    Ordering::Greater => Err(Fault::Misplaced),
                }
            }
            _ => Err(Fault::Misplaced),
        }
    }

    /// Shows an act, and proposes it unless an earlier one is still on its way.
    pub(super) fn add_pending(&mut self, act: Act) -> Result<(), Fault> {
        self.shown.apply(Role::Guest, &act)?;
        self.ledger.pending.push_back(act);
        if self.ledger.pending.len() == 1 {
            self.propose();
        }
        Ok(())
    }

    /// Answers a welcome that tells of so many entries.
    pub(super) fn catch_up_to(&mut self, count: usize) {
        self.stage = Stage::CatchingUp(count);
        self.acknowledge();
    }

    /// Tells the host how many entries are here, and proposes the next act if it is time to.
    fn acknowledge(&mut self) {
        let count = self.ledger.entries.len();
        self.outbox.push(Message::Have(count));
        if self.stage == Stage::CatchingUp(count) {
            self.fall_in_step();
        }
        self.propose();
    }

    fn propose(&mut self) {
        if let Some(act) = self.ledger.pending.front().filter(|_| self.is_in_step()) {
            self.outbox.push(Message::Propose { at: self.ledger.entries.len(), act: act.clone() });
        }
    }

    fn take_entry(&mut self, entry: Entry) -> Result<(), Fault> {
        // The host cannot resign or move for its guest.
        if entry.by == Role::Guest && self.ledger.pending.front() != Some(&entry.act) {
            return Err(Fault::Illegal);
        }
        let before = self.entered.clone();
        self.entered.enter(&entry)?;
        let pending = mem::take(&mut self.ledger.pending);
        self.shown = self.entered.clone();
        match entry.by {
            Role::Guest => self.show_again(pending.into_iter().skip(1)),
            Role::Host => {
                self.news.push(News::Acted(entry.act.clone(), Box::new(before.clone())));
                let count = pending.len();
                let after = self.entered.clone();
                self.show_again(
                    pending.into_iter().filter_map(|act| still_meant(act, &before, &after)),
                );
                if self.ledger.pending.len() < count {
                    self.news.push(News::Overtaken);
                }
            }
        }
        self.ledger.entries.push(entry);
        self.acknowledge();
        Ok(())
    }

    /// Makes pending those of some acts that the rules still allow.
    fn show_again(&mut self, acts: impl Iterator<Item = Act>) {
        self.ledger.pending =
            acts.filter(|act| self.shown.apply(Role::Guest, act).is_ok()).collect();
    }
}

/// What an act of the guest's becomes when one of the host's, unseen, came before it.
fn still_meant(act: Act, before: &Series, after: &Series) -> Option<Act> {
    match act {
        _ if act.is_on_the_board() && before.game() != after.game() => None,
        // Both asked for the same thing.
        Act::Ask(request @ (Request::Draw | Request::Rematch))
            if after.request() == Some((Role::Host, request)) =>
        {
            Some(Act::Accept)
        }
        // An answer is for the request that was seen.
        Act::Accept | Act::Decline if before.request() != after.request() => None,
        _ => Some(act),
    }
}
