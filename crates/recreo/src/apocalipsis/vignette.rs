//! A picture made of part of a district's view, with figures in front of it.

use apocalipsis::campaign::District;
use gtk::cairo;
use gtk::prelude::*;

use super::sprites::{self, Sprite};
use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, isolated};
use crate::paint::sprite::Framing;

/// Someone or something in a picture.
#[derive(Clone, Copy)]
pub struct Figure {
    sprite: Sprite,
    centre: (f64, f64),
    size: f64,
    degrees: f64,
    opacity: f64,
}

/// An upright figure. Its centre is in shares of the picture, and its size a share of the height.
pub const fn put(sprite: Sprite, x: f64, y: f64, size: f64) -> Figure {
    Figure { sprite, centre: (x, y), size, degrees: 0.0, opacity: 1.0 }
}

impl Figure {
    /// The same, turned clockwise.
    pub const fn turned(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    /// The same, half seen.
    pub const fn faint(self) -> Self {
        Self { opacity: 0.35, ..self }
    }
}

/// A picture.
pub struct Vignette {
    district: District,
    framing: Framing,
    /// From back to front.
    figures: Vec<Figure>,
}

impl Vignette {
    /// Part of a district, with these figures from back to front.
    pub fn new(district: District, framing: Framing, figures: &[Figure]) -> Self {
        Self { district, framing, figures: figures.to_vec() }
    }

    /// A widget that shows it, at the size that the style sheet gives to a class or larger.
    pub fn widget(self, class: &str) -> Artwork {
        let widget = Artwork::new(1, 1, move |cr, width, height| self.draw(cr, width, height));
        widget.add_css_class(class);
        widget
    }

    /// Draws it at the origin.
    pub fn draw(&self, cr: &cairo::Context, width: f64, height: f64) -> Drawn {
        sprites::view(self.district).fill(cr, width, height, self.framing)?;
        self.figures.iter().try_for_each(|figure| {
            let size = figure.size * height;
            isolated(cr, || {
                cr.translate(figure.centre.0 * width, figure.centre.1 * height);
                cr.rotate(figure.degrees.to_radians());
                cr.rectangle(-size / 2.0, -size / 2.0, size, size);
                cr.clip();
                cr.push_group();
                figure.sprite.draw(cr, (0.0, 0.0), size)?;
                cr.pop_group_to_source()?;
                cr.paint_with_alpha(figure.opacity)
            })
        })
    }
}
