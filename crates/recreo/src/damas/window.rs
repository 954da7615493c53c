//! Connects the widgets to the screen: events go in, effects are carried out, the view is drawn.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::{gio, glib};
use messages::text;
use screens::damas::{Command, Damas, Dialog, Effect, Event, Job, PRESENTATION_TIME};

use super::page::Page;
use super::{chrome, dialogs};
use crate::app::{App, Window};
use crate::shell::held_keys::{self, is_enter};
use crate::shell::later::{self, after};
use crate::shell::mailbox::{self, Mailbox, Receiver};
use crate::shell::warnings::Warnings;

/// How often a progress bar is moved on.
const PROGRESS_TICK: Duration = Duration::from_millis(120);

/// How widgets reach the window without keeping it alive.
pub type Sender = mailbox::Sender<DamasWindow>;

/// The Damas window.
pub struct DamasWindow {
    app: Rc<App>,
    window: adw::ApplicationWindow,
    sender: Sender,
    screen: RefCell<Damas>,
    page: RefCell<Rc<Page>>,
    warnings: Rc<Warnings>,
    actions: Vec<(Command, gio::SimpleAction)>,
    opened: Instant,
    mailbox: Mailbox<Self>,
    /// The number of the dialog on show.
    dialog: Cell<Option<u64>>,
    clock_timer: Cell<Option<glib::JoinHandle<()>>>,
}

impl DamasWindow {
    /// A window that starts with the presentation, and then recovers a file if one is given.
    pub fn new(app: &Rc<App>, file: Option<PathBuf>) -> Rc<Self> {
        let window = app.new_window(960, 720);
        let damas = Rc::new_cyclic(|weak| {
            let mailbox = Mailbox::new(weak);
            let sender = mailbox.sender();
            Self {
                app: app.clone(),
                warnings: Warnings::new(app),
                actions: chrome::install_actions(&window, &sender),
                window,
                screen: RefCell::new(Damas::new(app.store.clone())),
                page: RefCell::new(Rc::new(Page::new(app.catalog(), sender.clone(), true))),
                sender,
                opened: Instant::now(),
                mailbox,
                dialog: Cell::new(None),
                clock_timer: Cell::new(None),
            }
        });
        let sender = damas.sender.clone();
        damas.window.connect_close_request(move |_| {
            sender.send(Event::Command(Command::Quit));
            glib::Propagation::Stop
        });
        damas.listen();
        damas.mount_page();
        damas.sender.send(file.map_or(Event::Tick, Event::Open));
        damas
    }

    fn page(&self) -> Rc<Page> {
        self.page.borrow().clone()
    }

    fn mount_page(&self) {
        let page = self.page();
        self.window.set_title(Some(&page.catalog.say(&text!("damas-name"))));
        GtkWindowExt::set_focus(&self.window, None::<&gtk::Widget>);
        self.warnings.root.unparent();
        page.root.insert_child_after(&self.warnings.root, page.root.first_child().as_ref());
        self.window.set_content(Some(&page.root));
        self.dialog.set(None);
    }

    /// The presentation goes at a key, at a click, or by itself. After it, a held Enter is ignored.
    fn listen(&self) {
        let weak = self.sender.clone();
        let dismiss = move || {
            let presenting = weak.window().filter(|damas| damas.screen.borrow().is_presenting());
            presenting.map(|damas| damas.sender.send(Event::PresentationOver)).is_some()
        };
        held_keys::listen(
            &self.window,
            glib::clone!(
                #[strong]
                dismiss,
                move |press| dismiss() || press.repeated && is_enter(press.key)
            ),
        );
        let click = gtk::GestureClick::builder().button(0).build();
        click.connect_pressed(glib::clone!(
            #[strong]
            dismiss,
            move |_, _, _, _| _ = dismiss()
        ));
        self.window.add_controller(click);
        glib::timeout_add_local_once(PRESENTATION_TIME, move || _ = dismiss());
    }

    fn draw(&self) {
        let view = self.screen.borrow().view();
        self.page().show(&view);
        for (command, action) in &self.actions {
            action.set_enabled(self.screen.borrow().allows(*command));
            if *command == Command::Numbers {
                action.set_state(&view.board.numbers.into());
            }
        }
        // One timer at most, and none while the clock and the progress bars stand still.
        let sender = self.sender.clone();
        let timer =
            view.is_busy.then_some(PROGRESS_TICK).or(view.next_tick).map(|wait| {
                after(wait + Duration::from_millis(1), move || sender.send(Event::Tick))
            });
        self.clock_timer.replace(timer).inspect(glib::JoinHandle::abort);
    }

    fn draw_dialog(&self) {
        let wanted = self.screen.borrow().dialog().map(|(dialog, number)| (dialog.clone(), number));
        let number = wanted.as_ref().map(|&(_, number)| number);
        let previous = self.dialog.replace(number);
        if previous == number {
            return;
        }
        let page = self.page();
        let Some((dialog, _)) = wanted else { return page.sheets.hide() };
        let (weak, wait) = (self.sender.clone(), page.board.time_to_settle());
        let follows_a_move = matches!(dialog, Dialog::End { .. }) && previous.is_none();
        let show = move || {
            if let Some(damas) = weak.window().filter(|damas| damas.dialog.get() == number) {
                let page = damas.page();
                page.sheets.show(dialogs::sheet(&dialog, &page.catalog, &damas.sender));
            }
        };
        // The result should not hide the move that brought it.
        if follows_a_move { drop(after(wait, show)) } else { show() }
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Work(job) => self.work(job),
            Effect::Slide(slide) => self.page().board.animate(slide),
            Effect::Sound(sound) => self.app.play(sound, self.page().board.time_to_land()),
            Effect::Announce(message) => self.page().announce(&message),
            Effect::Warn(warning) => self.warnings.add(&warning),
            Effect::Copy(text) => self.window.clipboard().set_text(&text),
            Effect::Paste => {
                let sender = self.sender.clone();
                self.window.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
                    sender.send(Event::Pasted(text.ok().flatten().unwrap_or_default().into()));
                });
            }
            Effect::TakePicture => self
                .page()
                .board
                .picture()
                .into_iter()
                .for_each(|png| self.sender.send(Event::Picture(png))),
            Effect::SwitchLanguage => self.app.switch_language(),
            Effect::Close => self.window.destroy(),
        }
    }

    fn work(&self, job: Job) {
        let pause = if job.is_play() { self.page().board.time_to_settle() } else { Duration::ZERO };
        let sender = self.sender.clone();
        later::work(move || job.run(), pause, move |finished| sender.send(finished));
    }
}

impl Window for DamasWindow {
    fn toplevel(&self) -> &adw::ApplicationWindow {
        &self.window
    }

    fn rebuild(&self) {
        let presenting = self.screen.borrow().is_presenting();
        self.page.replace(Rc::new(Page::new(self.app.catalog(), self.sender.clone(), presenting)));
        self.mount_page();
        self.sender.send(Event::Tick);
    }

    fn warnings(&self) -> &Rc<Warnings> {
        &self.warnings
    }
}

impl Receiver for DamasWindow {
    type Event = Event;

    fn mailbox(&self) -> &Mailbox<Self> {
        &self.mailbox
    }

    fn receive(&self, event: Event) {
        let effects = self.screen.borrow_mut().handle(event, self.opened.elapsed());
        self.draw();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.draw_dialog();
        self.page().rescue_focus();
    }
}
