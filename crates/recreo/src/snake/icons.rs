//! Small pictures for the frame and the menus. The style sheet gives each its size.

use gtk::prelude::*;
use snake::play::Flavour;

use super::{art, things};
use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Paint, circle};
use crate::widgets;

/// A short snake in a seat's skin.
pub fn snake(seat: usize) -> Artwork {
    let icon = Artwork::new(1, 1, move |cr, width, height| {
        let cell = (width / 3.2).min(height);
        cr.translate(width / 2.0, height / 2.0);
        cr.scale(cell, cell);
        let path = [(-1.2, 0.0), (0.8, 0.0)];
        art::body(cr, seat, &path, Some((path[0], 0.0)), &[(-1.0, 0.0), (-0.2, 0.0)])?;
        art::head(cr, seat, path[1], 0.0, false)
    });
    icon.add_css_class("small-snake");
    icon
}

/// A plain pill.
pub fn pill() -> Artwork {
    let icon = Artwork::emblem(1, |cr| things::pill(cr, (0.0, 0.0), Flavour::Plain));
    icon.add_css_class("small-pill");
    icon
}

/// Three stars, of which so many are lit.
pub fn stars(lit: u32, name: &str) -> gtk::Box {
    three(lit, name, "three-stars", |cr, centre| things::star(cr, centre, 0.46))
}

/// Three dots, of which so many are lit.
pub fn dots(lit: u32, name: &str) -> gtk::Box {
    three(lit, name, "three-dots", |cr, (x, y)| circle(cr, x, y, 0.36))
}

fn three(
    lit: u32,
    name: &str,
    class: &str,
    shape: fn(&gtk::cairo::Context, art::Point),
) -> gtk::Box {
    let picture = Artwork::new(1, 1, move |cr, _, height| {
        cr.scale(height, height);
        (0..3).try_for_each(|place| {
            shape(cr, (0.5 + f64::from(place), 0.53));
            let is_lit = place < lit;
            Paint(0xFFC21A, f64::from(is_lit)).apply(cr);
            cr.fill_preserve()?;
            Paint(if is_lit { 0x9A6400 } else { 0x8FA096 }, 1.0).stroke(cr, 0.07)
        })
    });
    picture.add_css_class(class);
    let named = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build();
    named.append(&picture);
    widgets::name_for_screen_reader(&named, name);
    named
}
