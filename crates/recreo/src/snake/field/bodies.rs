//! The snakes' bodies, drawn in plots of a few cells. Each plot is kept until it changes, so a step
//! repaints only the plots at the heads and tails, however long the snakes are.

use std::collections::HashMap;

use gtk::prelude::*;
use gtk::{cairo, gsk};
use snake::{Cell, Snake};

use super::layout::Layout;
use crate::paint::drawing::Drawn;
use crate::paint::picture;
use crate::snake::art::{self, between, towards};

/// The side of a plot, in cells.
const PLOT: i32 = 4;

/// The look of one cell of a body.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Segment {
    snake: usize,
    /// The step from it to its neighbour on the side of the head.
    headwards: Cell,
    /// The step to its neighbour on the side of the tail.
    tailwards: Cell,
}

impl Segment {
    /// That of a snake's cell, between its neighbours on the sides of the head and of the tail.
    pub fn new(snake: usize, cell: Cell, ahead: Cell, behind: Cell) -> Self {
        let [headwards, tailwards] = [ahead, behind].map(|other| {
            let other = towards(cell, other);
            (other.0 - cell.0, other.1 - cell.1)
        });
        Self { snake, headwards, tailwards }
    }

    /// Draws it from -0.5 to 0.5 on both axes.
    pub fn draw(self, cr: &cairo::Context) -> Drawn {
        let edge = |step: Cell| between((0, 0), step, 0.5);
        let path = [edge(self.headwards), (0.0, 0.0), edge(self.tailwards)];
        art::body(cr, self.snake, &path, None, &[(0.0, 0.0)])
    }
}

struct Plot {
    segments: Vec<(Cell, Segment)>,
    node: gsk::RenderNode,
}

/// The plots of one layout.
pub struct Bodies {
    layout: Layout,
    plots: Vec<Plot>,
    /// Each look of segment, drawn once and copied into the plots.
    images: HashMap<Segment, Option<cairo::ImageSurface>>,
}

impl Bodies {
    /// Empty plots that cover a field.
    pub fn new(layout: Layout) -> Self {
        let count = plots_along(layout.cells.0) * plots_along(layout.cells.1);
        let empty = |_| Plot { segments: Vec::new(), node: gsk::ContainerNode::new(&[]).upcast() };
        Self { layout, plots: (0..count).map(empty).collect(), images: HashMap::new() }
    }

    /// Draws again the plots in which these snakes differ from the last, and gives them all.
    pub fn draw<'a>(
        &mut self,
        snakes: impl Iterator<Item = (usize, &'a Snake)>,
    ) -> gsk::RenderNode {
        let across = plots_along(self.layout.cells.0);
        let mut wanted = vec![Vec::new(); self.plots.len()];
        for ((x, y), segment) in snakes.flat_map(segments) {
            wanted[(y / PLOT * across + x / PLOT) as usize].push(((x, y), segment));
        }
        for (index, segments) in wanted.into_iter().enumerate() {
            if self.plots[index].segments != segments {
                let corner = (index as i32 % across * PLOT, index as i32 / across * PLOT);
                let picture = self.draw_plot(corner, &segments);
                let node = gsk::ContainerNode::new(picture.as_slice()).upcast();
                self.plots[index] = Plot { segments, node };
            }
        }
        let nodes: Vec<_> = self.plots.iter().map(|plot| plot.node.clone()).collect();
        gsk::ContainerNode::new(&nodes).upcast()
    }

    fn draw_plot(&mut self, corner: Cell, segments: &[(Cell, Segment)]) -> Option<gsk::RenderNode> {
        if segments.is_empty() {
            return None;
        }
        let layout = self.layout;
        picture::backing(&layout.block(corner, (PLOT, PLOT)), layout.medium, |cr| {
            for &((x, y), segment) in segments {
                let image = self.images.entry(segment).or_insert_with(|| image(segment, layout));
                let Some(image) = image else { continue };
                let left = (x - corner.0) * layout.cell;
                let top = (y - corner.1) * layout.cell;
                cr.set_source_surface(image, left.into(), top.into())?;
                cr.paint()?;
            }
            Ok(())
        })
    }
}

fn plots_along(cells: i32) -> i32 {
    (cells + PLOT - 1) / PLOT
}

/// The cells of a body, but for the two at its head and the one at its tail, which slide.
fn segments((snake, Snake { body, .. }): (usize, &Snake)) -> impl Iterator<Item = (Cell, Segment)> {
    (2..body.len().saturating_sub(1)).map(move |index| {
        (body[index], Segment::new(snake, body[index], body[index - 1], body[index + 1]))
    })
}

fn image(segment: Segment, layout: Layout) -> Option<cairo::ImageSurface> {
    let scale = layout.medium.scale;
    let image = picture::emblem(layout.cell, scale, |cr| segment.draw(cr))?;
    image.set_device_scale(scale.into(), scale.into());
    Some(image)
}
