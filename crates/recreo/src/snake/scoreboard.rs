//! The scores, which stand in the header, or under it when that is too narrow.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::snake::{Phase, Snake};

use crate::widgets::adaptive::Room;
use crate::widgets::{centred, label, paragraph, set_class};

/// A label for each place. Only one has the text at a time.
pub struct Scoreboard {
    /// The one for the middle of the header.
    pub in_header: gtk::Label,
    /// The one for the top of the body.
    pub under_header: gtk::Label,
    /// What it last said.
    texts: RefCell<Vec<Text>>,
    words: RefCell<String>,
    /// The start screen shows only the game's name, which fits any header.
    is_brief: Cell<bool>,
    is_narrow: Cell<bool>,
}

impl Scoreboard {
    /// An empty one.
    pub fn new() -> Self {
        let in_header = label("", &["heading", "numeric"]);
        in_header.set_ellipsize(gtk::pango::EllipsizeMode::End);
        Self {
            in_header,
            under_header: centred(paragraph("", &["heading", "numeric", "scores"])),
            texts: RefCell::default(),
            words: RefCell::default(),
            is_brief: Cell::default(),
            is_narrow: Cell::default(),
        }
    }

    /// Shows a screen's scores. It is called at every frame, and seldom has anything to do.
    pub fn show(&self, screen: &Snake, catalog: &Catalog) {
        let texts = screen.scoreboard();
        if *self.texts.borrow() != texts {
            let parts: Vec<_> = texts.iter().map(|text| catalog.say(text)).collect();
            self.words.replace(parts.join("  ·  "));
            self.texts.replace(texts);
            self.is_brief.set(*screen.phase() == Phase::Start);
            self.write();
        }
    }

    /// Places and sizes the scores for a room.
    pub fn adapt(&self, room: Room) {
        self.is_narrow.set(room.narrow);
        set_class(&self.in_header, "large-scores", room.large);
        self.write();
    }

    fn write(&self) {
        let words = self.words.borrow();
        let goes_under = self.is_narrow.get() && !self.is_brief.get();
        self.in_header.set_text(if goes_under { "" } else { &words });
        self.under_header.set_text(if goes_under { &words } else { "" });
        self.under_header.set_visible(goes_under);
    }
}
