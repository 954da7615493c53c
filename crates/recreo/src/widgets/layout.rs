//! Measuring and placing, for the widgets that lay their own children out.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, glib};

/// The most width that an adapting holder demands. Its child must be able to fit in this.
pub const SMALLEST_WIDTH: i32 = 340;

/// What a widget asks for along one axis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// What it cannot do without.
    pub least: i32,
    /// What it would like.
    pub natural: i32,
}

impl Request {
    /// As `WidgetImpl::measure` returns it, with no baselines.
    pub fn measured(self) -> (i32, i32, i32, i32) {
        (self.least, self.natural.max(self.least), -1, -1)
    }
}

/// The widths that a widget asks for.
pub fn widths(widget: &impl IsA<gtk::Widget>) -> Request {
    let (least, natural, ..) = widget.measure(Orientation::Horizontal, -1);
    Request { least, natural }
}

/// The heights that a widget asks for at this width, or at its least if that is more.
pub fn heights(widget: &impl IsA<gtk::Widget>, width: i32) -> Request {
    let width = width.max(widths(widget).least);
    let (least, natural, ..) = widget.measure(Orientation::Vertical, width);
    Request { least, natural }
}

/// Gives a child its place. One that does not fit overflows, since GTK forbids giving it less.
pub fn place(child: &impl IsA<gtk::Widget>, left: i32, top: i32, width: i32, height: i32) {
    let width = width.max(widths(child).least);
    let height = height.max(heights(child, width).least);
    child.size_allocate(&gtk::Allocation::new(left, top, width, height), -1);
}

/// A widget's children, in order.
pub fn children<W: IsA<gtk::Widget>>(parent: &W) -> impl Iterator<Item = gtk::Widget> + use<W> {
    std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
}

/// Lets go of the children of a widget that is being disposed of.
pub fn remove_children(parent: &impl IsA<gtk::Widget>) {
    while let Some(child) = parent.first_child() {
        child.unparent();
    }
}

/// Drops the sizes that a widget and those under it have kept. GTK 4.8 may measure a window before
/// it tells the widgets of their new styles, and complains if old sizes and new ones disagree.
fn forget_sizes(widget: &gtk::Widget) {
    widget.queue_resize();
    for child in children(widget) {
        forget_sizes(&child);
    }
}

type Watcher<T> = Box<dyn Fn(T)>;

/// A value that is found while laying out. Its watchers hear of it before the next frame, because
/// widgets and styles must not change in the middle of a layout.
#[derive(Default)]
pub struct Watched<T> {
    value: Cell<T>,
    watchers: Rc<RefCell<Vec<Watcher<T>>>>,
}

impl<T: Copy + PartialEq + 'static> Watched<T> {
    /// Calls `watcher` now, and after each change.
    pub fn watch(&self, watcher: impl Fn(T) + 'static) {
        watcher(self.value.get());
        self.watchers.borrow_mut().push(Box::new(watcher));
    }

    /// Changes the value, and tells the watchers before `widget` is next laid out.
    pub fn set_next_frame(&self, widget: &impl IsA<gtk::Widget>, value: T) {
        if self.value.replace(value) == value {
            return;
        }
        let watchers = Rc::clone(&self.watchers);
        widget.add_tick_callback(move |widget, _| {
            for watcher in watchers.borrow().iter() {
                watcher(value);
            }
            forget_sizes(widget.as_ref());
            glib::ControlFlow::Break
        });
    }
}
