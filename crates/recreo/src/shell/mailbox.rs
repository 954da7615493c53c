//! Carries events from widgets to their window, one at a time.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Weak;

/// A window that handles events.
pub trait Receiver: Sized {
    /// What it handles.
    type Event;

    /// Where its events wait.
    fn mailbox(&self) -> &Mailbox<Self>;

    /// Handles one. It is never called while it is already running.
    fn receive(&self, event: Self::Event);
}

/// Where events that widgets raise while another is being handled wait their turn.
pub struct Mailbox<R: Receiver> {
    owner: Weak<R>,
    queue: RefCell<VecDeque<R::Event>>,
    busy: Cell<bool>,
}

/// How widgets reach a window without keeping it alive.
pub struct Sender<R>(Weak<R>);

impl<R: Receiver> Mailbox<R> {
    /// An empty mailbox for a window.
    pub fn new(owner: &Weak<R>) -> Self {
        Self { owner: owner.clone(), queue: RefCell::default(), busy: Cell::new(false) }
    }

    /// A way to send to it.
    pub fn sender(&self) -> Sender<R> {
        Sender(self.owner.clone())
    }
}

impl<R> Clone for Sender<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Receiver> Sender<R> {
    /// Hands an event to the window, if it is still open.
    pub fn send(&self, event: R::Event) {
        let Some(window) = self.0.upgrade() else { return };
        let Mailbox { queue, busy, .. } = window.mailbox();
        queue.borrow_mut().push_back(event);
        if !busy.replace(true) {
            std::iter::from_fn(|| queue.borrow_mut().pop_front())
                .for_each(|event| window.receive(event));
            busy.set(false);
        }
    }

    /// The window, if it is still open.
    pub fn window(&self) -> Option<std::rc::Rc<R>> {
        self.0.upgrade()
    }
}
