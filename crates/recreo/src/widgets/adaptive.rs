//! A holder that tells its child how much room there is, as libadwaita 1.2 has no breakpoints.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib};

use super::layout::{self, SMALLEST_WIDTH, Watched};
use super::plain::set_class;

const NARROW_BELOW: i32 = 600;
const SHORT_BELOW: i32 = 490;
const LARGE_WIDTH: i32 = 1400;
const LARGE_HEIGHT: i32 = 900;

/// How a size differs from the usual one. Each field is also a style class of the holder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// About as wide as a phone.
    pub narrow: bool,
    /// About as high as a phone on its side.
    pub short: bool,
    /// Most of a monitor.
    pub large: bool,
}

impl Room {
    fn of(width: i32, height: i32) -> Self {
        Self {
            narrow: width < NARROW_BELOW,
            short: height < SHORT_BELOW,
            large: width >= LARGE_WIDTH && height >= LARGE_HEIGHT,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Adaptive {
        pub room: Watched<Room>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Adaptive {
        const NAME: &'static str = "RecreoAdaptive";
        type Type = super::Adaptive;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("adaptive");
        }
    }

    impl ObjectImpl for Adaptive {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl Adaptive {
        fn visible_child(&self) -> Option<gtk::Widget> {
            self.obj().first_child().filter(gtk::Widget::should_layout)
        }
    }

    impl WidgetImpl for Adaptive {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            let Some(child) = self.visible_child() else { return (0, 0, -1, -1) };
            let widths = layout::widths(&child);
            if orientation == Orientation::Horizontal {
                return (widths.least.min(SMALLEST_WIDTH), widths.natural, -1, -1);
            }
            let width = if width < 0 { widths.natural } else { width };
            layout::heights(&child, width).measured()
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let holder = self.obj();
            self.room.set_next_frame(&*holder, Room::of(width, height));
            if let Some(child) = self.visible_child() {
                layout::place(&child, 0, 0, width, height);
            }
        }
    }
}

glib::wrapper! {
    /// Holds one child, and may be made narrower than the child's usual layout allows.
    pub struct Adaptive(ObjectSubclass<imp::Adaptive>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Adaptive {
    /// Holds a child that is laid out for the usual size.
    pub fn new(child: &impl IsA<gtk::Widget>) -> Self {
        let holder: Self = glib::Object::new();
        child.set_parent(&holder);
        holder.connect_room(glib::clone!(
            #[weak]
            holder,
            move |room| {
                set_class(&holder, "narrow", room.narrow);
                set_class(&holder, "short", room.short);
                set_class(&holder, "large", room.large);
            }
        ));
        holder
    }

    /// Calls `adapt` now, and whenever the room changes. It must not own the holder.
    pub fn connect_room(&self, adapt: impl Fn(Room) + 'static) {
        self.imp().room.watch(adapt);
    }
}
