//! Holds the page on show, and builds another when the screen moves on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use screens::apocalipsis::Page;

use super::builder::Builder;
use super::map::widget::Map;
use super::page::{Built, Change};
use super::{city, editor, form, menu, reading, story, title};
use crate::widgets;
use crate::widgets::adaptive::{Adaptive, Room};

/// The least height that leaves a panel room between its heading and its buttons.
const LEAST_HEIGHT: i32 = 280;

/// The part of the window under its header.
pub struct Pages {
    /// Its widget.
    pub root: Adaptive,
    holder: adw::Bin,
    room: Rc<Cell<Room>>,
    shown: Rc<RefCell<Option<Built>>>,
}

impl Pages {
    /// One with no page yet.
    pub fn new() -> Self {
        let holder = adw::Bin::builder().css_classes(["page"]).height_request(LEAST_HEIGHT).build();
        let pages = Self {
            root: Adaptive::new(&holder),
            holder,
            room: Rc::default(),
            shown: Rc::default(),
        };
        let known_room = pages.room.clone();
        let shown = pages.shown.clone();
        pages.root.connect_room(move |room| {
            known_room.set(room);
            if let Some(page) = shown.borrow().as_ref() {
                adapt(page, room);
            }
        });
        pages
    }

    /// Builds a page in place of the last one, and gives it the focus.
    pub fn open(&self, page: &Page, builder: &Builder) {
        let built = build(page, builder);
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = self.root.root() {
            window.set_focus(gtk::Widget::NONE);
        }
        self.holder.set_child(Some(&built.root));
        adapt(&built, self.room.get());
        built.focus.grab_focus();
        self.shown.replace(Some(built));
    }

    /// The map of the page on show, if it has one.
    pub fn map(&self) -> Option<Map> {
        self.shown.borrow().as_ref()?.map.clone()
    }

    /// Brings the page on show into line with the state.
    pub fn update(&self, change: Change<'_>) {
        if let Some(page) = self.shown.borrow().as_ref() {
            (page.update)(change);
        }
    }
}

fn build(page: &Page, builder: &Builder) -> Built {
    match page {
        Page::Title(left_off) => title::build(left_off.as_ref(), builder),
        Page::Menu(menu) => menu::turning::build(menu, builder),
        Page::Modes(menu) => menu::modes::build(menu, builder),
        Page::Form(form) => form::build(form, builder),
        Page::Message { title, body, facts, buttons } => {
            reading::message(title, body, facts, buttons, builder)
        }
        Page::Map(map) => story::map::build(map, builder),
        Page::Strip(strip) => story::strip::build(strip, builder),
        Page::FrontPage(paper) => story::front_page::build(paper, builder),
        Page::Workshop(cities) => editor::workshop::build(cities, builder),
        Page::Editor(editor) => editor::page::build(editor, builder),
        Page::Instructions => reading::instructions(builder),
        Page::Credits => reading::credits(builder),
        Page::City(city) => city::page::build(city, builder),
    }
}

fn adapt(page: &Built, room: Room) {
    (page.adapt)(room);
    widgets::after_layout(&page.root, |root| {
        scroll_to_focus(root);
    });
}

/// GTK scrolls when the focus moves, but not when a new layout moves what has the focus.
fn scroll_to_focus(page: &gtk::Widget) -> Option<()> {
    let focus = page.root()?.focus()?;
    let viewport = focus.ancestor(gtk::Viewport::static_type()).and_downcast::<gtk::Viewport>()?;
    let bounds = focus.compute_bounds(&viewport.child()?)?;
    viewport.vadjustment()?.clamp_page(bounds.y().into(), (bounds.y() + bounds.height()).into());
    Some(())
}
