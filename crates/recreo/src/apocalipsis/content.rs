//! What Apocalipsis puts in its window: the night, and one page at a time in front of it.

use std::cell::RefCell;

use adw::prelude::*;
use messages::text;
use screens::apocalipsis::{Apocalipsis, Event, Motion, Page};

use super::backdrop::backdrop;
use super::page::{Builder, Built, Change};
use crate::paint::artwork::Artwork;
use crate::shell::content::{Content, Frame, Parts};

/// The widgets of Apocalipsis.
pub struct ApocalipsisContent {
    builder: Builder,
    holder: adw::Bin,
    /// The visit that the page on show was built for, and that page.
    shown: RefCell<Option<(u64, Built)>>,
}

impl ApocalipsisContent {
    /// The night, with no page yet.
    pub fn new(frame: Frame<Event>) -> Self {
        Self {
            builder: Builder { catalog: frame.catalog, sender: frame.sender },
            holder: adw::Bin::builder().css_classes(["page"]).build(),
            shown: RefCell::default(),
        }
    }

    fn mount(&self, page: &Page) -> Built {
        let built = self.builder.build(page);
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = self.holder.root() {
            window.set_focus(None::<&gtk::Widget>);
        }
        self.holder.set_child(Some(&built.root));
        if let Some(focus) = &built.focus {
            focus.grab_focus();
        }
        built
    }
}

impl Content for ApocalipsisContent {
    type Screen = Apocalipsis;
    const SIZE: (i32, i32) = (960, 700);
    const STYLE: &'static str = "apocalipsis";

    fn parts(&self) -> Parts {
        let title = self.builder.say(&text!("apocalipsis-name"));
        let backdrop = Some(Artwork::new(700, 1, backdrop).upcast());
        Parts { backdrop, ..Parts::new(title, self.holder.clone().upcast()) }
    }

    fn show(&self, screen: &Apocalipsis, mut motions: Vec<Motion>) {
        let page = screen.page();
        let mut shown = self.shown.borrow_mut();
        shown.take_if(|(visit, _)| *visit != screen.visit());
        let (_, built) = shown.get_or_insert_with(|| (screen.visit(), self.mount(&page)));
        let step = motions.pop().map(|motion| (motion.from, motion.zombies));
        (built.update)(Change { page: &page, notice: screen.notice(), step });
    }

    fn holds_typed_text(&self, screen: &Apocalipsis) -> bool {
        let is_on_show =
            matches!(*self.shown.borrow(), Some((visit, _)) if visit == screen.visit());
        is_on_show && matches!(screen.page(), Page::Form { .. })
    }
}
