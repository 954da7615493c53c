//! What Apocalipsis puts in its window: the night, and one page at a time in front of it.

use std::cell::Cell;

use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Apocalipsis, Event, Motion, Page};

use super::builder::Builder;
use super::night::Night;
use super::page::Change;
use super::pages::Pages;
use crate::shell::content::{Content, Frame, Parts};

/// The widgets of Apocalipsis.
pub struct ApocalipsisContent {
    builder: Builder,
    night: Night,
    pages: Pages,
    /// The visit that the page on show was built for.
    visit: Cell<Option<u64>>,
}

impl ApocalipsisContent {
    /// The night, with no page yet.
    pub fn new(frame: Frame<Event>) -> Self {
        Self {
            builder: Builder { catalog: frame.catalog, sender: frame.sender },
            night: Night::new(),
            pages: Pages::new(),
            visit: Cell::default(),
        }
    }
}

impl Content for ApocalipsisContent {
    type Screen = Apocalipsis;
    const SIZE: (i32, i32) = (960, 700);
    const STYLE: &'static str = "apocalipsis";

    fn parts(&self) -> Parts {
        let title = self.builder.say(&text!("apocalipsis-name"));
        let backdrop = Some(self.night.clone().upcast());
        Parts { backdrop, ..Parts::new(title, self.pages.root.clone().upcast()) }
    }

    fn show(&self, screen: &Apocalipsis, mut motions: Vec<Motion>) {
        let page = screen.page();
        if self.visit.replace(Some(screen.visit())) != Some(screen.visit()) {
            self.pages.open(&page, &self.builder);
            self.night.set_district(page.district());
            self.night.set_hidden_by(self.pages.map().as_ref());
        }
        self.pages.update(Change { page: &page, notice: screen.notice(), motion: motions.pop() });
    }

    fn holds_typed_text(&self, screen: &Apocalipsis) -> bool {
        self.visit.get() == Some(screen.visit()) && matches!(screen.page(), Page::Form(_))
    }
}
