//! Lays out the board as the largest square that leaves room for the panel, and centres the two.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

const SMALLEST_BOARD: i32 = 320;
const WIDEST_PANEL: i32 = 360;
const GAP: i32 = 10;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Stage;

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &'static str = "RecreoStage";
        type Type = super::Stage;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("stage");
        }
    }

    impl ObjectImpl for Stage {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Stage {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let Some(panel) = self.obj().last_child() else { return (0, 0, -1, -1) };
            let narrowest = panel.measure(gtk::Orientation::Horizontal, -1).0;
            let least = match orientation {
                gtk::Orientation::Horizontal => SMALLEST_BOARD + GAP + narrowest,
                _ => SMALLEST_BOARD.max(panel.measure(orientation, narrowest).0),
            };
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let Some((board, panel)) = self.obj().first_child().zip(self.obj().last_child()) else {
                return;
            };
            let narrowest = panel.measure(gtk::Orientation::Horizontal, -1).0;
            let side = height.min(width - GAP - narrowest);
            let panel_width =
                (width - GAP - side).min(WIDEST_PANEL).min(side * 3 / 5).max(narrowest);
            // The panel lines up with the board's frame, not with its shadow.
            let panel_height =
                (side - side / 24).max(panel.measure(gtk::Orientation::Vertical, panel_width).0);
            let left = (width - side - GAP - panel_width) / 2;
            board.measure(gtk::Orientation::Horizontal, -1);
            board.size_allocate(&gtk::Allocation::new(left, (height - side) / 2, side, side), -1);
            let top = (height - panel_height) / 2;
            panel.size_allocate(
                &gtk::Allocation::new(left + side + GAP, top, panel_width, panel_height),
                -1,
            );
        }
    }
}

glib::wrapper! {
    /// The board and the panel beside it.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// Puts a panel to the right of a board.
    pub fn new(board: &impl IsA<gtk::Widget>, panel: &impl IsA<gtk::Widget>) -> Self {
        let stage: Self = glib::Object::builder().property("vexpand", true).build();
        board.set_parent(&stage);
        panel.set_parent(&stage);
        stage
    }
}
