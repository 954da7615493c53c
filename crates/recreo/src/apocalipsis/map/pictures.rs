//! The pictures of a city that have been drawn for one size, and the frames made of them.

use std::collections::HashMap;

use apocalipsis::campaign::District;
use gtk::prelude::*;
use gtk::{cairo, graphene, gsk};
use screens::apocalipsis::Scene;

use super::actors::{self, Actor, Moment};
use super::ground;
use crate::apocalipsis::sprites::Sprite;
use crate::paint::drawing::{Paint, isolated};
use crate::paint::picture::{self, Medium};
use crate::paint::stamp::{Pose, Stamp};

/// Which cells a widget shows, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    /// The first row shown.
    pub top_row: u8,
    /// How many cells are shown each way.
    pub cells: u8,
    /// The side of a cell in pixels.
    pub cell: i32,
    /// The left edge of the cells.
    pub left: i32,
    /// Their top edge.
    pub top: i32,
    /// What they are drawn on.
    pub medium: Medium,
}

impl Layout {
    fn side(self) -> i32 {
        self.cell * i32::from(self.cells)
    }

    /// The square that the cells fill.
    pub fn area(self) -> graphene::Rect {
        let side = self.side() as f32;
        graphene::Rect::new(self.left as f32, self.top as f32, side, side)
    }

    /// Makes a cell the unit of a picture of the area.
    fn scale_to_cells(self, cr: &cairo::Context) {
        cr.scale(self.cell.into(), self.cell.into());
        cr.translate(0.0, -f64::from(self.top_row));
    }

    /// Where a point of the city is in the widget, if it is in sight.
    fn place(self, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let y = y - f64::from(self.top_row);
        let in_sight = -0.4..f64::from(self.cells) + 0.4;
        let cell = f64::from(self.cell);
        (in_sight.contains(&x) && in_sight.contains(&y))
            .then(|| (f64::from(self.left) + x * cell, f64::from(self.top) + y * cell))
    }
}

/// What has been drawn for a layout.
pub struct Pictures {
    layout: Layout,
    streets: Option<cairo::ImageSurface>,
    /// The streets, one scene's marks and the scenery as a single picture, which a frame copies once.
    ground: Option<gsk::RenderNode>,
    sprites: HashMap<Sprite, Stamp>,
}

impl Pictures {
    /// Draws a district's streets. The rest is drawn when it is first shown.
    pub fn new(layout: Layout, district: District) -> Self {
        let scale = layout.medium.scale;
        let streets = picture::image(layout.side(), layout.side(), scale, |cr| {
            layout.scale_to_cells(cr);
            ground::streets(cr, district)
        });
        if let Some(streets) = &streets {
            streets.set_device_scale(scale.into(), scale.into());
        }
        Self { layout, streets, ground: None, sprites: HashMap::new() }
    }

    /// Whether they were drawn for this layout.
    pub fn are_for(&self, layout: Layout) -> bool {
        self.layout == layout
    }

    /// Drops what was drawn for a scene that has changed.
    pub fn forget_scene(&mut self) {
        self.ground = None;
    }

    /// Adds a moment of the city to a frame.
    pub fn put(&mut self, snapshot: &gtk::Snapshot, moment: &Moment<'_>) {
        let layout = self.layout;
        let rim = gsk::RoundedRect::from_rect(layout.area().inset_r(-2.0, -2.0), 3.0);
        snapshot.append_border(&rim, &[2.0; 4], &[Paint(0x5A6396, 1.0).rgba(); 4]);
        if self.ground.is_none() {
            self.ground = self.draw_ground(moment.scene);
        }
        if let Some(ground) = &self.ground {
            snapshot.append_node(ground);
        }
        for actor in moment.cast() {
            if let Some(node) = self.node(actor) {
                snapshot.append_node(node);
            }
        }
    }

    /// An actor in its place in the widget, if it can be seen.
    fn node(&mut self, (sprite, pose): Actor) -> Option<gsk::RenderNode> {
        let layout = self.layout;
        let centre = layout.place(pose.centre)?;
        let draw = || Stamp::new(layout.cell, layout.medium, |cr| sprite.draw(cr, (0.0, 0.0), 1.0));
        self.sprites.entry(sprite).or_insert_with(draw).node(Pose { centre, ..pose })
    }

    fn draw_ground(&mut self, scene: &Scene) -> Option<gsk::RenderNode> {
        let scenery: Vec<_> = actors::scenery(scene).filter_map(|actor| self.node(actor)).collect();
        let streets = self.streets.as_ref()?;
        let layout = self.layout;
        picture::backing(&layout.area(), layout.medium, |cr| {
            isolated(cr, || {
                cr.set_source_surface(streets, 0.0, 0.0)?;
                cr.paint()?;
                layout.scale_to_cells(cr);
                ground::marks(cr, scene)
            })?;
            cr.translate((-layout.left).into(), (-layout.top).into());
            for node in scenery {
                node.draw(cr);
            }
            Ok(())
        })
    }
}
