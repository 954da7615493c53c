//! The centred panel that forms, messages and lists stand in.

use gtk::prelude::*;

use super::page::Built;
use crate::widgets::adaptive::Room;
use crate::widgets::{self, centred, column, paragraph};

/// A heading, a body and buttons.
pub struct Panel<'a> {
    /// Its heading.
    pub title: &'a str,
    /// Its width at the usual size, where the window has that much.
    pub width: i32,
    /// What it holds. It should scroll, since a low window squeezes it and not the buttons.
    pub body: &'a gtk::Widget,
    /// What stands at its foot.
    pub buttons: &'a gtk::Widget,
}

impl Panel<'_> {
    /// A page that holds it alone.
    pub fn build(self, focus: &impl IsA<gtk::Widget>) -> Built {
        let title = centred(paragraph(self.title, &["title-1"]));
        let panel = column(10, &[title.as_ref(), self.body, self.buttons]);
        panel.add_css_class("panel");
        panel.add_css_class("alone");
        panel.set_valign(gtk::Align::Center);
        let clamp = widgets::at_most(self.width, &panel);
        let page = Built::still(&clamp, focus);
        let width = self.width;
        Built { adapt: Box::new(move |room| widen(&clamp, width, room)), ..page }
    }
}

/// Gives a clamp its usual width, or more in step with a large room's type.
pub fn widen(clamp: &adw::Clamp, usual_width: i32, room: Room) {
    let width = if room.large { usual_width * 3 / 2 } else { usual_width };
    clamp.set_maximum_size(width);
    clamp.set_tightening_threshold(width);
}
