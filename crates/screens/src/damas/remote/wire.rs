//! The screen's end of the network's threads.

use link::game::Message;
use link::net::{Inbox, Line, Signal};

use crate::damas::context::Context;
use crate::shell::{JobSlot, Report};

/// Signals come as the results of jobs, one at a time. Dropping it ends the network's work.
pub struct Wire {
    inbox: Inbox,
    job: JobSlot<Option<Signal>>,
    /// Whether more signals can come.
    is_alive: bool,
    /// The present connection.
    line: Option<Line>,
}

impl Wire {
    /// That of some work that has begun.
    pub fn new(inbox: Inbox) -> Self {
        Self { inbox, job: JobSlot::default(), is_alive: true, line: None }
    }

    /// Has a job wait for the next signal, unless one does.
    pub fn wait(&mut self, context: &mut Context) {
        if self.is_alive && !self.job.is_running() {
            let waiter = self.inbox.waiter();
            context.run(self.job.start(|_| waiter()));
        }
    }

    /// The signal that a report brings, if it is that job's.
    pub fn finish(&mut self, report: &Report) -> Option<Signal> {
        let signal = self.job.finish(report)?;
        match &signal {
            Some(Signal::Up(line, _)) => self.line = Some(line.clone()),
            Some(Signal::Down) => self.line = None,
            Some(_) => {}
            None => self.is_alive = false,
        }
        signal
    }

    /// Sends messages after all that has been stored so far is on the disk, so that a program that
    /// is killed never knows less than it has said.
    pub fn send(&self, messages: Vec<Message>, context: &Context) {
        if let Some(line) = self.line.clone().filter(|_| !messages.is_empty()) {
            let send = move || messages.iter().for_each(|message| line.send(message));
            context.profile.club().when_written(send);
        }
    }
}
