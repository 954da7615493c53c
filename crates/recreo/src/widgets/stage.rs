//! Lays out a square board as large as its panel allows. The panel stands beside the board, or
//! under it when the stage is upright, and scrolls if it does not fit.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib};

use super::layout::{self, Watched};
use super::plain::set_class;
use super::scrolling::Scrolling;

const SMALLEST_WIDTH: i32 = 320;
const SMALLEST_HEIGHT: i32 = 260;
const GAP: i32 = 10;
/// The space at the left and right of a board with its panel beside it.
const MARGIN_LEFT: i32 = 6;
const MARGIN_RIGHT: i32 = 14;
/// The space round a panel that is under the board, and above and below one that is beside it.
const MARGIN: i32 = 4;
const NARROWEST_PANEL: i32 = 272;
const WIDEST_PANEL: i32 = 360;
/// The height that a panel beside a small board takes, if the stage has it.
const TALL_PANEL: i32 = 540;
/// The least height that the board leaves to a panel under it.
const LOWEST_PANEL: i32 = 110;

/// Where the panel is. Each place but the usual one is also a style class of the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    /// Under the board: `under`.
    Under,
    /// Beside a board that has little height: `low`.
    Low,
    /// Beside the board, at its usual size.
    #[default]
    Beside,
    /// Beside a board that fills a monitor, in larger type: `large`.
    Large,
    /// The same, on a monitor of many pixels: `large` and `huge`.
    Huge,
}

impl Arrangement {
    /// It depends on the size alone, so a panel that rearranges itself cannot change it back.
    fn of(width: i32, height: i32) -> Self {
        let beside = height.min(width - MARGIN_LEFT - GAP - NARROWEST_PANEL - MARGIN_RIGHT);
        // A panel shows more of itself beside the board, so it moves only for a clear gain.
        if side_above_panel(width, height) * 5 > beside * 6 {
            Self::Under
        } else if height < 420 {
            Self::Low
        } else if height >= 1200 && width >= 1900 {
            Self::Huge
        } else if height >= 840 && width >= 1350 {
            Self::Large
        } else {
            Self::Beside
        }
    }

    /// A length of the usual panel, in proportion to this one's type.
    fn scale(self, length: i32) -> i32 {
        match self {
            Self::Under | Self::Low | Self::Beside => length,
            Self::Large => length * 4 / 3,
            Self::Huge => length * 7 / 4,
        }
    }
}

/// The side of a board that has its panel under it.
fn side_above_panel(width: i32, height: i32) -> i32 {
    width.min(height - LOWEST_PANEL.max(height * 3 / 10))
}

fn place_under(board: &gtk::Widget, panel: &gtk::Widget, width: i32, height: i32) {
    let side = side_above_panel(width, height);
    layout::place(board, (width - side) / 2, 0, side, side);
    let panel_width = (width - 2 * MARGIN).min(side.max(2 * NARROWEST_PANEL));
    layout::place(panel, (width - panel_width) / 2, side, panel_width, height - side - MARGIN);
}

fn place_beside(board: &gtk::Widget, panel: &gtk::Widget, width: i32, height: i32) {
    let arrangement = Arrangement::of(width, height);
    let shared_width = width - MARGIN_LEFT - GAP - MARGIN_RIGHT;
    let tallest = height - 2 * MARGIN;
    let narrowest = layout::widths(panel).least.max(arrangement.scale(NARROWEST_PANEL));
    let side = tallest.min(shared_width - narrowest).max(0);
    let widest = arrangement.scale(WIDEST_PANEL);
    let panel_width = (shared_width - side).min(widest).max(narrowest);
    // The panel lines up with the board's frame, not with its shadow.
    let frame = if arrangement == Arrangement::Low { side } else { side - side / 24 };
    let panel_height = if side < tallest { frame.max(TALL_PANEL.min(tallest)) } else { frame };
    let left = MARGIN_LEFT + (shared_width - side - panel_width) / 2;
    layout::place(board, left, (height - side) / 2, side, side);
    layout::place(panel, left + side + GAP, (height - panel_height) / 2, panel_width, panel_height);
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Stage {
        pub arrangement: Watched<Arrangement>,
    }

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
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Stage {
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let least = match orientation {
                Orientation::Horizontal => SMALLEST_WIDTH,
                _ => SMALLEST_HEIGHT,
            };
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let stage = self.obj();
            let Some(board) = stage.first_child() else { return };
            let Some(panel) = stage.last_child() else { return };
            let arrangement = Arrangement::of(width, height);
            self.arrangement.set_next_frame(&*stage, arrangement);
            if arrangement == Arrangement::Under {
                place_under(&board, &panel, width, height);
            } else {
                place_beside(&board, &panel, width, height);
            }
        }
    }
}

glib::wrapper! {
    /// A board and its panel.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// Lays out a board and a panel that is built to stand beside it.
    pub fn new(board: &impl IsA<gtk::Widget>, panel: &impl IsA<gtk::Widget>) -> Self {
        let stage: Self = glib::Object::builder().property("vexpand", true).build();
        board.set_parent(&stage);
        Scrolling::new(panel).set_parent(&stage);
        stage.connect_arrangement(glib::clone!(
            #[weak]
            stage,
            move |arrangement| {
                let is_large = matches!(arrangement, Arrangement::Large | Arrangement::Huge);
                set_class(&stage, "under", arrangement == Arrangement::Under);
                set_class(&stage, "low", arrangement == Arrangement::Low);
                set_class(&stage, "large", is_large);
                set_class(&stage, "huge", arrangement == Arrangement::Huge);
            }
        ));
        stage
    }

    /// Calls `rearrange` now, and whenever the panel moves. It must not own the stage.
    pub fn connect_arrangement(&self, rearrange: impl Fn(Arrangement) + 'static) {
        self.imp().arrangement.watch(rearrange);
    }
}
