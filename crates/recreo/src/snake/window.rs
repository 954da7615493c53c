//! Connects the widgets to the screen, and gives it frames while anything moves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::{gdk, glib};
use messages::{Text, text};
use screens::snake::{Effect, Event, Phase, Snake};
use snake::Direction;

use super::cards::{Builder, Card};
use super::field::Field;
use super::start;
use crate::app::{App, Window};
use crate::shell::header;
use crate::shell::held_keys;
use crate::shell::later;
use crate::shell::mailbox::{self, Mailbox, Receiver};
use crate::shell::shortcuts::{self, Group};
use crate::shell::warnings::Warnings;
use crate::widgets;
use crate::widgets::sheet::SheetHost;

/// The hardware codes of the keys where W, D, S and A are on a QWERTY keyboard, clockwise from up.
const WASD: [u32; 4] = [25, 40, 39, 38];

/// A window that has not been given the focus by now is not being watched.
const FIRST_LOOK: Duration = Duration::from_secs(2);

/// How widgets reach the window.
pub type Sender = mailbox::Sender<SnakeWindow>;

/// The Snake window.
pub struct SnakeWindow {
    app: Rc<App>,
    window: adw::ApplicationWindow,
    mailbox: Mailbox<Self>,
    screen: RefCell<Snake>,
    opened: Instant,
    warnings: Rc<Warnings>,
    buttons: adw::Bin,
    sheets: Rc<SheetHost>,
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

fn keys() -> Vec<Group> {
    let own = vec![
        (text!("keys-steer"), "Left Up Down Right"),
        (text!("keys-steer-yellow"), "w a s d"),
        (text!("keys-pause"), "space p Escape"),
        (text!("snake-skip"), "End"),
    ];
    vec![(text!("snake-name"), own), shortcuts::general()]
}

impl SnakeWindow {
    /// A window at the start screen.
    pub fn new(app: &Rc<App>, seed: u64) -> Rc<Self> {
        let layers = gtk::Overlay::builder().width_request(760).height_request(500).build();
        let game = Rc::new_cyclic(|weak| Self {
            app: app.clone(),
            window: app.new_window(860, 690),
            mailbox: Mailbox::new(weak),
            screen: RefCell::new(Snake::new(app.store.clone(), seed)),
            opened: Instant::now(),
            warnings: Warnings::new(app),
            buttons: adw::Bin::new(),
            sheets: Rc::new(SheetHost::new(&layers)),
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
        header.pack_end(&game.buttons);
        game.scores.set_ellipsize(gtk::pango::EllipsizeMode::End);
        layers.set_child(Some(&game.field));
        layers.add_overlay(&game.holder);
        game.window.add_css_class("snake");
        game.window.set_title(Some(&app.catalog().say(&text!("snake-name"))));
        game.window.set_content(Some(&widgets::column(
            0,
            &[header.as_ref(), game.warnings.root.as_ref(), game.sheets.root.as_ref()],
        )));
        game.listen();
        game.rebuild();
        game
    }

    fn listen(&self) {
        let sender = self.mailbox.sender();
        for (button, event) in [(&self.pause, Event::Pause), (&self.skip, Event::Skip)] {
            let (sender, sheets) = (sender.clone(), Rc::downgrade(&self.sheets));
            button.connect_clicked(move |_| {
                // Nothing may set the snake going behind the shortcuts.
                if sheets.upgrade().is_some_and(|sheets| !sheets.is_showing()) {
                    sender.send(event.clone());
                }
            });
        }
        // The shortcuts take the player's eyes off the field, as another window does.
        let attend = glib::clone!(
            #[strong]
            sender,
            move |is_watched| sender.send(Event::Focus(is_watched))
        );
        let sheets = Rc::downgrade(&self.sheets);
        self.window.connect_is_active_notify(glib::clone!(
            #[strong]
            attend,
            move |window| {
                attend(
                    window.is_active()
                        && sheets.upgrade().is_some_and(|sheets| !sheets.is_showing()),
                );
            }
        ));
        shortcuts::install(&self.window, &self.app, &self.sheets, keys, move |shown| {
            attend(!shown)
        });
        later::after(
            FIRST_LOOK,
            glib::clone!(
                #[strong]
                sender,
                move || {
                    let is_unseen = |game: Rc<Self>| {
                        !game.window.is_active() && *game.screen.borrow().phase() == Phase::Start
                    };
                    if sender.window().is_some_and(is_unseen) {
                        sender.send(Event::Focus(false));
                    }
                }
            ),
        );
        let pointer = gtk::EventControllerMotion::new();
        let last = Cell::new((0.0, 0.0));
        pointer.connect_motion(glib::clone!(
            #[strong]
            sender,
            move |_, x, y| {
                // GTK also reports a pointer at rest, after a frame.
                if last.replace((x, y)) != (x, y)
                    && gtk::Settings::default()
                        .is_some_and(|desktop| desktop.is_gtk_enable_animations())
                {
                    sender.send(Event::Stir);
                }
            }
        ));
        self.window.add_controller(pointer);
        self.window.connect_close_request(glib::clone!(
            #[strong]
            sender,
            move |_| {
                [Event::Focus(false), Event::Leave]
                    .into_iter()
                    .for_each(|event| sender.send(event));
                glib::Propagation::Proceed
            }
        ));
        held_keys::listen(&self.window, move |press| {
            sender.window().is_some_and(|game| game.key_pressed(&press))
        });
    }

    /// Says whether the key was the game's own. No repeat ever acts, or reaches a button.
    fn key_pressed(&self, press: &held_keys::Press) -> bool {
        use gdk::Key;
        if press.act_generally(&self.app, &self.window) {
            return true;
        } else if self.sheets.is_showing() {
            return false;
        }
        let phase = self.screen.borrow().phase().clone();
        let is_listening = self.screen.borrow().is_listening(self.opened.elapsed());
        let (steering, arrow) =
            (matches!(phase, Phase::Countdown(_) | Phase::Running), press.arrow());
        let wasd = WASD.iter().position(|&code| code == press.code);
        let event = match (arrow.or(wasd), press.key.to_lower()) {
            _ if phase == Phase::Start => return press.repeated && held_keys::is_enter(press.key),
            (Some(way), _) if steering => Event::Turn(Direction::ALL[way], arrow.is_none()),
            // A turn that came too late must not move the focus from Restart to Quit.
            (Some(_), _) if !is_listening => return true,
            (_, Key::End | Key::KP_End | Key::KP_1) => Event::Skip,
            (_, Key::Escape) if matches!(phase, Phase::Over(_)) => Event::Leave,
            (_, Key::Escape | Key::Pause) => Event::Pause,
            _ if press.letter() == Some('p') => Event::Pause,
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
        button.set_icon_name(icon);
        widgets::name_icon(button, &self.app.catalog().say(name));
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

impl Window for SnakeWindow {
    fn toplevel(&self) -> &adw::ApplicationWindow {
        &self.window
    }

    fn rebuild(&self) {
        self.sheets.cancel();
        let catalog = self.app.catalog();
        widgets::name_for_screen_reader(&self.field, &catalog.say(&text!("snake-field")));
        self.buttons.set_child(Some(&header::buttons(&catalog)));
        self.dress(&self.skip, "media-skip-forward-symbolic", &text!("snake-skip"));
        self.shown.take();
        self.scored.take();
        self.mailbox.sender().send(Event::Frame);
    }

    fn warnings(&self) -> &Rc<Warnings> {
        &self.warnings
    }
}

impl Receiver for SnakeWindow {
    type Event = Event;

    fn mailbox(&self) -> &Mailbox<Self> {
        &self.mailbox
    }

    fn receive(&self, event: Event) {
        let chose = matches!(event, Event::Choose(_));
        let effects = self.screen.borrow_mut().handle(event, self.opened.elapsed());
        for effect in effects {
            match effect {
                Effect::Sound(sound) => self.app.play(sound, Duration::ZERO),
                Effect::Warn(warning) => self.warnings.add(&warning),
            }
        }
        let screen = self.screen.borrow();
        screen.run().inspect(|run| self.field.show(run));
        self.draw_card(&screen);
        self.draw_scores(&screen);
        self.skip.set_visible(screen.can_skip());
        if let Some((_, Some(card))) = self.shown.borrow().as_ref().filter(|_| chose) {
            (card.refresh)(&screen);
        }
        let sender = self.mailbox.sender();
        // The start screen's autopilot is only decoration.
        let is_unwanted =
            *screen.phase() == Phase::Start && !self.field.settings().is_gtk_enable_animations();
        self.ticking.set(match (self.ticking.take(), screen.is_moving() && !is_unwanted) {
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
