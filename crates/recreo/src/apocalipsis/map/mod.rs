//! The city as a widget: all of it to play in, or a corner of it as a picture.

mod actors;
pub mod ground;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use apocalipsis::Cell;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, graphene, gsk};
use screens::apocalipsis::Scene;

use super::sprites::Sprite;
use crate::paint::artwork::{self, Drawn, Medium};
use crate::paint::stamp::{Pose, Stamp};
use actors::{Actor, Turn};

/// How long a turn takes to play out. The next key never waits for it.
const TURN_TIME: Duration = Duration::from_millis(260);

/// The city stands still when it has been left alone this long, so that it costs nothing.
const AMBIENT_TIME: Duration = Duration::from_secs(20);
const AMBIENT_FRAME: Duration = Duration::from_millis(50);

/// The pictures that have been drawn for one size of cell.
#[derive(Default)]
struct Pictures {
    layout: (i32, (i32, i32), Medium),
    streets: Option<gsk::RenderNode>,
    marks: Option<gsk::RenderNode>,
    sprites: HashMap<Sprite, Stamp>,
}

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Map {
        pub scene: RefCell<Option<Scene>>,
        /// The first row shown, and how many cells a side.
        pub window: Cell<(u8, u8)>,
        pub(super) pictures: RefCell<Pictures>,
        pub(super) turn: RefCell<Option<Turn>>,
        /// When the scene last changed, while anything moves.
        pub stirred: Cell<Option<Instant>>,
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
            self.scene.borrow().as_ref().inspect(|scene| self.obj().draw(snapshot, scene));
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
        map.imp().window.set((0, Cell::SIDE));
        let click = gtk::GestureClick::new();
        click.connect_pressed(glib::clone!(
            #[weak]
            map,
            move |_, _, x, y| {
                let (cell, (left, top)) = map.layout();
                let index = |at: f64, origin: i32| {
                    u8::try_from(((at - f64::from(origin)) / f64::from(cell)).floor() as i32).ok()
                };
                index(y, top)
                    .zip(index(x, left))
                    .and_then(|(row, column)| Cell::new(row, column))
                    .map(&on_press);
            }
        ));
        map.add_controller(click);
        map
    }

    /// A still picture of the first columns, from a row down.
    pub fn picture(scene: Scene, top_row: u8, cells: u8, size: i32) -> Self {
        let map: Self = glib::Object::new();
        map.imp().window.set((top_row, cells));
        map.imp().scene.replace(Some(scene));
        map.set_size_request(size, size);
        map
    }

    /// Shows a scene. `step` is the turn that led to it: where Tom was, and the zombies' moves.
    pub fn show(&self, scene: &Scene, step: Option<(Cell, Vec<(Cell, Cell)>)>) {
        let imp = self.imp();
        let old = imp.scene.replace(Some(scene.clone()));
        if old.as_ref() != Some(scene) {
            let detectors_turned =
                old.is_some_and(|old| old.game.detectors().ne(scene.game.detectors()));
            imp.turn.replace(step.map(|(from, zombies)| Turn { from, zombies, detectors_turned }));
            imp.pictures.borrow_mut().marks = None;
            self.stir();
        }
    }

    fn stir(&self) {
        self.queue_draw();
        if !self.settings().is_gtk_enable_animations()
            || self.imp().stirred.replace(Some(Instant::now())).is_some()
        {
            return;
        }
        let last_frame = std::cell::Cell::new(Instant::now());
        self.add_tick_callback(move |map, _| {
            let imp = map.imp();
            let age = imp.stirred.get().map_or(Duration::MAX, |stirred| stirred.elapsed());
            let attended =
                map.root().and_downcast::<gtk::Window>().is_some_and(|window| window.is_active());
            let is_over = age > if attended { AMBIENT_TIME } else { TURN_TIME };
            if is_over || age <= TURN_TIME || last_frame.get().elapsed() >= AMBIENT_FRAME {
                imp.seconds.set(
                    imp.seconds.get() + last_frame.replace(Instant::now()).elapsed().as_secs_f64(),
                );
                map.queue_draw();
            }
            if is_over {
                imp.stirred.set(None);
            }
            if is_over { glib::ControlFlow::Break } else { glib::ControlFlow::Continue }
        });
    }

    /// The side of a cell in whole pixels, and the top left corner of what is shown.
    fn layout(&self) -> (i32, (i32, i32)) {
        let cells = i32::from(self.imp().window.get().1);
        let margin = if self.is_focusable() { self.height() / 24 } else { 0 };
        let cell = ((self.width().min(self.height()) - margin) / cells).max(1);
        (cell, ((self.width() - cell * cells) / 2, (self.height() - cell * cells) / 2))
    }

    fn draw(&self, snapshot: &gtk::Snapshot, scene: &Scene) {
        let imp = self.imp();
        let ((cell, (left, top)), (top_row, cells), medium) =
            (self.layout(), imp.window.get(), Medium::of(self));
        let mut pictures = imp.pictures.borrow_mut();
        let layout = (cell, (left, top), medium);
        if pictures.layout != layout {
            *pictures = Pictures { layout, ..Pictures::default() };
        }
        let side = cell * i32::from(cells);
        let area = graphene::Rect::new(left as f32, top as f32, side as f32, side as f32);
        let layer = |draw: &dyn Fn(&gtk::cairo::Context) -> Drawn| {
            artwork::backing(&area, medium, |cr| {
                cr.scale(cell.into(), cell.into());
                cr.translate(0.0, -f64::from(top_row));
                draw(cr)
            })
        };
        pictures.streets = pictures.streets.take().or_else(|| layer(&ground::streets));
        pictures.marks = pictures.marks.take().or_else(|| layer(&|cr| ground::marks(cr, scene)));

        let rim = gtk::gsk::RoundedRect::from_rect(area.inset_r(-2.0, -2.0), 3.0);
        snapshot.append_border(&rim, &[2.0; 4], &[artwork::Paint(0x5A6396, 1.0).rgba(); 4]);
        pictures
            .streets
            .iter()
            .chain(&pictures.marks)
            .for_each(|layer| snapshot.append_node(layer));
        let progress =
            imp.stirred.get().map_or(1.0, |stirred| stirred.elapsed().div_duration_f64(TURN_TIME));
        for actor in actors::cast(scene, imp.seconds.get(), imp.turn.borrow().as_ref(), progress) {
            let (x, y) = (actor.centre.0, actor.centre.1 - f64::from(top_row));
            let shown = |at: f64| (-0.4..f64::from(cells) + 0.4).contains(&at);
            if shown(x) && shown(y) {
                let draw = || Stamp::new(cell, medium, |cr| actor.sprite.draw(cr, (0.0, 0.0), 1.0));
                let pixels = |origin: i32, at: f64| f64::from(origin) + at * f64::from(cell);
                let Actor { size, degrees, opacity, .. } = actor;
                let pose =
                    Pose { centre: (pixels(left, x), pixels(top, y)), size, degrees, opacity };
                pictures.sprites.entry(actor.sprite).or_insert_with(draw).put(snapshot, pose);
            }
        }
    }
}
