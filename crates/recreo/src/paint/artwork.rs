//! A drawing as a widget.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, glib, graphene, gsk};

use super::drawing::Drawn;
use super::picture::{Medium, backing};

type Painter = Box<dyn Fn(&cairo::Context, f64, f64) -> Drawn>;

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Artwork {
        pub painter: RefCell<Option<Painter>>,
        drawn_for: Cell<(i32, i32, Medium)>,
        drawn: RefCell<Option<gsk::RenderNode>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Artwork {
        const NAME: &'static str = "RecreoArtwork";
        type Type = super::Artwork;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Artwork {}

    impl WidgetImpl for Artwork {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let width = self.obj().width();
            let height = self.obj().height();
            let medium = Medium::of(&*self.obj());
            if let Some(painter) = self.painter.borrow().as_ref()
                && self.drawn_for.replace((width, height, medium)) != (width, height, medium)
            {
                let area = graphene::Rect::new(0.0, 0.0, width as f32, height as f32);
                self.drawn
                    .replace(backing(&area, medium, |cr| painter(cr, width.into(), height.into())));
            }
            if let Some(drawn) = self.drawn.borrow().as_ref().filter(|_| width > 0 && height > 0) {
                snapshot.append_node(drawn);
            }
        }
    }
}

glib::wrapper! {
    /// A decorative picture, drawn again only when its size or scale changes.
    pub struct Artwork(ObjectSubclass<imp::Artwork>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Artwork {
    /// A picture of at least this size. The painter is given the actual width and height.
    pub fn new(
        width: i32,
        height: i32,
        painter: impl Fn(&cairo::Context, f64, f64) -> Drawn + 'static,
    ) -> Self {
        let artwork: Self = glib::Object::new();
        artwork.set_size_request(width, height);
        artwork.imp().painter.replace(Some(Box::new(painter)));
        artwork
    }

    /// A centred square picture, whose painter draws from -0.5 to 0.5 on both axes.
    pub fn emblem(size: i32, painter: impl Fn(&cairo::Context) -> Drawn + 'static) -> Self {
        let emblem = Self::new(size, size, move |cr, width, height| {
            cr.scale(width, height);
            cr.translate(0.5, 0.5);
            painter(cr)
        });
        emblem.set_halign(gtk::Align::Center);
        emblem.set_valign(gtk::Align::Center);
        emblem
    }
}
