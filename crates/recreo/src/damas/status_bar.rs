//! The bar at the foot of the window: whose turn it is, the notices, and a build of tables.

use std::cell::{Cell, RefCell};

use gtk::pango;
use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::View;

use crate::widgets::{self, label, line, row};

/// The status bar.
pub struct StatusBar {
    /// The bar.
    pub root: gtk::Box,
    turn: gtk::Label,
    notice: gtk::Label,
    building: gtk::Box,
    building_caption: gtk::Label,
    progress: gtk::ProgressBar,
    notices: RefCell<String>,
    is_narrow: Cell<bool>,
}

impl StatusBar {
    /// An empty bar.
    pub fn new(catalog: &Catalog) -> Self {
        let turn = label("", &["heading"]);
        turn.set_ellipsize(pango::EllipsizeMode::Middle);
        turn.set_max_width_chars(32);
        let notice = line("", &[]);
        let name = catalog.say(&text!("endgames-building"));
        let progress = gtk::ProgressBar::builder().valign(gtk::Align::Center).build();
        widgets::name_for_screen_reader(&progress, &name);
        let building_caption = label(&name, &["caption", "dim"]);
        let building = row(14, &[building_caption.as_ref(), progress.as_ref()]);
        let root =
            gtk::Box::builder().accessible_role(gtk::AccessibleRole::Status).spacing(14).build();
        root.add_css_class("status-bar");
        widgets::name_for_screen_reader(&root, &catalog.say(&text!("status-bar")));
        widgets::set_children(&root, &[turn.as_ref(), notice.as_ref(), building.as_ref()]);
        Self {
            root,
            turn,
            notice,
            building,
            building_caption,
            progress,
            notices: RefCell::default(),
            is_narrow: Cell::new(false),
        }
    }

    /// Shows a view's turn, notices and progress.
    pub fn show(&self, view: &View, catalog: &Catalog) {
        self.building.set_visible(view.building.is_some());
        self.progress.set_fraction(view.building.unwrap_or_default());
        self.turn.set_text(&catalog.say(&view.turn));
        let notices: Vec<_> = view.notices.iter().map(|notice| catalog.say(notice)).collect();
        self.notices.replace(notices.join(" "));
        self.write_notice();
    }

    /// A narrow bar runs the turn and the notices together over two lines, since a finger cannot
    /// bring up the tooltip of a notice that was cut short.
    pub fn set_narrow(&self, is_narrow: bool) {
        self.is_narrow.set(is_narrow);
        self.turn.set_visible(!is_narrow);
        self.building_caption.set_visible(!is_narrow);
        self.notice.set_wrap(is_narrow);
        self.notice.set_lines(if is_narrow { 2 } else { -1 });
        self.write_notice();
    }

    fn write_notice(&self) {
        let turn =
            if self.is_narrow.get() { format!("{}  ", self.turn.text()) } else { String::new() };
        let words = format!("{turn}{}", self.notices.borrow());
        if self.notice.text() == words {
            return;
        }
        let mut bold = pango::AttrInt::new_weight(pango::Weight::Bold);
        bold.set_end_index(turn.len() as u32);
        let attributes = pango::AttrList::new();
        attributes.insert(bold);
        self.notice.set_text(&words);
        self.notice.set_attributes(Some(&attributes));
        self.notice.set_tooltip_text(Some(words.as_str()).filter(|words| !words.is_empty()));
    }
}
