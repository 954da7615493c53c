//! The board as a widget. It draws a `BoardView` and reports input; it knows no rule.

mod feel;
mod geometry;
mod input;
mod motion;
mod narration;
mod scene;
mod sprites;

use std::time::Duration;

use draughts::{Position, Side, Square, Squares};
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use messages::{Catalog, text};
use screens::damas::{BoardView, Event, Slide};

use crate::paint::artwork::{self, Medium};
use crate::widgets;
use geometry::Geometry;
use motion::Motion;
use scene::Scene;
use sprites::{Recipe, Sprites};

mod imp {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;
    use std::rc::Rc;

    use screens::damas::Action;

    use super::input::Grip;
    use super::*;

    type Listener = Rc<dyn Fn(Event)>;

    #[derive(Default)]
    pub struct Board {
        pub view: RefCell<Option<BoardView>>,
        pub(super) sprites: RefCell<Rc<RefCell<Option<Sprites>>>>,
        pub(super) motion: RefCell<Option<Motion>>,
        pub listener: RefCell<Option<Listener>>,
        /// An invisible button on each square, for the focus and the accessibility tree.
        pub cells: RefCell<BTreeMap<Square, gtk::Button>>,
        pub(super) grip: Cell<Option<Grip>>,
        pub cursor: Cell<Option<Square>>,
        pub keyboard_in_use: Cell<bool>,
        /// What Enter does instead of pressing the keyboard's square.
        pub on_enter: Cell<Option<Action>>,
        pub news: RefCell<String>,
        /// The square whose description carries the news, and its own description.
        pub narrator: RefCell<Option<(gtk::Button, String)>>,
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
            self.cells.take().values().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for Board {
        fn size_allocate(&self, _: i32, _: i32, _: i32) {
            let geometry = self.obj().geometry();
            for (&square, cell) in self.cells.borrow().iter() {
                let bounds = geometry.bounds(square);
                // GTK insists that a child be measured before it is placed.
                cell.measure(gtk::Orientation::Horizontal, -1);
                let area = gtk::Allocation::new(
                    bounds.x() as i32,
                    bounds.y() as i32,
                    geometry.cell,
                    geometry.cell,
                );
                cell.size_allocate(&area, -1);
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (view, geometry) = (self.view.borrow(), self.obj().geometry());
            let Some(view) = view.as_ref() else { return };
            let recipe = Recipe { geometry, medium: Medium::of(&*self.obj()) };
            let shared = self.sprites.borrow();
            let mut sprites = shared.borrow_mut();
            sprites.take_if(|sprites| sprites.recipe != recipe);
            let has_focus = self.obj().focus_child().is_some();
            Scene {
                snapshot,
                view,
                geometry,
                sprites: sprites.get_or_insert_with(|| Sprites::new(recipe)),
                motion: self.motion.borrow().as_ref(),
                dragged_to: self.grip.get().and_then(|grip| grip.dragged_to),
                cursor: self.cursor.get().filter(|_| has_focus && self.keyboard_in_use.get()),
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
        board.imp().listener.replace(Some(std::rc::Rc::new(listener)));
        board.listen();
        board
    }

    /// A board that only illustrates.
    pub fn diagram(view: BoardView, size: i32, name: &str) -> Self {
        let board: Self =
            glib::Object::builder().property("accessible-role", gtk::AccessibleRole::Img).build();
        widgets::name_for_screen_reader(&board, name);
        board.set_size_request(size, size);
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
        let imp = self.imp();
        let old = imp.view.replace(Some(view.clone()));
        self.describe(old.as_ref(), view, news, catalog);
        if old.as_ref() == Some(view) {
            return;
        }
        if old.as_ref().is_some_and(|old| old.pieces != view.pieces) {
            imp.motion.take();
        }
        if old.is_none_or(|old| old.bottom != view.bottom) {
            self.move_cursor(self.geometry().square((2, 5)).or(Squares::ALL.iter().next()));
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
        const SIDE: i32 = 1000;
        let shown = self.imp().view.borrow().clone()?;
        let view = &BoardView {
            pieces: shown.pieces,
            bottom: shown.bottom,
            last_move: shown.last_move,
            numbers: shown.numbers,
            ..BoardView::of(&Position::START)
        };
        let (snapshot, geometry) = (gtk::Snapshot::new(), Geometry::new(SIDE, SIDE, view.bottom));
        let sprites =
            &Sprites::new(Recipe { geometry, medium: Medium { scale: 1, is_software: true } });
        Scene {
            snapshot: &snapshot,
            view,
            geometry,
            sprites,
            motion: None,
            dragged_to: None,
            cursor: None,
        }
        .draw();
        let scene = snapshot.to_node()?;
        let picture = artwork::texture(SIDE, SIDE, 1, |cr| {
            scene.draw(cr);
            Ok(())
        });
        Some(picture?.save_to_png_bytes().to_vec())
    }

    /// How long until the piece in motion is put down.
    pub fn time_to_land(&self) -> Duration {
        self.imp().motion.borrow().as_ref().map(Motion::time_left).unwrap_or_default()
    }

    /// How long to wait for the eye to have taken in the last move.
    pub fn time_to_settle(&self) -> Duration {
        self.time_to_land() + feel::BREATH
    }

    fn geometry(&self) -> Geometry {
        let bottom = self.imp().view.borrow().as_ref().map_or(Side::Black, |view| view.bottom);
        Geometry::new(self.width(), self.height(), bottom)
    }
}
