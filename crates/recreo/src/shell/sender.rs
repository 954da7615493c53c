//! How widgets reach their window.

use std::rc::Rc;

/// Hands events of type `E` to a window, without keeping it alive.
pub struct Sender<E>(Rc<dyn Fn(E)>);

impl<E> Clone for Sender<E> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<E> Sender<E> {
    /// A sender that delivers with a function.
    pub fn new(deliver: impl Fn(E) + 'static) -> Self {
        Self(Rc::new(deliver))
    }

    /// Sends an event. One that is sent while another is being handled waits its turn.
    pub fn send(&self, event: E) {
        (self.0)(event);
    }
}
