//! The city as a widget: all of it to play in, or a corner of it as a picture.

use std::rc::Rc;
use std::time::{Duration, Instant};

use apocalipsis::Cell;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use screens::apocalipsis::{Motion, Scene};

use super::actors::{Moment, Turn};
use super::pictures::{Layout, Pictures};
use crate::paint::picture::Medium;

/// How long a turn takes to play out. The next key never waits for it.
const TURN_TIME: Duration = Duration::from_millis(260);

/// The city stands still when it has been left alone this long, so that it costs nothing.
const AMBIENT_TIME: Duration = Duration::from_secs(20);

/// The ambient motion is slow and touches the whole map, so it advances only this often. Between
/// its steps, a frame of a turn repaints just those who move.
const AMBIENT_STEP: Duration = Duration::from_millis(50);

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Map {
        pub scene: RefCell<Option<Scene>>,
        /// The first row shown.
        pub top_row: Cell<u8>,
        /// How many cells are shown each way.
        pub cells: Cell<u8>,
        pub(super) pictures: RefCell<Option<Pictures>>,
        pub turn: RefCell<Option<Turn>>,
        /// When the scene last changed, for as long as anything moves.
        pub changed: Cell<Option<Instant>>,
        /// How far the ambient motion has run.
        pub seconds: Cell<f64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Map {
        const NAME: &'static str = "ApocalipsisMap";
        type Type = super::Map;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Map {}

    impl WidgetImpl for Map {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(scene) = self.scene.borrow().as_ref() {
                self.obj().draw(snapshot, scene);
            }
        }
    }
}

glib::wrapper! {
    /// A city that scales to its allocation.
    pub struct Map(ObjectSubclass<imp::Map>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Map {
    /// The whole city, which tells `on_press` which cell is clicked.
    pub fn playable(on_press: impl Fn(Cell) + 'static) -> Self {
        let map: Self = glib::Object::builder().property("focusable", true).build();
        map.imp().cells.set(Cell::SIDE);
        let click = gtk::GestureClick::new();
        click.connect_pressed(glib::clone!(
            #[weak]
            map,
            move |_, _, x, y| {
                if let Some(cell) = map.cell_at(x, y) {
                    on_press(cell);
                }
            }
        ));
        map.add_controller(click);
        map
    }

    /// Tells `on_sweep` of each further cell that the pointer is dragged across.
    pub fn connect_sweep(&self, on_sweep: impl Fn(Cell) + 'static) {
        let drag = gtk::GestureDrag::new();
        let last = Rc::new(std::cell::Cell::new((0.0, 0.0)));
        let start = Rc::clone(&last);
        drag.connect_drag_begin(move |_, x, y| start.set((x, y)));
        drag.connect_drag_update(glib::clone!(
            #[weak(rename_to = map)]
            self,
            move |drag, across, down| {
                let Some((x, y)) = drag.start_point() else { return };
                let point = (x + across, y + down);
                map.cells_between(last.replace(point), point)
                    .into_iter()
                    .skip(1)
                    .for_each(&on_sweep);
            }
        ));
        self.add_controller(drag);
    }

    /// A quick pointer is reported only now and then, so the cells on the way are filled in.
    fn cells_between(&self, from: (f64, f64), to: (f64, f64)) -> Vec<Cell> {
        const SAMPLES: u8 = 3 * Cell::SIDE;
        let at = |sample: u8| {
            let share = f64::from(sample) / f64::from(SAMPLES);
            self.cell_at(from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        let mut cells: Vec<_> = (0..=SAMPLES).filter_map(at).collect();
        cells.dedup();
        cells
    }

    /// A still picture of the first columns, from a row down. The style sheet gives it its size.
    pub fn picture(scene: Scene, top_row: u8, cells: u8) -> Self {
        let map: Self = glib::Object::new();
        map.imp().top_row.set(top_row);
        map.imp().cells.set(cells);
        map.imp().scene.replace(Some(scene));
        map
    }

    /// Shows a scene, and plays out the turn that led to it.
    pub fn show(&self, scene: &Scene, motion: Option<Motion>) {
        let imp = self.imp();
        let old = imp.scene.replace(Some(scene.clone()));
        if old.as_ref() == Some(scene) {
            return;
        }
        let detectors_turned =
            old.is_some_and(|old| old.game.detectors().ne(scene.game.detectors()));
        imp.turn.replace(motion.map(|motion| Turn { motion, detectors_turned }));
        if let Some(pictures) = imp.pictures.borrow_mut().as_mut() {
            pictures.forget_scene();
        }
        self.queue_draw();
        if self.settings().is_gtk_enable_animations() {
            self.animate();
        }
    }

    /// The square that its streets fill, which nothing shows through.
    pub fn streets(&self) -> gtk::graphene::Rect {
        self.layout().area()
    }

    fn animate(&self) {
        let was_moving = self.imp().changed.replace(Some(Instant::now())).is_some();
        if !was_moving {
            let last_ambient_step = std::cell::Cell::new(Instant::now());
            self.add_tick_callback(move |map, _| map.tick(&last_ambient_step));
        }
    }

    fn tick(&self, last_ambient_step: &std::cell::Cell<Instant>) -> glib::ControlFlow {
        let imp = self.imp();
        let age = imp.changed.get().map_or(Duration::MAX, |changed| changed.elapsed());
        let window = self.root().and_downcast::<gtk::Window>();
        let is_watched = window.is_some_and(|window| window.is_active());
        if age > if is_watched { AMBIENT_TIME } else { TURN_TIME } {
            imp.changed.set(None);
            self.queue_draw();
            return glib::ControlFlow::Break;
        }
        let waited = last_ambient_step.get().elapsed();
        if waited >= AMBIENT_STEP {
            last_ambient_step.set(Instant::now());
            imp.seconds.set(imp.seconds.get() + waited.as_secs_f64());
        }
        if waited >= AMBIENT_STEP || age <= TURN_TIME {
            self.queue_draw();
        }
        glib::ControlFlow::Continue
    }

    /// Cells are whole pixels wide, so that the streets stay sharp.
    fn layout(&self) -> Layout {
        let cells = self.imp().cells.get();
        let margin = if self.is_focusable() { self.height() / 24 } else { 0 };
        let cell = ((self.width().min(self.height()) - margin) / i32::from(cells)).max(1);
        let side = cell * i32::from(cells);
        Layout {
            top_row: self.imp().top_row.get(),
            cells,
            cell,
            left: (self.width() - side) / 2,
            top: (self.height() - side) / 2,
            medium: Medium::of(self),
        }
    }

    fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let layout = self.layout();
        let index = |at: f64, edge: i32| {
            u8::try_from(((at - f64::from(edge)) / f64::from(layout.cell)).floor() as i32).ok()
        };
        Cell::new(index(y, layout.top)?, index(x, layout.left)?)
    }

    fn draw(&self, snapshot: &gtk::Snapshot, scene: &Scene) {
        let imp = self.imp();
        let turn = imp.turn.borrow();
        let progress =
            imp.changed.get().map_or(1.0, |changed| changed.elapsed().div_duration_f64(TURN_TIME));
        let moment = Moment { scene, turn: turn.as_ref(), progress, seconds: imp.seconds.get() };
        let layout = self.layout();
        let mut pictures = imp.pictures.borrow_mut();
        pictures.take_if(|pictures| !pictures.are_for(layout));
        pictures
            .get_or_insert_with(|| Pictures::new(layout, scene.looks_like()))
            .put(snapshot, &moment);
    }
}
