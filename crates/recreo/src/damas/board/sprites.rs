//! The board's pictures, drawn once for each size.

use draughts::{Piece, Side, Squares};
use gtk::{cairo, gdk};

use super::geometry::Geometry;
use crate::artwork::{self, Drawn, Paint};
use crate::damas::art::{self, marks};

/// A picture, unless there was no memory to draw it.
pub type Sprite = Option<gdk::Texture>;

/// What the pictures depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    pub cell: i32,
    pub scale: i32,
    /// The side at the bottom, if the squares show their numbers.
    pub numbered_from: Option<Side>,
}

/// Every picture of a board.
pub struct Sprites {
    pub recipe: Recipe,
    pub board: Sprite,
    pieces: [[Sprite; 2]; 2],
    pub dot: Sprite,
    pub ring: Sprite,
    pub hint: Sprite,
    pub cross: Sprite,
    pub cursor: Sprite,
    pub halo: Sprite,
}

impl Sprites {
    pub fn new(recipe: Recipe, geometry: &Geometry) -> Self {
        let cell = f64::from(recipe.cell);
        let square = |draw: &dyn Fn(&cairo::Context) -> Drawn| {
            artwork::texture(recipe.cell, recipe.cell, recipe.scale, |cr| {
                cr.scale(cell, cell);
                cr.translate(0.5, 0.5);
                draw(cr)
            })
        };
        let (frame, shadow) = geometry.surround();
        let side = 8 * recipe.cell + 2 * (frame + shadow);
        let board = artwork::texture(side, side, recipe.scale, |cr| {
            cr.translate((frame + shadow).into(), (frame + shadow).into());
            artwork::isolated(cr, || {
                cr.scale(cell, cell);
                art::frame(cr, f64::from(frame) / cell, f64::from(shadow) / cell)?;
                art::squares(cr)
            })?;
            recipe
                .numbered_from
                .map_or(Ok(()), |_| numbers(cr, geometry, Squares::ALL, Paint(0xFFF4DC, 1.0)))
        });
        let pieces = [Side::Black, Side::White].map(|side| {
            [false, true].map(|king| square(&|cr| art::piece(cr, Piece { side, king })))
        });
        Self {
            recipe,
            board,
            pieces,
            dot: square(&marks::dot),
            ring: square(&marks::ring),
            hint: square(&marks::hint),
            cross: square(&marks::cross),
            cursor: square(&marks::cursor),
            halo: square(&marks::halo),
        }
    }

    pub fn piece(&self, piece: Piece) -> &Sprite {
        &self.pieces[piece.side as usize][usize::from(piece.king)]
    }
}

/// Each number sits in its square's corner, clear of the piece. The origin is the board's corner.
pub fn numbers(cr: &cairo::Context, geometry: &Geometry, squares: Squares, ink: Paint) -> Drawn {
    let cell = f64::from(geometry.cell);
    let size = (cell * 0.17).max(10.0);
    cr.select_font_face("Cantarell", cairo::FontSlant::Normal, cairo::FontWeight::Bold);
    cr.set_font_size(size);
    ink.apply(cr);
    squares.iter().try_for_each(|square| {
        let (column, row) = geometry.place(square);
        cr.move_to((f64::from(column) + 0.03) * cell, (f64::from(row) + 0.03) * cell + size * 0.76);
        cr.show_text(&square.to_string())
    })
}
