//! Builds the rows of a list a batch at a time. GTK asks for two hundred at once, far more than are
//! in sight, which would hold the window up for over a tenth of a second.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

/// The height of a row that has yet to be built.
const BLANK_HEIGHT: i32 = 32;

struct Builder<T> {
    row: Box<dyn Fn(&T) -> gtk::Widget>,
    /// How many rows are built before the window is allowed to answer.
    batch: usize,
    /// How many rows were asked for since the window was last idle.
    asked: Cell<usize>,
    waiting: RefCell<VecDeque<glib::WeakRef<gtk::ListItem>>>,
}

/// Makes the rows of a list whose model holds boxed values of one type. At most
/// `most_in_sight` of them show at a time.
pub fn factory<T: 'static>(
    most_in_sight: usize,
    row: impl Fn(&T) -> gtk::Widget + 'static,
) -> gtk::SignalListItemFactory {
    let builder = Rc::new(Builder {
        row: Box::new(row),
        batch: most_in_sight,
        asked: Cell::new(0),
        waiting: RefCell::default(),
    });
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            builder.ask_for(item);
        }
    });
    factory
}

impl<T: 'static> Builder<T> {
    fn ask_for(self: &Rc<Self>, item: &gtk::ListItem) {
        let earlier = self.asked.replace(self.asked.get() + 1);
        if earlier == 0 {
            let builder = Rc::clone(self);
            glib::idle_add_local(move || builder.catch_up());
        }
        if earlier < self.batch {
            self.build(item);
        } else {
            item.set_child(Some(&gtk::Box::builder().height_request(BLANK_HEIGHT).build()));
            self.waiting.borrow_mut().push_back(item.downgrade());
        }
    }

    /// Builds the next batch, and goes on while any row waits.
    fn catch_up(&self) -> glib::ControlFlow {
        let mut waiting = self.waiting.borrow_mut();
        let living = std::iter::from_fn(|| waiting.pop_front()).filter_map(|item| item.upgrade());
        let batch: Vec<_> = living.take(self.batch).collect();
        drop(waiting);
        if batch.is_empty() {
            self.asked.set(0);
            return glib::ControlFlow::Break;
        }
        for item in &batch {
            self.build(item);
        }
        glib::ControlFlow::Continue
    }

    fn build(&self, item: &gtk::ListItem) {
        if let Some(value) = item.item().and_downcast::<glib::BoxedAnyObject>() {
            item.set_child(Some(&(self.row)(&value.borrow())));
        }
    }
}
