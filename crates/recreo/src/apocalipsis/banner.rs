//! The head of a panel: two lines, over the picture of their district if they have one.

use apocalipsis::campaign::District;
use gtk::cairo::{self, LinearGradient};
use gtk::prelude::*;

use super::sprites;
use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, Paint, rounded_box, shade};
use crate::paint::sprite::Framing;
use crate::widgets::{self, column, line};

const NIGHT: u32 = 0x080A1E;

/// A name under a line that says what kind of thing it names.
pub fn build(kind: &gtk::Label, name: &str, district: Option<District>) -> gtk::Widget {
    let name = widgets::short_paragraph(name, &["title-2"], 2);
    let words = column(0, &[kind.as_ref(), name.as_ref()]);
    words.set_hexpand(true);
    let Some(district) = district else {
        words.set_valign(gtk::Align::Center);
        return words.upcast();
    };
    let picture = Artwork::new(1, 1, move |cr, width, height| draw(cr, width, height, district));
    let banner = gtk::Overlay::builder().child(&picture).css_classes(["banner"]).build();
    banner.set_hexpand(true);
    words.set_valign(gtk::Align::End);
    banner.add_overlay(&words);
    banner.set_measure_overlay(&words, true);
    banner.upcast()
}

/// The line above the name.
pub fn kind(text: &str) -> gtk::Label {
    line(text, &["caption", "kind"])
}

/// The picture darkens towards its foot, where the words stand.
fn draw(cr: &cairo::Context, width: f64, height: f64, district: District) -> Drawn {
    rounded_box(cr, (0.0, 0.0), (width, height), 8.0);
    cr.clip();
    sprites::view(district).fill(cr, width, height, Framing::on(0.5, 0.55, 1.0))?;
    let dusk = [(0.0, Paint(NIGHT, 0.0)), (0.36, Paint(NIGHT, 0.8)), (1.0, Paint(NIGHT, 0.92))];
    shade(cr, &LinearGradient::new(0.0, height - (height / 2.0).max(64.0), 0.0, height), &dusk)?;
    cr.paint()
}
