//! The campaign's list of districts.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{Action, Stop};

use super::builder::Builder;
use super::page::Built;
use super::panel::Panel;
use super::{grid, sprites};
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label};

/// A name of at most so many letters fits any column, and is quicker to measure if it cannot wrap.
const LONGEST_UNWRAPPED: usize = 14;

/// The districts in a grid, with the focus on the furthest that is open.
pub fn build(stops: &[Stop], builder: &Builder) -> Built {
    let buttons: Vec<_> = stops.iter().map(|stop| button(stop, builder)).collect();
    let districts = grid::of(6, &buttons);
    let back = builder.back_button();
    let furthest = buttons.iter().rfind(|button| button.is_sensitive()).unwrap_or(&back);
    furthest.add_css_class("front");
    let panel = Panel {
        title: &builder.say(&text!("mode-campaign")),
        width: 780,
        body: Scrolling::new(&districts).as_ref(),
        buttons: back.as_ref(),
    }
    .build(furthest);
    let count = stops.len();
    let adapt = move |room: Room| {
        (panel.adapt)(room);
        grid::deal(&districts, &grid::rows_of(if room.narrow { 3 } else { 5 }, count));
    };
    Built { adapt: Box::new(adapt), ..panel }
}

fn button(stop: &Stop, builder: &Builder) -> gtk::Button {
    let name = format!("{}. {}", stop.number, stop.district);
    let button = builder.button(&Text::verbatim(name.as_str()), Action::Visit(stop.number));
    let mark: gtk::Widget = if stop.open {
        sprites::stars(stop.stars, &builder.say(&text!("stars", stars = stop.stars))).upcast()
    } else {
        explain(&button, builder.say(&text!("stop-closed")));
        sprites::LOCK.widget("lock").upcast()
    };
    let caption = centred(label(&name, &["caption-heading"]));
    caption.set_wrap(name.chars().count() > LONGEST_UNWRAPPED);
    let content = column(3, &[caption.as_ref(), &mark]);
    content.set_valign(gtk::Align::Center);
    button.set_child(Some(&content));
    widgets::name_for_screen_reader(&button, &name);
    button.set_sensitive(stop.open);
    button.set_css_classes(&["stop"]);
    button
}

/// Gives a button a tooltip. GTK's own way asks the display where the pointer is, for each button.
fn explain(button: &gtk::Button, explanation: String) {
    button.update_property(&[gtk::accessible::Property::Description(&explanation)]);
    button.set_has_tooltip(true);
    button.connect_query_tooltip(move |_, _, _, _, tooltip| {
        tooltip.set_text(Some(&explanation));
        true
    });
}
