//! Where the cells of a field lie in its widget.

use gtk::prelude::*;
use gtk::{cairo, graphene, gsk};
use snake::Cell;

use crate::paint::drawing::Drawn;
use crate::paint::picture::Medium;
use crate::snake::art::Point;
use crate::snake::garden::HEDGE;

/// A field fitted into a widget, with cells a whole number of pixels wide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    /// How many cells it has across and down.
    pub cells: Cell,
    /// The side of a cell in pixels.
    pub cell: i32,
    /// What it is drawn on.
    pub medium: Medium,
    left: i32,
    top: i32,
}

impl Layout {
    /// The largest field of so many cells that fits in a size with its hedge, centred.
    pub fn fit((across, down): Cell, width: i32, height: i32, medium: Medium) -> Self {
        let largest =
            |pixels: i32, cells: i32| (f64::from(pixels) / (f64::from(cells) + 2.0 * HEDGE)) as i32;
        let cell = largest(width, across).min(largest(height, down)).max(1);
        Self {
            cells: (across, down),
            cell,
            medium,
            left: (width - cell * across) / 2,
            top: (height - cell * down) / 2,
        }
    }

    /// Where a point of the field is in the widget.
    pub fn place(self, (x, y): Point) -> (f64, f64) {
        let cell = f64::from(self.cell);
        (f64::from(self.left) + (x + 0.5) * cell, f64::from(self.top) + (y + 0.5) * cell)
    }

    /// The cell under a point of the widget, which may lie outside the field.
    pub fn cell_at(self, x: f64, y: f64) -> Cell {
        let index =
            |at: f64, edge: i32| ((at - f64::from(edge)) / f64::from(self.cell)).floor() as i32;
        (index(x, self.left), index(y, self.top))
    }

    /// A drawing made afresh in units of cells, which stays within so many cells of a point.
    pub fn patch(
        self,
        (x, y): Point,
        reach: f64,
        draw: impl FnOnce(&cairo::Context) -> Drawn,
    ) -> gsk::RenderNode {
        let (left, top) = self.place((x - reach, y - reach));
        let side = (2.0 * reach * f64::from(self.cell)).ceil() as f32;
        let node = gsk::CairoNode::new(&graphene::Rect::new(
            left.floor() as f32,
            top.floor() as f32,
            side,
            side,
        ));
        let cr = node.draw_context();
        self.scale_to_cells(&cr);
        draw(&cr).ok();
        node.upcast()
    }

    /// The pixels of a block of so many cells across and down, from its top left cell.
    pub fn block(self, (x, y): Cell, (across, down): Cell) -> graphene::Rect {
        graphene::Rect::new(
            (self.left + x * self.cell) as f32,
            (self.top + y * self.cell) as f32,
            (across * self.cell) as f32,
            (down * self.cell) as f32,
        )
    }

    /// Changes a context's units from the widget's pixels to the field's cells.
    pub fn scale_to_cells(self, cr: &cairo::Context) {
        let (x, y) = self.place((0.0, 0.0));
        cr.translate(x, y);
        cr.scale(self.cell.into(), self.cell.into());
        cr.set_line_join(cairo::LineJoin::Round);
        cr.set_line_cap(cairo::LineCap::Round);
    }
}
