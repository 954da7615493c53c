//! Connects the widgets to the screen: events go in, effects are carried out, the page is drawn.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use apocalipsis::{Direction, Tier};
use gtk::{gdk, glib};
use messages::text;
use screens::apocalipsis::{Action, Apocalipsis, Effect, Event, Opening, Page};

use super::backdrop::backdrop;
use super::page::{Builder, Built, Change};
use crate::app::{App, Window};
use crate::paint::artwork::Artwork;
use crate::shell::header;
use crate::shell::held_keys;
use crate::shell::later;
use crate::shell::mailbox::{self, Mailbox, Receiver};
use crate::shell::shortcuts::{self, Group};
use crate::shell::warnings::Warnings;
use crate::widgets;
use crate::widgets::sheet::SheetHost;

/// The time between the steps of the route being watched.
const BEAT: Duration = Duration::from_millis(450);

/// How widgets reach the window.
pub type Sender = mailbox::Sender<ApocalipsisWindow>;

/// The Apocalipsis window.
pub struct ApocalipsisWindow {
    app: Rc<App>,
    window: adw::ApplicationWindow,
    mailbox: Mailbox<Self>,
    screen: RefCell<Apocalipsis>,
    warnings: Rc<Warnings>,
    buttons: adw::Bin,
    sheets: Rc<SheetHost>,
    holder: adw::Bin,
    /// The page on show, and the visit that it was built for.
    built: RefCell<Option<(u64, Built)>>,
    beat: Cell<Option<glib::JoinHandle<()>>>,
}

fn keys() -> Vec<Group> {
    let city = vec![
        (text!("keys-step"), "Left Up Down Right"),
        (text!("city-retry"), "<Control>r"),
        (text!("city-copy"), "<Control>c"),
        (text!("keys-buttons"), "Tab"),
    ];
    let practice = vec![(text!("undo"), "<Control>z"), (text!("hint"), "<Control>h")];
    let menus = vec![
        (text!("keys-turn"), "Left Right"),
        (text!("tier"), "Up Down"),
        (text!("keys-choose"), "Return"),
        (text!("back"), "Escape"),
    ];
    vec![
        (text!("keys-city"), city),
        (text!("mode-practice"), practice),
        (text!("keys-carousel"), menus),
        shortcuts::general(),
    ]
}

impl ApocalipsisWindow {
    /// A window at the title screen, or in the city that it was opened with.
    pub fn new(app: &Rc<App>, opening: Opening) -> Rc<Self> {
        let holder = adw::Bin::builder().css_classes(["page"]).build();
        let game = Rc::new_cyclic(|weak| Self {
            app: app.clone(),
            window: app.new_window(960, 700),
            mailbox: Mailbox::new(weak),
            screen: RefCell::new(Apocalipsis::new(app.store.clone(), opening)),
            warnings: Warnings::new(app),
            buttons: adw::Bin::builder().child(&header::buttons(&app.catalog())).build(),
            sheets: Rc::new(SheetHost::new(&holder)),
            holder,
            built: RefCell::default(),
            beat: Cell::default(),
        });
        let header = adw::HeaderBar::builder()
            .title_widget(&gtk::Box::default())
            .css_classes(["flat"])
            .build();
        header.pack_end(&game.buttons);
        let content = widgets::column(
            0,
            &[header.as_ref(), game.warnings.root.as_ref(), game.sheets.root.as_ref()],
        );
        let layers = gtk::Overlay::builder().child(&Artwork::new(700, 1, backdrop)).build();
        layers.add_overlay(&content);
        layers.set_measure_overlay(&content, true);
        game.window.add_css_class("apocalipsis");
        game.window.set_title(Some(&app.catalog().say(&text!("apocalipsis-name"))));
        game.window.set_content(Some(&layers));
        shortcuts::install(&game.window, app, &game.sheets, keys, |_| {});
        let weak = Rc::downgrade(&game);
        held_keys::listen(&game.window, move |press| {
            weak.upgrade().is_some_and(|game| game.key_pressed(&press))
        });
        game.mailbox.sender().send(Event::Opened);
        game
    }

