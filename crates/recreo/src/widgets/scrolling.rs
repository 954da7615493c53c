//! A holder that is as high as its child where there is room, and scrolls where there is not.
//! GTK's scrolled window alone guesses the height of wrapped text without knowing its width.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib};

use super::layout::{self, Request};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Scrolling {
        pub view: gtk::ScrolledWindow,
        pub viewport: gtk::Viewport,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Scrolling {
        const NAME: &'static str = "RecreoScrolling";
        type Type = super::Scrolling;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("scrolling");
        }
    }

    impl ObjectImpl for Scrolling {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Scrolling {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            let Some(child) = self.viewport.child() else { return (0, 0, -1, -1) };
            // A widget that is never measured stops passing on its children's changes of size.
            layout::widths(&self.view);
            if orientation == Orientation::Horizontal {
                return layout::widths(&child).measured();
            }
            let natural = if width < 0 { 0 } else { layout::heights(&child, width).natural };
            Request { least: 0, natural }.measured()
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            layout::place(&self.view, 0, 0, width, height);
        }

        /// GTK 4.8's scrolled window swallows Tab when it holds nothing that takes the focus.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            if self.view.is_focusable() {
                self.view.child_focus(direction)
            } else {
                self.viewport.child_focus(direction)
            }
        }
    }
}

glib::wrapper! {
    /// Scrolls its child up and down, and keeps the focus in sight.
    pub struct Scrolling(ObjectSubclass<imp::Scrolling>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Scrolling {
    /// Holds a child. Lists inside it give up their spare height before it starts to scroll.
    pub fn new(child: &impl IsA<gtk::Widget>) -> Self {
        let holder: Self = glib::Object::new();
        let imp::Scrolling { view, viewport } = holder.imp();
        viewport.set_scroll_to_focus(true);
        viewport.set_child(Some(child));
        view.set_hscrollbar_policy(gtk::PolicyType::Never);
        view.set_focusable(false);
        view.set_child(Some(viewport));
        view.set_parent(&holder);
        holder
    }

    /// The scrolled window in it.
    pub fn view(&self) -> &gtk::ScrolledWindow {
        &self.imp().view
    }
}

/// Scrolls the nearest holder round a widget back to its start.
pub fn scroll_to_top(widget: &impl IsA<gtk::Widget>) {
    if let Some(holder) = widget.ancestor(Scrolling::static_type()).and_downcast::<Scrolling>() {
        holder.imp().view.vadjustment().set_value(0.0);
    }
}

/// Scrolls the nearest scrolled window round a widget to its end.
pub fn scroll_to_end(widget: &impl IsA<gtk::Widget>) {
    let view = widget.ancestor(gtk::ScrolledWindow::static_type());
    if let Some(view) = view.and_downcast::<gtk::ScrolledWindow>() {
        view.vadjustment().set_value(view.vadjustment().upper());
    }
}
