//! A card as pixels, which stand in for it while it moves. Software would otherwise shade it, round
//! its corners and make its letters anew at every size that it passes through.

use gtk::prelude::*;
use gtk::{cairo, graphene, gsk};

use crate::paint::picture;

/// The size of the smaller picture, as a share of the card's. The cards behind are near this size.
const SMALL: f32 = 0.6;

/// The size below which the smaller picture is the sharper one to scale.
const SMALL_BELOW: f32 = 0.7;

/// A card's pictures, each drawn when it is first needed.
pub struct Likeness {
    face: gsk::RenderNode,
    /// The monitor's scale.
    scale: i32,
    full: Option<cairo::ImageSurface>,
    small: Option<cairo::ImageSurface>,
}

impl Likeness {
    /// The likeness of what a card has drawn.
    pub fn new(face: gsk::RenderNode, scale: i32) -> Self {
        Self { face, scale, full: None, small: None }
    }

    /// Whether it is still true. A widget hands out the same node until its look changes.
    pub fn is_of(&self, face: &gsk::RenderNode) -> bool {
        self.face.as_ptr() == face.as_ptr()
    }

    /// Adds it to a frame, stretched over the whole pixels nearest to an area.
    pub fn put(&mut self, snapshot: &gtk::Snapshot, area: &graphene::Rect) -> Option<()> {
        let picture = self.picture_for(area.width())?;
        let [x, y, width, height] =
            [area.x(), area.y(), area.width(), area.height()].map(f32::round);
        let cr = snapshot.append_cairo(&graphene::Rect::new(x, y, width, height));
        cr.translate(x.into(), y.into());
        cr.scale(
            f64::from(width) / f64::from(picture.width()),
            f64::from(height) / f64::from(picture.height()),
        );
        cr.set_source_surface(picture, 0.0, 0.0).ok()?;
        cr.source().set_filter(cairo::Filter::Bilinear);
        cr.paint().ok()
    }

    fn picture_for(&mut self, width: f32) -> Option<&cairo::ImageSurface> {
        let is_small = width < SMALL_BELOW * self.face.bounds().width();
        let picture = if is_small { &mut self.small } else { &mut self.full };
        if picture.is_none() {
            *picture = draw(&self.face, if is_small { SMALL } else { 1.0 }, self.scale);
        }
        picture.as_ref()
    }
}

fn draw(face: &gsk::RenderNode, share: f32, scale: i32) -> Option<cairo::ImageSurface> {
    let bounds = face.bounds();
    let width = (bounds.width() * share).round();
    let height = (bounds.height() * share).round();
    picture::image(width as i32, height as i32, scale, |cr| {
        cr.scale((width / bounds.width()).into(), (height / bounds.height()).into());
        cr.translate((-bounds.x()).into(), (-bounds.y()).into());
        face.draw(cr);
        Ok(())
    })
}
