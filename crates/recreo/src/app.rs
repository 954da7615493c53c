//! The running program: its windows, its language and the user's files.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use adw::prelude::*;
use gtk::{gdk, gio};
use messages::{Catalog, Language};
use store::{Store, Trouble};

use crate::apocalipsis::ApocalipsisWindow;
use crate::arguments::Destination;
use crate::damas::DamasWindow;
use crate::launcher::Launcher;
use crate::snake::SnakeWindow;
use crate::{frame_times, theme};

/// The program's name in every language.
pub const NAME: &str = "Recreo";

/// The developers, as Cargo lists them.
pub fn authors() -> String {
    env!("CARGO_PKG_AUTHORS").replace(':', ", ")
}

/// What the windows share.
pub struct App {
    application: adw::Application,
    /// The user's files.
    pub store: Store,
    catalog: RefCell<Rc<Catalog>>,
    launcher: RefCell<Option<Rc<Launcher>>>,
    damas: RefCell<Option<Rc<DamasWindow>>>,
    apocalipsis: RefCell<Option<Rc<ApocalipsisWindow>>>,
    snake: RefCell<Option<Rc<SnakeWindow>>>,
    /// The seed of the command line.
    seed: Option<u64>,
}

/// Opens the first window, warning of any trouble met so far, and runs until the last one closes.
pub fn run(
    store: Store,
    catalog: Catalog,
    destination: Destination,
    seed: Option<u64>,
    trouble: Option<Trouble>,
) -> ExitCode {
    // Each launch is its own process, so its arguments and environment always apply.
    let application = adw::Application::builder().flags(gio::ApplicationFlags::NON_UNIQUE).build();
    let app = Rc::new(App {
        application: application.clone(),
        store,
        catalog: RefCell::new(Rc::new(catalog)),
        launcher: RefCell::default(),
        damas: RefCell::default(),
        apocalipsis: RefCell::default(),
        snake: RefCell::default(),
        seed,
    });
    application.connect_startup(|_| theme::install());
    application.connect_activate(move |_| {
        app.open(destination.clone());
        app.warn(trouble.as_ref());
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
            .default_width(screen.map_or(width, |screen| width.min(screen.width())))
            .default_height(screen.map_or(height, |screen| height.min(screen.height())))
            .build();
        frame_times::report(&window);
        window
    }

    /// Opens a window, or raises it if it is open.
    pub fn open(self: &Rc<Self>, destination: Destination) {
        let seed = self.seed.unwrap_or_else(|| u64::from(gtk::glib::random_int()) << 16);
        match destination {
            Destination::Launcher => {
                self.launcher.replace(Some(Launcher::open(self)));
            }
            Destination::Damas(file) => {
                let open = self.damas.borrow().clone();
                let damas = open.unwrap_or_else(|| DamasWindow::new(self));
                self.damas.replace(Some(damas.clone()));
                damas.present(file);
            }
            Destination::Apocalipsis(city) => {
                let open = self.apocalipsis.borrow().clone();
                let game = open.unwrap_or_else(|| {
                    ApocalipsisWindow::new(self, screens::apocalipsis::Opening { seed, city })
                });
                self.apocalipsis.replace(Some(game.clone()));
                game.present();
            }
            Destination::Snake => {
                let open = self.snake.borrow().clone();
                let game = open.unwrap_or_else(|| SnakeWindow::new(self, seed));
                self.snake.replace(Some(game.clone()));
                game.present();
            }
        }
    }

    /// Forgets the launcher, whose window has closed.
    pub fn launcher_closed(&self) {
        self.launcher.take();
    }

    /// Forgets Damas, whose window has closed.
    pub fn damas_closed(&self) {
        self.damas.take();
    }

    /// Forgets Apocalipsis, whose window has closed.
    pub fn apocalipsis_closed(&self) {
        self.apocalipsis.take();
    }

    /// Forgets Snake, whose window has closed.
    pub fn snake_closed(&self) {
        self.snake.take();
    }

    /// Changes the language of every window, and remembers it.
    pub fn set_language(self: &Rc<Self>, language: Language) {
        self.catalog.replace(Rc::new(Catalog::new(language)));
        if let Some(launcher) = self.launcher.borrow().as_ref() {
            launcher.rebuild(self);
        }
        let damas = self.damas.borrow().clone();
        if let Some(damas) = damas {
            damas.rebuild();
        }
        self.apocalipsis.borrow().as_ref().inspect(|game| game.rebuild());
        self.snake.borrow().as_ref().inspect(|game| game.rebuild());
        self.warn(screens::settings::choose_language(&self.store, language).as_ref());
    }

    fn warn(&self, trouble: Option<&Trouble>) {
        let Some(trouble) = trouble else { return };
        if let Some(damas) = self.damas.borrow().as_ref() {
            damas.warn(&trouble.into());
        } else if let Some(game) = self.apocalipsis.borrow().as_ref() {
            game.warn(&trouble.into());
        } else if let Some(game) = self.snake.borrow().as_ref() {
            game.warn(&trouble.into());
        } else if let Some(launcher) = self.launcher.borrow().as_ref() {
            launcher.warnings.add(&self.catalog(), &trouble.into());
        }
    }
}
