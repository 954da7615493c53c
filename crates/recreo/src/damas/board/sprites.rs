//! The board's pictures, drawn once for each size.

use std::cell::RefCell;
use std::collections::BTreeMap;

use draughts::{Piece, Side, Square};
use gtk::graphene::Rect;
use gtk::{cairo, gsk};

use super::geometry::Geometry;
use crate::damas::art::{self, marks};
use crate::paint::drawing::{Drawn, Paint};
use crate::paint::picture::{self, Medium};
use crate::paint::stamp::Stamp;

/// A route and how it is drawn.
pub type Arrow = (Vec<Square>, marks::ArrowStyle);

/// What the pictures depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    /// Where the squares lie.
    pub geometry: Geometry,
    /// What they are drawn on.
    pub medium: Medium,
}

#[derive(Default)]
struct DrawnArrows {
    arrows: Vec<Arrow>,
    picture: Option<gsk::RenderNode>,
}

/// Every picture of a board.
pub struct Sprites {
    /// What they were drawn for.
    pub recipe: Recipe,
    /// The squares and their frame.
    pub wood: Option<gsk::RenderNode>,
    /// What has been drawn for the marks now on the board, so that a frame need not draw it again.
    numbers: RefCell<BTreeMap<(Square, bool), Option<gsk::RenderNode>>>,
    arrows: RefCell<DrawnArrows>,
    pieces: [[Stamp; 2]; 2],
    /// On a square that the piece in hand can go to.
    pub dot: Stamp,
    /// Round a piece that must capture, or could have.
    pub ring: Stamp,
    /// Round the piece that a hint points at.
    pub hint: Stamp,
    /// On the piece that a huff would remove.
    pub cross: Stamp,
    /// On the keyboard's square.
    pub cursor: Stamp,
    /// Round a man as it is crowned.
    pub halo: Stamp,
}

impl Sprites {
    /// Draws them all.
    pub fn new(recipe: Recipe) -> Self {
        let Recipe { geometry, medium } = recipe;
        let cell = f64::from(geometry.cell);
        let square =
            |draw: &dyn Fn(&cairo::Context) -> Drawn| Stamp::new(geometry.cell, medium, draw);
        let Geometry { frame, shadow, .. } = geometry;
        let wood = picture::backing(&geometry.whole(), medium, |cr| {
            cr.translate((frame + shadow).into(), (frame + shadow).into());
            cr.scale(cell, cell);
            art::frame(cr, f64::from(frame) / cell, f64::from(shadow) / cell)?;
            art::squares(cr)
        });
        let pieces = [Side::Black, Side::White].map(|side| {
            [false, true].map(|king| square(&|cr| art::piece(cr, Piece { side, king })))
        });
        Self {
            recipe,
            wood,
            numbers: RefCell::default(),
            arrows: RefCell::default(),
            pieces,
            dot: square(&marks::dot),
            ring: square(&marks::ring),
            hint: square(&marks::hint),
            cross: square(&marks::cross),
            cursor: square(&marks::cursor),
            halo: square(&marks::halo),
        }
    }

    /// The picture of a piece.
    pub fn piece(&self, piece: Piece) -> &Stamp {
        &self.pieces[piece.side as usize][usize::from(piece.king)]
    }

    /// A square's number in its corner, clear of the piece. On a lit square it is written in dark.
    pub fn number(&self, square: Square, is_lit: bool) -> Option<gsk::RenderNode> {
        let Recipe { geometry, medium } = self.recipe;
        let cell = f64::from(geometry.cell);
        let bounds = geometry.bounds(square);
        let size = (cell * 0.17).max(9.0);
        let side = (1.5 * size).ceil() as f32;
        let draw = || {
            picture::backing(&Rect::new(bounds.x(), bounds.y(), side, side), medium, |cr| {
                cr.select_font_face("Cantarell", cairo::FontSlant::Normal, cairo::FontWeight::Bold);
                cr.set_font_size(size);
                Paint(if is_lit { 0x35200E } else { 0xFFF4DC }, 1.0).apply(cr);
                cr.move_to(0.03 * cell, 0.03 * cell + size * 0.76);
                cr.show_text(&square.to_string())
            })
        };
        self.numbers.borrow_mut().entry((square, is_lit)).or_insert_with(draw).clone()
    }

    /// Some arrows, in a picture no larger than they need.
    pub fn arrows(&self, arrows: Vec<Arrow>) -> Option<gsk::RenderNode> {
        let mut drawn = self.arrows.borrow_mut();
        if drawn.arrows != arrows {
            let picture = self.draw_arrows(&arrows)?;
            *drawn = DrawnArrows { arrows, picture: Some(picture) };
        }
        drawn.picture.clone()
    }

    fn draw_arrows(&self, arrows: &[Arrow]) -> Option<gsk::RenderNode> {
        let Recipe { geometry, medium } = self.recipe;
        let squares = arrows.iter().flat_map(|(route, _)| route);
        let area =
            squares.map(|&square| geometry.bounds(square)).reduce(|all, one| all.union(&one))?;
        let cell = f64::from(geometry.cell);
        picture::backing(&area, medium, |cr| {
            cr.translate((-area.x()).into(), (-area.y()).into());
            cr.scale(cell, cell);
            for (route, style) in arrows {
                let centres = route.iter().map(|&square| geometry.centre(square));
                let route: Vec<_> = centres.map(|(x, y)| (x / cell, y / cell)).collect();
                marks::arrow(cr, &route, *style)?;
            }
            Ok(())
        })
    }
}
