//! The running program: its windows, its language, its sound and the user's files.

use std::cell::RefCell;
use std::mem::{Discriminant, discriminant};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{gdk, gio, glib};
use messages::{Catalog, Language};
use phrases::ToText;
use screens::Sound;
use screens::apocalipsis::Opening;
use screens::settings::Settings;
use store::{Kept, Store};

use crate::apocalipsis::ApocalipsisWindow;
use crate::arguments::Destination;
use crate::damas::DamasWindow;
use crate::launcher::Launcher;
use crate::shell::frame_times;
use crate::shell::theme;
use crate::shell::warnings::Warnings;
use crate::snake::SnakeWindow;
use crate::sound::Speaker;
use crate::widgets;

/// The program's name in every language.
pub const NAME: &str = "Recreo";

/// The action that turns the sound on and off, and its shortcut.
pub const SOUND: (&str, &str) = ("app.sound", "<Control><Shift>m");

/// Every window fits a screen of this size, beside a panel.
const SMALLEST_SCREEN: (i32, i32) = (800, 600);

/// The developers, as Cargo lists them.
pub fn authors() -> String {
    env!("CARGO_PKG_AUTHORS").replace(':', ", ")
}

/// What the program asks of each of its windows.
pub trait Window {
    /// Its GTK window.
    fn toplevel(&self) -> &adw::ApplicationWindow;

    /// Builds its content again, in the present language.
    fn rebuild(&self);

    /// Where it shows trouble that does not stop the game.
    fn warnings(&self) -> &Rc<Warnings>;
}

/// An open window, under the kind of destination that it shows.
type Open = (Discriminant<Destination>, Rc<dyn Window>);

/// What the windows share.
pub struct App {
    application: adw::Application,
    /// The user's files.
    pub store: Store,
    settings: RefCell<Kept<Settings>>,
    catalog: RefCell<Rc<Catalog>>,
    speaker: Speaker,
    windows: RefCell<Vec<Open>>,
    /// The seed of the command line.
    seed: Option<u64>,
}

/// Opens the first window, and runs until the last one closes.
pub fn run(
    store: Store,
    settings: Kept<Settings>,
    catalog: Catalog,
    destination: Destination,
    seed: Option<u64>,
) -> ExitCode {
    // Each launch is its own process, so its arguments and environment always apply.
    let application = adw::Application::builder().flags(gio::ApplicationFlags::NON_UNIQUE).build();
    let app = Rc::new(App {
        application: application.clone(),
        store,
        settings: RefCell::new(settings),
        catalog: RefCell::new(Rc::new(catalog)),
        speaker: Speaker::default(),
        windows: RefCell::default(),
        seed,
    });
    application.connect_window_removed(glib::clone!(
        #[weak]
        app,
        move |_, closed| {
            app.windows.borrow_mut().retain(|(_, own)| own.toplevel() != closed);
        }
    ));
    application.connect_shutdown(glib::clone!(
        #[weak]
        app,
        move |_| {
            app.settings.borrow_mut().flush();
        }
    ));
    application.connect_activate(move |_| {
        theme::install();
        app.install_sound_switch();
        app.open(destination.clone());
        app.mention_trouble();
    });
    application.run_with_args::<&str>(&[]).into()
}

impl App {
    /// The texts in the present language.
    pub fn catalog(&self) -> Rc<Catalog> {
        self.catalog.borrow().clone()
    }

    /// A window of about this size, or as much of it as the screen has room for.
    pub fn new_window(&self, width: i32, height: i32) -> adw::ApplicationWindow {
        let monitor = gdk::Display::default().and_then(|display| display.monitors().item(0));
        let screen = monitor.and_downcast::<gdk::Monitor>().map(|monitor| monitor.geometry());
        let window = adw::ApplicationWindow::builder()
            .application(&self.application)
            .icon_name(glib::prgname().unwrap_or_default())
            .default_width(screen.map_or(width, |screen| width.min(screen.width())))
            .default_height(screen.map_or(height, |screen| height.min(screen.height())))
            .build();
        let holds = |(width, height)| {
            screen.is_none_or(|screen| screen.width() >= width && screen.height() >= height)
        };
        if !holds((width, height)) && holds(SMALLEST_SCREEN) {
            // Only the desktop knows the room that its panels leave. Weston drops a program that
            // asks for it before its first frame, or that does not fit in it.
            widgets::after_layout(&window, GtkWindowExt::maximize);
        }
        frame_times::report(&window);
        window
    }

    /// Opens a window, or raises it if it is open.
    pub fn open(self: &Rc<Self>, destination: Destination) {
        // The desktop finds a window's entry and icon by this name.
        glib::set_prgname(Some(match destination {
            Destination::Launcher => "recreo",
            Destination::Damas(_) => "recreo-damas",
            Destination::Apocalipsis(_) => "recreo-apocalipsis",
            Destination::Snake => "recreo-snake",
        }));
        let kind = discriminant(&destination);
        let open = self.windows.borrow().iter().find(|(own, _)| *own == kind).cloned();
        let window = open.map(|(_, window)| window).unwrap_or_else(|| {
            let seed = self.seed.unwrap_or_else(|| u64::from(glib::random_int()) << 16);
            let window: Rc<dyn Window> = match destination {
                Destination::Launcher => Launcher::new(self),
                Destination::Damas(file) => DamasWindow::new(self, file),
                Destination::Apocalipsis(city) => {
                    ApocalipsisWindow::new(self, Opening { seed, city })
                }
                Destination::Snake => SnakeWindow::new(self, seed),
            };
            self.windows.borrow_mut().push((kind, window.clone()));
            window
        });
        window.toplevel().present();
    }

    /// Changes the language of every window, and remembers it.
    pub fn set_language(&self, language: Language) {
        self.catalog.replace(Rc::new(Catalog::new(language)));
        let windows = self.windows.borrow().clone();
        for (_, window) in windows {
            window.rebuild();
            window.warnings().show();
        }
        self.settings.borrow_mut().change(move |settings| settings.set_language(language));
        self.mention_trouble();
    }

    /// Changes to the language that is not in use.
    pub fn switch_language(&self) {
        self.set_language(self.catalog().language().other());
    }

    /// Plays a sound after a delay, unless the sound is off.
    pub fn play(&self, sound: Sound, delay: Duration) {
        if self.application.action_state("sound") == Some(true.into()) {
            self.speaker.play(sound, delay);
        }
    }

    fn install_sound_switch(self: &Rc<Self>) {
        let is_on = !self.settings.borrow().muted;
        let switch = gio::SimpleAction::new_stateful("sound", None, &is_on.into());
        switch.connect_state_notify(glib::clone!(
            #[weak(rename_to = app)]
            self,
            move |switch| {
                let muted = switch.state() == Some(false.into());
                app.settings.borrow_mut().change(move |settings| settings.muted = muted);
                app.mention_trouble();
            }
        ));
        self.application.add_action(&switch);
        self.application.set_accels_for_action(SOUND.0, &[SOUND.1]);
    }

    /// Tells of trouble with the settings, in the window opened last.
    fn mention_trouble(&self) {
        let trouble = self.settings.borrow_mut().take_trouble();
        let window = self.windows.borrow().last().cloned();
        if let Some((trouble, (_, window))) = trouble.zip(window) {
            window.warnings().add(&trouble.to_text());
        }
    }
}
