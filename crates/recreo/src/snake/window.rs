//! Connects the widgets to the screen, and gives it frames while anything moves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use adw::prelude::*;
use gtk::{gdk, glib};
use messages::{Text, text};
use screens::snake::{Event, Phase, Snake};
use snake::Direction;

use super::cards::{Builder, Card};
use super::field::Field;
use super::start;
use crate::app::App;
use crate::mailbox::{self, Mailbox, Receiver};
use crate::warnings::Warnings;
use crate::{held_keys, widgets};

/// The hardware codes of the keys where W, D, S and A are on a QWERTY keyboard, clockwise from up.
const WASD: [u32; 4] = [25, 40, 39, 38];

/// How widgets reach the window.
pub type Sender = mailbox::Sender<SnakeWindow>;

/// The Snake window.
pub struct SnakeWindow {
    app: Rc<App>,
    window: adw::ApplicationWindow,
    mailbox: Mailbox<Self>,
    screen: RefCell<Snake>,
    opened: Instant,
    warnings: Warnings,
    field: Field,
    scores: gtk::Label,
    pause: gtk::Button,
    skip: gtk::Button,
    holder: adw::Bin,
    /// The phase on show, and its card.
    shown: RefCell<Option<(Phase, Option<Card>)>>,
    /// What the scores last said.
    scored: RefCell<Vec<Text>>,
    ticking: Cell<Option<gtk::TickCallbackId>>,
}

/// It never takes the focus, which would turn Space and Enter into clicks.
fn header_button() -> gtk::Button {
    gtk::Button::builder().focusable(false).build()
}

impl SnakeWindow {
    /// A window at the start screen.
    pub fn new(app: &Rc<App>, seed: u64) -> Rc<Self> {
        let game = Rc::new_cyclic(|weak| Self {
            app: app.clone(),
            window: app.new_window(860, 690),
            mailbox: Mailbox::new(weak),
            screen: RefCell::new(Snake::new(app.store.clone(), seed)),
            opened: Instant::now(),
            warnings: Warnings::new(),
            field: Field::new(),
            scores: widgets::label("", &["heading", "numeric"]),
            pause: header_button(),
            skip: header_button(),
            holder: adw::Bin::new(),
            shown: RefCell::default(),
            scored: RefCell::default(),
            ticking: Cell::default(),
        });
        let header = adw::HeaderBar::builder().title_widget(&game.scores).build();
        header.pack_start(&game.pause);
        header.pack_start(&game.skip);
        game.scores.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let layers = gtk::Overlay::builder().child(&game.field).build();
        layers.set_size_request(760, 500);
        layers.add_overlay(&game.holder);
        game.window.add_css_class("snake");
        game.window.set_title(Some(&app.catalog().say(&text!("snake-name"))));
        game.window.set_content(Some(&widgets::column(
            0,
            &[header.as_ref(), game.warnings.root.as_ref(), layers.as_ref()],
        )));
        let sender = game.mailbox.sender();
        for (button, event) in [(&game.pause, Event::Pause), (&game.skip, Event::Skip)] {
            let sender = sender.clone();
            button.connect_clicked(move |_| sender.send(event.clone()));
        }
        game.window.connect_is_active_notify(glib::clone!(
            #[strong]
            sender,
            move |window| sender.send(Event::Focus(window.is_active()))
        ));
        game.window.connect_close_request(glib::clone!(
            #[strong]
            app,
            move |_| {
                app.snake_closed();
                glib::Propagation::Proceed
            }
        ));
        held_keys::listen(&game.window, move |press| {
            sender.window().is_some_and(|game| game.key_pressed(&press))
        });
        game.rebuild();
        game
    }

    /// Brings the window to the front.
    pub fn present(&self) {
        self.window.present();
    }

    /// Builds the card again, in the present language.
    pub fn rebuild(&self) {
        let say = |text| self.app.catalog().say(&text);
        widgets::name_for_screen_reader(&self.field, &say(text!("snake-field")));
        self.dress(&self.skip, "media-skip-forward-symbolic", &text!("snake-skip"));
        self.shown.take();
        self.scored.take();
        self.mailbox.sender().send(Event::Frame);
    }

    /// Shows trouble that does not stop the game.
    pub fn warn(&self, warning: &Text) {
        self.warnings.add(&self.app.catalog(), warning);
    }

