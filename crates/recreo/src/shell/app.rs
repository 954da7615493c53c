//! The running program: its windows, its language, its sound and the user's files.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{gdk, gio, glib};
use messages::{Catalog, Text};
use phrases::ToText;
use screens::settings::Settings;
use screens::shell::Sound;
use store::{Kept, Store};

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
}

/// What the windows share.
pub struct App {
    application: adw::Application,
    /// The user's files.
    pub store: Store,
    settings: RefCell<Kept<Settings>>,
    catalog: RefCell<Rc<Catalog>>,
    speaker: Speaker,
    /// The open windows, each under its name, the latest last.
    windows: RefCell<Vec<(&'static str, Rc<dyn OpenWindow>)>>,
}

/// Opens the first window with `start`, and runs until the last one closes.
pub fn run(
    store: Store,
    settings: Kept<Settings>,
    catalog: Catalog,
    start: impl Fn(&Rc<App>) + 'static,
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
        start(&app);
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
    pub fn new_toplevel(&self, (width, height): (i32, i32)) -> adw::ApplicationWindow {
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

    /// Raises the window of this name, after making it if it is not open.
    pub fn present(&self, name: &'static str, make: impl FnOnce() -> Rc<dyn OpenWindow>) {
        // The desktop finds a window's entry and icon by this name.
        glib::set_prgname(Some(name));
        let open = self.windows.borrow().iter().find(|(own, _)| *own == name).cloned();
        let window = open.map(|(_, window)| window).unwrap_or_else(|| {
            let window = make();
            self.windows.borrow_mut().push((name, Rc::clone(&window)));
            window
        });
        window.toplevel().present();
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
        self.mention_trouble();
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
                app.mention_trouble();
            }
        ));
        self.application.add_action(&switch);
    }

    /// Tells of trouble with the settings, in the window opened last.
    fn mention_trouble(&self) {
        let trouble = self.settings.borrow_mut().take_trouble();
        let window = self.windows.borrow().last().cloned();
        if let Some((trouble, (_, window))) = trouble.zip(window) {
            window.warn(&trouble.to_text());
        }
    }
}
