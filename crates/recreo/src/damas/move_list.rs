//! The list of moves. Only the rows in sight are widgets, so a game of any length opens at once.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Catalog, text};
use screens::damas::{Event, MoveCell, MoveRow};

use crate::shell::sender::Sender;
use crate::widgets::list_rows;
use crate::widgets::{self, centred, label, line};

/// More rows than the tallest panel holds.
const MOST_ROWS_IN_SIGHT: usize = 50;

/// The longest move that surely fits its column.
const LONGEST_SURE_FIT: usize = "10x19x26".len();

/// The moves of the game, where a click goes to that move.
pub struct MoveList {
    /// The card that they scroll in.
    pub root: gtk::Overlay,
    list: gtk::ListView,
    model: gio::ListStore,
    placeholder: gtk::Label,
    shown: RefCell<Vec<MoveRow>>,
}

impl MoveList {
    /// An empty list.
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let model = gio::ListStore::new::<glib::BoxedAnyObject>();
        let texts = catalog.clone();
        let sender = sender.clone();
        let factory = list_rows::factory(MOST_ROWS_IN_SIGHT, move |row: &MoveRow| {
            row_widget(row, &texts, &sender)
        });
        let list =
            gtk::ListView::new(Some(gtk::NoSelection::new(Some(model.clone()))), Some(factory));
        list.set_can_focus(false);
        widgets::name_for_screen_reader(&list, &catalog.say(&text!("moves")));
        let (root, placeholder) = card(&list, &catalog.say(&text!("moves-none")));
        Self { root, list, model, placeholder, shown: RefCell::default() }
    }

    /// Shows these rows, scrolled to the current move.
    pub fn show(&self, rows: &[MoveRow]) {
        self.placeholder.set_visible(rows.is_empty());
        let old = self.shown.replace(rows.to_vec());
        if old == rows {
            return;
        }
        self.replace_changed_rows(&old, rows);
        if !rows.is_empty() {
            let current =
                rows.iter().position(|row| row.cells.iter().flatten().any(|cell| cell.current));
            self.scroll_to(current.unwrap_or(0) as u32);
        }
    }

    /// Leaves alone the rows that are the same at the start and at the end.
    fn replace_changed_rows(&self, old: &[MoveRow], new: &[MoveRow]) {
        let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let from_the_end = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = from_the_end.take_while(|(old, new)| old == new).count();
        let changed: Vec<_> =
            new[head..new.len() - tail].iter().cloned().map(glib::BoxedAnyObject::new).collect();
        self.model.splice(head as u32, (old.len() - head - tail) as u32, &changed);
    }

    /// New rows have no height until the next frame has been laid out.
    fn scroll_to(&self, row: u32) {
        widgets::after_layout(&self.list, move |list| {
            if list.model().is_some_and(|model| row < model.n_items()) {
                list.activate_action("list.scroll-to-item", Some(&row.into())).ok();
            }
        });
    }
}

fn row_widget(row: &MoveRow, catalog: &Catalog, sender: &Sender<Event>) -> gtk::Widget {
    let number = label(&format!("{}.", row.number), &["dim", "numeric"]);
    number.set_width_chars(3);
    number.set_xalign(1.0);
    let cells = gtk::Box::builder().homogeneous(true).hexpand(true).build();
    for cell in &row.cells {
        match cell {
            Some(cell) => cells.append(&cell_widget(cell, catalog, sender)),
            None => cells.append(&gtk::Box::default()),
        }
    }
    widgets::row(6, &[number.as_ref(), cells.as_ref()]).upcast()
}

fn cell_widget(cell: &MoveCell, catalog: &Catalog, sender: &Sender<Event>) -> gtk::Button {
    let content = widgets::column(0, &[line(&cell.written, &["numeric"]).as_ref()]);
    content.set_valign(gtk::Align::Center);
    let mut name = cell.written.clone();
    if let Some(remark) = cell.remark.as_ref().map(|remark| catalog.say(remark)) {
        content.append(&line(&remark, &["remark"]));
        name = format!("{name}, {remark}");
    }
    let button = gtk::Button::builder().child(&content).css_classes(["flat"]).build();
    // A long jump may not fit its column.
    if cell.written.len() > LONGEST_SURE_FIT {
        button.set_tooltip_text(Some(&name));
    }
    widgets::name_for_screen_reader(&button, &name);
    widgets::set_class(&button, "current", cell.current);
    widgets::set_class(&button, "ahead", cell.ahead);
    let sender = sender.clone();
    let cursor = cell.cursor;
    button.connect_clicked(move |_| sender.send(Event::GoTo(cursor)));
    button
}

/// The card that a game's moves scroll in, and the words that stand in it while there are none.
pub fn card(moves: &impl IsA<gtk::Widget>, when_empty: &str) -> (gtk::Overlay, gtk::Label) {
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::External)
        .vscrollbar_policy(gtk::PolicyType::Automatic)
        .can_focus(false)
        .child(moves)
        .build();
    let card = gtk::Overlay::builder()
        .child(&scroller)
        .vexpand(true)
        .overflow(gtk::Overflow::Hidden)
        .build();
    card.add_css_class("moves");
    let placeholder = centred(widgets::paragraph(when_empty, &["dim"]));
    card.add_overlay(&placeholder);
    (card, placeholder)
}
