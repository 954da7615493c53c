//! The map of Caracas with a pin on each district, and the chosen one's cities in a panel.

use apocalipsis::campaign::{District, Place};
use gtk::gdk;
use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, MapPage, Stop, chapter_title, district_name};

use crate::apocalipsis::builder::{Builder, enter_at_once};
use crate::apocalipsis::buttons::Buttons;
use crate::apocalipsis::page::Built;
use crate::apocalipsis::{banner, grid, sprites, staged};
use crate::paint::artwork::Artwork;
use crate::paint::drawing::rounded_square;
use crate::widgets::stage::Arrangement;
use crate::widgets::{self, centred, column, label, layout, row};

/// The map and the panel, with the focus on the city to play next.
pub fn build(page: &MapPage, builder: &Builder) -> Built {
    let pins = District::ALL.map(|district| Pin::new(district, page, builder));
    let stops: Vec<_> = page.stops().map(|stop| stop_button(stop, builder)).collect();
    let (main_road, side_streets) = stops.split_at(page.main_road.len());
    let roads = [main_road, side_streets].map(|stops| grid::of(5, stops));
    let aside = label(&builder.say(&text!("map-side-streets")), &["caption", "dim"]);
    let more = column(6, &[aside.as_ref(), roads[1].as_ref()]);
    more.set_vexpand(true);
    let summary = banner::kind(&builder.say(&page.summary));
    let name = builder.say(&district_name(page.district));
    let banner = banner::build(&summary, &name, Some(page.district));
    let buttons = Buttons::new(&page.buttons, builder);
    let panel = column(8, &[&banner, roads[0].as_ref(), more.as_ref(), buttons.root.as_ref()]);
    let suggested = page.stops().position(|stop| Some(stop.place) == page.suggested);
    let focus =
        suggested.map_or(&pins[page.district as usize].button, |place| &stops[place]).clone();
    focus.add_css_class("front");
    let map = map(&pins, builder);
    staged::build(&map, &panel, &focus, move |arrangement, room| {
        let is_under = arrangement == Arrangement::Under;
        for road in &roads {
            grid::deal_in_columns(road, if is_under { 3 } else { 2 });
        }
        // A panel under the map scrolls, and it is the side streets that can wait out of sight.
        let above = if is_under { &buttons.root } else { &roads[0] };
        if let Some(panel) = more.parent() {
            more.insert_after(&panel, Some(above));
        }
        for pin in &pins {
            pin.name.set_visible(!room.narrow && arrangement != Arrangement::Low);
        }
        buttons.arrange(arrangement, room);
    })
}

fn map(pins: &[Pin], builder: &Builder) -> gtk::Overlay {
    let caracas = Artwork::new(1, 1, |cr, side, _| {
        rounded_square(cr, side / 48.0, side - side / 48.0, 14.0);
        cr.clip();
        sprites::CARACAS.draw(cr, (side / 2.0, side / 2.0), side)
    });
    let map =
        gtk::Overlay::builder().child(&caracas).accessible_role(gtk::AccessibleRole::Group).build();
    widgets::name_for_screen_reader(&map, &builder.say(&text!("map-name")));
    for pin in pins {
        map.add_overlay(&pin.button);
    }
    map.connect_get_child_position(|map, pin| {
        let place = layout::children(map).skip(1).position(|own| own == *pin)?;
        let (x, y) = foot_of_landmark(District::ALL[place]);
        let width = layout::widths(pin).natural;
        let height = layout::heights(pin, width).natural;
        let side = f64::from(map.width());
        let left = ((x * side) as i32 - width / 2).min(map.width() - width).max(0);
        Some(gdk::Rectangle::new(
            left,
            ((y * side) as i32).min(map.height() - height),
            width,
            height,
        ))
    });
    map
}

/// Where a district's pin hangs, in shares of the map.
fn foot_of_landmark(district: District) -> (f64, f64) {
    match district {
        District::Centre => (0.16, 0.655),
        District::Altamira => (0.62, 0.54),
        District::Market => (0.39, 0.725),
        District::Metro => (0.62, 0.875),
        District::Petare => (0.85, 0.68),
        District::CableCar => (0.25, 0.39),
        District::Avila => (0.57, 0.2),
    }
}

/// The button that chooses a district.
struct Pin {
    button: gtk::Button,
    /// A small map has room only for the chapter's number.
    name: gtk::Label,
}

impl Pin {
    fn new(district: District, page: &MapPage, builder: &Builder) -> Self {
        let button = builder.button(&district_name(district), Action::Map(district));
        let name = label(&builder.say(&district_name(district)), &[]);
        let chapter = label(&district.chapter().to_string(), &["numeric"]);
        let content = row(6, &[chapter.as_ref(), name.as_ref()]);
        content.set_halign(gtk::Align::Center);
        button.set_child(Some(&content));
        button.set_css_classes(&["pin"]);
        widgets::set_class(&button, "lead", district == page.district);
        widgets::name_for_screen_reader(&button, &builder.say(&chapter_title(district)));
        if !page.reached.contains(&district) {
            content.append(&sprites::LOCK.widget("lock"));
            button.add_css_class("locked");
        }
        Self { button, name }
    }
}

fn stop_button(stop: &Stop, builder: &Builder) -> gtk::Button {
    let name = match stop.place {
        Place::Main(number) => format!("{number}. {}", builder.say(&stop.name)),
        Place::Side(_) => builder.say(&stop.name),
    };
    let button = builder.button(&stop.name, Action::Visit(stop.place));
    let mark: gtk::Widget = if stop.open {
        sprites::stars(stop.stars, &builder.say(&text!("stars", stars = stop.stars))).upcast()
    } else {
        widgets::explain(&button, builder.say(&text!("stop-closed")));
        sprites::LOCK.widget("lock").upcast()
    };
    let caption = centred(label(&name, &["caption-heading"]));
    caption.set_wrap(true);
    caption.set_max_width_chars(1);
    let content = column(1, &[caption.as_ref(), &mark]);
    content.set_valign(gtk::Align::Center);
    button.set_child(Some(&content));
    widgets::name_for_screen_reader(&button, &name);
    button.set_sensitive(stop.open);
    button.set_css_classes(&["stop"]);
    button.add_controller(enter_at_once());
    button
}