    /// Says whether the key was the game's own.
    fn key_pressed(&self, press: &held_keys::Press) -> bool {
        if press.act_generally(&self.app, &self.window) {
            return true;
        } else if self.sheets.is_showing() {
            return false;
        }
        let (key, repeated, shortcut) = (press.key, press.repeated, press.shortcut());
        let arrow = press.arrow().map(|way| Direction::ALL[way]);
        let on_a_card =
            GtkWindowExt::focus(&self.window).is_some_and(|focus| focus.has_css_class("option"));
        let page = self.screen.borrow().page();
        let event = match (page, arrow, shortcut) {
            _ if key == gdk::Key::Escape => Event::Act(Action::Back),

            (Page::Form { .. }, ..) => return repeated && held_keys::is_enter(key),
            (Page::City(_), Some(direction), _) => Event::Step(direction),
            (Page::City(_), _, Some('z')) => Event::Act(Action::Undo),
            (Page::City(_), _, Some('h')) => Event::Act(Action::Hint),
            (Page::City(_), _, Some('r')) => Event::Act(Action::Retry),
            (Page::City(_), _, Some('c')) => Event::Act(Action::Copy),
            (Page::Menu(_), Some(Direction::Left), _) => Event::Turn(-1),
            (Page::Menu(_), Some(Direction::Right), _) => Event::Turn(1),
            (Page::Menu(menu), Some(vertical), _) if menu.tier.is_some() => {
                let step = if vertical == Direction::Up { 1 } else { Tier::ALL.len() - 1 };
                let next = (menu.tier.map_or(0, |tier| tier as usize) + step) % Tier::ALL.len();
                Event::Act(Action::SetTier(Tier::ALL[next]))
            }
            (Page::Menu(menu), ..) if on_a_card && held_keys::is_enter(key) => {
                Event::Act(menu.front().action)
            }
            _ => return repeated && held_keys::is_enter(key),
        };
        if !repeated {
            self.mailbox.sender().send(event);
        }
        true
    }

    fn draw(&self, step: Option<(apocalipsis::Cell, Vec<(apocalipsis::Cell, apocalipsis::Cell)>)>) {
        let (page, visit) = (self.screen.borrow().page(), self.screen.borrow().visit());
        let notice = self.screen.borrow().notice().cloned();
        let mut built = self.built.borrow_mut();
        built.take_if(|(built_for, _)| *built_for != visit);
        let (_, built) = built.get_or_insert_with(|| {
            let built =
                Builder { catalog: self.app.catalog(), sender: self.mailbox.sender() }.build(&page);
            GtkWindowExt::set_focus(&self.window, None::<&gtk::Widget>);
            self.holder.set_child(Some(&built.root));
            if !self.sheets.take_focus() {
                built.focus.as_ref().map(WidgetExt::grab_focus);
            }
            (visit, built)
        });
        (built.update)(Change { page: &page, notice: notice.as_ref(), step });
        let (sender, watching) =
            (self.mailbox.sender(), matches!(page, Page::City(city) if city.watching));
        let beat = watching.then(|| later::after(BEAT, move || sender.send(Event::Beat)));
        self.beat.replace(beat).inspect(glib::JoinHandle::abort);
    }
}

impl Window for ApocalipsisWindow {
    fn toplevel(&self) -> &adw::ApplicationWindow {
        &self.window
    }

    fn rebuild(&self) {
        self.sheets.cancel();
        self.buttons.set_child(Some(&header::buttons(&self.app.catalog())));
        // A form keeps its language until it is left, rather than lose what has been typed.
        if !matches!(self.screen.borrow().page(), Page::Form { .. }) {
            self.built.take();
            self.draw(None);
        }
    }

    fn warnings(&self) -> &Rc<Warnings> {
        &self.warnings
    }
}

impl Receiver for ApocalipsisWindow {
    type Event = Event;

    fn mailbox(&self) -> &Mailbox<Self> {
        &self.mailbox
    }

    fn receive(&self, event: Event) {
        // The best route waits for whoever is reading the shortcuts.
        if matches!(event, Event::Beat) && self.sheets.is_showing() {
            return self.draw(None);
        }
        let today = glib::DateTime::now_local()
            .map_or(0, |now| now.year() * 10_000 + now.month() * 100 + now.day_of_month());
        let effects = self.screen.borrow_mut().handle(event, today as u32);
        let mut step = None;
        for effect in effects {
            let sender = self.mailbox.sender();
            match effect {
                Effect::Turn(from, zombies) => step = Some((from, zombies)),
                Effect::Work(job) => later::work(
                    move || job.run(),
                    Duration::ZERO,
                    move |finished| sender.send(finished),
                ),
                Effect::Copy(text) => self.window.clipboard().set_text(&text),
                Effect::Warn(warning) => self.warnings.add(&warning),
                Effect::Sound(sound) => self.app.play(sound, Duration::ZERO),
                Effect::Close => return self.window.destroy(),
            }
        }
        self.draw(step);
    }
}
