//! An SVG drawing that is built into the program.

use gtk::cairo;
use gtk::prelude::*;
use resvg::{tiny_skia, usvg};

use super::artwork::Artwork;
use super::drawing::{Drawn, isolated};

/// A drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(&'static str);

/// Which part of a drawing is shown.
#[derive(Clone, Copy)]
pub struct Framing {
    /// The point to keep as near the middle as the edges allow, in shares of the drawing.
    pub centre: (f32, f32),
    /// How much larger it is than just fills the area.
    pub zoom: f32,
}

impl Framing {
    /// As much of it as fits.
    pub const WHOLE: Self = Self::on(0.5, 0.5, 1.0);

    /// Round a point, so many times closer.
    pub const fn on(x: f32, y: f32, zoom: f32) -> Self {
        Self { centre: (x, y), zoom }
    }

    fn transform(self, drawing: usvg::Size, width: f32, height: f32) -> tiny_skia::Transform {
        let scale = self.zoom * (width / drawing.width()).max(height / drawing.height());
        let shift = |share: f32, drawn: f32, shown: f32| {
            (shown / 2.0 - share * drawn * scale).max(shown - drawn * scale).min(0.0)
        };
        tiny_skia::Transform::from_scale(scale, scale).post_translate(
            shift(self.centre.0, drawing.width(), width),
            shift(self.centre.1, drawing.height(), height),
        )
    }
}

impl Sprite {
    /// That of an SVG text.
    pub const fn new(svg: &'static str) -> Self {
        Self(svg)
    }

    /// Draws it as a square centred on a point.
    pub fn draw(self, cr: &cairo::Context, (x, y): (f64, f64), size: f64) -> Drawn {
        isolated(cr, || {
            cr.translate(x - size / 2.0, y - size / 2.0);
            self.fill(cr, size, size, Framing::WHOLE)
        })
    }

    /// Fills an area at the origin with a part of it, at the resolution that the context has there.
    pub fn fill(self, cr: &cairo::Context, width: f64, height: f64, framing: Framing) -> Drawn {
        let (across, down) = cr.user_to_device_distance(1.0, 0.0)?;
        let [columns, rows] =
            [width, height].map(|side| (side * across.hypot(down)).round().max(1.0));
        let rgba =
            self.render(columns as u32, rows as u32, framing).ok_or(cairo::Error::NoMemory)?;
        let native = rgba
            .chunks_exact(4)
            .flat_map(|p| u32::from_be_bytes([p[3], p[0], p[1], p[2]]).to_ne_bytes());
        let image = cairo::ImageSurface::create_for_data(
            native.collect::<Vec<_>>(),
            cairo::Format::ARgb32,
            columns as i32,
            rows as i32,
            4 * columns as i32,
        )?;
        isolated(cr, || {
            cr.scale(width / columns, height / rows);
            cr.set_source_surface(&image, 0.0, 0.0)?;
            cr.paint()
        })
    }

    /// A square widget that shows it, at the size that the style sheet gives to a class.
    pub fn widget(self, class: &str) -> Artwork {
        let widget = Artwork::emblem(1, move |cr| self.draw(cr, (0.0, 0.0), 1.0));
        widget.add_css_class(class);
        widget
    }

    fn render(self, columns: u32, rows: u32, framing: Framing) -> Option<Vec<u8>> {
        let tree = usvg::Tree::from_str(self.0, &usvg::Options::default()).ok()?;
        let mut pixmap = tiny_skia::Pixmap::new(columns, rows)?;
        let transform = framing.transform(tree.size(), columns as f32, rows as f32);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        Some(pixmap.take())
    }
}
