//! Colours and shapes, for drawing with cairo.

use std::f64::consts::TAU;

use gtk::{cairo, gdk};

/// The result of drawing. It fails only for want of memory, and the picture is then left out.
pub type Drawn = Result<(), cairo::Error>;

/// A colour as `0xRRGGBB`, and its opacity.
#[derive(Clone, Copy, PartialEq)]
pub struct Paint(pub u32, pub f64);

impl Paint {
    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xFF) / 255.0)
    }

    /// Makes it the source.
    pub fn apply(self, cr: &cairo::Context) {
        let [red, green, blue] = self.channels();
        cr.set_source_rgba(red, green, blue, self.1);
    }

    /// Fills the current path.
    pub fn fill(self, cr: &cairo::Context) -> Drawn {
        self.apply(cr);
        cr.fill()
    }

    /// Strokes the current path.
    pub fn stroke(self, cr: &cairo::Context, width: f64) -> Drawn {
        self.apply(cr);
        cr.set_line_width(width);
        cr.stroke()
    }

    /// The same colour for GTK.
    pub fn rgba(self) -> gdk::RGBA {
        let [red, green, blue] = self.channels().map(|channel| channel as f32);
        gdk::RGBA::new(red, green, blue, self.1 as f32)
    }
}

/// Makes a gradient through these stops the source.
pub fn shade(cr: &cairo::Context, gradient: &cairo::Gradient, stops: &[(f64, Paint)]) -> Drawn {
    for &(offset, paint) in stops {
        let [red, green, blue] = paint.channels();
        gradient.add_color_stop_rgba(offset, red, green, blue, paint.1);
    }
    cr.set_source(gradient)
}

/// A fixed number from 0 to 1 for each seed, so that a texture is the same at every size.
pub fn noise(seed: u32) -> f64 {
    let mixed = (seed ^ 0x9E37).wrapping_mul(0x85EB_CA6B);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 8) / f64::from(1 << 24)
}

/// Adds a circle to the path.
pub fn circle(cr: &cairo::Context, x: f64, y: f64, radius: f64) {
    cr.new_sub_path();
    cr.arc(x, y, radius, 0.0, TAU);
}

/// Adds a square with rounded corners to the path, from `near` to `far` on both axes.
pub fn rounded_square(cr: &cairo::Context, near: f64, far: f64, radius: f64) {
    rounded_box(cr, (near, near), (far, far), radius);
}

/// Adds a rectangle with rounded corners to the path, from one corner to the opposite one.
pub fn rounded_box(cr: &cairo::Context, near: (f64, f64), far: (f64, f64), radius: f64) {
    let (left, top) = (near.0 + radius, near.1 + radius);
    let (right, bottom) = (far.0 - radius, far.1 - radius);
    cr.new_sub_path();
    for (quarter, (x, y)) in
        [(right, bottom), (left, bottom), (left, top), (right, top)].into_iter().enumerate()
    {
        let start = quarter as f64 * TAU / 4.0;
        cr.arc(x, y, radius, start, start + TAU / 4.0);
    }
    cr.close_path();
}

/// Adds a line through these points to the path.
pub fn polyline(cr: &cairo::Context, points: impl IntoIterator<Item = (f64, f64)>) {
    cr.new_sub_path();
    for (x, y) in points {
        cr.line_to(x, y);
    }
}

/// Runs a drawing with the context's state saved around it.
pub fn isolated(cr: &cairo::Context, draw: impl FnOnce() -> Drawn) -> Drawn {
    cr.save()?;
    draw()?;
    cr.restore()
}
