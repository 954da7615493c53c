//! The board widget, which joins the drawing, the input and the narration.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use draughts::{Side, Square};
use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use messages::{Catalog, text};
use screens::damas::{Action, BoardView, Command, Event, Slide};

use super::cells::Cells;
use super::feel;
use super::geometry::Geometry;
use super::input::{Grip, KeyMeaning};
use super::motion::Motion;
use super::narration::Narrator;
use super::scene::{self, Scene};
use super::sprites::{Recipe, Sprites};
use crate::paint::picture::Medium;
use crate::shell::keys;
use crate::widgets::{self, layout};

/// The column and row where the keyboard starts: on the front row of the nearer side.
const FIRST_CURSOR: (i32, i32) = (2, 5);

mod imp {
    use super::*;

    type Listener = Box<dyn Fn(Event)>;

    #[derive(Default)]
    pub struct Board {
        pub(super) view: RefCell<Option<BoardView>>,
        /// Diagrams of one size share theirs.
        pub(super) sprites: RefCell<Rc<RefCell<Option<Sprites>>>>,
        pub(super) motion: RefCell<Option<Motion>>,
        /// A diagram has no listener and no cells.
        pub(super) listener: OnceCell<Listener>,
        pub(super) cells: OnceCell<Cells>,
        pub(super) narrator: RefCell<Narrator>,
        pub(super) grip: Cell<Option<Grip>>,
        pub(super) keyboard_in_use: Cell<bool>,
        /// What Enter does instead of pressing the keyboard's square.
        pub(super) on_enter: RefCell<Option<Action>>,
        /// The commands that step back and on through a game.
        pub(super) stepping: Cell<Option<[Command; 2]>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Board {
        const NAME: &'static str = "DamasBoard";
        type Type = super::Board;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("board");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Board {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Board {
        fn size_allocate(&self, _: i32, _: i32, _: i32) {
            if let Some(cells) = self.cells.get() {
                cells.place(&self.obj().geometry());
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let board = self.obj();
            let view = self.view.borrow();
            let Some(view) = view.as_ref() else { return };
            let geometry = board.geometry();
            let recipe = Recipe { geometry, medium: Medium::of(&*board) };
            let shared = self.sprites.borrow();
            let mut sprites = shared.borrow_mut();
            sprites.take_if(|sprites| sprites.recipe != recipe);
            let shows_cursor = board.focus_child().is_some() && self.keyboard_in_use.get();
            Scene {
                snapshot,
                view,
                geometry,
                sprites: sprites.get_or_insert_with(|| Sprites::new(recipe)),
                motion: self.motion.borrow().as_ref(),
                dragged_to: self.grip.get().and_then(|grip| grip.dragged_to),
                cursor: board.cursor_square().filter(|_| shows_cursor),
            }
            .draw();
        }
    }
}

glib::wrapper! {
    /// A draughts board that scales to its allocation.
    pub struct Board(ObjectSubclass<imp::Board>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Board {
    /// A board to play on, which tells `listener` what the player does.
    pub fn playable(catalog: &Catalog, listener: impl Fn(Event) + 'static) -> Self {
        let board: Self = glib::Object::new();
        widgets::name_for_screen_reader(&board, &catalog.say(&text!("board")));
        board.imp().listener.get_or_init(|| Box::new(listener));
        let press = glib::clone!(
            #[weak]
            board,
            move |square| board.report(Event::Press(Some(square)))
        );
        board.imp().cells.get_or_init(|| Cells::new(&board, press));
        board.listen_to_pointer();
        board.listen_to_wheel();
        board.listen_to_keyboard();
        board
    }

    /// A board that only illustrates. The style sheet gives it its size.
    pub fn diagram(view: BoardView, name: &str) -> Self {
        let board: Self =
            glib::Object::builder().property("accessible-role", gtk::AccessibleRole::Img).build();
        widgets::name_for_screen_reader(&board, name);
        board.add_css_class("diagram");
        board.imp().view.replace(Some(view));
        board
    }

    /// Draws with the pictures of another board of the same size, which are slow to make.
    pub fn share_pictures(&self, other: &Self) {
        let pictures = other.imp().sprites.borrow().clone();
        self.imp().sprites.replace(pictures);
    }

    /// Shows a view at once, and has a screen reader tell the news if it is new.
    pub fn show(&self, view: &BoardView, news: &str, catalog: &Catalog) {
        let old = self.imp().view.replace(Some(view.clone()));
        self.narrate(old.as_ref(), view, news, catalog);
        if old.as_ref() == Some(view) {
            return;
        }
        if old.as_ref().is_some_and(|old| old.pieces != view.pieces) {
            self.imp().motion.take();
        }
        if old.is_none_or(|old| old.bottom != view.bottom) {
            self.move_cursor(self.geometry().square(FIRST_CURSOR));
            self.queue_allocate();
        }
        self.queue_draw();
    }

    /// Animates a piece to where the view already has it, unless the desktop asks for no motion.
    pub fn animate(&self, slide: Slide) {
        if !self.settings().is_gtk_enable_animations() {
            return;
        }
        self.imp().motion.replace(Some(Motion::new(slide)));
        self.add_tick_callback(|board, _| {
            let mut motion = board.imp().motion.borrow_mut();
            motion.take_if(|motion| motion.is_over());
            board.queue_draw();
            if motion.is_some() { glib::ControlFlow::Continue } else { glib::ControlFlow::Break }
        });
    }

    /// The position as a PNG file, at a size that does not depend on the window's.
    pub fn picture(&self) -> Option<Vec<u8>> {
        scene::picture(self.imp().view.borrow().as_ref()?)
    }

    /// How long until the piece in motion is put down.
    pub fn time_to_land(&self) -> Duration {
        self.imp().motion.borrow().as_ref().map(Motion::time_left).unwrap_or_default()
    }

    /// How long to wait for the eye to have taken in the last move.
    pub fn time_to_settle(&self) -> Duration {
        self.time_to_land() + feel::REST
    }

    /// Makes Enter do this, or with `None` press the keyboard's square.
    pub fn set_enter_action(&self, action: Option<Action>) {
        self.imp().on_enter.replace(action);
    }

    /// Makes the wheel give these commands, and Left and Right too while no cursor is on show.
    pub fn set_stepping(&self, commands: Option<[Command; 2]>) {
        let was_stepping = self.imp().stepping.replace(commands).is_some();
        if commands.is_some() && !was_stepping {
            self.use_keyboard(false);
        }
    }

    /// Gives the focus to the keyboard's square.
    pub fn take_focus(&self) {
        if let Some(cells) = self.imp().cells.get() {
            cells.take_focus();
        }
    }

    fn geometry(&self) -> Geometry {
        let bottom = self.imp().view.borrow().as_ref().map_or(Side::Black, |view| view.bottom);
        Geometry::new(self.width(), self.height(), bottom)
    }

    fn selected(&self) -> Option<Square> {
        self.imp().view.borrow().as_ref()?.selected
    }

    fn cursor_square(&self) -> Option<Square> {
        self.imp().cells.get()?.cursor()
    }

    fn report(&self, event: Event) {
        if let Some(listener) = self.imp().listener.get() {
            listener(event);
        }
    }

    fn narrate(&self, old: Option<&BoardView>, view: &BoardView, news: &str, catalog: &Catalog) {
        let Some(cells) = self.imp().cells.get() else { return };
        let mut narrator = self.imp().narrator.borrow_mut();
        let is_new = narrator.take_news(news);
        if is_new {
            self.update_property(&[Property::Description(news)]);
        }
        if is_new || old != Some(view) {
            narrator.describe(cells, old, view, is_new, catalog);
        }
    }

    fn listen_to_pointer(&self) {
        let drag = gtk::GestureDrag::new();
        drag.connect_drag_begin(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, x, y| board.pressed((x, y))
        ));
        drag.connect_drag_update(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, dx, dy| board.dragged(dx, dy)
        ));
        drag.connect_drag_end(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, _, _| board.released()
        ));
        drag.connect_cancel(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, _| {
                board.imp().grip.take();
                board.queue_draw();
            }
        ));
        self.add_controller(drag);
    }

    fn pressed(&self, start: (f64, f64)) {
        let Some(place) = self.geometry().place_under(start) else { return };
        let square = self.geometry().square(place);
        self.use_keyboard(false);
        self.move_cursor(square);
        self.take_focus();
        let was_selected = square.is_some() && square == self.selected();
        if !was_selected {
            self.report(Event::Press(square));
        }
        let in_hand = square.filter(|_| square == self.selected());
        let grip = in_hand.map(|square| Grip { square, start, was_selected, dragged_to: None });
        self.imp().grip.set(grip);
    }

    fn dragged(&self, dx: f64, dy: f64) {
        if let Some(grip) = self.imp().grip.get().and_then(|grip| grip.dragged_by(dx, dy)) {
            self.imp().grip.set(Some(grip));
            self.queue_draw();
        }
    }

    fn released(&self) {
        let Some(grip) = self.imp().grip.take() else { return };
        self.queue_draw();
        // The game may have moved on while the piece was held.
        if self.selected() == Some(grip.square)
            && let Some(event) = grip.release(&self.geometry())
        {
            self.report(event);
        }
    }

    fn listen_to_wheel(&self) {
        let flags =
            gtk::EventControllerScrollFlags::VERTICAL | gtk::EventControllerScrollFlags::DISCRETE;
        let wheel = gtk::EventControllerScroll::new(flags);
        wheel.connect_scroll(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, _, down| {
                let Some([back, on]) = board.imp().stepping.get() else {
                    return glib::Propagation::Proceed;
                };
                if down != 0.0 {
                    board.report(Event::Command(if down > 0.0 { on } else { back }));
                }
                glib::Propagation::Stop
            }
        ));
        self.add_controller(wheel);
    }

