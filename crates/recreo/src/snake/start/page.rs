//! Lays the start screen out: the options down one side and the records along the foot, so that
//! the autopilot plays in plain sight in the rest. In a narrow window they go one under another.

use adw::prelude::*;
use gtk::Orientation;
use screens::snake::Snake;

use super::options::OptionsCard;
use super::records::RecordsCard;
use crate::snake::builder::Builder;
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, column, row};

/// The start screen's widgets.
pub struct StartPage {
    /// All of it.
    pub root: Scrolling,
    /// Where the field goes.
    pub preview: adw::Bin,
    columns: gtk::Box,
    /// The preview and the records.
    side: gtk::Box,
    options: OptionsCard,
    records: RecordsCard,
    records_width: adw::Clamp,
}

impl StartPage {
    /// The page for the present choices.
    pub fn new(screen: &Snake, builder: &Builder) -> Self {
        let options = OptionsCard::new(screen, builder);
        let records = RecordsCard::new(builder);
        let records_width = widgets::at_most(520, &records.root);
        let preview = adw::Bin::builder().css_classes(["preview"]).build();
        let side = column(10, &[preview.as_ref(), records_width.as_ref()]);
        let columns = row(10, &[options.root.as_ref(), side.as_ref()]);
        columns.add_css_class("garden-start");
        let root = Scrolling::new(&columns);
        let page = Self { root, preview, columns, side, options, records, records_width };
        page.show(screen);
        page
    }

    /// The button that starts a game.
    pub fn play(&self) -> &gtk::Button {
        &self.options.play
    }

    /// Brings the keys and the records into line with the choices.
    pub fn show(&self, screen: &Snake) {
        self.options.show(screen.choices());
        self.records.show(screen);
    }

    /// Rearranges it for a room.
    pub fn adapt(&self, room: Room) {
        let flow = if room.narrow { Orientation::Vertical } else { Orientation::Horizontal };
        self.columns.set_orientation(flow);
        // In a column the records come before the field, which is only decoration.
        self.side.reorder_child_after(&self.preview, room.narrow.then_some(&self.records_width));
        // The header names the game too.
        self.options.wordmark.set_visible(!room.narrow && !room.short);
        let width = if room.large {
            780
        } else if room.narrow {
            600
        } else {
            520
        };
        self.records_width.set_maximum_size(width);
        self.records_width.set_tightening_threshold(width);
    }
}
