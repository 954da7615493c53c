//! A holder that has its child give up more and more until it fits the width. Unlike a fixed
//! breakpoint, that is right for any language and any size of type.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib};

use super::layout::{self, Request, SMALLEST_WIDTH, Watched};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Squeezed {
        /// For each step but the last, the width that the child needed when it was last in it.
        pub needed: RefCell<Vec<i32>>,
        pub wanted_step: Watched<usize>,
        pub present_step: Cell<usize>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Squeezed {
        const NAME: &'static str = "RecreoSqueezed";
        type Type = super::Squeezed;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Squeezed {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Squeezed {
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let Some(child) = self.obj().first_child() else { return (0, 0, -1, -1) };
            let widths = layout::widths(&child);
            match orientation {
                Orientation::Horizontal => {
                    Request { least: widths.least.min(SMALLEST_WIDTH), ..widths }
                }
                _ => layout::heights(&child, widths.natural),
            }
            .measured()
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let Some(child) = self.obj().first_child() else { return };
            let step = self.step_for(width, layout::widths(&child).least);
            self.wanted_step.set_next_frame(&*self.obj(), step);
            layout::place(&child, 0, 0, width, height);
        }
    }

    impl Squeezed {
        /// The first step that is not known to be too wide.
        fn step_for(&self, width: i32, needed_now: i32) -> usize {
            let mut needed = self.needed.borrow_mut();
            if let Some(present) = needed.get_mut(self.present_step.get()) {
                *present = needed_now;
            }
            needed.iter().take_while(|&&needed| needed > width).count()
        }
    }
}

glib::wrapper! {
    /// Holds one child that has several layouts, from the widest to the narrowest.
    pub struct Squeezed(ObjectSubclass<imp::Squeezed>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Squeezed {
    /// Holds a child that `squeeze` can give each of these layouts. It starts with the first.
    pub fn new<T: Copy + 'static>(
        child: &impl IsA<gtk::Widget>,
        layouts: &'static [T],
        squeeze: impl Fn(T) + 'static,
    ) -> Self {
        let holder: Self = glib::Object::new();
        child.set_parent(&holder);
        holder.imp().needed.replace(vec![0; layouts.len() - 1]);
        holder.imp().wanted_step.watch(glib::clone!(
            #[weak]
            holder,
            move |step| {
                squeeze(layouts[step]);
                holder.imp().present_step.set(step);
                holder.queue_allocate();
            }
        ));
        holder
    }
}
