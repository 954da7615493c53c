//! The window under its header: the field in its frame, and any menu beside it or card over it.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use messages::text;
use screens::snake::{Kind, Phase, Run, Snake};

use super::builder::Builder;
use super::cards;
use super::field::widget::Field;
use super::foot::Foot;
use super::menu::{self, Menu};
use super::scoreboard::Scoreboard;
use super::starts::Starts;
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, column, row};

/// The least height that leaves a question room over the field.
const LEAST_HEIGHT: i32 = 280;

/// The scores spread no wider, so that they stay over the field.
const SCORES_WIDTH: i32 = 560;

/// The field, and what the present phase puts round it or over it.
pub struct Body {
    /// All of it.
    pub root: gtk::Overlay,
    builder: Builder,
    field: Field,
    starts: Starts,
    scoreboard: Scoreboard,
    scores_width: adw::Clamp,
    /// The scoreboard and the field.
    framed: gtk::Box,
    foot: Foot,
    card: adw::Bin,
    /// The buttons of the card, if there is one.
    answers: RefCell<Vec<gtk::Button>>,
    menu_holder: adw::Bin,
    menu: RefCell<Option<Menu>>,
    /// The button that Enter presses.
    default: RefCell<Option<gtk::Button>>,
    phase: RefCell<Option<(Phase, Kind)>>,
    room: Cell<Room>,
}

impl Body {
    /// One that shows nothing yet.
    pub fn new(builder: &Builder) -> Self {
        let field = Field::new(&builder.sender);
        widgets::name_for_screen_reader(&field, &builder.say(&text!("snake-field")));
        let starts = Starts::new(&field);
        let scoreboard = Scoreboard::new();
        let scores_width = widgets::at_most(SCORES_WIDTH, &scoreboard.root);
        let framed = column(0, &[scores_width.as_ref(), starts.root.as_ref()]);
        framed.set_hexpand(true);
        framed.set_valign(gtk::Align::Center);
        let menu_holder = adw::Bin::builder().valign(gtk::Align::Center).build();
        let middle = row(0, &[menu_holder.as_ref(), framed.as_ref()]);
        middle.set_vexpand(true);
        let foot = Foot::new(builder);
        let page = column(0, &[middle.as_ref(), foot.root.as_ref()]);
        let root = gtk::Overlay::builder().child(&page).height_request(LEAST_HEIGHT).build();
        let card = adw::Bin::new();
        root.add_overlay(&card);
        Self {
            root,
            builder: builder.clone(),
            field,
            starts,
            scoreboard,
            scores_width,
            framed,
            foot,
            card,
            answers: RefCell::default(),
            menu_holder,
            menu: RefCell::default(),
            default: RefCell::default(),
            phase: RefCell::default(),
            room: Cell::default(),
        }
    }

    /// Shows the screen as it stands.
    pub fn show(&self, screen: &Snake) {
        if let Some(run) = screen.run() {
            self.field.show(run);
        }
        let is_waiting = matches!(screen.phase(), Phase::Ready | Phase::Countdown(_));
        self.starts.show(
            screen.run().filter(|_| is_waiting).map(Run::starts).unwrap_or_default(),
            &self.builder,
        );
        self.scoreboard.show(screen.scoreboard(), &self.builder);
        self.foot.show(screen, &self.builder);
        let phase = Some((screen.phase().clone(), screen.kind()));
        if self.phase.replace(phase.clone()) != phase {
            self.open_phase(screen);
        }
        if let Some(menu) = self.menu.borrow().as_ref() {
            menu.show(screen);
        }
        let answers = self.answers.borrow();
        if answers.iter().any(|answer| answer.is_sensitive() != screen.is_listening()) {
            widgets::release_focus(&self.card);
            answers.iter().for_each(|answer| answer.set_sensitive(screen.is_listening()));
            self.take_focus();
        }
    }

    /// Whether a menu is on show.
    fn is_in_a_menu(&self) -> bool {
        self.menu.borrow().is_some()
    }

    /// Rearranges it for a room. A narrow one has none for the field beside a menu.
    pub fn adapt(&self, room: Room) {
        self.room.set(room);
        self.foot.adapt(room);
        let width = if room.large { 2 * SCORES_WIDTH } else { SCORES_WIDTH };
        self.scores_width.set_maximum_size(width);
        self.scores_width.set_tightening_threshold(width);
        self.framed.set_visible(!room.narrow || !self.is_in_a_menu());
        self.framed.set_margin_end(if self.is_in_a_menu() { 10 } else { 0 });
        self.menu_holder.set_hexpand(room.narrow && self.is_in_a_menu());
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
        widgets::release_focus(&self.root);
        let card = cards::build(screen, self.room.get(), &self.builder);
        self.card.set_child(card.as_ref().map(|card| &card.root));
        self.card.set_visible(card.is_some());
        self.answers.replace(card.as_ref().map(|card| card.buttons.clone()).unwrap_or_default());
        let menu = match screen.phase() {
            Phase::Menu(tab) => Some(menu::build(*tab, screen, &self.builder)),
            _ => None,
        };
        self.menu_holder.set_child(menu.as_ref().map(|menu| Scrolling::new(&menu.root)).as_ref());
        self.default
            .replace(card.map(|card| card.default).or(menu.as_ref().map(|menu| menu.play.clone())));
        self.menu.replace(menu);
        self.foot.show_phase(screen);
        self.adapt(self.room.get());
        self.take_focus();
    }
}