    /// Says whether the key was the game's own. No repeat ever acts, or reaches a button.
    fn key_pressed(&self, press: &held_keys::Press) -> bool {
        use gdk::Key;
        let phase = self.screen.borrow().phase().clone();
        let is_listening = self.screen.borrow().is_listening(self.opened.elapsed());
        let (steering, arrow) =
            (matches!(phase, Phase::Countdown(_) | Phase::Running), press.arrow());
        let wasd = WASD.iter().position(|&code| code == press.code);
        let event = match (arrow.or(wasd), press.key.to_lower()) {
            _ if press.shortcut().is_some_and(|letter| "qw".contains(letter)) => {
                self.window.close();
                return true;
            }
            _ if phase == Phase::Start => return press.repeated && held_keys::is_enter(press.key),
            (Some(way), _) if steering => Event::Turn(Direction::ALL[way], arrow.is_none()),
            // A turn that came too late must not move the focus from Restart to Quit.
            (Some(_), _) if !is_listening => return true,
            (_, Key::End) => Event::Skip,
            (_, Key::Escape) if matches!(phase, Phase::Over(_)) => Event::Leave,
            (_, Key::Escape | Key::p | Key::Pause) => Event::Pause,
            (_, Key::space) if steering => Event::Pause,
            _ => return press.repeated,
        };
        if !press.repeated {
            self.mailbox.sender().send(event);
        }
        true
    }

    /// Gives a button of the header its icon and its name.
    fn dress(&self, button: &gtk::Button, icon: &str, name: &Text) {
        let name = self.app.catalog().say(name);
        button.set_icon_name(icon);
        button.set_tooltip_text(Some(&name));
        widgets::name_for_screen_reader(button, &name);
    }

    fn draw_card(&self, screen: &Snake) {
        let mut shown = self.shown.borrow_mut();
        shown.take_if(|(phase, _)| phase != screen.phase());
        shown.get_or_insert_with(|| {
            let card =
                Builder { catalog: self.app.catalog(), sender: self.mailbox.sender() }.card(screen);
            self.field.set_focusable(true);
            self.field.grab_focus();
            self.holder.set_child(card.as_ref().map(|card| &card.root));
            card.iter().flat_map(|card| &card.default).for_each(|default| _ = default.grab_focus());
            // With a card's buttons up, an arrow must not carry the focus off to where Enter is lost.
            self.field.set_focusable(card.as_ref().is_none_or(|card| card.default.is_none()));
            start::make_room(&self.field, *screen.phase() == Phase::Start);
            card.iter().for_each(|card| (card.refresh)(screen));
            if *screen.phase() == Phase::Paused {
                self.dress(&self.pause, "media-playback-start-symbolic", &text!("continue"));
            } else {
                self.dress(&self.pause, "media-playback-pause-symbolic", &text!("snake-pause"));
            }
            self.pause.set_sensitive(!matches!(screen.phase(), Phase::Start | Phase::Over(_)));
            (screen.phase().clone(), card)
        });
    }

    fn draw_scores(&self, screen: &Snake) {
        let texts = screen.scoreboard();
        if *self.scored.borrow() != texts {
            self.scores.set_text(
                &texts
                    .iter()
                    .map(|text| self.app.catalog().say(text))
                    .collect::<Vec<_>>()
                    .join("  ·  "),
            );
            self.scored.replace(texts);
        }
    }
}

impl Receiver for SnakeWindow {
    type Event = Event;

    fn mailbox(&self) -> &Mailbox<Self> {
        &self.mailbox
    }

    fn receive(&self, event: Event) {
        let chose = matches!(event, Event::Choose(_));
        let warnings = self.screen.borrow_mut().handle(event, self.opened.elapsed());
        warnings.iter().for_each(|warning| self.warn(warning));
        let screen = self.screen.borrow();
        screen.run().inspect(|run| self.field.show(run));
        self.draw_card(&screen);
        self.draw_scores(&screen);
        self.skip.set_visible(screen.can_skip());
        if let Some((_, Some(card))) = self.shown.borrow().as_ref().filter(|_| chose) {
            (card.refresh)(&screen);
        }
        let sender = self.mailbox.sender();
        self.ticking.set(match (self.ticking.take(), screen.is_moving()) {
            (None, true) => Some(self.field.add_tick_callback(move |_, _| {
                sender.send(Event::Frame);
                glib::ControlFlow::Continue
            })),
            (Some(ticking), false) => {
                ticking.remove();
                None
            }
            (unchanged, _) => unchanged,
        });
    }
}
