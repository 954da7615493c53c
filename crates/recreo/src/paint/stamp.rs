//! A small square picture that is put down many times a frame, at any place, size and angle.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::{cairo, gsk};

use crate::paint::drawing::Drawn;
use crate::paint::picture::{self, Medium};

/// In software rendering, poses that differ by less than these steps are one picture.
const DEGREE_STEP: f64 = 2.0;
const OPACITY_STEPS: f64 = 20.0;

/// The most poses of one stamp that are kept.
const MOST_POSES: usize = 96;

/// Where and how a stamp is put down.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Its centre.
    pub centre: (f64, f64),
    /// Its side, as a multiple of its own.
    pub size: f64,
    /// How far it is turned clockwise.
    pub degrees: f64,
    /// From 0 to 1.
    pub opacity: f64,
}

impl Pose {
    /// Upright and solid, at its own size.
    pub fn at(centre: (f64, f64)) -> Self {
        Self { centre, size: 1.0, degrees: 0.0, opacity: 1.0 }
    }
}

/// A graphics card turns and scales a picture for nothing. Software would resample it at every
/// frame, so there each pose is drawn once and then copied to whole pixels.
pub struct Stamp {
    side: i32,
    medium: Medium,
    image: Option<cairo::ImageSurface>,
    /// The part of the image that is not transparent, from -0.5 to 0.5 on both axes.
    ink: Rect,
    poses: RefCell<HashMap<[i32; 3], Option<gsk::RenderNode>>>,
}

impl Stamp {
    /// A picture of so many logical pixels a side, whose painter draws from -0.5 to 0.5.
    pub fn new(side: i32, medium: Medium, draw: impl FnOnce(&cairo::Context) -> Drawn) -> Self {
        let image = picture::emblem(side, medium.scale, draw);
        let ink = image.as_ref().and_then(ink).unwrap_or(Rect::zero());
        Self { side, medium, image, ink, poses: RefCell::default() }
    }

    /// Adds it to a frame.
    pub fn put(&self, snapshot: &gtk::Snapshot, pose: Pose) {
        if let Some(node) = self.node(pose) {
            snapshot.append_node(node);
        }
    }

    /// The node that shows it in a pose, unless the pose is transparent.
    pub fn node(&self, pose: Pose) -> Option<gsk::RenderNode> {
        if pose.opacity <= 0.0 {
            return None;
        }
        let place =
            |x: f64, y: f64| gsk::Transform::new().translate(&Point::new(x as f32, y as f32));
        let (x, y) = pose.centre;
        if self.medium.is_software {
            let picture = self.picture(pose)?;
            let half = f64::from(self.side) / 2.0;
            let place = place((x - half).round(), (y - half).round());
            return Some(gsk::TransformNode::new(picture, &place).upcast());
        }
        let size = pose.size as f32;
        let half = self.side as f32 / 2.0;
        let place = place(x, y)
            .rotate(pose.degrees as f32)
            .scale(size, size)
            .translate(&Point::new(-half, -half));
        let posed = gsk::TransformNode::new(self.picture(Pose::at(pose.centre))?, &place);
        Some(if pose.opacity < 1.0 {
            gsk::OpacityNode::new(posed, pose.opacity as f32).upcast()
        } else {
            posed.upcast()
        })
    }

    /// The nearest pose that is kept, about the centre of a square of its own side at the origin.
    fn picture(&self, pose: Pose) -> Option<gsk::RenderNode> {
        let side = (pose.size * f64::from(self.side)).round().max(1.0);
        let degrees = (pose.degrees.rem_euclid(360.0) / DEGREE_STEP).round() * DEGREE_STEP;
        let opacity_step = (pose.opacity * OPACITY_STEPS).round();
        let mut poses = self.poses.borrow_mut();
        if poses.len() > MOST_POSES {
            poses.clear();
        }
        poses
            .entry([side as i32, degrees as i32, opacity_step as i32])
            .or_insert_with(|| self.draw(side, degrees, opacity_step / OPACITY_STEPS))
            .clone()
    }

    /// The node covers only the ink, so a lamp that flickers does not damage its whole square.
    fn draw(&self, side: f64, degrees: f64, opacity: f64) -> Option<gsk::RenderNode> {
        let image = self.image.as_ref()?;
        let half = self.side as f32 / 2.0;
        let area = gsk::Transform::new()
            .translate(&Point::new(half, half))
            .rotate(degrees as f32)
            .scale(side as f32, side as f32)
            .transform_bounds(&self.ink)
            .round_extents();
        picture::backing(&area, self.medium, |cr| {
            let pixels = f64::from(image.width());
            cr.translate((half - area.x()).into(), (half - area.y()).into());
            cr.rotate(degrees.to_radians());
            cr.scale(side / pixels, side / pixels);
            cr.set_source_surface(image, -pixels / 2.0, -pixels / 2.0)?;
            cr.source().set_filter(cairo::Filter::Bilinear);
            cr.paint_with_alpha(opacity)
        })
    }
}

/// The box round what is not transparent in a square image, from -0.5 to 0.5 on both axes. It has
/// a pixel to spare on each side, which resampling blurs into.
fn ink(image: &cairo::ImageSurface) -> Option<Rect> {
    let is_inked = |pixel: &[u8]| pixel != [0; 4];
    let mut ink: Option<Rect> = None;
    let scan = |bytes: &[u8]| {
        for (y, row) in bytes.chunks(image.stride() as usize).enumerate() {
            let first = row.chunks_exact(4).position(is_inked);
            let last = row.chunks_exact(4).rposition(is_inked);
            if let Some((first, last)) = first.zip(last) {
                let run = Rect::new(first as f32, y as f32, (last + 1 - first) as f32, 1.0);
                ink = Some(ink.map_or(run, |ink| ink.union(&run)));
            }
        }
    };
    image.with_data(scan).ok()?;
    let pixel = 1.0 / image.width() as f32;
    Some(ink?.inset_r(-1.0, -1.0).scale(pixel, pixel).offset_r(-0.5, -0.5))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::drawing::Paint;

    #[test]
    fn the_ink_is_the_box_round_what_was_drawn_and_a_pixel_more() {
        let corner = picture::emblem(16, 1, |cr| {
            cr.rectangle(-0.25, 0.125, 0.5, 0.25);
            Paint(0x000000, 0.1).fill(cr)
        });
        assert_eq!(corner.as_ref().and_then(ink), Some(Rect::new(-0.3125, 0.0625, 0.625, 0.375)));
        assert_eq!(picture::emblem(16, 1, |_| Ok(())).as_ref().and_then(ink), None);
    }
}