    fn listen_to_keyboard(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, _, _| board.key_pressed(key)
        ));
        // The Tab that brought the focus here is released over the board.
        keys.connect_key_released(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_, key, _, _| {
                if matches!(key, gdk::Key::Tab | gdk::Key::ISO_Left_Tab) {
                    board.use_keyboard(true);
                }
            }
        ));
        self.add_controller(keys);

        let focus = gtk::EventControllerFocus::new();
        focus.connect_contains_focus_notify(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |_| board.queue_draw()
        ));
        self.add_controller(focus);
    }

    fn key_pressed(&self, key: gdk::Key) -> glib::Propagation {
        let Some(cursor) = self.cursor_square() else { return glib::Propagation::Proceed };
        let on_enter = self.imp().on_enter.borrow().clone();
        if let Some(action) = on_enter.filter(|_| keys::is_enter(key)) {
            self.report(Event::Act(action));
            return glib::Propagation::Stop;
        }
        let stepping = self.imp().stepping.get();
        let free = stepping.filter(|_| !self.imp().keyboard_in_use.get());
        match KeyMeaning::of(key, cursor, free, &self.geometry()) {
            Some(KeyMeaning::Step(command)) => self.report(Event::Command(command)),
            Some(KeyMeaning::Move(square)) => {
                self.move_cursor(square);
                self.use_keyboard(true);
            }
            Some(KeyMeaning::Press) => {
                self.report(Event::Press(Some(cursor)));
                self.use_keyboard(true);
            }
            Some(KeyMeaning::Release) => {
                if stepping.is_some() && self.selected().is_none() {
                    self.use_keyboard(false);
                }
                self.report(Event::Release);
            }
            None => return glib::Propagation::Proceed,
        }
        glib::Propagation::Stop
    }

    fn move_cursor(&self, square: Option<Square>) {
        let Some(cells) = self.imp().cells.get() else { return };
        if let Some(square) = square.filter(|_| square != cells.cursor()) {
            cells.move_cursor(square, self.focus_child().is_some());
            self.imp().narrator.borrow_mut().withdraw_news();
        }
    }

    fn use_keyboard(&self, in_use: bool) {
        self.imp().keyboard_in_use.set(in_use);
        self.queue_draw();
    }
}
