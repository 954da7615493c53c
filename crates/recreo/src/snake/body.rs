//! The window under its header: the start screen, or the field with a card over it.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use messages::text;
use screens::snake::{Choices, Phase, Snake};

use super::builder::Builder;
use super::cards;
use super::field::widget::Field;
use super::start::page::StartPage;
use crate::widgets;
use crate::widgets::adaptive::Room;

/// The least height that leaves a question room over the field.
const LEAST_HEIGHT: i32 = 280;

/// The field, and what the present phase puts round it or over it.
pub struct Body {
    /// All of it.
    pub root: adw::Bin,
    builder: Builder,
    field: Field,
    /// The field and a card, outside the start screen.
    game: gtk::Overlay,
    card: adw::Bin,
    /// The start screen while it is on show, and the choices that it shows.
    start: RefCell<Option<(StartPage, Choices)>>,
    /// The button that Enter presses.
    default: RefCell<Option<gtk::Button>>,
    phase: RefCell<Option<Phase>>,
    room: Cell<Room>,
}

impl Body {
    /// One that shows nothing yet.
    pub fn new(builder: &Builder) -> Self {
        let body = Self {
            root: adw::Bin::builder().vexpand(true).height_request(LEAST_HEIGHT).build(),
            builder: builder.clone(),
            field: Field::new(),
            game: gtk::Overlay::new(),
            card: adw::Bin::new(),
            start: RefCell::default(),
            default: RefCell::default(),
            phase: RefCell::default(),
            room: Cell::default(),
        };
        body.game.add_overlay(&body.card);
        widgets::name_for_screen_reader(&body.field, &builder.say(&text!("snake-field")));
        body
    }

    /// Shows the screen as it stands.
    pub fn show(&self, screen: &Snake) {
        if let Some(run) = screen.run() {
            self.field.show(run);
        }
        if self.phase.borrow().as_ref() != Some(screen.phase()) {
            self.phase.replace(Some(screen.phase().clone()));
            self.open_phase(screen);
        }
        if let Some((page, shown)) = self.start.borrow_mut().as_mut()
            && shown != screen.choices()
        {
            shown.clone_from(screen.choices());
            page.show(screen);
        }
    }

    /// Whether the start screen is on show.
    pub fn is_at_start(&self) -> bool {
        self.start.borrow().is_some()
    }

    /// Rearranges it for a room.
    pub fn adapt(&self, room: Room) {
        self.room.set(room);
        if let Some((page, _)) = self.start.borrow().as_ref() {
            page.adapt(room);
        }
    }

    /// Gives the focus to the default button, or else to the field.
    pub fn take_focus(&self) {
        let default = self.default.borrow().clone();
        // With a button up, an arrow must not carry the focus off to the field, where Enter is lost.
        self.field.set_focusable(default.is_none());
        match default {
            Some(button) => button.grab_focus(),
            None => self.field.grab_focus(),
        };
    }

    fn open_phase(&self, screen: &Snake) {
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = self.root.root().filter(|_| self.root.focus_child().is_some()) {
            window.set_focus(gtk::Widget::NONE);
        }
        if let Some((page, _)) = self.start.take() {
            page.preview.set_child(gtk::Widget::NONE);
        }
        let card = cards::build(screen, &self.builder);
        self.card.set_child(card.as_ref().map(|card| &card.root));
        self.default.replace(card.and_then(|card| card.default));
        if *screen.phase() == Phase::Start {
            self.open_start(screen);
        } else if self.game.parent().is_none() {
            self.game.set_child(Some(&self.field));
            self.root.set_child(Some(&self.game));
        }
        self.take_focus();
    }

    fn open_start(&self, screen: &Snake) {
        let page = StartPage::new(screen, &self.builder);
        page.adapt(self.room.get());
        self.game.set_child(gtk::Widget::NONE);
        page.preview.set_child(Some(&self.field));
        self.root.set_child(Some(&page.root));
        self.default.replace(Some(page.play().clone()));
        self.start.replace(Some((page, screen.choices().clone())));
    }
}
