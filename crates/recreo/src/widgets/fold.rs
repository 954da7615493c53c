//! A row that becomes a column when it is too narrow for its children.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib};

use super::layout::{self, Request};

/// How a [`Fold`] is laid out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Folding {
    /// The gap between the children in a row.
    pub row_gap: i32,
    /// The gap between them in a column.
    pub column_gap: i32,
    /// It is a column below this width, and also wherever a row would not fit.
    pub below: i32,
    /// Whether a row's children are all as wide. If not, those that expand share what is spare.
    pub even: bool,
}

impl Folding {
    fn row_width(self, widths: &[i32]) -> i32 {
        let count = widths.len() as i32;
        let widest = widths.iter().copied().max().unwrap_or(0);
        let filled = if self.even { widest * count } else { widths.iter().sum() };
        filled + self.row_gap * (count - 1).max(0)
    }

    /// The width of each child in a row this wide, unless that is too narrow for a row.
    fn share_out(self, children: &[gtk::Widget], width: i32) -> Option<Vec<i32>> {
        let least: Vec<_> = children.iter().map(|child| layout::widths(child).least).collect();
        let spare = width - self.row_width(&least);
        if width < self.below || spare < 0 {
            return None;
        }
        let widest = least.iter().copied().max()?;
        let grows = |child: &gtk::Widget| self.even || child.hexpands();
        let growing = children.iter().filter(|child| grows(child)).count() as i32;
        let share = |(child, least): (&gtk::Widget, i32)| {
            let base = if self.even { widest } else { least };
            if grows(child) { base + spare / growing } else { base }
        };
        Some(children.iter().zip(least).map(share).collect())
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Fold {
        pub folding: Cell<Folding>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Fold {
        const NAME: &'static str = "RecreoFold";
        type Type = super::Fold;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("fold");
        }
    }

    impl ObjectImpl for Fold {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Fold {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            match orientation {
                Orientation::Horizontal => self.widths(),
                _ if width < 0 => self.heights(self.widths().natural),
                _ => self.heights(width),
            }
            .measured()
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let children = self.visible_children();
            let folding = self.folding.get();
            if let Some(shares) = folding.share_out(&children, width) {
                let mut left = 0;
                for (child, share) in children.iter().zip(shares) {
                    layout::place(child, left, 0, share, height);
                    left += share + folding.row_gap;
                }
            } else {
                let mut top = 0;
                for child in &children {
                    let height = layout::heights(child, width).least;
                    layout::place(child, 0, top, width, height);
                    top += height + folding.column_gap;
                }
            }
        }
    }

    impl Fold {
        fn visible_children(&self) -> Vec<gtk::Widget> {
            layout::children(&*self.obj()).filter(gtk::Widget::should_layout).collect()
        }

        fn widths(&self) -> Request {
            let folding = self.folding.get();
            let requests: Vec<_> = self.visible_children().iter().map(layout::widths).collect();
            let natural: Vec<_> = requests.iter().map(|request| request.natural).collect();
            Request {
                least: requests.iter().map(|request| request.least).max().unwrap_or(0),
                natural: folding.row_width(&natural).max(folding.below),
            }
        }

        fn heights(&self, width: i32) -> Request {
            let children = self.visible_children();
            let folding = self.folding.get();
            let least = |child, width| layout::heights(child, width).least;
            let height = if let Some(shares) = folding.share_out(&children, width) {
                let heights = children.iter().zip(shares).map(|(child, share)| least(child, share));
                heights.max().unwrap_or(0)
            } else {
                let gaps = folding.column_gap * (children.len() as i32 - 1).max(0);
                gaps + children.iter().map(|child| least(child, width)).sum::<i32>()
            };
            Request { least: height, natural: height }
        }
    }
}

glib::wrapper! {
    /// Its children side by side where they fit, and one above another where they do not. Each
    /// gets the least height that it asks for.
    pub struct Fold(ObjectSubclass<imp::Fold>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Fold {
    /// One with no children yet.
    pub fn new(folding: Folding) -> Self {
        let fold: Self = glib::Object::new();
        fold.imp().folding.set(folding);
        fold
    }

    /// Buttons of one width in a row, or stacked if their labels do not fit in one.
    pub fn buttons(gap: i32, buttons: &[gtk::Button]) -> Self {
        let fold = Self::new(Folding { row_gap: gap, column_gap: gap, below: 0, even: true });
        for button in buttons {
            fold.append(button);
        }
        fold
    }

    /// Adds a child at the right, or at the bottom.
    pub fn append(&self, child: &impl IsA<gtk::Widget>) {
        child.set_parent(self);
    }

    /// Adds a child at the left, or at the top.
    pub fn prepend(&self, child: &impl IsA<gtk::Widget>) {
        child.insert_after(self, gtk::Widget::NONE);
    }
}
