//! The picture on the launcher's card and behind the presentation.

use draughts::{Piece, Side};
use gtk::cairo;

use super::piece::piece;
use super::wood::squares;
use crate::paint::drawing::{Drawn, Paint, isolated, shade};

/// How far the board is turned, in radians.
const TILT: f64 = -0.3;

/// A game in mid-fight, as rows of the board: men in lower case, kings in upper.
const SCENE: [&str; 8] = [
    ".w.w.w..", //
    "w...w.w.", //
    ".w.w...w", //
    "b...B.w.", //
    ".b.b.w..", //
    "..b.b.W.", //
    ".b.b.b..", //
    "b.b...b.", //
];

/// A close view of a tilted board under a lamp, filling any width and height.
pub fn cover(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    // The board must reach the corners however it is turned.
    let sin = TILT.sin().abs();
    let cos = TILT.cos();
    let cell = (width * cos + height * sin).max(width * sin + height * cos) / 7.4;
    isolated(cr, || {
        cr.translate(width / 2.0, height / 2.0);
        cr.scale(cell, cell);
        cr.rotate(TILT);
        cr.translate(-4.1, -3.9);
        squares(cr)?;
        pieces(cr)
    })?;
    lamplight(cr, width, height)
}

/// The scene's pieces, which stay upright on the tilted board.
fn pieces(cr: &cairo::Context) -> Drawn {
    for (row, letters) in SCENE.iter().enumerate() {
        for (column, letter) in letters.char_indices().filter(|&(_, letter)| letter != '.') {
            let side = if letter.eq_ignore_ascii_case(&'b') { Side::Black } else { Side::White };
            isolated(cr, || {
                cr.translate(column as f64 + 0.5, row as f64 + 0.5);
                cr.rotate(-TILT);
                piece(cr, Piece { side, king: letter.is_ascii_uppercase() })
            })?;
        }
    }
    Ok(())
}

/// Warms the middle of the picture and darkens its corners.
fn lamplight(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    let x = width * 0.52;
    let y = height * 0.42;
    let reach = width.hypot(height) * 0.6;
    let lamp =
        [(0.0, Paint(0xFFE9B8, 0.12)), (0.45, Paint(0x2A1204, 0.05)), (1.0, Paint(0x1A0902, 0.72))];
    shade(cr, &cairo::RadialGradient::new(x, y, 0.0, x, y, reach), &lamp)?;
    cr.paint()
}
