//! Where the squares lie within the widget. Drawing and input both ask here.

use draughts::{Side, Square};
use gtk::graphene::Rect;

/// What goes round the squares, as shares of a square.
#[derive(Clone, Copy)]
struct Surround {
    frame: f64,
    shadow: f64,
}

const BROAD: Surround = Surround { frame: 0.3, shadow: 0.16 };
const SLIM: Surround = Surround { frame: 0.15, shadow: 0.05 };

/// A board smaller than this has a slim frame, which leaves more of it to the finger.
const SLIM_BELOW: i32 = 400;

/// A board laid out in whole pixels, so that no seam is blurred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// The side of a square.
    pub cell: i32,
    /// The frame's width.
    pub frame: i32,
    /// How far the frame's shadow reaches beyond it.
    pub shadow: i32,
    /// The top left corner of the squares.
    pub origin: (i32, i32),
    /// The side nearest the viewer.
    pub bottom: Side,
}

impl Geometry {
    /// The largest board that fits, centred.
    pub fn new(width: i32, height: i32, bottom: Side) -> Self {
        let side = width.min(height);
        let Surround { frame, shadow } = if side < SLIM_BELOW { SLIM } else { BROAD };
        let cell = (f64::from(side) / (8.0 + 2.0 * (frame + shadow))).max(1.0) as i32;
        let pixels = |share: f64| (f64::from(cell) * share).round() as i32;
        Self {
            cell,
            frame: pixels(frame),
            shadow: pixels(shadow),
            origin: ((width - 8 * cell) / 2, (height - 8 * cell) / 2),
            bottom,
        }
    }

    /// The squares with their frame and its shadow.
    pub fn whole(&self) -> Rect {
        let margin = (self.frame + self.shadow) as f32;
        let side = (8 * self.cell) as f32;
        Rect::new(self.origin.0 as f32, self.origin.1 as f32, side, side).inset_r(-margin, -margin)
    }

    /// The column and row of a square as seen.
    pub fn place(&self, square: Square) -> (i32, i32) {
        let seen =
            |index: u8| i32::from(if self.bottom == Side::White { index } else { 7 - index });
        (seen(square.column()), seen(square.row()))
    }

    /// The dark square at a column and row as seen.
    pub fn square(&self, (column, row): (i32, i32)) -> Option<Square> {
        let own = |index: i32| {
            u8::try_from(if self.bottom == Side::White { index } else { 7 - index }).ok()
        };
        Square::at(own(row)?, own(column)?)
    }

    /// The column and row under a point, if it is on the board.
    pub fn place_under(&self, (x, y): (f64, f64)) -> Option<(i32, i32)> {
        let index = |at: f64, origin: i32| {
            Some(((at - f64::from(origin)) / f64::from(self.cell)).floor() as i32)
                .filter(|index| (0..8).contains(index))
        };
        index(x, self.origin.0).zip(index(y, self.origin.1))
    }

    /// The dark square under a point.
    pub fn square_under(&self, point: (f64, f64)) -> Option<Square> {
        self.square(self.place_under(point)?)
    }

    /// The centre of a square.
    pub fn centre(&self, square: Square) -> (f64, f64) {
        let (column, row) = self.place(square);
        let along = |index: i32, origin: i32| {
            f64::from(origin) + (f64::from(index) + 0.5) * f64::from(self.cell)
        };
        (along(column, self.origin.0), along(row, self.origin.1))
    }

    /// The area of a square.
    pub fn bounds(&self, square: Square) -> Rect {
        let (x, y) = self.centre(square);
        let side = f64::from(self.cell);
        Rect::new((x - side / 2.0) as f32, (y - side / 2.0) as f32, side as f32, side as f32)
    }
}

#[cfg(test)]
mod tests {
    use draughts::Squares;

    use super::*;

    #[test]
    fn a_click_hits_the_square_drawn_at_any_size_and_either_way_up() {
        for (width, height) in [(333, 801), (477, 475), (2001, 1999)] {
            for bottom in [Side::Black, Side::White] {
                let geometry = Geometry::new(width, height, bottom);
                assert!(geometry.square((0, 7)).is_some(), "the bottom left square is dark");
                for square in Squares::ALL.iter() {
                    let bounds = geometry.bounds(square);
                    for inset in [0.0, bounds.width() - 0.01] {
                        let point = ((bounds.x() + inset).into(), (bounds.y() + inset).into());
                        assert_eq!(geometry.square_under(point), Some(square));
                    }
                }
                assert_eq!(geometry.place_under((1.0, 1.0)), None);
            }
        }
    }
}
