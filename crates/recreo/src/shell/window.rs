//! The window of any screen: events go in, the content is drawn, and effects are carried out.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::{gdk, gio, glib};
use messages::Text;
use players::Name;
use screens::shell::{CommandTable, Date, Effect, Errand, General, Input, Job, Now, Screen};

use super::actions::Actions;
use super::app::{App, OpenWindow};
use super::content::{Content, Frame};
use super::header::Header;
use super::keys::{self, Keymap, Press};
use super::sender::Sender;
use super::ticker::Ticker;
use super::warnings::Warnings;
use super::{later, shortcuts};
use crate::widgets::column;
use crate::widgets::sheet::SheetHost;

type EventOf<C> = <<C as Content>::Screen as Screen>::Event;
type CommandOf<C> = <<C as Content>::Screen as Screen>::Command;
type MotionOf<C> = <<C as Content>::Screen as Screen>::Motion;

/// Builds a content in one language.
type Build<C> = Box<dyn Fn(Frame<EventOf<C>>, &<C as Content>::Screen) -> C>;

/// Something for a window to do in its turn.
enum Message<E> {
    Event(E),
    /// Draw again, although the screen has not changed.
    Redraw,
}

/// The widgets that are built anew for another language.
struct Mounted<C> {
    content: C,
    header: Header,
}

/// A window with a screen and its content `C`.
pub struct Window<C: Content> {
    me: Weak<Self>,
    app: Rc<App>,
    toplevel: adw::ApplicationWindow,
    screen: RefCell<C::Screen>,
    build: Build<C>,
    mounted: RefCell<Option<Rc<Mounted<C>>>>,
    /// Whether the content is in a language that is no longer the program's.
    is_outdated: Cell<bool>,
    body: adw::Bin,
    sheets: Rc<SheetHost>,
    /// Whether the window's own sheet of shortcuts covers the game.
    is_covered: Cell<bool>,
    warnings: Rc<Warnings>,
    actions: Actions<CommandOf<C>>,
    keymap: Keymap<CommandOf<C>>,
    ticker: Ticker,
    opened: Instant,
    /// The messages that widgets have sent while another was being handled.
    waiting: RefCell<VecDeque<Message<EventOf<C>>>>,
    is_busy: Cell<bool>,
}

impl<C: Content> Window<C> {
    /// A window for a screen, whose content is made by `build`.
    pub fn new(
        app: &Rc<App>,
        screen: C::Screen,
        build: impl Fn(Frame<EventOf<C>>, &C::Screen) -> C + 'static,
    ) -> Rc<Self> {
        let toplevel = app.new_toplevel(C::SIZE);
        toplevel.add_css_class(C::STYLE);
        let body = adw::Bin::new();
        let window = Rc::new_cyclic(|me| Self {
            me: me.clone(),
            app: Rc::clone(app),
            actions: Actions::install(&toplevel, &screen, &Self::sender_of(me, Input::Command)),
            toplevel,
            screen: RefCell::new(screen),
            build: Box::new(build),
            mounted: RefCell::default(),
            is_outdated: Cell::new(false),
            sheets: Rc::new(SheetHost::new(&body)),
            body,
            is_covered: Cell::new(false),
            warnings: Warnings::new(app.catalog()),
            keymap: Keymap::new(),
            ticker: Ticker::new(Self::sender_of(me, |()| Input::Tick)),
            opened: Instant::now(),
            waiting: RefCell::default(),
            is_busy: Cell::new(false),
        });
        window.listen();
        window.input(Input::Opened);
        if window.mounted.borrow().is_none() {
            window.post(Message::Redraw);
        }
        window
    }

    /// Hands the screen an event.
    pub fn send(&self, event: EventOf<C>) {
        self.post(Message::Event(event));
    }

    /// Tells the screen something that any window can, if it has a use for it.
    fn input(&self, input: Input<CommandOf<C>>) {
        if let Some(event) = C::Screen::event_for(input) {
            self.send(event);
        }
    }

