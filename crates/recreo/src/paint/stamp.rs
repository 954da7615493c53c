//! A small square picture that is put down many times a frame, at any place, size and angle.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::{cairo, gsk};

use crate::paint::artwork::{self, Drawn, Medium};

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
    poses: RefCell<HashMap<[i32; 3], Option<gsk::RenderNode>>>,
}

impl Stamp {
    /// A picture of so many logical pixels a side, whose painter draws from -0.5 to 0.5.
    pub fn new(side: i32, medium: Medium, draw: impl FnOnce(&cairo::Context) -> Drawn) -> Self {
        let image = artwork::emblem(side, medium.scale, draw);
        Self { side, medium, image, poses: RefCell::default() }
    }

    /// Adds it to a frame.
    pub fn put(&self, snapshot: &gtk::Snapshot, pose: Pose) {
        self.node(pose).inspect(|node| snapshot.append_node(node));
    }

    /// It in a pose, unless that cannot be seen.
    pub fn node(&self, pose: Pose) -> Option<gsk::RenderNode> {
        if pose.opacity <= 0.0 {
            return None;
        }
        let place =
            |x: f64, y: f64| gsk::Transform::new().translate(&Point::new(x as f32, y as f32));
        let (x, y) = pose.centre;
        if self.medium.is_software {
            let (picture, half) = (self.picture(pose)?, f64::from(self.side) / 2.0);
            let place = place((x - half).round(), (y - half).round());
            return Some(gsk::TransformNode::new(picture, &place).upcast());
        }
        let (size, half) = (pose.size as f32, self.side as f32 / 2.0);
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
        let (image, own, mut poses) =
            (self.image.as_ref()?, f64::from(self.side), self.poses.borrow_mut());
        let steps = [
            pose.size * own,
            pose.degrees.rem_euclid(360.0) / DEGREE_STEP,
            pose.opacity * OPACITY_STEPS,
        ]
        .map(f64::round);
        if poses.len() > MOST_POSES {
            poses.clear();
        }
        let draw = || {
            let (side, angle) = (steps[0].max(1.0), (steps[1] * DEGREE_STEP).to_radians());
            let margin =
                ((side * (angle.sin().abs() + angle.cos().abs()) - own) / 2.0 - 1e-6).ceil();
            let area =
                Rect::new(0.0, 0.0, own as f32, own as f32).inset_r(-margin as f32, -margin as f32);
            artwork::backing(&area, self.medium, |cr| {
                let pixels = f64::from(image.width());
                cr.translate(margin + own / 2.0, margin + own / 2.0);
                cr.rotate(angle);
                cr.scale(side / pixels, side / pixels);
                cr.set_source_surface(image, -pixels / 2.0, -pixels / 2.0)?;
                cr.source().set_filter(cairo::Filter::Bilinear);
                cr.paint_with_alpha(steps[2] / OPACITY_STEPS)
            })
        };
        poses.entry(steps.map(|step| step as i32)).or_insert_with(draw).clone()
    }
}
