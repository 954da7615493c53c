//! The pictures of a field that have been drawn for one size, and the frames made of them.

use gtk::prelude::*;
use gtk::{cairo, gsk};
use snake::Snake;
use snake::play::Play;

use super::bodies::Bodies;
use super::heads::Heads;
use super::layout::Layout;
use super::moment::Moment;
use super::scenery::{Scenery, put_group};
use crate::paint::drawing::Drawn;
use crate::paint::stamp::{Pose, Stamp};
use crate::snake::art::{self, between, centre, towards};
use crate::snake::palette::Palette;

/// What has been drawn for a field in a layout.
pub struct Pictures {
    layout: Layout,
    palette: Palette,
    scenery: Scenery,
    bodies: Bodies,
    heads: Heads,
    /// The bodies as they lie until the next step.
    bodies_now: Option<gsk::RenderNode>,
    /// For each snake. A full field has too many swallows to draw afresh.
    swallow_outlines: Vec<Stamp>,
    swallow_skins: Vec<Stamp>,
}

impl Pictures {
    /// Draws the ground of some play, and its stamps.
    pub fn new(layout: Layout, play: &Play, palette: Palette) -> Self {
        let for_each_snake = |draw: fn(&cairo::Context, usize) -> Drawn| {
            let stamp = |snake| Stamp::new(layout.cell, layout.medium, |cr| draw(cr, snake));
            (0..play.snakes().len()).map(stamp).collect()
        };
        Self {
            layout,
            palette,
            scenery: Scenery::new(layout, play, palette),
            bodies: Bodies::new(layout),
            heads: Heads::new(layout),
            bodies_now: None,
            swallow_outlines: for_each_snake(art::swallow_outline),
            swallow_skins: for_each_snake(art::swallow_skin),
        }
    }

    /// Whether they were drawn for this layout, in these colours.
    pub fn are_for(&self, layout: Layout, palette: Palette) -> bool {
        (self.layout, self.palette) == (layout, palette)
    }

    /// Drops what a step has changed.
    pub fn forget_step(&mut self) {
        self.bodies_now = None;
    }

    /// Adds a moment of the game to a frame.
    pub fn put(&mut self, snapshot: &gtk::Snapshot, moment: &Moment) {
        self.scenery.put_under(snapshot, moment);
        put_group(snapshot, self.swallows(moment, &self.swallow_outlines));
        snapshot
            .append_node(self.bodies_now.get_or_insert_with(|| self.bodies.draw(moment.snakes())));
        put_group(
            snapshot,
            moment.snakes().filter_map(|(seat, snake)| self.tail(moment, seat, snake)),
        );
        for (seat, snake) in moment.snakes() {
            put_group(snapshot, self.heads.neck(seat, snake, moment.progress_of(snake)));
        }
        put_group(snapshot, self.swallows(moment, &self.swallow_skins));
        self.scenery.put_over(snapshot, moment);
        let heads = moment
            .snakes()
            .filter_map(|(seat, snake)| self.heads.head(seat, snake, moment.progress_of(snake)));
        put_group(snapshot, heads);
        put_group(
            snapshot,
            moment.bursts().map(|spot| self.layout.patch(spot, 0.9, |cr| art::burst(cr, spot))),
        );
    }

    fn swallows(&self, moment: &Moment, stamps: &[Stamp]) -> impl Iterator<Item = gsk::RenderNode> {
        moment.swallows().filter_map(|swallow| {
            let size = 2.0 * art::swallow_reach(swallow.swelling);
            stamps[swallow.snake].node(Pose { size, ..Pose::at(self.layout.place(swallow.centre)) })
        })
    }

    fn tail(&self, moment: &Moment, seat: usize, snake: &Snake) -> Option<gsk::RenderNode> {
        let old_tail = moment.old_tail(seat)?;
        let last = snake.body[snake.body.len() - 1];
        let before_last = towards(last, snake.body[snake.body.len() - 2]);
        let tip = between(old_tail, last, moment.progress_of(snake));
        let path = [tip, centre(last), between(last, before_last, 0.5)];
        Some(self.layout.patch(between(old_tail, last, 0.5), 1.1, |cr| {
            art::body(cr, seat, &path, Some((tip, 0.0)), &[centre(last)])
        }))
    }
}