    /// A way to tell the screen one kind of input.
    fn sender_of<T: 'static>(me: &Weak<Self>, wrap: fn(T) -> Input<CommandOf<C>>) -> Sender<T> {
        Self::weakly(me, move |window, value| window.input(wrap(value)))
    }

    /// A sender that does something with the window, while that is open.
    fn weakly<T>(me: &Weak<Self>, action: impl Fn(&Self, T) + 'static) -> Sender<T> {
        let me = me.clone();
        Sender::new(move |value| {
            if let Some(window) = me.upgrade() {
                action(&window, value);
            }
        })
    }

    fn listen(&self) {
        let commands = Self::sender_of(&self.me, Input::Command);
        self.toplevel.connect_close_request(move |_| {
            commands.send(General::Quit.into());
            glib::Propagation::Stop
        });
        let attention = Self::weakly(&self.me, |window, ()| window.tell_whether_watched());
        self.toplevel.connect_is_active_notify(move |_| attention.send(()));

        let me = self.me.clone();
        keys::listen(&self.toplevel, move |press| {
            me.upgrade().is_some_and(|window| window.take_key(press))
        });
        let clicks = Self::weakly(&self.me, |window, ()| {
            window.end_presentation();
        });
        let click = gtk::GestureClick::builder().button(0).build();
        click.connect_pressed(move |_, _, _, _| clicks.send(()));
        self.toplevel.add_controller(click);
    }

    /// Gives the command of a key, and says whether the key must be kept from the widgets.
    fn take_key(&self, press: &Press) -> bool {
        if self.end_presentation() {
            return true;
        }
        if let Some(command) = self.keymap.command(press, |command| self.allows(command)) {
            if !press.is_repeated || command.row().repeats {
                self.input(Input::Command(command));
            }
            return true;
        }
        // A held key must not answer whatever its first press brought up.
        let is_typing = || {
            let focus = GtkWindowExt::focus(&self.toplevel);
            focus.is_some_and(|focus| focus.is::<gtk::Text>() || focus.is::<gtk::TextView>())
        };
        let presses_a_button =
            keys::is_enter(press.key()) || (press.key() == gdk::Key::space && !is_typing());
        press.is_repeated && presses_a_button
    }

    /// Sends any presentation away, and says whether there was one.
    fn end_presentation(&self) -> bool {
        let end = self.screen.borrow().presentation_end();
        let Some(event) = end else { return false };
        self.send(event);
        true
    }

    fn allows(&self, command: CommandOf<C>) -> bool {
        let is_general = || General::ALL.iter().any(|&general| command == general.into());
        self.screen.borrow().allows(command) && (!self.is_covered.get() || is_general())
    }

    fn tell_whether_watched(&self) {
        self.input(Input::Watched(self.toplevel.is_active() && !self.is_covered.get()));
    }

    /// Handles a message, or has it wait if another is being handled.
    fn post(&self, message: Message<EventOf<C>>) {
        self.waiting.borrow_mut().push_back(message);
        if self.is_busy.replace(true) {
            return;
        }
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(message) = next() {
            match message {
                Message::Event(event) => {
                    let effects = self.screen.borrow_mut().handle(event, self.now());
                    self.update(effects);
                }
                Message::Redraw => self.update(Vec::new()),
            }
        }
        self.is_busy.set(false);
    }

    fn now(&self) -> Now {
        let today = glib::DateTime::now_local().ok().map(|now| Date {
            year: now.year().unsigned_abs(),
            month: now.month().unsigned_abs(),
            day: now.day_of_month().unsigned_abs(),
        });
        Now { elapsed: self.opened.elapsed(), today }
    }

    /// Draws the screen, and then carries out the effects, since some wait for its motions.
    fn update(&self, effects: Vec<Effect<MotionOf<C>>>) {
        let mut motions = Vec::new();
        let mut others = Vec::new();
        for effect in effects {
            match effect {
                Effect::Close => return self.close(),
                Effect::Slide(motion) => motions.push(motion),
                other => others.push(other),
            }
        }
        let mounted = self.draw(motions);
        for effect in others {
            self.carry_out(effect, &mounted.content);
        }
        self.rescue_focus(&mounted);
    }

    fn close(&self) {
        self.ticker.set(None, &self.toplevel);
        self.toplevel.destroy();
    }

    fn draw(&self, motions: Vec<MotionOf<C>>) -> Rc<Mounted<C>> {
        let screen = self.screen.borrow();
        let mounted = self.mounted.borrow().clone();
        let mounted = match mounted {
            Some(kept) if !self.is_outdated.get() || kept.content.holds_typed_text(&screen) => kept,
            _ => self.mount(&screen),
        };
        mounted.header.show_menus(screen.presentation_end().is_none());
        mounted.header.player.show(screen.player());
        mounted.content.show(&screen, motions);
        self.actions.refresh(&*screen, |command| self.allows(command));
        self.ticker.set(screen.next_tick().filter(|_| !self.is_covered.get()), &self.toplevel);
        mounted
    }

    /// Builds the header and the content in the program's language.
    fn mount(&self, screen: &C::Screen) -> Rc<Mounted<C>> {
        let catalog = self.app.catalog();
        let sender = Self::weakly(&self.me, Self::send);
        let frame = Frame { catalog: Rc::clone(&catalog), sender, sheets: Rc::clone(&self.sheets) };
        let content = (self.build)(frame, screen);
        let parts = content.parts();
        let header = Header::new::<CommandOf<C>>(&parts, &catalog);
        // A menu that has closed does not give the focus back by itself.
        let redraw = Self::weakly(&self.me, |window, ()| window.post(Message::Redraw));
        header.connect_menu_closed(move || redraw.send(()));

        GtkWindowExt::set_focus(&self.toplevel, None::<&gtk::Widget>);
        self.body.set_child(Some(&parts.body));
        self.warnings.root.unparent();
        self.sheets.root.unparent();
        let rows = column(
            0,
            &[header.root.as_ref(), self.warnings.root.as_ref(), self.sheets.root.as_ref()],
        );
        match &parts.backdrop {
            Some(backdrop) => {
                let layers = gtk::Overlay::builder().child(backdrop).build();
                layers.add_overlay(&rows);
                layers.set_measure_overlay(&rows, true);
                self.toplevel.set_content(Some(&layers));
            }
            None => self.toplevel.set_content(Some(&rows)),
        }
        self.toplevel.set_title(Some(&parts.title));

        let mounted = Rc::new(Mounted { content, header });
        self.mounted.replace(Some(Rc::clone(&mounted)));
        self.is_outdated.set(false);
        mounted
    }

    fn carry_out(&self, effect: Effect<MotionOf<C>>, content: &C) {
        match effect {
            Effect::Work(job) => self.run(job, content),
            Effect::Sound(sound) => self.app.play(sound, content.time_to_land()),
            Effect::Announce(message) => content.announce(&message),
            Effect::Warn(warning) => self.warnings.add(&warning),
            Effect::Copy(text) => self.toplevel.clipboard().set_text(&text),
            Effect::Paste => {
                let pasted = Self::sender_of(&self.me, Input::Pasted);
                self.toplevel.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
                    pasted.send(text.ok().flatten().unwrap_or_default().into());
                });
            }
            Effect::TakePicture => {
                if let Some(png) = content.picture() {
                    self.input(Input::Picture(png));
                }
            }
            Effect::ShowShortcuts => self.show_shortcuts(),
            Effect::Send(errand) => self.app.send(errand),
            Effect::SwitchSound => self.app.switch_sound(),
            Effect::SwitchLanguage => self.app.switch_language(),
            // `update` deals with these before it draws.
            Effect::Slide(_) | Effect::Close => {}
        }
    }

    fn run(&self, job: Job, content: &C) {
        let pause = if job.is_play() { content.time_to_settle() } else { Duration::ZERO };
        let reports = Self::sender_of(&self.me, Input::Finished);
        later::work(move || job.run(), pause, move |report| reports.send(report));
    }

    /// Covers the game with the shortcuts. It stands still meanwhile.
    fn show_shortcuts(&self) {
        if self.sheets.is_showing() {
            return;
        }
        let focus = GtkWindowExt::focus(&self.toplevel).map(|focus| focus.downgrade());
        let close = Self::weakly(&self.me, move |window, ()| {
            window.sheets.hide();
            if let Some(focus) = focus.as_ref().and_then(glib::WeakRef::upgrade) {
                focus.grab_focus();
            }
            window.set_covered(false);
        });
        let catalog = self.app.catalog();
        self.sheets.show(shortcuts::sheet::<CommandOf<C>>(&catalog, move || close.send(())));
        self.set_covered(true);
    }

    fn set_covered(&self, is_covered: bool) {
        self.is_covered.set(is_covered);
        self.tell_whether_watched();
        self.post(Message::Redraw);
    }

    /// Gives the focus to the sheet or the content, if nothing that should take keys has it.
    fn rescue_focus(&self, Mounted { content, header }: &Mounted<C>) {
        let is_usable = |focus: gtk::Widget| {
            let is_reachable = if self.sheets.is_showing() {
                self.sheets.holds(&focus)
            } else {
                focus.is_mapped() && !header.has_in_menus(&focus)
            };
            focus.is_visible() && focus.is_sensitive() && is_reachable
        };
        let has_focus = GtkWindowExt::focus(&self.toplevel).is_some_and(is_usable);
        if !has_focus && !header.has_open_menu() && !self.sheets.take_focus() {
            content.take_focus();
        }
    }
}

impl<C: Content> OpenWindow for Window<C> {
    fn toplevel(&self) -> &adw::ApplicationWindow {
        &self.toplevel
    }

    fn change_language(&self) {
        if self.is_covered.get() {
            self.sheets.cancel();
        }
        self.warnings.set_catalog(self.app.catalog());
        self.is_outdated.set(true);
        self.post(Message::Redraw);
    }

    fn warn(&self, warning: &Text) {
        self.warnings.add(warning);
    }

    fn player(&self) -> Option<Name> {
        Some(self.screen.borrow().player()?.name.clone())
    }

    fn hear_of_change(&self) {
        self.input(Input::Stored);
    }

    fn take_errand(&self, errand: Errand) {
        self.input(Input::Errand(errand));
    }
}
