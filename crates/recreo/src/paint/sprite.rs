//! A square SVG drawing that is built into the program.

use gtk::cairo;
use gtk::prelude::*;
use resvg::{tiny_skia, usvg};

use super::artwork::Artwork;
use super::drawing::{Drawn, isolated};

/// A square drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(&'static str);

impl Sprite {
    /// That of an SVG text.
    pub const fn new(svg: &'static str) -> Self {
        Self(svg)
    }

    /// Draws it centred on a point, at the resolution that the context has there.
    pub fn draw(self, cr: &cairo::Context, (x, y): (f64, f64), size: f64) -> Drawn {
        let pixels = cr.user_to_device_distance(size, 0.0)?.0.abs().round().max(1.0);
        let rgba = self.render(pixels as u32).ok_or(cairo::Error::NoMemory)?;
        let side = pixels as i32;
        let native = rgba
            .chunks_exact(4)
            .flat_map(|p| u32::from_be_bytes([p[3], p[0], p[1], p[2]]).to_ne_bytes());
        let image = cairo::ImageSurface::create_for_data(
            native.collect::<Vec<_>>(),
            cairo::Format::ARgb32,
            side,
            side,
            4 * side,
        )?;
        isolated(cr, || {
            cr.translate(x - size / 2.0, y - size / 2.0);
            cr.scale(size / pixels, size / pixels);
            cr.set_source_surface(&image, 0.0, 0.0)?;
            cr.paint()
        })
    }

    /// A widget that shows it, at the size that the style sheet gives to a class.
    pub fn widget(self, class: &str) -> Artwork {
        let widget = Artwork::emblem(1, move |cr| self.draw(cr, (0.0, 0.0), 1.0));
        widget.add_css_class(class);
        widget
    }

    fn render(self, pixels: u32) -> Option<Vec<u8>> {
        let tree = usvg::Tree::from_str(self.0, &usvg::Options::default()).ok()?;
        let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels)?;
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(pixmap.take())
    }
}
