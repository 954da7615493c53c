//! The running program: its windows, its language, its sound and the user's files.

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{gdk, gio, glib};
use messages::{Catalog, Text};
use phrases::ToText;
use players::{Club, Name, News};
use screens::settings::Settings;
use screens::shell::{Errand, Setting, Sound};

use super::{frame_times, theme};
use crate::sound::Speaker;
use crate::widgets;

/// The action whose state is whether the sound is on.
pub const SOUND_ACTION: &str = "sound";

/// Every window fits a screen of this size, beside a panel.
const SMALLEST_SCREEN: (i32, i32) = (360, 512);

/// What the program asks of each of its windows.
pub trait OpenWindow {
    /// Its GTK window.
    fn toplevel(&self) -> &adw::ApplicationWindow;

    /// Changes to the program's language.
    fn change_language(&self);

    /// Shows trouble that does not stop the game.
    fn warn(&self, warning: &Text);

    /// Whose it is, if it is a game's.
    fn player(&self) -> Option<Name>;

    /// Hears that the database has changed.
    fn hear_of_change(&self);

    /// Takes what another window has asked for.
    fn take_errand(&self, errand: Errand);
}

/// Opens the window that an errand is for, and hands it over.
type Dispatch = Box<dyn Fn(&Rc<App>, Errand)>;

/// What the windows share.
pub struct App {
    application: adw::Application,
    /// The players, and the way to the user's files.
    pub club: Club,
    /// What the club has to tell. It waits there while no window is open.
    news: async_channel::Receiver<News>,
    is_listening: Cell<bool>,
    dispatch: Dispatch,
    settings: RefCell<Setting<Settings>>,
    catalog: RefCell<Rc<Catalog>>,
    speaker: Speaker,
    /// The open windows, each under the type of its screen, the latest last.
    windows: RefCell<Vec<(TypeId, Rc<dyn OpenWindow>)>>,
}

/// What the program has read before it has a window.
pub struct Stored {
    /// The players.
    pub club: Club,
    /// What their club has to tell.
    pub news: async_channel::Receiver<News>,
    /// The language and the sound.
    pub settings: Setting<Settings>,
}

/// Opens the first window with `start`, and runs until the last one closes.
pub fn run(
    Stored { club, news, settings }: Stored,
    catalog: Catalog,
    start: impl FnOnce(&Rc<App>) + 'static,
    dispatch: impl Fn(&Rc<App>, Errand) + 'static,
) -> ExitCode {
    // Each launch is its own process, so its arguments and environment always apply.
    let application = adw::Application::builder().flags(gio::ApplicationFlags::NON_UNIQUE).build();
    let app = Rc::new(App {
        application: application.clone(),
        club,
        news,
        is_listening: Cell::new(false),
        dispatch: Box::new(dispatch),
        settings: RefCell::new(settings),
        catalog: RefCell::new(Rc::new(catalog)),
        speaker: Speaker::default(),
        windows: RefCell::default(),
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
            app.settings.borrow().flush();
            app.club.flush();
        }
    ));
    let start = Cell::new(Some(start));
    application.connect_activate(move |_| {
        theme::install();
        app.install_sound_switch();
        if let Some(start) = start.take() {
            start(&app);
        }
    });
    application.run_with_args::<&str>(&[]).into()
}

impl App {
    /// The texts in the present language.
    pub fn catalog(&self) -> Rc<Catalog> {
        self.catalog.borrow().clone()
    }

    /// A window of about this size, or as much of it as the screen has room for.
    pub fn new_toplevel(&self, (width, height): (i32, i32)) -> adw::ApplicationWindow {
        let monitor = gdk::Display::default().and_then(|display| display.monitors().item(0));
        let screen = monitor.and_downcast::<gdk::Monitor>().map(|monitor| monitor.geometry());
        let window = adw::ApplicationWindow::builder()
            .application(&self.application)
            // GTK 4.8 otherwise gives this role only to a program's first window.
            .accessible_role(gtk::AccessibleRole::Window)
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

    /// Keeps the program running while a window is on its way.
    pub fn hold(&self) -> gio::ApplicationHoldGuard {
        self.application.hold()
    }

    /// Raises the latest window of a screen's type that suits, after making one if none is open.
    pub fn present(
        self: &Rc<Self>,
        screen: TypeId,
        suits: impl Fn(&dyn OpenWindow) -> bool,
        make: impl FnOnce() -> Rc<dyn OpenWindow>,
    ) -> Rc<dyn OpenWindow> {
        let windows = self.windows.borrow().clone();
        let open =
            windows.into_iter().rfind(|(own, window)| *own == screen && suits(window.as_ref()));
        let window = open.map(|(_, window)| window).unwrap_or_else(|| {
            let window = make();
            self.windows.borrow_mut().push((screen, Rc::clone(&window)));
            window
        });
        window.toplevel().present();
        if !self.is_listening.replace(true) {
            self.listen_to_club();
        }
        window
    }

    /// Hands an errand to the window that it is for.
    pub fn send(self: &Rc<Self>, errand: Errand) {
        (self.dispatch)(self, errand);
    }

    /// Changes every window to the language that is not in use, and remembers it.
    pub fn switch_language(&self) {
        let language = self.catalog().language().other();
        self.catalog.replace(Rc::new(Catalog::new(language)));
        let windows = self.windows.borrow().clone();
        for (_, window) in windows {
            window.change_language();
        }
        self.settings.borrow_mut().change(move |settings| settings.set_language(language));
    }

    /// Turns the sound on or off.
    pub fn switch_sound(&self) {
        self.application.activate_action(SOUND_ACTION, None);
    }

    /// Plays a sound after a delay, unless the sound is off.
    pub fn play(&self, sound: Sound, delay: Duration) {
        if self.application.action_state(SOUND_ACTION) == Some(true.into()) {
            self.speaker.play(sound, delay);
        }
    }

    fn install_sound_switch(self: &Rc<Self>) {
        let is_on = !self.settings.borrow().muted;
        let switch = gio::SimpleAction::new_stateful(SOUND_ACTION, None, &is_on.into());
        switch.connect_state_notify(glib::clone!(
            #[weak(rename_to = app)]
            self,
            move |switch| {
                let muted = switch.state() == Some(false.into());
                app.settings.borrow_mut().change(move |settings| settings.muted = muted);
            }
        ));
        self.application.add_action(&switch);
    }

    fn listen_to_club(self: &Rc<Self>) {
        let app = Rc::downgrade(self);
        let news = self.news.clone();
        glib::spawn_future_local(async move {
            while let Ok(news) = news.recv().await
                && let Some(app) = app.upgrade()
            {
                app.pass_on(&news);
            }
        });
    }

    /// Every window hears of a change. Trouble is told in the one in use, or else in the latest.
    fn pass_on(&self, news: &News) {
        let windows: Vec<_> =
            self.windows.borrow().iter().map(|(_, window)| Rc::clone(window)).collect();
        match news {
            News::Changed => windows.iter().for_each(|window| window.hear_of_change()),
            News::Trouble(trouble) => {
                let in_use = windows.iter().find(|window| window.toplevel().is_active());
                if let Some(window) = in_use.or(windows.last()) {
                    window.warn(&trouble.to_text());
                }
            }
        }
    }
}
