//! What Snake puts in its window: the field, a card over it, and the scores in the header.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::glib;
use messages::{Text, text};
use screens::snake::{Choices, Command, Event, Phase, Snake};

use super::cards::{Builder, Card};
use super::field::Field;
use super::start;
use crate::shell::content::{Content, Frame, Parts};
use crate::shell::{actions, later};
use crate::widgets;

/// A window that has not been given the focus by now is not being watched.
const FIRST_LOOK: Duration = Duration::from_secs(2);

/// A phase, and its card if it has one.
type Shown = (Phase, Option<Card>);

/// The widgets of Snake.
pub struct SnakeContent {
    builder: Builder,
    layers: gtk::Overlay,
    field: Field,
    holder: adw::Bin,
    scores: gtk::Label,
    pause: gtk::Button,
    skip: gtk::Button,
    /// The phase on show, and its card.
    shown: Rc<RefCell<Option<Shown>>>,
    /// The choices that the card was last refreshed for.
    choices: RefCell<Choices>,
    /// What the scores last said.
    scored: RefCell<Vec<Text>>,
}

/// It never takes the focus, which would turn Space and Enter into clicks.
fn header_button(command: Command) -> gtk::Button {
    gtk::Button::builder().focusable(false).action_name(actions::detailed_name(command)).build()
}

impl SnakeContent {
    /// An empty field.
    pub fn new(frame: Frame<Event>) -> Self {
        let content = Self {
            builder: Builder { catalog: frame.catalog, sender: frame.sender },
            layers: gtk::Overlay::builder().width_request(760).height_request(500).build(),
            field: Field::new(),
            holder: adw::Bin::new(),
            scores: widgets::label("", &["heading", "numeric"]),
            pause: header_button(Command::Pause),
            skip: header_button(Command::Skip),
            shown: Rc::default(),
            choices: RefCell::default(),
            scored: RefCell::default(),
        };
        content.layers.set_child(Some(&content.field));
        content.layers.add_overlay(&content.holder);
        content.scores.set_ellipsize(gtk::pango::EllipsizeMode::End);
        widgets::name_for_screen_reader(&content.field, &content.say(&text!("snake-field")));
        content.name_button(&content.skip, "media-skip-forward-symbolic", &text!("snake-skip"));
        content.watch_pointer();
        content.rest_if_unseen();
        content
    }

    fn say(&self, text: &Text) -> String {
        self.builder.catalog.say(text)
    }

    /// A pointer that moves keeps the start screen's autopilot going.
    fn watch_pointer(&self) {
        let pointer = gtk::EventControllerMotion::new();
        let sender = self.builder.sender.clone();
        let last = Cell::new((0.0, 0.0));
        pointer.connect_motion(move |_, x, y| {
            // GTK also reports a pointer at rest, after a frame.
            let has_moved = last.replace((x, y)) != (x, y);
            let desktop = gtk::Settings::default();
            if has_moved && desktop.is_some_and(|desktop| desktop.is_gtk_enable_animations()) {
                sender.send(Event::PointerMoved);
            }
        });
        self.layers.add_controller(pointer);
    }

    /// A window that opens behind others never hears that it has lost the focus.
    fn rest_if_unseen(&self) {
        let sender = self.builder.sender.clone();
        let rest = glib::clone!(
            #[weak(rename_to = layers)]
            self.layers,
            #[weak(rename_to = shown)]
            self.shown,
            move || {
                let window = layers.root().and_downcast::<gtk::Window>();
                let is_at_start = matches!(*shown.borrow(), Some((Phase::Start, _)));
                if is_at_start && window.is_some_and(|window| !window.is_active()) {
                    sender.send(Event::Focus(false));
                }
            }
        );
        later::after(FIRST_LOOK, rest);
    }

    /// Gives a button of the header its icon and its name.
    fn name_button(&self, button: &gtk::Button, icon: &str, name: &Text) {
        button.set_icon_name(icon);
        widgets::name_icon(button, &self.say(name));
    }

    fn show_card(&self, screen: &Snake) {
        let mut shown = self.shown.borrow_mut();
        let is_new = shown.as_ref().is_none_or(|(phase, _)| phase != screen.phase());
        if is_new {
            *shown = Some((screen.phase().clone(), self.mount_card(screen)));
        }
        if let Some((_, Some(card))) = &*shown
            && (is_new || *self.choices.borrow() != *screen.choices())
        {
            self.choices.replace(screen.choices().clone());
            (card.refresh)(screen);
        }
    }

    fn mount_card(&self, screen: &Snake) -> Option<Card> {
        let card = self.builder.card(screen);
        self.field.set_focusable(true);
        self.field.grab_focus();
        self.holder.set_child(card.as_ref().map(|card| &card.root));
        if let Some(default) = card.as_ref().and_then(|card| card.default.as_ref()) {
            default.grab_focus();
            // An arrow must not carry the focus off to the field, where Enter is lost.
            self.field.set_focusable(false);
        }
        start::make_room(&self.field, *screen.phase() == Phase::Start);
        if *screen.phase() == Phase::Paused {
            self.name_button(&self.pause, "media-playback-start-symbolic", &text!("continue"));
        } else {
            self.name_button(&self.pause, "media-playback-pause-symbolic", &text!("snake-pause"));
        }
        card
    }

    fn show_scores(&self, screen: &Snake) {
        let texts = screen.scoreboard();
        if *self.scored.borrow() != texts {
            let parts: Vec<_> = texts.iter().map(|text| self.say(text)).collect();
            self.scores.set_text(&parts.join("  ·  "));
            self.scored.replace(texts);
        }
    }
}

impl Content for SnakeContent {
    type Screen = Snake;
    const SIZE: (i32, i32) = (860, 690);
    const STYLE: &'static str = "snake";

    fn parts(&self) -> Parts {
        let buttons = widgets::row(6, &[self.pause.as_ref(), self.skip.as_ref()]);
        Parts {
            header_start: Some(buttons.upcast()),
            header_middle: Some(self.scores.clone().upcast()),
            ..Parts::new(self.say(&text!("snake-name")), self.layers.clone().upcast())
        }
    }

    fn show(&self, screen: &Snake, _: Vec<Infallible>) {
        if let Some(run) = screen.run() {
            self.field.show(run);
        }
        self.show_card(screen);
        self.show_scores(screen);
        self.skip.set_visible(screen.can_skip());
    }

    fn take_focus(&self) {
        match &*self.shown.borrow() {
            Some((_, Some(Card { default: Some(button), .. }))) => button.grab_focus(),
            _ => self.field.grab_focus(),
        };
    }
}
