//! The field as a widget.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use screens::snake::{Event, Run};
use snake::garden::Season;
use snake::play::Play;

use super::layout::Layout;
use super::moment::Moment;
use super::pictures::Pictures;
use super::pointer;
use crate::paint::picture::Medium;
use crate::shell::sender::Sender;
use crate::snake::garden::HEDGE;
use crate::snake::palette::Palette;

mod imp {
    use std::cell::RefCell;

    use super::*;

    #[derive(Default)]
    pub struct Field {
        pub(super) moment: RefCell<Option<Moment>>,
        pub(super) pictures: RefCell<Option<Pictures>>,
        pub on_nightfall: RefCell<Option<glib::SignalHandlerId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Field {
        const NAME: &'static str = "SnakeField";
        type Type = super::Field;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Field {
        fn dispose(&self) {
            if let Some(handler) = self.on_nightfall.take() {
                adw::StyleManager::default().disconnect(handler);
            }
        }
    }

    impl WidgetImpl for Field {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        /// It would like no more height than it can fill, so that the scores stay on its frame.
        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let (across, down) = self.obj().cells().unwrap_or((1, 1));
            let height = f64::from(width) * (f64::from(down) + 2.0 * HEDGE)
                / (f64::from(across) + 2.0 * HEDGE);
            let is_height = orientation == gtk::Orientation::Vertical;
            (0, if is_height { height.ceil().max(0.0) as i32 } else { 0 }, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(moment) = self.moment.borrow().as_ref() {
                self.obj().draw(snapshot, moment);
            }
        }
    }
}

glib::wrapper! {
    /// The garden and everything in it, scaled to its allocation.
    pub struct Field(ObjectSubclass<imp::Field>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Field {
    /// An empty field, which sends the turns that a pointer makes on it.
    pub fn new(sender: &Sender<Event>) -> Self {
        let field: Self = glib::Object::builder().property("focusable", true).build();
        let own = field.downgrade();
        field.add_controller(pointer::steering(sender, move |x, y| {
            Some(own.upgrade()?.layout()?.cell_at(x, y))
        }));
        let redraw = glib::clone!(
            #[weak]
            field,
            move |_: &adw::StyleManager| field.queue_draw()
        );
        field
            .imp()
            .on_nightfall
            .replace(Some(adw::StyleManager::default().connect_dark_notify(redraw)));
        field
    }

    /// Shows play as it stands.
    pub fn show(&self, run: &Run) {
        let mut moment = self.imp().moment.borrow_mut();
        if let Some(same_step) = moment.as_mut().filter(|moment| moment.play == run.play) {
            if std::mem::replace(&mut same_step.progress, run.progress()) != run.progress() {
                self.queue_draw();
            }
            return;
        }
        self.queue_draw();
        let look = |play: &Play| (season(play), play.snakes().len());
        let old = moment.replace(Moment::of(run));
        let is_same_garden = old.is_some_and(|old| {
            old.play.field() == run.play.field() && look(&old.play) == look(&run.play)
        });
        let mut pictures = self.imp().pictures.borrow_mut();
        match pictures.as_mut() {
            Some(pictures) if is_same_garden => pictures.forget_step(),
            _ => {
                *pictures = None;
                self.queue_resize();
            }
        }
    }

    /// The pixels of its lawn, and of a cell more on each side.
    pub fn bounds(&self) -> Option<gtk::graphene::Rect> {
        let layout = self.layout()?;
        Some(layout.block((-1, -1), (layout.cells.0 + 2, layout.cells.1 + 2)))
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::fit(self.cells()?, self.width(), self.height(), Medium::of(self)))
    }

    fn cells(&self) -> Option<snake::Cell> {
        let moment = self.imp().moment.borrow();
        let field = moment.as_ref()?.play.field();
        Some((field.width(), field.height()))
    }

    fn draw(&self, snapshot: &gtk::Snapshot, moment: &Moment) {
        let Some(layout) = self.layout() else { return };
        let palette = Palette {
            season: season(&moment.play),
            is_night: adw::StyleManager::default().is_dark(),
        };
        let mut pictures = self.imp().pictures.borrow_mut();
        pictures.take_if(|pictures| !pictures.are_for(layout, palette));
        pictures
            .get_or_insert_with(|| Pictures::new(layout, &moment.play, palette))
            .put(snapshot, moment);
    }
}

fn season(play: &Play) -> Season {
    if let Play::Garden(walk) = play { walk.garden().season() } else { Season::Spring }
}
