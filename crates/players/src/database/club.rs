//! The way to the database. A thread of its own does all the work, in the order asked for.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use store::{Store, Trouble};

use super::storage::{Change, News, Storage};
use crate::db::{Db, Result};
use crate::name::Name;

/// Changes that could not be written are tried again after this long, if no other comes first.
const RETRY_AFTER: Duration = Duration::from_secs(10);

enum Request {
    Change(Change),
    Visit(Box<dyn FnOnce(&mut Storage) + Send>),
    Close,
}

/// The players of this computer. Dropping the last clone waits until all has been written.
#[derive(Clone)]
pub struct Club(Arc<Worker>);

struct Worker {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
    store: Store,
    first_player: Name,
}

impl Club {
    /// Opens a user's database, and takes in what earlier releases stored. `first_player` plays
    /// while there are no players. `listener` is called on the club's thread.
    pub fn open(
        store: &Store,
        first_player: Name,
        listener: impl Fn(News) + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel();
        let folders = store.clone();
        let name = first_player.clone();
        let thread = thread::spawn(move || serve(Storage::open(folders, name, listener), &inbox));
        Self(Arc::new(Worker {
            requests,
            thread: Some(thread),
            store: store.clone(),
            first_player,
        }))
    }

    /// The user's folders.
    pub fn store(&self) -> &Store {
        &self.0.store
    }

    /// Who plays while there are no players.
    pub fn first_player(&self) -> &Name {
        &self.0.first_player
    }

    /// Makes a change, whole or not at all, and returns at once. Every later reading sees it, even
    /// if it cannot be written. It is run again until it can be.
    pub fn change(&self, change: impl Fn(&Db<'_>) -> Result<()> + Send + 'static) {
        self.0.requests.send(Request::Change(Box::new(change))).ok();
    }

    /// Reads, after every change asked for so far. This waits for the disk, so a window does it in
    /// a job. There is no answer only if not even a copy in memory can give one.
    pub fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&Db<'_>) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.visit(move |storage| storage.read(&query)).flatten()
    }

    /// Does other work for the disk in its turn, and returns at once. Any trouble is told.
    pub fn do_chore(&self, chore: impl FnOnce() -> Option<Trouble> + Send + 'static) {
        let visit = move |storage: &mut Storage| {
            if let Some(trouble) = chore() {
                storage.pass_on(trouble);
            }
        };
        self.0.requests.send(Request::Visit(Box::new(visit))).ok();
    }

    /// Does something once every change so far has been tried, and returns at once.
    pub fn when_written(&self, deed: impl FnOnce() + Send + 'static) {
        let visit = move |storage: &mut Storage| {
            storage.write();
            deed();
        };
        self.0.requests.send(Request::Visit(Box::new(visit))).ok();
    }

    /// Waits until every change has been tried, and says whether all are in the file.
    pub fn flush(&self) -> bool {
        self.visit(Storage::write).unwrap_or(false)
    }

    fn visit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Storage) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = mpsc::channel();
        let visit = move |storage: &mut Storage| _ = answer.send(work(storage));
        self.0.requests.send(Request::Visit(Box::new(visit))).ok()?;
        answered.recv().ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.requests.send(Request::Close).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// Answers requests until the club closes. Changes that arrive together share one transaction.
fn serve(mut storage: Storage, inbox: &Receiver<Request>) {
    loop {
        let request = match inbox.try_recv() {
            Ok(request) => Ok(request),
            Err(_) if storage.write() => inbox.recv().map_err(RecvTimeoutError::from),
            Err(_) => inbox.recv_timeout(RETRY_AFTER),
        };
        match request {
            Ok(Request::Change(change)) => storage.queue(change),
            Ok(Request::Visit(visit)) => visit(&mut storage),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Close) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    storage.write();
}
