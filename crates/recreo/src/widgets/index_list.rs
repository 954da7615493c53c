//! A list model of numbers that makes an object only for a row in sight, so that a list of any
//! length is ready at once.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

mod imp {
    use std::cell::RefCell;

    use super::*;

    #[derive(Default)]
    pub struct IndexList(pub RefCell<Vec<usize>>);

    #[glib::object_subclass]
    impl ObjectSubclass for IndexList {
        const NAME: &'static str = "RecreoIndexList";
        type Type = super::IndexList;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for IndexList {}

    impl ListModelImpl for IndexList {
        fn item_type(&self) -> glib::Type {
            glib::BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.0.borrow().len() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            Some(glib::BoxedAnyObject::new(*self.0.borrow().get(position as usize)?).upcast())
        }
    }
}

glib::wrapper! {
    /// Its items are boxed `usize`.
    pub struct IndexList(ObjectSubclass<imp::IndexList>) @implements gio::ListModel;
}

impl IndexList {
    /// An empty list.
    pub fn new() -> Self {
        glib::Object::new()
    }

    /// Replaces every item. It goes by way of empty, or GTK would look for the old ones among the new.
    pub fn set(&self, indices: Vec<usize>) {
        self.items_changed(0, self.imp().0.take().len() as u32, 0);
        self.imp().0.replace(indices);
        self.items_changed(0, 0, self.n_items());
    }
}
