//! The heads and necks, made of stamps. Drawing them afresh would cost more than all else in a frame.

use std::collections::HashMap;

use gtk::gsk;
use snake::{Cell, Snake};

use super::bodies::Segment;
use super::layout::Layout;
use crate::paint::stamp::{Pose, Stamp};
use crate::snake::art::{self, between, centre, towards};

/// A head hides the square end of a body that stops within so many cells of its centre.
const HIDDEN: f64 = 0.3;

/// The stamps of one layout, each drawn when it is first needed.
pub struct Heads {
    layout: Layout,
    /// By seat, and by whether it has crashed.
    faces: HashMap<(usize, bool), Stamp>,
    segments: HashMap<Segment, Stamp>,
}

impl Heads {
    /// With none drawn yet.
    pub fn new(layout: Layout) -> Self {
        Self { layout, faces: HashMap::new(), segments: HashMap::new() }
    }

    /// The body between the plots and a head that has slid so far. It grows by half a cell at a time.
    pub fn neck(&mut self, seat: usize, snake: &Snake, progress: f64) -> Vec<gsk::RenderNode> {
        let [head, neck, behind] = [0, 1, 2].map(|place| snake.body[place]);
        let ahead = if progress < HIDDEN { neck } else { head };
        let mut pieces = vec![self.segment(neck, Segment::new(seat, neck, ahead, behind))];
        if progress > 1.0 - HIDDEN {
            pieces.push(self.segment(head, Segment::new(seat, head, head, neck)));
        }
        pieces.into_iter().flatten().collect()
    }

    /// A head that has slid so far.
    pub fn head(&mut self, seat: usize, snake: &Snake, progress: f64) -> Option<gsk::RenderNode> {
        let layout = self.layout;
        let is_dazed = snake.crash.is_some();
        let face = self.faces.entry((seat, is_dazed)).or_insert_with(|| {
            Stamp::new(2 * layout.cell, layout.medium, |cr| {
                cr.scale(0.5, 0.5);
                art::head(cr, seat, (0.0, 0.0), 0.0, is_dazed)
            })
        });
        let nose = between(towards(snake.body[0], snake.body[1]), snake.body[0], progress);
        let degrees = 90.0 * (f64::from(snake.heading as u8) - 1.0);
        face.node(Pose { degrees, ..Pose::at(layout.place(nose)) })
    }

    fn segment(&mut self, cell: Cell, segment: Segment) -> Option<gsk::RenderNode> {
        let layout = self.layout;
        let draw = || Stamp::new(layout.cell, layout.medium, |cr| segment.draw(cr));
        self.segments.entry(segment).or_insert_with(draw).node(Pose::at(layout.place(centre(cell))))
    }
}
