//! A page that is a square picture and its panel.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::page::Built;
use crate::widgets::adaptive::Room;
use crate::widgets::stage::{Arrangement, Stage};

/// Builds it, and calls `arrange` now and whenever the panel moves or the room changes.
pub fn build(
    square: &impl IsA<gtk::Widget>,
    panel: &gtk::Box,
    focus: &impl IsA<gtk::Widget>,
    arrange: impl Fn(Arrangement, Room) + 'static,
) -> Built {
    panel.add_css_class("panel");
    panel.add_css_class("city");
    let stage = Stage::new(square, panel);
    let latest = Cell::new((Arrangement::default(), Room::default()));
    let change = Rc::new(move |arrangement: Option<Arrangement>, room: Option<Room>| {
        let (last_arrangement, last_room) = latest.get();
        latest.set((arrangement.unwrap_or(last_arrangement), room.unwrap_or(last_room)));
        arrange(latest.get().0, latest.get().1);
    });
    let moved = Rc::clone(&change);
    stage.connect_arrangement(move |arrangement| moved(Some(arrangement), None));
    Built { adapt: Box::new(move |room| change(None, Some(room))), ..Built::still(&stage, focus) }
}
