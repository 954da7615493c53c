//! The card of the best scores, and of the games that can be watched.

use gtk::prelude::*;
use messages::{inline, text};
use players::snake::records::Entry;
use screens::snake::{Event, Snake};

use crate::snake::builder::Builder;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, column, label, line, paragraph, row};

/// The table for the chosen options, and the buttons that watch a game.
pub struct RecordsCard {
    /// All of it.
    pub root: Fold,
    table: gtk::Box,
    best: gtk::Button,
    last: gtk::Button,
    builder: Builder,
}

impl RecordsCard {
    /// One with an empty table.
    pub fn new(builder: &Builder) -> Self {
        let heading = label(&builder.say(&text!("snake-records")), &["heading"]);
        let table = column(3, &[]);
        let scores = column(4, &[heading.as_ref(), table.as_ref()]);
        scores.set_hexpand(true);
        let best = builder.button(&text!("snake-best"), Event::WatchBest);
        let last = builder.button(&text!("snake-last"), Event::WatchLast);
        let autopilot = builder.button(&text!("snake-autopilot"), Event::Autopilot);
        let watch = column(6, &[best.as_ref(), last.as_ref(), autopilot.as_ref()]);
        watch.set_hexpand(false);
        watch.set_valign(gtk::Align::Center);
        let root = Fold::new(Folding { row_gap: 16, column_gap: 8, below: 300, even: false });
        root.append(&scores);
        root.append(&watch);
        root.add_css_class("garden-card");
        root.add_css_class("records");
        Self { root, table, best, last, builder: builder.clone() }
    }

    /// Shows the records of the chosen options.
    pub fn show(&self, screen: &Snake) {
        self.best.set_sensitive(screen.has_best_game());
        self.last.set_sensitive(screen.has_last_game());
        widgets::clear(&self.table);
        let records = screen.records(screen.options());
        if records.is_empty() {
            let none = self.builder.say(&text!("snake-no-records"));
            self.table.append(&paragraph(&none, &["caption", "dim"]));
        }
        for (place, entry) in (1..).zip(records) {
            self.table.append(&self.row(place, entry));
        }
    }

    fn row(&self, place: u32, entry: &Entry) -> gtk::Box {
        let name = inline(entry.name.as_str());
        let name = line(&format!("{place}. {name}"), &[]);
        let score = label(&entry.score.to_string(), &["heading", "numeric"]);
        row(6, &[name.as_ref(), score.as_ref()])
    }
}
