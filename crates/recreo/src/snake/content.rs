//! What Snake puts in its window: the field, a card over it, and the scores in the header.

use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::glib;
use messages::{Text, text};
use screens::snake::{Command, Event, Phase, Snake};

use super::body::Body;
use super::builder::Builder;
use super::scoreboard::Scoreboard;
use crate::shell::content::{Content, Frame, Parts};
use crate::shell::{actions, later};
use crate::widgets;
use crate::widgets::adaptive::Adaptive;

/// A window that has not been given the focus by now is not being watched.
const FIRST_LOOK: Duration = Duration::from_secs(2);

/// The widgets of Snake.
pub struct SnakeContent {
    builder: Builder,
    root: Adaptive,
    body: Rc<Body>,
    scoreboard: Rc<Scoreboard>,
    pause: gtk::Button,
    /// Whether that button was last named for going on, rather than for pausing.
    offers_to_continue: Cell<Option<bool>>,
    skip: gtk::Button,
}

/// It never takes the focus, which would turn Space and Enter into clicks.
fn header_button(command: Command) -> gtk::Button {
    let button = gtk::Button::builder().focusable(false).css_classes(["playback"]);
    button.action_name(actions::detailed_name(command)).build()
}

impl SnakeContent {
    /// An empty field.
    pub fn new(frame: Frame<Event>) -> Self {
        let builder = Builder { catalog: frame.catalog, sender: frame.sender };
        let body = Rc::new(Body::new(&builder));
        let scoreboard = Rc::new(Scoreboard::new());
        let rows = widgets::column(0, &[scoreboard.under_header.as_ref(), body.root.as_ref()]);
        let content = Self {
            builder,
            root: Adaptive::new(&rows),
            body: Rc::clone(&body),
            scoreboard: Rc::clone(&scoreboard),
            pause: header_button(Command::Pause),
            offers_to_continue: Cell::default(),
            skip: header_button(Command::Skip),
        };
        content.root.connect_room(move |room| {
            body.adapt(room);
            scoreboard.adapt(room);
        });
        content.name_button(&content.skip, "media-skip-forward-symbolic", &text!("snake-skip"));
        content.watch_pointer();
        content.rest_if_unseen();
        content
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
        self.root.add_controller(pointer);
    }

    /// A window that opens behind others never hears that it has lost the focus.
    fn rest_if_unseen(&self) {
        let sender = self.builder.sender.clone();
        let rest = glib::clone!(
            #[weak(rename_to = body)]
            self.body,
            move || {
                let window = body.root.root().and_downcast::<gtk::Window>();
                if body.is_at_start() && window.is_some_and(|window| !window.is_active()) {
                    sender.send(Event::Focus(false));
                }
            }
        );
        later::after(FIRST_LOOK, rest);
    }

    /// Gives a button of the header its icon and its name.
    fn name_button(&self, button: &gtk::Button, icon: &str, name: &Text) {
        button.set_icon_name(icon);
        widgets::name_icon(button, &self.builder.say(name));
    }

    fn name_pause_button(&self, is_paused: bool) {
        if self.offers_to_continue.replace(Some(is_paused)) == Some(is_paused) {
            return;
        }
        if is_paused {
            self.name_button(&self.pause, "media-playback-start-symbolic", &text!("continue"));
        } else {
            self.name_button(&self.pause, "media-playback-pause-symbolic", &text!("snake-pause"));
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
            header_middle: Some(self.scoreboard.in_header.clone().upcast()),
            ..Parts::new(self.builder.say(&text!("snake-name")), self.root.clone().upcast())
        }
    }

    fn show(&self, screen: &Snake, _: Vec<Infallible>) {
        self.body.show(screen);
        self.scoreboard.show(screen, &self.builder.catalog);
        self.name_pause_button(*screen.phase() == Phase::Paused);
        self.skip.set_visible(screen.can_skip());
    }

    fn take_focus(&self) {
        self.body.take_focus();
    }
}
