//! The field as a widget.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use screens::snake::Run;

use super::layout::Layout;
use super::moment::Moment;
use super::pictures::Pictures;
use crate::paint::picture::Medium;

mod imp {
    use std::cell::RefCell;

    use super::*;

    #[derive(Default)]
    pub struct Field {
        pub(super) moment: RefCell<Option<Moment>>,
        pub(super) pictures: RefCell<Option<Pictures>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Field {
        const NAME: &'static str = "SnakeField";
        type Type = super::Field;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Field {}

    impl WidgetImpl for Field {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(moment) = self.moment.borrow().as_ref() {
                self.obj().draw(snapshot, moment);
            }
        }
    }
}

glib::wrapper! {
    /// The garden and everything in it, scaled to its allocation.
    pub struct Field(ObjectSubclass<imp::Field>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Field {
    /// An empty field.
    pub fn new() -> Self {
        glib::Object::builder().property("vexpand", true).property("focusable", true).build()
    }

    /// Shows a game as it stands.
    pub fn show(&self, run: &Run) {
        self.queue_draw();
        let mut moment = self.imp().moment.borrow_mut();
        if let Some(same_step) = moment.as_mut().filter(|moment| moment.game == run.game) {
            same_step.progress = run.progress();
            return;
        }
        let old = moment.replace(Moment::of(run));
        let is_same_garden = old.is_some_and(|old| old.game.field() == run.game.field());
        let mut pictures = self.imp().pictures.borrow_mut();
        match pictures.as_mut() {
            Some(pictures) if is_same_garden => pictures.forget_step(),
            _ => *pictures = None,
        }
    }

    fn draw(&self, snapshot: &gtk::Snapshot, moment: &Moment) {
        let field = moment.game.field();
        let cells = (field.width(), field.height());
        let layout = Layout::fit(cells, self.width(), self.height(), Medium::of(self));
        let mut pictures = self.imp().pictures.borrow_mut();
        pictures.take_if(|pictures| !pictures.are_for(layout));
        pictures.get_or_insert_with(|| Pictures::new(layout, field)).put(snapshot, moment);
    }
}
