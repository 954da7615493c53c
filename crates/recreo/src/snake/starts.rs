//! The name and the keys at each snake's start, in the corners that no snake or pill is in yet.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::{Align, gdk};
use screens::snake::{Keys, Start, words};
use snake::Direction;

use super::builder::Builder;
use super::field::widget::Field;
use crate::shell::keys;
use crate::widgets::{self, label, row};

/// A field with the tags over it.
pub struct Starts {
    /// Both.
    pub root: gtk::Overlay,
    tags: gtk::Grid,
    shown: RefCell<Vec<Start>>,
}

impl Starts {
    /// One with no tags yet.
    pub fn new(field: &Field) -> Self {
        let tags = gtk::Grid::builder()
            .row_homogeneous(true)
            .column_homogeneous(true)
            .can_target(false)
            .build();
        let root = gtk::Overlay::builder().child(field).build();
        root.add_overlay(&tags);
        root.connect_get_child_position(|root, _| {
            let bounds = root.child().and_downcast::<Field>()?.bounds()?;
            let inside = gdk::Rectangle::new(0, 0, root.width(), root.height());
            let [x, y, width, height] =
                [bounds.x(), bounds.y(), bounds.width(), bounds.height()].map(|own| own as i32);
            gdk::Rectangle::new(x, y, width, height).intersect(&inside)
        });
        Self { root, tags, shown: RefCell::default() }
    }

    /// Shows these, in place of any others.
    pub fn show(&self, starts: Vec<Start>, builder: &Builder) {
        self.tags.set_visible(!starts.is_empty());
        if *self.shown.borrow() == starts {
            return;
        }
        while let Some(tag) = self.tags.first_child() {
            self.tags.remove(&tag);
        }
        for (corner, (column, row)) in [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().enumerate() {
            let holder = widgets::row(0, &[]);
            holder.set_halign(if column == 0 { Align::Start } else { Align::End });
            holder.set_valign(if row == 0 { Align::Start } else { Align::End });
            if let Some(start) = starts.iter().find(|start| start.corner == corner) {
                holder.append(&tag(start, builder));
            }
            self.tags.attach(&holder, column, row, 1, 1);
        }
        self.shown.replace(starts);
    }
}

fn tag(start: &Start, builder: &Builder) -> gtk::Box {
    let name = label(&builder.say(&start.name), &["heading"]);
    name.set_ellipsize(gtk::pango::EllipsizeMode::End);
    name.set_max_width_chars(14);
    let tag = row(6, &[name.as_ref()]);
    if let Some(keys) = start.keys {
        tag.append(&label(&written(keys), &["caps"]));
    } else if start.seat != snake::duel::Seat::Person {
        let level = label(&builder.say(&words::seat(start.seat)), &["caption"]);
        level.set_ellipsize(gtk::pango::EllipsizeMode::End);
        tag.append(&level);
    }
    tag.add_css_class("start-tag");
    tag
}

/// A set of keys as the keyboard has them: up, left, down and right.
pub fn written(keys: Keys) -> String {
    if keys == Keys::Arrows {
        return "↑←↓→".to_owned();
    }
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    ways.into_iter().flat_map(|way| keys.key(way)[0].chars()).map(keys::letter_at_place).collect()
}
