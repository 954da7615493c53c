//! The backdrop as a widget. In software it leaves out what a city's map hides, which GTK would
//! paint and cover again at each of the map's frames.

use apocalipsis::campaign::District;
use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, glib, gsk};

use super::backdrop;
use super::map::widget::Map;
use crate::paint::picture::{self, Medium};

/// The backdrop at one size.
struct Picture {
    width: i32,
    height: i32,
    medium: Medium,
    /// What `node` was cut from, in software.
    image: Option<cairo::ImageSurface>,
    hole: Option<Rect>,
    node: Option<gsk::RenderNode>,
}

impl Picture {
    fn new(width: i32, height: i32, medium: Medium, district: Option<District>) -> Self {
        let draw = |cr: &cairo::Context| match district {
            Some(district) => backdrop::of_district(cr, width.into(), height.into(), district),
            None => backdrop::backdrop(cr, width.into(), height.into()),
        };
        let mut picture = Self { width, height, medium, image: None, hole: None, node: None };
        if medium.is_software {
            picture.image = picture::image(width, height, medium.scale, draw);
            picture.cut(None);
        } else {
            picture.node = picture::backing(&picture.whole(), medium, draw);
        }
        picture
    }

    fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    fn cut(&mut self, hole: Option<Rect>) {
        self.hole = hole;
        let Some(image) = &self.image else { return };
        let whole = self.whole();
        let parts = hole.map_or(vec![whole], |hole| around(&hole, &whole).into());
        self.node = picture::tiles(image, &whole, &parts);
    }
}

/// The parts of a rectangle at the origin that lie above, below, left and right of a hole.
fn around(hole: &Rect, whole: &Rect) -> [Rect; 4] {
    let right = hole.x() + hole.width();
    let bottom = hole.y() + hole.height();
    [
        Rect::new(0.0, 0.0, whole.width(), hole.y()),
        Rect::new(0.0, bottom, whole.width(), whole.height() - bottom),
        Rect::new(0.0, hole.y(), hole.x(), hole.height()),
        Rect::new(right, hole.y(), whole.width() - right, hole.height()),
    ]
}

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Night {
        pub map: glib::WeakRef<Map>,
        pub district: Cell<Option<District>>,
        pub(super) picture: RefCell<Option<Picture>>,
        on_layout: Cell<Option<glib::SignalHandlerId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Night {
        const NAME: &'static str = "ApocalipsisNight";
        type Type = super::Night;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Night {}

    impl WidgetImpl for Night {
        /// Any layout may move the map, and the hole must follow it in the same frame.
        fn realize(&self) {
            self.parent_realize();
            let night = self.obj();
            let Some(clock) = night.frame_clock() else { return };
            self.on_layout.set(Some(clock.connect_layout(glib::clone!(
                #[weak]
                night,
                move |_| night.follow_the_map()
            ))));
        }

        fn unrealize(&self) {
            if let Some((clock, handler)) = self.obj().frame_clock().zip(self.on_layout.take()) {
                clock.disconnect(handler);
            }
            self.parent_unrealize();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let night = self.obj();
            let wanted = (night.width(), night.height(), Medium::of(&*night));
            let mut picture = self.picture.borrow_mut();
            picture.take_if(|picture| (picture.width, picture.height, picture.medium) != wanted);
            let (width, height, medium) = wanted;
            let picture = picture
                .get_or_insert_with(|| Picture::new(width, height, medium, self.district.get()));
            if picture.hole != night.hole() {
                picture.cut(night.hole());
            }
            if let Some(node) = &picture.node {
                snapshot.append_node(node);
            }
        }
    }
}

glib::wrapper! {
    /// Caracas at night, filling its allocation.
    pub struct Night(ObjectSubclass<imp::Night>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Night {
    /// One that no map hides.
    pub fn new() -> Self {
        glib::Object::new()
    }

    /// Shows a district, or else the whole city.
    pub fn set_district(&self, district: Option<District>) {
        if self.imp().district.replace(district) != district {
            self.imp().picture.take();
            self.queue_draw();
        }
    }

    /// Tells it which map stands in front of it, if any does.
    pub fn set_hidden_by(&self, map: Option<&Map>) {
        self.imp().map.set(map);
        self.queue_draw();
    }

    fn hole(&self) -> Option<Rect> {
        let map = self.imp().map.upgrade()?;
        let bounds = map.compute_bounds(self)?;
        let streets = map.streets().offset_r(bounds.x(), bounds.y());
        streets.intersection(&Rect::new(0.0, 0.0, self.width() as f32, self.height() as f32))
    }

    fn follow_the_map(&self) {
        if self.imp().picture.borrow().as_ref().is_some_and(|picture| picture.hole != self.hole()) {
            self.queue_draw();
        }
    }
}
