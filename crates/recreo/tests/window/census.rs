//! What programs tell of all their objects at once, far faster than each can be asked.
//!
//! A census has only the objects that have been asked about before, and among them hidden ones. So
//! it cannot give an object's children, but it can confirm those that were read earlier.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver};

use gtk::gio::{DBusConnection, DBusSignalFlags, SignalSubscription};
use gtk::glib::variant::ObjectPath;
use gtk::glib::{MainContext, Variant};

use super::Address;

/// What a census says of one object.
struct Item {
    parent: Address,
    /// Its place among its siblings.
    place: i32,
    child_count: i32,
    name: String,
}

#[derive(Default)]
pub struct Census(HashMap<Address, Item>);

impl Census {
    /// Takes in a program's answer to `GetItems`, of AT-SPI's cache.
    pub fn add(&mut self, items: &Variant) {
        for fields in items.iter() {
            let item = Item {
                parent: fields.child_get(2),
                place: fields.child_get(3),
                child_count: fields.child_get(4),
                name: fields.child_get(6),
            };
            self.0.insert(fields.child_get(0), item);
        }
    }

    pub fn name(&self, address: &Address) -> Option<String> {
        Some(self.0.get(address)?.name.clone())
    }

    /// Whether these are still an object's children, unless it is among the [`Swaps`].
    pub fn confirms(&self, parent: &Address, children: &[Address]) -> bool {
        let is_in_place = |(child, place)| {
            self.0.get(child).is_some_and(|item| item.parent == *parent && item.place == place)
        };
        self.0.get(parent).is_some_and(|item| item.child_count == children.len() as i32)
            && children.iter().zip(0..).all(is_in_place)
    }
}

/// The objects that have shown or hidden a child. A census misses one shown in another's place.
pub struct Swaps {
    context: MainContext,
    parents: Receiver<Address>,
    _subscription: SignalSubscription,
}

impl Swaps {
    pub fn on(bus: &DBusConnection) -> Self {
        let context = MainContext::new();
        let (sender, parents) = mpsc::channel();
        let subscribe = || {
            let interface = Some("org.a11y.atspi.Event.Object");
            let member = Some("ChildrenChanged");
            let flags = DBusSignalFlags::NONE;
            bus.subscribe_to_signal(None, interface, member, None, None, flags, move |signal| {
                let path = ObjectPath::try_from(signal.object_path).unwrap();
                sender.send((signal.sender_name.to_owned(), path)).ok();
            })
        };
        let _subscription = context.with_thread_default(subscribe).unwrap();
        Self { context, parents, _subscription }
    }

    /// Those that have said so since the last time.
    pub fn take(&self) -> Vec<Address> {
        while self.context.iteration(false) {}
        self.parents.try_iter().collect()
    }
}
