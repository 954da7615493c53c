//! The pictures of a field that have been drawn for one size, and the frames made of them.

use std::f64::consts::FRAC_PI_2;

use gtk::prelude::*;
use gtk::{cairo, gsk};
use snake::{Cell, Snake};

use super::bodies::Bodies;
use super::layout::Layout;
use super::moment::Moment;
use crate::paint::drawing::Drawn;
use crate::paint::picture;
use crate::paint::stamp::{Pose, Stamp};
use crate::snake::art::{self, Point, between, centre};
use crate::snake::garden;

/// What has been drawn for a field in a layout.
pub struct Pictures {
    layout: Layout,
    garden: Option<gsk::RenderNode>,
    bodies: Bodies,
    /// The bodies as they lie until the next step.
    bodies_now: Option<gsk::RenderNode>,
    pill: Stamp,
    /// For each snake. A full field has too many swallows to draw afresh.
    swallow_outlines: [Stamp; 2],
    swallow_skins: [Stamp; 2],
}

impl Pictures {
    /// Draws a field's garden and its stamps.
    pub fn new(layout: Layout, field: &snake::Field) -> Self {
        let stamp =
            |draw: &dyn Fn(&cairo::Context) -> Drawn| Stamp::new(layout.cell, layout.medium, draw);
        let with_hedge = layout.block((-1, -1), (layout.cells.0 + 2, layout.cells.1 + 2));
        let garden = picture::backing(&with_hedge, layout.medium, |cr| {
            cr.translate((-with_hedge.x()).into(), (-with_hedge.y()).into());
            layout.scale_to_cells(cr);
            garden::draw(cr, layout.cells, &field.obstacles().collect::<Vec<_>>())
        });
        Self {
            layout,
            garden,
            bodies: Bodies::new(layout),
            bodies_now: None,
            pill: stamp(&|cr| art::pill(cr, (0.0, 0.0))),
            swallow_outlines: [0, 1].map(|snake| stamp(&|cr| art::swallow_outline(cr, snake))),
            swallow_skins: [0, 1].map(|snake| stamp(&|cr| art::swallow_skin(cr, snake))),
        }
    }

    /// Whether they were drawn for this layout.
    pub fn are_for(&self, layout: Layout) -> bool {
        self.layout == layout
    }

    /// Drops what a step has changed.
    pub fn forget_step(&mut self) {
        self.bodies_now = None;
    }

    /// Adds a moment of the game to a frame.
    pub fn put(&mut self, snapshot: &gtk::Snapshot, moment: &Moment) {
        if let Some(garden) = &self.garden {
            snapshot.append_node(garden);
        }
        if let Some(pill) = moment.pill() {
            self.pill.put(snapshot, Pose::at(self.layout.place(centre(pill))));
        }
        self.put_swallows(snapshot, moment, &self.swallow_outlines);
        snapshot.append_node(self.bodies_now.get_or_insert_with(|| self.bodies.draw(&moment.game)));
        let snakes = moment.game.snakes();
        for (index, (snake, &old_tail)) in snakes.iter().zip(&moment.tails).enumerate() {
            if snake.body.len() > 2 {
                self.put_tail(snapshot, index, snake, old_tail, moment.progress);
                self.put_head(snapshot, index, snake, moment.progress);
            }
        }
        for snake in snakes.iter().filter(|snake| snake.crash.is_some()) {
            let spot = between(snake.body[0], snake.heading.from(snake.body[0]), 0.9);
            self.put_patch(snapshot, spot, 0.9, |cr| art::burst(cr, spot));
        }
        self.put_swallows(snapshot, moment, &self.swallow_skins);
    }

    /// They are one node however many there are. GTK pairs a frame's nodes with the last one's, and
    /// would repaint all the bodies if these changed their place in the list.
    fn put_swallows(&self, snapshot: &gtk::Snapshot, moment: &Moment, stamps: &[Stamp; 2]) {
        let nodes = moment.swallows().filter_map(|swallow| {
            let size = 2.0 * art::swallow_reach(swallow.swelling);
            stamps[swallow.snake].node(Pose { size, ..Pose::at(self.layout.place(swallow.centre)) })
        });
        snapshot.append_node(gsk::ContainerNode::new(&nodes.collect::<Vec<_>>()));
    }

    fn put_tail(
        &self,
        snapshot: &gtk::Snapshot,
        index: usize,
        snake: &Snake,
        old_tail: Cell,
        progress: f64,
    ) {
        let last = snake.body[snake.body.len() - 1];
        let before_last = snake.body[snake.body.len() - 2];
        let tip = between(old_tail, last, progress);
        let path = [tip, centre(last), between(last, before_last, 0.5)];
        self.put_patch(snapshot, between(old_tail, last, 0.5), 1.1, |cr| {
            art::body(cr, index, &path, Some((tip, 0.0)), &[centre(last)])
        });
    }

    fn put_head(&self, snapshot: &gtk::Snapshot, index: usize, snake: &Snake, progress: f64) {
        let body = &snake.body;
        let nose = between(body[1], body[0], progress);
        let neck = [between(body[2], body[1], 0.5), centre(body[1]), nose];
        let angle = f64::from(snake.heading as u8) * FRAC_PI_2 - FRAC_PI_2;
        self.put_patch(snapshot, between(body[1], body[0], 0.5), 1.35, |cr| {
            art::body(cr, index, &neck, None, &[centre(body[1])])?;
            art::head(cr, index, nose, angle, snake.crash.is_some())
        });
    }

    /// Adds a drawing made afresh, which stays within so many cells of a point.
    fn put_patch(
        &self,
        snapshot: &gtk::Snapshot,
        centre: Point,
        reach: f64,
        draw: impl FnOnce(&cairo::Context) -> Drawn,
    ) {
        let cr = snapshot.append_cairo(&self.layout.around(centre, reach));
        self.layout.scale_to_cells(&cr);
        draw(&cr).ok();
    }
}
