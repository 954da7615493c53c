//! What Snake puts in its window: its body, and the button that pauses.

use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;

use adw::prelude::*;
use messages::text;
use screens::shell::Screen;
use screens::snake::{Command, Event, Phase, Snake};

use super::body::Body;
use super::builder::Builder;
use crate::shell::actions;
use crate::shell::content::{Content, Frame, Parts};
use crate::widgets;
use crate::widgets::adaptive::Adaptive;

/// The widgets of Snake.
pub struct SnakeContent {
    builder: Builder,
    root: Adaptive,
    body: Rc<Body>,
    pause: gtk::Button,
    /// Whether that button was last named for going on, rather than for pausing.
    offers_to_continue: Cell<Option<bool>>,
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
        let content = Self {
            builder,
            root: Adaptive::new(&body.root),
            body: Rc::clone(&body),
            pause: header_button(Command::Pause),
            offers_to_continue: Cell::default(),
        };
        content.root.connect_room(move |room| body.adapt(room));
        content.watch_pointer();
        content
    }

    /// A pointer that moves keeps a menu's autopilot going.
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

    fn name_pause_button(&self, is_paused: bool) {
        if self.offers_to_continue.replace(Some(is_paused)) == Some(is_paused) {
            return;
        }
        let (icon, name) = if is_paused {
            ("media-playback-start-symbolic", text!("continue"))
        } else {
            ("media-playback-pause-symbolic", text!("snake-pause"))
        };
        self.pause.set_icon_name(icon);
        widgets::name_icon(&self.pause, &self.builder.say(&name));
    }
}

impl Content for SnakeContent {
    type Screen = Snake;
    const SIZE: (i32, i32) = (860, 760);
    const STYLE: &'static str = "snake";

    fn parts(&self) -> Parts {
        Parts {
            header_start: Some(self.pause.clone().upcast()),
            ..Parts::new(self.builder.say(&text!("snake-name")), self.root.clone().upcast())
        }
    }

    fn show(&self, screen: &Snake, _: Vec<Infallible>) {
        self.body.show(screen);
        self.pause.set_visible(screen.allows(Command::Pause));
        self.name_pause_button(*screen.phase() == Phase::Paused);
    }

    fn take_focus(&self) {
        self.body.take_focus();
    }
}
