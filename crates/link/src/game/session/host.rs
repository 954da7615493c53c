//! The host's part: it puts the acts in order.

use std::cmp::Ordering;
use std::time::Duration;

use super::{News, Session, Stage};
use crate::game::act::{Act, Entry, Role};
use crate::game::fault::Fault;
use crate::game::label::Label;
use crate::game::message::Message;

impl Session {
    pub(super) fn receive_as_host(
        &mut self,
        message: Message,
        elapsed: Duration,
    ) -> Result<(), Fault> {
        match (message, self.stage.clone()) {
            (Message::Hello { name, known }, Stage::Connected) => self.welcome(name, known),
            (Message::Hello { .. }, _) => Err(Fault::Repeated),
            (Message::Have(count), Stage::Greeted(name)) if count == self.shared => {
                // A guest keeps the name that it began with.
                self.ledger.guest.get_or_insert(name);
                self.fall_in_step();
                Ok(())
            }
            (Message::Have(count), Stage::InStep) => self.note_count(count),
            (Message::Propose { at, act }, Stage::InStep) => self.consider(at, act, elapsed),
            _ => Err(Fault::Misplaced),
        }
    }

    /// Gives an act the next place, and tells the guest.
    pub(super) fn add_entry(&mut self, by: Role, act: Act, elapsed: Duration) -> Result<(), Fault> {
        let entry = Entry { by, act, ms: elapsed.as_millis().try_into().unwrap_or(u32::MAX) };
        self.entered.enter(&entry)?;
        self.shown = self.entered.clone();
        self.outbox.push(Message::Entry { at: self.ledger.entries.len(), entry: entry.clone() });
        self.ledger.entries.push(entry);
        Ok(())
    }

    fn welcome(&mut self, name: Label, known: usize) -> Result<(), Fault> {
        let entries = &self.ledger.entries;
        let lacking = entries.get(known..).ok_or(Fault::Diverged)?;
        self.outbox
            .push(Message::Welcome { terms: self.ledger.terms.clone(), count: entries.len() });
        let placed = (known..).zip(lacking.iter().cloned());
        self.outbox.extend(placed.map(|(at, entry)| Message::Entry { at, entry }));
        self.shared = known;
        self.has_proposal = false;
        self.stage = Stage::Greeted(name);
        Ok(())
    }

    fn note_count(&mut self, count: usize) -> Result<(), Fault> {
        if count <= self.shared {
            return Err(Fault::Repeated);
        }
        if count != self.shared + 1 || count > self.ledger.entries.len() {
            return Err(Fault::Misplaced);
        }
        self.shared = count;
        self.has_proposal = false;
        Ok(())
    }

    fn consider(&mut self, at: usize, act: Act, elapsed: Duration) -> Result<(), Fault> {
        match at.cmp(&self.shared) {
            Ordering::Equal if self.has_proposal => return Err(Fault::Repeated),
            Ordering::Equal => self.has_proposal = true,
            Ordering::Less | Ordering::Greater => return Err(Fault::Misplaced),
        }
        if at < self.ledger.entries.len() {
            // It crossed an entry on the way. The guest will see that, and may propose it again.
            return Ok(());
        }
        let before = Box::new(self.shown.clone());
        self.add_entry(Role::Guest, act.clone(), elapsed)?;
        self.news.push(News::Acted(act, before));
        Ok(())
    }
}
